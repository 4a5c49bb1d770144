package menu

import (
	"cmp"
	"errors"
	"slices"
	"time"

	"sabreandbullet/game/lang"
	"sabreandbullet/game/store"
	"sabreandbullet/rules/document"
	"sabreandbullet/scenes/internal/sheet"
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
	// scored is set for a daily sortie under way, which cannot be deleted for another try.
	scored bool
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
				return view.SquadronName(f, s.Name), note, careerProgress(f, st, s)
			},
			picture: func(f *ui.Frame, r ui.Rect) {
				f.Aircraft("kestrel", sprites.Blue, sprites.Painted, halfOf(r, 0))
				f.Vehicle("tourer", sprites.Blue, sprites.Painted, halfOf(r, 1))
			},
		})
	}
	all = append(all, listTours(st)...)
	all = append(all, listRivalries(st)...)
	all = append(all, listAttempts(st)...)
	slices.SortStableFunc(all, func(a, b listing) int {
		return cmp.Or(cmp.Compare(st.Store.Recency(b.id), st.Store.Recency(a.id)), b.saved.Compare(a.saved))
	})
	return all
}

// about is what a row says of a save.
func (l *listing) about(f *ui.Frame) *ui.Node {
	nodes := f.Layout()
	if l.refusal != nil {
		why := f.T("saves.unreadable")
		if errors.Is(l.refusal, document.ErrNewer) {
			why = f.T("saves.newer")
		}
		sign := func(f *ui.Frame, r ui.Rect) { f.Icon("warning", r.Centre(), 34, ui.RedDark) }
		return pictured(f, sign, twoLines(f, l.id.File(), why))
	}
	title, note, progress := l.words(f)
	when := nodes.Text(savedWhen(f, l.saved), ui.Plain(13, ui.Sepia))
	if l.shelf.Unwritten(l.id) {
		when = sheet.Iconed(f, "warning", f.T("saves.unwritten"), ui.Bold(13, ui.RedDark))
	}
	state := nodes.Column(nodes.Text(progress, ui.Bold(15, ui.Ink)), when).AlignY(ui.Middle)
	words := nodes.Row(twoLines(f, title, note).AtLeast(180, 0).Grow(3), state.AtLeast(160, 0).Grow(2))
	return pictured(f, l.picture, words.Gap(4).Wrap())
}

// pictured sets a picture of two machines before some words.
func pictured(f *ui.Frame, picture func(*ui.Frame, ui.Rect), words *ui.Node) *ui.Node {
	l, width := f.Layout(), 124.0
	if f.Compact {
		width = 84
	}
	return l.Row(l.Paint(picture).Width(width).AtLeast(0, width/2), words.Grow(1)).Gap(12)
}

func twoLines(f *ui.Frame, title, note string) *ui.Node {
	l := f.Layout()
	return l.Column(l.Text(title, ui.Heading(20, ui.Ink)), l.Text(note, ui.Plain(13, ui.Sepia))).AlignY(ui.Middle)
}
