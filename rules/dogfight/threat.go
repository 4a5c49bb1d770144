package dogfight

// Threats tells the best chance that any one enemy has to shoot the mover down in
// its next turn, wherever he ends his own. The chance of each Run is exact, but
// only straight Runs are tried, cloud counts only in the mover's own cell, and a
// Run that needs a steep turn or a Split-S is discounted by one steep turn's risk.
type Threats struct {
	state   State
	luck    Luck
	enemies []threat
}

type threat struct {
	Approach
	enemy *Aircraft
	ready float64 // chance that its pilot is not Shaken by then
	bold  float64
	known map[threatKey]float64
}

type threatKey struct {
	pass       Pass
	deflection int
	rolling    bool
}

// Threats prepares a threat map for the mover. It works out each Run when first asked.
func (s State) Threats(luck Luck) *Threats {
	t := &Threats{state: s, luck: Luck{Own: luck.Enemy, Enemy: luck.Own}}
	for i := range s.Aircraft {
		if enemy := &s.Aircraft[i]; s.Moving().Opposes(enemy) && enemy.Crew[Pilot].Ammo > 0 {
			ready, bold := s.Readiness(i)
			t.enemies = append(t.enemies, threat{s.Sky.Approach(enemy), enemy, ready, bold, map[threatKey]float64{}})
		}
	}
	return t
}

// Readiness gives an aircraft's chance, without Luck, to start its next turn fit
// to shoot, and its chance then to come through a steep turn.
func (s State) Readiness(who int) (fit, bold float64) {
	a := &s.Aircraft[who]
	fit = 1
	if a.Crew[Pilot].Shaken {
		recovery := s.traitCheck(who, Pilot, SpiritRoll, CauseRecover)
		fit = recovery.chance()
	}
	return fit, 1 - maneuverOdds(a, SteepLeft, a.NextMP(), NoLuck).Stopped
}

// At is the threat to the mover if he ends his turn so.
func (t *Threats) At(e End) float64 {
	worst := 0.0
	for i := range t.enemies {
		enemy := &t.enemies[i]
		exposure := enemy.On(e.At, e.Heading)
		best := func(inLine, anySide Pass) float64 {
			return max(t.kill(enemy, inLine, 0, &e), t.kill(enemy, anySide, e.Speed.DeflectionModifier(), &e))
		}
		worst = max(worst, enemy.ready*max(best(exposure.InLine, exposure.Any), enemy.bold*best(exposure.BoldInLine, exposure.BoldAny)))
	}
	return worst
}

func (t *Threats) kill(enemy *threat, pass Pass, deflection int, e *End) float64 {
	first, last := pass.Bands()
	if t.state.Sky.InCloud(e.At) {
		if last != Close {
			return 0
		}
		mover := t.state.Moving()
		modifier, _ := Close.Against(e.Rolling, true)
		modifier += deflection + mover.Machine.Size + enemy.enemy.Skill.Aim(Close, deflection)
		return ShotOdds(enemy.enemy, Pilot, mover, modifier, true, t.luck).Down
	}
	key := threatKey{pass, deflection, e.Rolling}
	chance, known := enemy.known[key]
	if known || pass == NoPass {
		return chance
	}
	shooter, target := enemy.enemy.disarmed(), t.state.Moving().disarmed()
	gun := &shooter.Machine.Gun
	target.Speed, target.Rolling = e.Speed, e.Rolling
	if deflection != 0 {
		target.Heading = East
	}
	var run Plan
	first = Band(max(int(first), int(last)-shooter.Crew[Pilot].Ammo+1))
	target.At.Y = -gun.Reach(first)
	for band := first; band <= last; band++ {
		if band > first {
			run = run.Then(Step{Kind: Fly, Cells: gun.Reach(band-1) - gun.Reach(band)})
		}
		run = run.Then(Step{Kind: Shoot, Target: target.ID})
	}
	shooter.Crew[Pilot].Shaken = false
	t.state.breathe()
	if forecast, err := (State{Aircraft: []Aircraft{shooter, target}}).Forecast(run, t.luck); err == nil {
		chance = forecast[1].Down
	}
	enemy.known[key] = chance
	return chance
}
