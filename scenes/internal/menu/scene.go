// Package menu is the title screen and the pages that open from it, over a battle that plays itself.
package menu

import (
	"time"

	"sabreandbullet/audio"
	"sabreandbullet/scenes/internal/manual"
	"sabreandbullet/scenes/internal/settings"
	"sabreandbullet/scenes/internal/sheet"
	"sabreandbullet/scenes/internal/sketch"
	"sabreandbullet/scenes/internal/stage"
	"sabreandbullet/scenes/internal/ui"
)

// page is what covers the backdrop.
type page struct {
	name string
	tune audio.Tune
	// show reports whether the player has left the page.
	show func(f *ui.Frame) (left bool)
}

// Scene is the menu.
type Scene struct {
	stage    *stage.Stage
	backdrop backdrop
	// page is nil on the title itself.
	page    *page
	sketch  sketch.Sketch
	preview preview
	ticked  time.Time
	// unfolded is set once a small title has been asked for all its entries.
	unfolded bool
	// readAhead counts the campaign's missions that have been read.
	readAhead int
}

// New opens the title screen.
func New(st *stage.Stage) *Scene { return &Scene{stage: st} }

// NewSkirmish opens the set-up of a kind of skirmish.
func NewSkirmish(st *stage.Stage, skirmish stage.Skirmish) *Scene {
	s := New(st)
	s.openSetup(skirmish)
	return s
}

func (s *Scene) openSettings() {
	var sheet settings.Sheet
	s.page = &page{"settings", audio.Title, func(f *ui.Frame) bool { return sheet.Show(f, s.stage.Settings) }}
}

func (s *Scene) openManual() {
	var manual manual.Sheet
	s.page = &page{"manual", audio.Title, func(f *ui.Frame) bool { return manual.Show(f, s.stage) }}
}

// Status names the page.
func (s *Scene) Status() string {
	if s.page == nil {
		return "title"
	}
	return s.page.name
}

// Close frees the backdrop and the sketch.
func (s *Scene) Close() {
	s.backdrop.close()
	s.sketch.Close()
}

// Update plays the backdrop and the music.
func (s *Scene) Update(f *ui.Frame) {
	s.keepUp()
	tune := audio.Title
	if s.page != nil {
		tune = s.page.tune
	}
	f.Sound.Music(tune)
	s.backdrop.update(f, s.stage)
	// The page of missions wants them all, which is too much for one tick.
	if war := s.stage.War; s.backdrop.view != nil && s.readAhead < len(war.Operations) {
		war.Mission(war.Operations[s.readAhead].ID)
		s.readAhead++
	}
}

// Show lays out the title or the open page.
func (s *Scene) Show(f *ui.Frame) {
	s.backdrop.draw(f)
	if s.page == nil {
		f.Steady("title", func() { s.backdrop.panel = s.showTitle(f) })
		return
	}
	sheet.Dim(f)
	if s.page.show(f) {
		s.page = nil
	}
}
