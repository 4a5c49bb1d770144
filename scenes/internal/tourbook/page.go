// Package tourbook is the page from which tours begin: the choice of a squadron and a rank, and the record book.
// What is unlocked follows from the finished tours on the shelf, and is stored nowhere else.
package tourbook

import (
	"sabreandbullet/game/lang"
	"sabreandbullet/game/store"
	"sabreandbullet/rules/campaign"
	"sabreandbullet/scenes/internal/sheet"
	"sabreandbullet/scenes/internal/stage"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/scenes/internal/view/tourmap"
	"sabreandbullet/sprites"
)

type leaf string

const (
	newLeaf     leaf = "new"
	recordsLeaf leaf = "records"
)

// Page is the page of tours.
type Page struct {
	stage *stage.Stage
	leaf  leaf
	terms campaign.TourTerms
	// book has the tours that can be read, the last saved first, and ids their names on the shelf.
	book campaign.RecordBook
	ids  []store.ID
}

// Open opens the page at the terms of the latest tour, or at the next rank if that was won.
func Open(st *stage.Stage) *Page {
	st.Store.Refresh()
	p := &Page{stage: st, leaf: newLeaf, terms: campaign.TourTerms{Squadron: st.War.Tours.Squadrons[0].ID}}
	p.book, p.ids = st.Store.RecordBook()
	if len(p.book) == 0 {
		return p
	}
	last := p.book[0]
	if p.book.Unlocks(st.War.Tours.Squadron(last.Squadron)) {
		p.terms.Squadron = last.Squadron
	}
	if last.End == campaign.TourWon {
		last.Rank++
	}
	p.terms.Rank = min(last.Rank, p.book.Rank(st.War.Tours))
	return p
}

// Show lays the page out, and reports whether the player has left it.
func (p *Page) Show(f *ui.Frame) (left bool) {
	l := f.Layout()
	paper := sheet.Paper{Title: f.T("title.tour"), Width: 1180, Height: 800}
	var content *ui.Node
	if p.leaf == recordsLeaf {
		content = p.records(f)
	} else {
		var about, beside *ui.Node
		if sheet.Low(f) {
			beside = l.Text(f.T("tour.about"), ui.Plain(12.5, ui.Ink)).AlignY(ui.Middle)
		} else {
			about = l.Text(f.T("tour.about"), ui.Plain(15, ui.Ink))
		}
		content = l.Column(p.unfinished(f), about, p.squadrons(f), p.ranks(f)).Gap(12)
		paper.Foot = sheet.Foot(f, beside, sheet.Start(f, f.T("career.begin"), p.begin))
	}
	name := func(which leaf) string { return f.T("tour.leaf." + string(which)) }
	leaves := ui.Segments(f, "leaf", &p.leaf, []leaf{newLeaf, recordsLeaf}, name)
	paper.Body = l.Column(leaves, content.Grow(1)).Gap(12).Pad(0, 4)
	return paper.Show(f)
}

// unfinished offers the latest tour that goes on; nil if there is none.
func (p *Page) unfinished(f *ui.Frame) *ui.Node {
	for i, s := range p.book {
		if s.End == "" {
			control := ui.Control{ID: "continue", Label: f.T("title.continue")}
			note := tourmap.Title(f, s.Season) + " · " + tourmap.Progress(f, s)
			b := ui.Button{Control: control, Icon: "play", Note: note, Primary: true}
			return f.Layout().Button(b).OnPress(func() { p.stage.PlayOn(p.ids[i]) })
		}
	}
	return nil
}

func (p *Page) squadrons(f *ui.Frame) *ui.Node {
	const leastCard = 250
	var cards []*ui.Node
	for i := range p.stage.War.Tours.Squadrons {
		cards = append(cards, p.squadron(f, &p.stage.War.Tours.Squadrons[i]))
	}
	columns := 1
	for 2*columns <= len(cards) && float64(2*columns*leastCard) <= sheet.Room(f).W-2*sheet.Margin(f) {
		columns *= 2
	}
	return sheet.Grid(f, columns, 8, cards...)
}

