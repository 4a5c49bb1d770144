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
	s.upcoming = desk.Upcoming[*planner]{}
	if turn, _ := s.Match.Due(); turn.Plans && !turn.Computer {
		seen := s.Match.View(turn.Side).Sky
		luck := forecastLuck(s.Stage.Settings.LuckOffers)
		s.spent.drop()
		s.upcoming = desk.LookAhead(func() *planner { return advisedPlanner(*seen, luck) })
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
	s.upcoming.Grace(&s.Desk)
	if next, ready := s.upcoming.Poll(); ready && s.view.Busy() {
		next.scoutAhead()
	}
}

// holdsPicture reports whether the last picture should stay for a moment, until the player's turn can be shown. The
// frames between would show for a blink, and where the processor paints them they would double his wait.
func (s *Scene) holdsPicture() bool { return s.upcoming.OwedGrace(&s.Desk) }
