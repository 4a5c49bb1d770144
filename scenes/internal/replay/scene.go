// Package replay is the viewer. It shows a record's stored events, and resolves nothing.
package replay

import (
	"sabreandbullet/audio"
	"sabreandbullet/game/input"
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
	stage   *stage.Stage
	route   stage.Replay
	picture games.Picture
	reel    *reel
	motion  motion
	// haste multiplies the player's animation speed.
	haste int
	log   hud.Log
	pause pause.Menu
}

// New opens a replay, and starts it playing.
func New(st *stage.Stage, route stage.Replay) *Scene {
	m := route.Record.Mission
	p := games.Of(m.Game).Picture(m)
	return &Scene{stage: st, route: route, picture: p, reel: newReel(route.Record, p), motion: playing, haste: 1}
}

// Status names the screen and whether it moves.
func (s *Scene) Status() string { return "replay/" + string(s.motion) }

// Close frees the screen's images.
func (s *Scene) Close() { s.picture.Close() }

// Update plays on, unless the player has stopped it.
func (s *Scene) Update(f *ui.Frame) {
	f.Sound.Music(audio.Hangar)
	if s.pause.IsOpen() {
		return
	}
	seconds := s.stage.Pace() * float64(s.haste)
	if s.motion == paused && s.reel.Busy() {
		seconds = 0
	}
	s.picture.Run(f, hud.LayoutFor(f.Bounds).Map, seconds, s.stage.Settings)
	switch {
	case s.reel.Busy():
	case s.motion == playing && !s.reel.finished():
		s.reel.loadNext()
	default:
		s.motion = paused
	}
}

// Show lays out the map, its panels and the transport.
func (s *Scene) Show(f *ui.Frame) {
	l := hud.LayoutFor(f.Bounds)
	pointing, steering := f.Map()
	if steering {
		s.steer(f)
	}
	s.picture.View().Steer(f, pointing, true)
	s.picture.DrawMap(f, l)
	s.showVerdict(f, l)
	hud.Bar(f, l.Bar)
	s.picture.ShowPanels(f, l, s.reel.past(s.reel.settled()).Last().Round)
	s.showCorner(f, l)
	s.showTransport(f, l)
	s.log.Show(f, l, s.picture.LogLength(), func(i int) view.Line { return s.picture.LogLine(f, i) })
	if f.Take(input.Back) {
		s.leave()
	}
	s.pause.Show(f, s.stage)
}

func (s *Scene) showCorner(f *ui.Frame, l hud.Layout) {
	corner := hud.Corner{Map: l.Map}
	if corner.Button(f, hud.Tool(f, "menu", "menu", input.Menu)) {
		s.pause.Open()
	}
	log := hud.Tool(f, "log", "log", input.Log)
	if log.On = s.log.Open; corner.Button(f, log) {
		s.log.Open = !s.log.Open
	}
	if corner.CameraButtons(f, s.picture.View()) {
		s.picture.ShowAll()
	}
}

func (s *Scene) showVerdict(f *ui.Frame, l hud.Layout) {
	if !s.reel.finished() {
		return
	}
	text := f.T("replay.unfinished")
	if outcome := s.route.Record.Outcome; outcome != nil {
		verdict := hud.Verdict(f, s.route.Record.Mission, *outcome)
		text = verdict.Verdict + " · " + verdict.Reason
	}
	hud.Hint(f, l, "flag", text)
}

func (s *Scene) leave() {
	if s.route.Back == nil {
		s.stage.Go(stage.Saves{})
		return
	}
	s.stage.Go(s.route.Back)
}
