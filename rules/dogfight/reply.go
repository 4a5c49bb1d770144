package dogfight

// Reply estimates what the enemy would do to the mover after a plan, if nobody else moved: each enemy who
// may attack him makes his best straight Run, as in [Threats], unless the plan has put him off it.
type Reply struct {
	Hurt, Down float64
	By         []ID // those who could make a Run
}

// Reply is for a whole plan and its forecast. The error is an *Illegal.
func (s State) Reply(p Plan, forecast Forecast, luck Luck) (Reply, error) {
	f, illegal := s.walk(p)
	if illegal != nil || !s.Sky.Contains(f.At) {
		return Reply{}, illegal.orNil()
	}
	s = s.Clone()
	if mover := s.Moving(); mover.Bound {
		mover.Prey = s.NearestPrey(s.Mover, f.Pose)
		if p.Mark != "" {
			mover.Prey = s.Find(p.Mark).ID
		}
	}
	var reply Reply
	threats, end := s.Threats(luck), Stance{f.Pose, f.speed, f.rolled}
	for i := range threats.enemies {
		enemy := &threats.enemies[i]
		run := threats.from(enemy, end)
		if run.hurt == 0 || !enemy.enemy.Machine.Piloted() {
			continue
		}
		comes := 1 - enemy.enemy.PutOff(forecast[s.Index(enemy.enemy.ID)])
		reply.Hurt += float64((1 - reply.Hurt) * comes * run.hurt)
		reply.Down += float64((1 - reply.Down) * comes * run.down)
		reply.By = append(reply.By, enemy.enemy.ID)
	}
	return reply, nil
}

// PutOff is the chance that some odds keep a pilot from the Run that he has in view:
// any hurt takes his mark from a bound one, and a spin throws any other off his line.
func (a *Aircraft) PutOff(odds Odds) float64 {
	if a.Bound {
		return odds.Hurt
	}
	return odds.Stopped
}
