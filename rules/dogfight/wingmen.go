package dogfight

// WingRange is the most cells over which a talent works between two aircraft.
const WingRange = 10

// Support is what marks and talents add to a shot from a seat, by who else is in the sky: all but the
// target's [State.Cover]. Everybody counts as being where the turn found them.
func (s State) Support(shooter *Aircraft, seat Seat, target *Aircraft) int {
	var m modifiers
	m.addSupport(s.Aircraft, shooter, seat, target)
	return m.sum()
}

// Cover is what its friends add to shots at an aircraft in a cell. It is 0 or less.
func (s State) Cover(a *Aircraft, at Cell) int { return coverOf(s.Aircraft, a, at) }

// company is Support and Cover together.
func (s *State) company(shooter *Aircraft, seat Seat, target *Aircraft) int {
	return s.Support(shooter, seat, target) + s.Cover(target, target.At)
}

// Wingman reports whether the other is an aeroplane of the same side that is still flying.
func (a *Aircraft) Wingman(other *Aircraft) bool {
	return other.Side == a.Side && other.Status == Flying && other.Machine.Piloted() && other.ID != a.ID
}

func coverOf(all []Aircraft, a *Aircraft, at Cell) (cover int) {
	for i := range all {
		if friend := &all[i]; friend.Skill != nil && a.Wingman(friend) && friend.At.Distance(at) <= WingRange {
			cover = min(cover, -friend.Skill.bonuses.Covers)
		}
	}
	return cover
}

func (m *modifiers) addSupport(all []Aircraft, shooter *Aircraft, seat Seat, target *Aircraft) {
	m.addMarks(shooter, seat, target)
	if m[forPrey] != 0 && target.Skill != nil {
		m[forBait] = int8(-min(target.Skill.bonuses.Slips, PreyBonus))
	}
	var own Bonuses
	if seat == Pilot {
		own = shooter.Skill.Bonuses()
	}
	if !target.Machine.Piloted() {
		m[forTalent] += int8(own.Strafe)
	}
	led, baited, pincer := 0, 0, 0
	for i := range all {
		friend := &all[i]
		if friend.Skill == nil && own.Pincer == 0 || !shooter.Wingman(friend) {
			continue
		}
		if friend.At.Distance(shooter.At) <= WingRange {
			led = max(led, friend.Skill.Bonuses().Leads)
		}
		if friend.At.Distance(target.At) <= WingRange {
			pincer = own.Pincer
		}
		if target.Prey == friend.ID {
			baited = friend.Skill.Bonuses().Baits
		}
	}
	m[forLeader], m[forPincer] = int8(led), int8(pincer)
	m[forBait] += int8(baited)
}
