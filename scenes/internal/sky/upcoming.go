package sky

import (
	"sabreandbullet/game/background"
	"sabreandbullet/rules/ai"
	"sabreandbullet/rules/battle"
	"sabreandbullet/rules/dogfight"
	"sabreandbullet/scenes/internal/desk"
)

// lookAhead starts on the planner, if a player's turn is due.
func (s *Scene) lookAhead() {
	s.upcoming, s.graced = nil, false
	if turn, _ := s.Match.Due(); turn.Plans && !turn.Computer {
		seen := s.Match.View(turn.Side).Sky
		luck := forecastLuck(s.Stage.Settings.LuckOffers)
		s.spent.drop()
		s.upcoming = background.Start(func() *planner { return advisedPlanner(*seen, luck) })
	}
}

// advisedPlanner finds a turn's reach and offers side by side. It takes tens of milliseconds, on any goroutine.
func advisedPlanner(view battle.SkyView, luck dogfight.Luck) *planner {
	advice := background.Start(func() []ai.SkyOffer {
		adviser := ai.AdviseSky(view)
		adviser.Pausing(background.Pause)
		for !adviser.Step() {
			background.Pause()
		}
		return adviser.Offers()
	})
	p := newPlanner(view.State, luck)
	p.takeOffers(advice.Wait())
	return p
}

// tendUpcoming is for every tick, paused or not, so that no picture stays for long.
func (s *Scene) tendUpcoming() {
	if s.owesGrace() {
		s.upcoming.Grace()
		s.graced = true
	} else if next, ready := s.upcoming.Poll(); ready && s.view.Busy() {
		next.scoutAhead()
	}
}

// turnIsNext reports whether nothing is left to show before the player's turn.
func (s *Scene) turnIsNext() bool {
	return s.upcoming != nil && !s.view.Busy() && (s.Phase == desk.Watching || s.Phase == desk.Thinking)
}

// owesGrace reports whether the last picture should stay for a moment, until the player's turn can be shown. The frames
// between would show for a blink, and where the processor paints them they would double his wait.
func (s *Scene) owesGrace() bool { return s.turnIsNext() && !s.graced }

// awaitsPlanner reports whether the player's turn has come before its reach and offers have been found.
func (s *Scene) awaitsPlanner() bool {
	if !s.turnIsNext() {
		return false
	}
	_, ready := s.upcoming.Due()
	return !ready
}