func (p *Page) squadron(f *ui.Frame, s *campaign.Squadron) *ui.Node {
	l, key, unlocked := f.Layout(), "tour.squadron."+s.ID, p.book.Unlocks(s)
	control := ui.Control{ID: "squadron." + s.ID, Label: f.T(key + ".name")}
	card := l.Column(
		l.Line(control.Label, ui.Heading(22, ui.Ink)), p.lineUp(f, s, unlocked),
		l.Text(f.T(key+".about", lang.Int("loot", s.Loot)), ui.Plain(13.5, ui.Ink)).Grow(1),
	).Gap(6).Pad(12, 10)
	if !unlocked {
		control.Why = f.T("tour.feat."+string(s.Feat), lang.Int("n", s.Count), lang.Int("best", p.book.Best(s.Feat)))
		card.Add(l.Text(control.Why, ui.Bold(13, ui.RedDark)))
	}
	return sheet.Card(f, control, p.terms.Squadron == s.ID, card, func() { p.terms.Squadron = s.ID })
}

// lineUp pictures a squadron's people and, where there is room, its machines under them.
func (p *Page) lineUp(f *ui.Frame, s *campaign.Squadron, unlocked bool) *ui.Node {
	const abreast = 5
	height, strength := 112.0, 1.0
	if f.Compact {
		height = 52
	}
	if !unlocked {
		strength = 0.45
	}
	return f.Layout().Paint(func(f *ui.Frame, r ui.Rect) {
		f.Faded(strength, func() {
			faces := r.CutTop(min(r.H, 60, r.W/abreast/ui.PortraitAspect))
			for _, id := range s.Members {
				f.Portrait(id, sprites.Blue, faces.CutLeft(faces.H*ui.PortraitAspect+2))
			}
			if f.Compact {
				return
			}
			for i, o := range s.Hangar {
				box, draw := r.Column(i, max(len(s.Hangar), abreast), 0), f.Vehicle
				if _, flies := p.stage.Catalogue.AircraftType(o.Type); flies {
					draw = f.Aircraft
				}
				draw(o.Type, sprites.Blue, sprites.Painted, ui.Pose{At: box.Centre(), Size: min(box.W, box.H)})
			}
		})
	}).Height(height)
}

func (p *Page) ranks(f *ui.Frame) *ui.Node {
	l, rules := f.Layout(), p.stage.War.Tours
	buttons := l.Row().Gap(4)
	for rank := range len(rules.Hardships) + 1 {
		b := ui.Button{Control: ui.Control{ID: "rank." + ui.Number(rank), Label: ui.Number(rank)}, On: rank == p.terms.Rank}
		if rank > 0 {
			b.Tip = ui.Tip{Title: f.T("tour.rank", lang.Int("n", rank)), Body: tourmap.Hardship(f, rules.Hardships[rank-1])}
		}
		if rank > p.book.Rank(rules) {
			b.Why = f.T("tour.rank_locked", lang.Int("n", rank-1))
		}
		buttons.Add(l.Button(b).AtLeast(ui.Finger, ui.Finger).Grow(1).OnPress(func() { p.terms.Rank = rank }))
	}
	words := l.Column()
	for _, h := range rules.Hardships[:p.terms.Rank] {
		words.Add(l.Text(tourmap.Hardship(f, h), ui.Bold(13, ui.RedDark)))
	}
	if p.terms.Rank == 0 {
		words.Add(l.Text(f.T("tour.no_hardship"), ui.Plain(14, ui.Sepia)))
	}
	choice := l.Column(l.Line(f.T("tour.rank_title"), ui.Caption(ui.Sepia)), buttons).Gap(4).AlignY(ui.Start)
	return l.Row(choice.AtLeast(290, 0).Grow(1), words.AlignY(ui.End).AtLeast(290, 0).Grow(2)).Gap(16).Wrap()
}

func (p *Page) begin() {
	st, id := p.stage, store.NewID("tour")
	career, err := st.War.BeginTour(p.terms, st.NewSeed())
	if err != nil {
		st.Refuse(err)
		return
	}
	st.KeepCareer(id, career)
	st.Go(stage.Career{ID: id})
}
