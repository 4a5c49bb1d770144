// Package rivals is the screen of a duel for two between its battles: the draft, the board of missions, the line-up
// for the one that is chosen, and the end. Which of them shows follows from the rivalry, so it opens where it was left.
package rivals

import (
	"sabreandbullet/audio"
	"sabreandbullet/game/store"
	"sabreandbullet/rules/generator"
	"sabreandbullet/rules/mission"
	"sabreandbullet/rules/rivalry"
	"sabreandbullet/scenes/internal/quarters"
	"sabreandbullet/scenes/internal/sheet"
	"sabreandbullet/scenes/internal/sketch"
	"sabreandbullet/scenes/internal/stage"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/scenes/internal/view/region"
)

const pageWidth = 1280

// none is no place in the pool or on the board.
const none = -1

var sides = [...]mission.Side{mission.Blue, mission.Red}

// Scene is a rivalry on the screen.
type Scene struct {
	stage *stage.Stage
	id    store.ID
	rules *rivalry.Rules
	duel  *rivalry.Rivalry
	// board has the mission of each offer.
	board []*generator.Result
	// marked is the card that has been pressed, in the pool or on the board.
	marked int
	// next is the marked mission once it has been chosen, with both sides in their seats.
	next *mission.Mission

	hangar quarters.Quarters
	land   region.Map
	sketch sketch.Sketch
}

// New opens a rivalry where it was left.
func New(st *stage.Stage, id store.ID) (*Scene, error) {
	s := &Scene{stage: st, id: id, marked: none, hangar: quarters.Quarters{Stage: st}}
	s.land.Region = st.War.Region
	var err error
	if s.rules, err = st.RivalryRules(); err != nil {
		return nil, err
	}
	if s.duel, err = st.Store.Rivalries.Load(id); err != nil {
		return nil, err
	}
	for _, offer := range s.duel.Board {
		made, err := s.rules.Generate(offer)
		if err != nil {
			return nil, err
		}
		s.board = append(s.board, made)
	}
	if s.duel.Underway != nil {
		if err := s.rejoin(*s.duel.Underway); err != nil {
			return nil, err
		}
	}
	return s, nil
}

func (s *Scene) rejoin(bout rivalry.Underway) error {
	fought, err := s.stage.Rejoin(bout.File, s.series(bout.Offer))
	if fought == nil {
		return err
	}
	if err := s.rules.Finish(s.duel, bout.Offer, fought.Battle); err != nil {
		return err
	}
	s.stage.Archive(fought.Mission().Game, bout.File)
	s.keep()
	return nil
}

func (s *Scene) keep() { s.stage.KeepIn(s.stage.Store.Rivalries.Put, s.id, s.duel.File) }

// done saves what the rules have allowed, or tells why they have not.
func (s *Scene) done(err error) {
	if err != nil {
		s.stage.Refuse(err)
		return
	}
	s.keep()
}

func (s *Scene) series(offer int) stage.Series {
	keep := func(file []byte) {
		s.duel.Underway = &rivalry.Underway{Offer: offer, File: file}
		s.keep()
	}
	return stage.Series{Next: stage.Rivalry{ID: s.id}, Standings: s.consult, Keep: keep, Bloodless: true}
}

// page is the name of the page that is due, and what makes it.
func (s *Scene) page() (string, func(*ui.Frame) sheet.Paper) {
	switch _, over := s.duel.Outcome(); {
	case s.duel.Drafting():
		return "draft", s.draftPage
	case over:
		return "end", s.endPage
	case s.next != nil:
		return "line-up", s.lineUpPage
	}
	return "board", s.boardPage
}

// Status names the screen and what it waits for.
func (s *Scene) Status() string {
	name, _ := s.page()
	return "duel/" + name
}

// Close frees the maps.
func (s *Scene) Close() {
	s.land.Close()
	s.sketch.Close()
}

// Update plays the music.
func (s *Scene) Update(f *ui.Frame) { f.Sound.Music(audio.Hangar) }

// Show lays out the page that is due, over the country.
func (s *Scene) Show(f *ui.Frame) {
	s.land.Fill(f)
	sheet.Dim(f)
	_, build := s.page()
	page := build(f)
	ui.Say(f, page.Title)
	switch left := page.Show(f); {
	case left && s.next != nil:
		s.next = nil
	case left:
		s.stage.Go(stage.Title{})
	}
}

// bodyWidth is the room on a page, beside its scroll bar.
func bodyWidth(f *ui.Frame) float64 {
	return min(sheet.Room(f).W, pageWidth) - 2*sheet.Margin(f) - ui.ScrollBarWidth(f)
}

// sized is the first of two sizes, or in a compact frame the second.
func sized(f *ui.Frame, roomy, compact float64) float64 {
	if f.Compact {
		return compact
	}
	return roomy
}
