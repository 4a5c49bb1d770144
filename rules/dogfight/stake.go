package dogfight

// StakeBonus is what a point of Luck put on a plan adds to the pilot's checks and shots in it (A12.5).
const StakeBonus = 2

// Stake is StakeBonus with what the pilot's talents add to it.
func (p *Profile) Stake() int { return StakeBonus + p.Skill.Bonuses().Stake }

// MayStake returns nil if the mover can put Luck on his plan, and otherwise an *Illegal.
func (s State) MayStake() error { return s.mayStake().orNil() }

func (s *State) mayStake() *Illegal {
	switch {
	case !s.Sky.PlanLuck:
		return refuse(NoPlanLuck, 0, 0)
	case s.Moving().Crew[Pilot].Luck == 0:
		return refuse(NoLuckLeft, 0, 0)
	}
	return nil
}

// staking is the state in which a judged plan is flown: with its Luck paid, if it has any.
func (s State) staking(p Plan) State {
	if p.Luck {
		s = s.Clone()
		s.Moving().Crew[Pilot].Luck--
		s.Moving().Staked = true
	}
	return s
}

// withStake adds a plan's own point to the Luck that a forecast has the mover spend.
func (f Forecast) withStake(p Plan, mover int) Forecast {
	if p.Luck {
		f[mover].LuckSpent += 1 - f[mover].Down
	}
	return f
}
