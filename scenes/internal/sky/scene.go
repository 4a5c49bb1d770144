// Package sky is the screen on which a dogfight is played.
package sky

import (
	"sabreandbullet/audio"
	"sabreandbullet/game/background"
	"sabreandbullet/rules/ai"
	"sabreandbullet/rules/battle"
	"sabreandbullet/rules/dogfight"
	"sabreandbullet/rules/match"
	"sabreandbullet/scenes/internal/desk"
	"sabreandbullet/scenes/internal/hud/skyhud"
	"sabreandbullet/scenes/internal/remarks"
	"sabreandbullet/scenes/internal/stage"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/scenes/internal/view/skymap"
)

// Scene is a dogfight on the screen.
type Scene struct {
	desk.Desk
	view *skymap.Map
	// seen is the battle as of the decision that is due.
	seen battle.SkyView
	cue  turnCue

	upcoming desk.Upcoming[*planner]
	// spent is the last turn's reach. Its megabytes are kept for the next, since fresh memory is slow to touch.
	spent search

	// What follows is set only while planning.
	planner *planner
	aim     aim
	zones   []zone
	panel   panel
	wish    desk.Wish
	advice  string
	framed  framing

	// console is as it was last shown.
	console skyhud.Shown
	danger  bool
	// inspected is an aircraft whose initiative card the player has pressed.
	inspected *skymap.Craft
}

// Prepare lays out a match's map. It takes tens of milliseconds, on any goroutine.
func Prepare(m *match.Match, on desk.Display) desk.Opening {
	s := &Scene{view: skymap.New(m.Mission())}
	s.view.Scenery.Warm(on.Plain)
	return func(st *stage.Stage, resumed bool) stage.Scene {
		s.view.CatchUp = resumed
		s.Open(st, m, s, s.view, audio.Sky)
		s.Remarks = remarks.Listen(st, &s.view.Board, s.view)
		return s
	}
}

// Status names the screen and what it waits for.
func (s *Scene) Status() string { return "sky/" + string(s.Phase) }

// Close frees the screen's images.
func (s *Scene) Close() {
	s.EndPrompt()
	s.spent.drop()
	s.view.Close()
}

// Update plays events back, and lets the battle go on.
func (s *Scene) Update(f *ui.Frame) {
	l := s.layout(f)
	// The window may be turned, or the dock moved, while the battle waits.
	s.view.Camera.MoveTo(l.Map)
	s.tendUpcoming()
	if !s.Runs(f) {
		return
	}
	s.view.Calm = s.Stage.Settings.Calm()
	s.view.Framer.Open = l.Clear.Without(s.Overlay(l))
	s.view.Update(f, l.Map, s.Stage.Pace())
	s.cue.age += ui.Tick
	switch luck := forecastLuck(s.Stage.Settings.LuckOffers); {
	case s.Planning() && s.planner.luck != luck:
		s.planner.reconsider(luck)
	case s.Planning() && !s.Advising():
		s.fillIn(f)
	case s.upcoming.Awaited(&s.Desk):
		s.Phase = desk.Thinking
	default:
		s.Advance(f)
	}
}

// Tell plays events back, and meanwhile gets ready for the player's next turn.
func (s *Scene) Tell(events battle.Events) {
	s.view.Play(events.Sky...)
	s.lookAhead()
}

// Retell has nothing to change: a dogfight has no secrets.
func (*Scene) Retell(match.Recap) {}

// Prompt gets ready for the player's plan or answer.
func (s *Scene) Prompt(turn match.Turn) {
	s.seen = *s.Match.View(turn.Side).Sky
	s.cue.announce(turn.Side)
	for _, c := range s.view.Craft {
		c.Fleeing = c.Status == dogfight.Flying && ai.Fleeing(s.Match.Mission(), s.seen, c.ID)
	}
	if turn.Plans {
		s.beginPlanning()
	} else {
		s.view.ClearNotes()
		s.view.Framer.Add(s.view.Find(s.seen.Question.Who).Place())
	}
}

func (s *Scene) beginPlanning() {
	s.planner = s.upcoming.Take(s.lookAhead)
	s.zones = enemyZones(s.seen.State, s.view)
	mover := s.seen.Moving()
	s.aim = aim{cursor: mover.At.Ahead(mover.Heading, int(mover.Speed))}
	// The cursor starts on the end that is nearest to flying straight on without leaving the map.
	straight, nearest := s.aim.cursor, s.seen.Sky.Width+s.seen.Sky.Height
	for _, end := range s.planner.reach.dots {
		if distance := end.At.Distance(straight); distance < nearest && s.seen.Sky.Contains(end.At) {
			s.aim.cursor, nearest = end.At, distance
		}
	}
	s.frameMover()
}

// EndPrompt drops the plan.
func (s *Scene) EndPrompt() {
	if s.planner != nil {
		s.spent, s.planner.reach = s.planner.reach, search{}
		s.planner.close()
	}
	s.planner, s.advice, s.inspected, s.aim = nil, "", nil, aim{}
	s.panel, s.wish = panel{}, desk.Wish{}
}

// TakeAdvice adopts the ace's plan, and says why he chose it.
func (s *Scene) TakeAdvice(f *ui.Frame, adviser ai.Thinker) {
	ace := adviser.(*ai.SkyThinker)
	s.planner.change(s.planner.whole(ace.Plan()))
	s.showChosen(f)
	// The reason takes a forecast of its own.
	var reason ai.SkyReason
	var why background.Latest[struct{}, ai.SkyReason]
	plan := s.planner.current
	s.once(f, func() (ready bool) {
		reason, ready = why.Ask(struct{}{}, func(func()) ai.SkyReason { return ace.Reason() })
		return ready && s.planner.forecastOf(plan) != nil
	}, func(f *ui.Frame) { s.advice = s.wordReason(f, reason, s.planner.forecastOf(plan)) })
}
