package dogfight

// flight is a plan walked as if every check will pass (A3.5).
type flight struct {
	Pose
	speed  Speed
	left   int
	series series
	steps  int
	shots  []plannedShot
	rams   bool
	rolled bool
	keen   bool
}

type plannedShot struct {
	step    int
	target  int
	from    Cell
	heading Heading
	band    Band
}

// Judge returns nil for a legal, whole plan, and otherwise an *Illegal.
func (s State) Judge(p Plan) error {
	_, illegal := s.judge(p)
	return illegal.orNil()
}

func (s *State) judge(p Plan) (flight, *Illegal) {
	f, illegal := s.walk(p)
	if illegal == nil {
		illegal = s.unfinished(&f).at(p, len(p.Steps))
	}
	return f, illegal
}

func (s *State) takeOff() flight {
	return flight{Pose: s.Moving().Pose, speed: s.Moving().Speed, left: int(s.Moving().Speed)}
}

// walk judges a plan that need not be finished.
func (s *State) walk(p Plan) (flight, *Illegal) {
	f, mover := s.takeOff(), s.Moving()
	if mover.Status != Flying {
		return f, refuse(NotFlying, 0, 0)
	}
	for i, step := range p.Steps {
		if illegal := s.advance(&f, step); illegal != nil {
			return f, illegal.at(p, i+1)
		}
	}
	return f, s.judgeOrders(&f, p)
}

// judgeOrders judges what follows a plan's steps.
func (s *State) judgeOrders(f *flight, p Plan) *Illegal {
	word := len(p.Steps)
	if p.Hold.Any() {
		word++
		if illegal := s.mayHold(f); illegal != nil {
			return illegal.at(p, word)
		}
	}
	if p.Throttle != 0 {
		word++
		if change, most := abs(int(p.Throttle)), int(s.Moving().Machine.Acceleration); change > most {
			return refuse(ThrottleTooFar, most, change).at(p, word)
		}
	}
	if p.Mark != "" {
		word++
		if illegal := s.mayMark(p.Mark); illegal != nil {
			return illegal.at(p, word)
		}
	}
	if p.Luck {
		return s.mayStake().at(p, word+1)
	}
	return nil
}

func (s *State) unfinished(f *flight) *Illegal {
	switch {
	case f.left > 0:
		return refuse(MPLeft, 0, f.left)
	case s.taken(f.At):
		return refuse(CellTaken, 0, 0)
	}
	return nil
}

func (s *State) mayHold(f *flight) *Illegal {
	switch {
	case s.Moving().Crew[Pilot].Shaken:
		return refuse(PilotShaken, 0, 0)
	case len(f.shots) > 0:
		return refuse(HoldAfterShot, 0, 0)
	}
	return nil
}

func (k StepKind) needsClearHead() bool { return k > Right }

// advance adds a step to the flight, or leaves it alone and says why not.
func (s *State) advance(f *flight, step Step) (illegal *Illegal) {
	switch {
	case step.Kind >= stepKinds, step.Cells < 0, step.Kind == Fly && step.Cells == 0:
		illegal = refuse(NoSuchStep, 0, 0)
	case step.Kind.needsClearHead() && s.Moving().Crew[Pilot].Shaken:
		illegal = refuse(PilotShaken, 0, 0)
	case step.Kind.needsClearHead() && !s.Moving().Machine.Piloted():
		illegal = refuse(NoSuchStep, 0, 0)
	case step.Kind >= Shoot:
		illegal = s.attack(f, step)
	default:
		illegal = f.move(step, s.Moving().Profile)
	}
	if illegal == nil {
		f.steps++
	}
	return illegal
}

func (f *flight) move(step Step, p *Profile) *Illegal {
	m := &maneuvers[step.Kind]
	switch {
	case f.speed < p.entrySpeed(step.Kind):
		return refuse(NeedsSpeed, int(m.NeedsSpeed), int(f.speed))
	case f.Straight < m.NeedsStraight:
		return refuse(NeedsStraight, m.NeedsStraight, f.Straight)
	case f.left < step.cost():
		return refuse(NeedsMP, step.cost(), f.left)
	}
	f.Pose, f.left = f.after(step), f.left-step.cost()
	if step.Kind != Fly {
		f.series, _ = f.series.after(m)
		f.speed = p.speedAfter(step.Kind, f.speed)
		f.rolled, f.keen = f.rolled || p.evades(step.Kind), f.keen || p.Skill.Flair(step.Kind).SetsUp
	}
	return nil
}

func (s *State) attack(f *flight, step Step) *Illegal {
	target := s.Index(step.Target)
	switch {
	case target < 0 || !s.Moving().Opposes(&s.Aircraft[target]):
		return refuse(NoSuchEnemy, 0, 0)
	case !s.Moving().MayAttack(&s.Aircraft[target]):
		return refuse(NotThePrey, 0, 0)
	case step.Kind != Ram:
		return s.addShot(f, target, step.Kind == PointBlank)
	case !s.Aircraft[target].Machine.Piloted():
		return refuse(NotRammable, 0, 0)
	case f.rams:
		return refuse(RamUsed, 0, 0)
	case f.At != s.Aircraft[target].At:
		return refuse(NotInItsCell, 0, 0)
	}
	f.rams = true
	return nil
}

func (s *State) addShot(f *flight, target int, pointBlank bool) *Illegal {
	mover, to := s.Moving(), s.Aircraft[target].At
	gun, distance, fired := &mover.Machine.Gun, f.At.Distance(to), len(f.shots)
	band := gun.band(distance)
	switch {
	case mover.Run.Last != NoBand:
		return refuse(RunUsed, 0, 0)
	case fired >= mover.Crew[Pilot].Ammo:
		return refuse(NoAmmo, 0, 0)
	case fired > 0 && f.shots[0].target != target:
		return refuse(OtherTarget, 0, 0)
	case distance == 0:
		return refuse(SameCell, 0, 0)
	case band == NoBand:
		return refuse(OutOfRange, gun.Reach(Long), distance)
	case !gun.bears(band, f.At.Bearing(to).Apart(f.Heading)):
		return refuse(OutsideSector, 0, 0)
	case fired > 0 && band <= f.shots[fired-1].band:
		return refuse(BandUsed, 0, 0)
	case pointBlank && band != Close:
		return refuse(NeedsCloseRange, gun.Reach(Close), distance)
	case s.Sky.bandOf(gun, f.At, to) == NoBand:
		return refuse(HiddenByCloud, 0, 0)
	case !s.Sky.steady(mover.Profile, f.Straight):
		return refuse(AimUnsteady, steadyCount, f.Straight)
	}
	// Flights are copied to try steps out, so they must not share spare capacity.
	f.shots = append(f.shots[:fired:fired], plannedShot{f.steps, target, f.At, f.Heading, band})
	return nil
}
