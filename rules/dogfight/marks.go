package dogfight

// What a mark adds to shots (A12.2).
const (
	// FixedBonus is added to a shot at a hunter by anybody but his prey.
	FixedBonus = 3
	// PreyBonus is added to a hunter's shots at his prey.
	PreyBonus = 3
)

// MayAttack reports whether a pilot's mark lets him attack an enemy in his own turn (A12.1).
func (a *Aircraft) MayAttack(enemy *Aircraft) bool { return !a.Bound || a.Prey == enemy.ID }

func (m *modifiers) addMarks(shooter *Aircraft, seat Seat, target *Aircraft) {
	if target.Prey != "" && target.Prey != shooter.ID {
		m[forFixed] = FixedBonus
	}
	if seat == Pilot && shooter.Prey == target.ID {
		m[forPrey] = PreyBonus
	}
}

// Hunters lists those who have marked an aircraft.
func (s State) Hunters(id ID) []ID {
	var hunters []ID
	for i := range s.Aircraft {
		if a := &s.Aircraft[i]; a.Status == Flying && a.Prey == id {
			hunters = append(hunters, a.ID)
		}
	}
	return hunters
}

// NearestPrey is whom a pilot in a pose marks if he names nobody: the enemy that takes the least flying and
// turning to reach, and an aeroplane before any target. It is "" in an empty sky.
func (s State) NearestPrey(who int, from Pose) ID {
	const beyondAnyMap = 1 << 16
	prey, least := ID(""), 0
	for i := range s.Aircraft {
		enemy := &s.Aircraft[i]
		if !s.Aircraft[who].Opposes(enemy) {
			continue
		}
		way := from.At.Distance(enemy.At) + steadyCount*from.At.Bearing(enemy.At).Apart(from.Heading)
		if !enemy.Machine.Piloted() {
			way += beyondAnyMap
		}
		if prey == "" || way < least {
			prey, least = enemy.ID, way
		}
	}
	return prey
}

// WithFirstMarks has every bound pilot in the air mark the nearest enemy, as a battle begins.
func (s State) WithFirstMarks() State {
	s = s.Clone()
	for who := range s.Aircraft {
		s.markNearest(who)
	}
	return s
}

func (s *State) markNearest(who int) {
	if a := &s.Aircraft[who]; a.Bound && a.Status == Flying {
		a.Prey = s.NearestPrey(who, a.Pose)
	}
}

// RenewMarks has those whose prey has left the battle mark the nearest enemy, and tells of it.
func (s State) RenewMarks() (State, []Event) {
	r := newResolver(s)
	r.recording = true
	r.renewMarks()
	return r.State, r.events
}

func (r *resolver) renewMarks() {
	for who := range r.Aircraft {
		a := &r.Aircraft[who]
		switch {
		case a.Prey == "":
		case a.Status != Flying:
			a.Prey = ""
		case r.Find(a.Prey).Status != Flying:
			r.mark(who, "")
		}
	}
}

// mark has a bound pilot mark an enemy, or the nearest if that one is not to be had.
func (r *resolver) mark(who int, id ID) {
	a := &r.Aircraft[who]
	if !a.Bound || a.Status != Flying {
		return
	}
	if enemy := r.Find(id); enemy != nil && a.Opposes(enemy) {
		a.Prey = enemy.ID
	} else {
		r.markNearest(who)
	}
	if a.Prey == "" {
		r.changed(who, Event{Kind: LostPrey})
		return
	}
	r.changed(who, Event{Kind: Marked, Other: a.Prey})
}

// losePrey takes the mark from a hunter who has been hurt (A12.3). Shots go by the marks
// with which the turn began, so a forecast has no need to follow this.
func (r *resolver) losePrey(who int) {
	if a := &r.Aircraft[who]; r.recording && a.Prey != "" {
		a.Prey = ""
		r.changed(who, Event{Kind: LostPrey})
	}
}

func (s *State) mayMark(id ID) *Illegal {
	switch enemy := s.Find(id); {
	case !s.Moving().Bound:
		return refuse(NotBound, 0, 0)
	case enemy == nil || !s.Moving().Opposes(enemy):
		return refuse(NoSuchEnemy, 0, 0)
	}
	return nil
}

// SoundMarks reports whether marks that were read from a file are ones that the rules can go on from.
func (s State) SoundMarks() bool {
	for i := range s.Aircraft {
		a := &s.Aircraft[i]
		if a.Prey == "" {
			continue
		}
		if prey := s.Find(a.Prey); !a.Bound || prey == nil || prey.ID != a.Prey || prey.Side == a.Side {
			return false
		}
	}
	return true
}
