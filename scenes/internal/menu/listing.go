package menu

import (
	"cmp"
	"slices"
	"time"

	"sabreandbullet/game/lang"
	"sabreandbullet/game/store"
	"sabreandbullet/scenes/internal/stage"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/scenes/internal/view"
	"sabreandbullet/sprites"
)

// shelf is what a list needs of any kind of document's shelf.
type shelf interface {
	Delete(store.ID)
	Export(store.ID) (where string, err error)
	Unwritten(store.ID) bool
}

// drawer is one of the lists of saves.
type drawer string

const (
	careers  drawer = "careers"
	underWay drawer = "going"
	finished drawer = "over"
)

// listing is a career, a rally or a battle as a list shows it.
type listing struct {
	shelf   shelf
	id      store.ID
	refusal error
	saved   time.Time
	drawer  drawer
	over    bool
	// battle is set for what has a replay.
	battle bool
	// words are asked for only when the row is shown.
	words   func(f *ui.Frame) (title, note, progress string)
	picture func(f *ui.Frame, r ui.Rect)
}

// listings are all that is saved, the last played first.
func listings(st *stage.Stage) (all []listing) {
	for _, e := range st.Store.Battles.Entries() {
		all = append(all, listBattle(st, e))
	}
	for _, e := range st.Store.Rallies.Entries() {
		s := e.Summary
		l := listing{shelf: st.Store.Rallies, id: e.ID, refusal: e.Refusal, saved: s.Saved, drawer: underWay, over: s.Driven > 0 && s.Driven >= s.Setup.Legs}
		l.words = func(f *ui.Frame) (string, string, string) {
			return f.T("game.rally"), sides(f, s.Setup.Commanders, s.Setup.Seed), f.T("rally.leg", lang.Int("n", min(s.Driven+1, s.Setup.Legs)), lang.Int("of", s.Setup.Legs))
		}
		l.picture = func(f *ui.Frame, r ui.Rect) {
			drawRivals(f, r, (*ui.Frame).Vehicle, [2]string{s.Setup.Motorists[0].Type, s.Setup.Motorists[1].Type})
		}
		if l.over {
			l.drawer = finished
		}
		all = append(all, l)
	}
	for _, e := range st.Store.Careers.Entries() {
		s := e.Summary
		all = append(all, listing{
			shelf: st.Store.Careers, id: e.ID, refusal: e.Refusal, saved: s.Saved, drawer: careers, over: s.Ending != "",
			words: func(f *ui.Frame) (string, string, string) {
				note := f.T("career.difficulty."+string(s.Difficulty)) + " · " + f.T("career.score", lang.Int("won", s.Won), lang.Int("flown", s.Flown))
				return view.SquadronName(f, s.Name), note, view.ChapterName(f, st.War, s.Chapter)
			},
			picture: func(f *ui.Frame, r ui.Rect) {
				f.Aircraft("kestrel", sprites.Blue, sprites.Painted, ui.Pose{At: r.Column(0, 2, 0).Centre(), Size: 60})
				f.Vehicle("tourer", sprites.Blue, sprites.Painted, ui.Pose{At: r.Column(1, 2, 0).Centre(), Size: 60})
			},
		})
	}
	slices.SortStableFunc(all, func(a, b listing) int {
		return cmp.Or(cmp.Compare(st.Store.Recency(b.id), st.Store.Recency(a.id)), b.saved.Compare(a.saved))
	})
	return all
}

func (l *listing) draw(f *ui.Frame, r ui.Rect) {
	title, note, progress := l.words(f)
	machines := r.CutLeft(machinesWidth)
	machines.CutRight(12)
	l.picture(f, machines)
	state := r.CutRight(250).Inset(6, r.H/2-22)
	f.Fit(progress, state.CutTop(24), ui.Bold(15, ui.Ink))
	if l.shelf.Unwritten(l.id) {
		f.Icon("warning", state.CutLeft(20).At(8, 10), 15, ui.RedDark)
		f.Fit(f.T("saves.unwritten"), state, ui.Bold(13, ui.RedDark))
	} else {
		f.Fit(savedWhen(f, l.saved), state, ui.Plain(13, ui.Sepia))
	}
	twoLines(f, r, title, note)
}
