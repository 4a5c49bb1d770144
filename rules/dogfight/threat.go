package dogfight

// Threats tells the best chance that any one enemy has to shoot the mover down in
// its next turn, wherever he ends his own. The chance of each Run is exact, but
// only straight Runs are tried, cloud counts only in the mover's own cell, and a
// Run that needs a steep turn or a Split-S is discounted by one steep turn's risk.
// A bound enemy is a threat only to his prey.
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
	known map[threatKey]danger
}

// danger is the chances that a Run hurts the mover, and that it downs him.
type danger struct{ hurt, down float64 }

func (d danger) times(chance float64) danger {
	return danger{float64(d.hurt * chance), float64(d.down * chance)}
}

func (d danger) orWorse(other danger) danger {
	return danger{max(d.hurt, other.hurt), max(d.down, other.down)}
}

type threatKey struct {
	pass       Pass
	deflection int
	rolling    bool
	cover      int
}

// Threats prepares a threat map for the mover. It works out each Run when first asked.
func (s State) Threats(luck Luck) *Threats {
	t := &Threats{state: s, luck: Luck{Own: luck.Enemy, Enemy: luck.Own}}
	for i := range s.Aircraft {
		enemy := &s.Aircraft[i]
		if s.Moving().Opposes(enemy) && enemy.Crew[Pilot].Ammo > 0 && enemy.MayAttack(s.Moving()) {
			ready, bold := s.Readiness(i)
			t.enemies = append(t.enemies, threat{s.Sky.Approach(enemy), enemy, ready, bold, map[threatKey]danger{}})
		}
	}
	return t
}

// Readiness gives an aircraft's chance, without Luck, to start its next turn fit
// to shoot, and its chance then to come through a steep turn.
func (s State) Readiness(who int) (fit, bold float64) {
	a := &s.Aircraft[who]
	fit = 1
	if a.Crew[Pilot].Shaken && !a.Skill.Has(ShrugsOff) {
		recovery := s.traitCheck(who, Pilot, SpiritRoll, CauseRecover)
		fit = recovery.chance()
	}
	return fit, 1 - maneuverOdds(a, SteepLeft, a.NextMP(), NoLuck).Stopped
}

// At is the threat to the mover if he ends his turn so.
func (t *Threats) At(e End) float64 {
	worst := 0.0
	for i := range t.enemies {
		worst = max(worst, t.from(&t.enemies[i], Stance{e.Pose, e.Speed, e.Rolling}).down)
	}
	return worst
}

func (t *Threats) from(enemy *threat, e Stance) danger {
	exposure := enemy.On(e.At, e.Heading)
	best := func(inLine, anySide Pass) danger {
		return t.run(enemy, inLine, 0, &e).orWorse(t.run(enemy, anySide, e.Speed.DeflectionModifier(), &e))
	}
	bold := best(exposure.BoldInLine, exposure.BoldAny).times(enemy.bold)
	return best(exposure.InLine, exposure.Any).orWorse(bold).times(enemy.ready)
}

func (t *Threats) run(enemy *threat, pass Pass, deflection int, e *Stance) danger {
	first, last := pass.Bands()
	mover := t.state.Moving()
	cover := t.state.Cover(mover, e.At)
	if t.state.Sky.InCloud(e.At) && !enemy.enemy.Skill.Has(SeesInCloud) {
		if last != Close {
			return danger{}
		}
		modifier, _ := Close.Against(e.Rolling, true)
		modifier += deflection + mover.Machine.Size + enemy.enemy.Skill.Aim(Close, deflection)
		odds := ShotOdds(enemy.enemy, Pilot, mover, modifier+cover+t.state.Support(enemy.enemy, Pilot, mover), true, t.luck)
		return danger{odds.Hurt, odds.Down}
	}
	key := threatKey{pass, deflection, e.Rolling, cover}
	chance, known := enemy.known[key]
	if known || pass == NoPass {
		return chance
	}
	shooter, target := enemy.enemy.disarmed(), mover.disarmed()
	// The Run is staged with nobody else in the sky, so what the others add is put into the target's size.
	target.Profile = new(*target.Profile)
	target.Machine.Size += cover + t.state.Support(enemy.enemy, Pilot, mover) - State{}.Support(enemy.enemy, Pilot, mover)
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
		chance = danger{forecast[1].Hurt, forecast[1].Down}
	}
	enemy.known[key] = chance
	return chance
}
