// Package replay is the viewer. It shows a record's stored events, and resolves nothing to show them.
package replay

import (
	"cmp"

	"sabreandbullet/audio"
	"sabreandbullet/game/input"
	"sabreandbullet/scenes/internal/estimate"
	"sabreandbullet/scenes/internal/games"
	"sabreandbullet/scenes/internal/hud"
	"sabreandbullet/scenes/internal/pause"
	"sabreandbullet/scenes/internal/stage"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/scenes/internal/view"
)

type motion string

const (
	playing motion = "playing"
	// stepping plays to the end of one turn.
	stepping motion = "stepping"
	paused   motion = "paused"
)

// Scene is a replay on the screen.
type Scene struct {
	stage    *stage.Stage
	route    stage.Replay
	picture  games.Picture
	reel     *reel
	estimate *estimate.Estimate
	// curve is the chance to win at even steps along the timeline, once that is known.
	curve  []float64
	motion motion
	// haste multiplies the player's animation speed.
	haste int
	log   hud.Log
	pause pause.Menu
	// details is set while the dock of a folded screen is open.
	details bool
}

// New opens a replay, and starts it playing. It takes tens of milliseconds, on any goroutine.
func New(st *stage.Stage, route stage.Replay) *Scene {
	m := route.Record.Mission
	p := games.Of(m.Game).Picture(m)
	return &Scene{
		stage: st, route: route, picture: p, reel: newReel(route.Record, p), motion: playing, haste: 1,
		estimate: cmp.Or(route.Estimate, estimate.Of(route.Record)),
	}
}

// Status names the screen and whether it moves.
func (s *Scene) Status() string { return "replay/" + string(s.motion) }

// Close frees the screen's images.
func (s *Scene) Close() { s.picture.Close() }

// Update plays on, unless the player has stopped it.
func (s *Scene) Update(f *ui.Frame) {
	f.Sound.Music(audio.Hangar)
	s.estimateChance()
	if s.pause.IsOpen() {
		return
	}
	seconds := s.stage.Pace() * float64(s.haste)
	if s.motion == paused && s.reel.Busy() {
		seconds = 0
	}
	l := s.layout(f)
	s.picture.Run(f, l.Map, l.Clear.Without(s.log.Area(l)), seconds, s.stage.Settings)
	s.picture.SetOver(s.reel.finished() && s.route.Record.Outcome != nil)
	switch {
	case s.reel.Busy():
	case s.motion == playing && !s.reel.finished():
		s.reel.loadNext()
	default:
		s.motion = paused
	}
}

func (s *Scene) layout(f *ui.Frame) hud.Layout {
	l := s.picture.Layout(f.Bounds)
	if l.Folded && s.details {
		return l.Open()
	}
	return l
}

// Show lays out the map, its panels and the transport.
func (s *Scene) Show(f *ui.Frame) {
	l := s.layout(f)
	pointing, steering := f.Map()
	if steering {
		s.steer(f)
	}
	s.picture.View().Steer(f, pointing, true)
	s.picture.DrawMap(f, l)
	s.picture.ShowPanels(f, l, s.reel.past(s.reel.settled()).Last().Round)
	s.tools(f).ShowCorner(f, l)
	if l.Folded {
		s.showDock(f, l)
	} else {
		s.showBar(f, l)
	}
	s.log.Show(f, l, s.picture.LogLength(), func(i int) view.Line { return s.picture.LogLine(f, i) })
	if l.Opened && f.Take(input.Back) {
		s.details = false
	}
	if f.Take(input.Back) {
		s.leave()
	}
	s.pause.Show(f, s.stage)
}

func (s *Scene) tools(f *ui.Frame) (tools hud.Tools) {
	tools.Add(hud.Tool(f, "menu", "menu", input.Menu), s.pause.Open)
	log := hud.Tool(f, "log", "log", input.Log)
	log.On = s.log.Open
	tools.Add(log, func() { s.log.Open, s.details = !s.log.Open, false })
	tools.AddCamera(f, s.picture.View(), s.picture.ShowAll)
	return tools
}

// verdict is empty until the reel has run out.
func (s *Scene) verdict(f *ui.Frame) hud.Guidance {
	outcome := s.route.Record.Outcome
	switch {
	case !s.reel.finished():
		return hud.Guidance{}
	case outcome == nil:
		return hud.Guidance{Icon: "flag", Text: f.T("replay.unfinished")}
	}
	verdict := hud.Verdict(f, s.route.Record.Mission, *outcome)
	return hud.Guidance{Icon: "flag", Text: verdict.Verdict + " · " + verdict.Reason}
}

func (s *Scene) leave() {
	if s.route.Back == nil {
		s.stage.Go(stage.Saves{})
		return
	}
	s.stage.Go(s.route.Back)
}
