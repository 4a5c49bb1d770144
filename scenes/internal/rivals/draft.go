package rivals

import (
	"strings"

	"sabreandbullet/game/lang"
	"sabreandbullet/rules/campaign"
	"sabreandbullet/rules/mission"
	"sabreandbullet/rules/rivalry"
	"sabreandbullet/scenes/internal/games"
	"sabreandbullet/scenes/internal/hud/skyhud"
	"sabreandbullet/scenes/internal/quarters"
	"sabreandbullet/scenes/internal/sheet"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/scenes/internal/view"
	"sabreandbullet/scenes/internal/vignette"
	"sabreandbullet/sprites"
)

var lotKeys = [rivalry.Lots]string{"pilots", "cars", "aircraft"}

func (s *Scene) draftPage(f *ui.Frame) sheet.Paper {
	l := f.Layout()
	side, lot := s.duel.Picker()
	var cards []*ui.Node
	for place := range rivalry.PoolSize {
		// On a small screen, what is gone makes room for what is left.
		if _, taken := s.duel.Owner(lot, place); !taken || !f.Compact {
			cards = append(cards, s.poolCard(f, side, lot, place))
		}
	}
	label := f.T("rivalry.take")
	if s.marked != none {
		label += ": " + s.name(f, lot, s.marked)
	}
	hands, take := s.handsAndFoot(f, s.confirm(f, side, label, func() {
		s.done(s.duel.Pick(s.marked))
		s.marked = none
	}))
	pool := sheet.Tiles(f, bodyWidth(f), sized(f, 360, 270), sized(f, 10, 6), cards...)
	body := l.Column(hands, pool, s.forecast(f, lot)).Gap(sized(f, 12, 8)).Pad(0, 4)
	// Each pick begins at the top again.
	return sheet.Paper{
		Title: f.T("rivalry.picks."+lotKeys[lot], sideName(f, side)), Width: pageWidth, Height: 800,
		Body: l.Scroll("pool", ui.Number(len(s.duel.Picks)), body), Foot: take,
	}
}

// handsAndFoot are the top of a page of cards, and its foot. In a low window the hands stand in the foot, beside
// its button, and the top is nil.
func (s *Scene) handsAndFoot(f *ui.Frame, confirm *ui.Node) (top, foot *ui.Node) {
	const buttonWidth, gap = 220, 8
	if !sheet.Low(f) {
		return s.hands(f, bodyWidth(f)), confirm
	}
	hands := s.hands(f, bodyWidth(f)-buttonWidth-gap).Width(1).Grow(1)
	return nil, f.Layout().Row(hands, confirm.Width(buttonWidth).AtLeast(buttonWidth, 0).AlignY(ui.Middle)).Gap(gap)
}

// confirm is the button that acts on the marked card, in the colour of the side whose turn it is.
func (s *Scene) confirm(f *ui.Frame, side mission.Side, label string, do func()) *ui.Node {
	b := sheet.GoOn(label, "")
	if s.marked == none {
		b.Why, b.Default = f.T("rivalry.mark_one"), false
		b.Label = b.Why
	}
	return f.Layout().Paint(func(f *ui.Frame, r ui.Rect) {
		b.Rect, b.Size = r, sized(f, 22, 17)
		if f.Poster(b, ui.LiveryOf(sprites.Side(side))) {
			do()
		}
	}).Width(440).Height(sized(f, 60, 52)).PadEach(0, 2, 0, 6).AlignX(ui.Middle)
}

// card is one that can be marked, unless why says what is against it.
func (s *Scene) card(f *ui.Frame, place int, name, why string, face *ui.Node) *ui.Node {
	control, margin := ui.Control{ID: "card." + ui.Number(place), Label: name, Why: why}, sized(f, 12, 7)
	control.Default = why == "" && s.marked == none
	return sheet.Card(f, control, place == s.marked, face.Pad(margin, margin), func() { s.marked = place })
}

// poolCard is in the colours of its owner, or else of the side that picks.
func (s *Scene) poolCard(f *ui.Frame, side mission.Side, lot rivalry.Lot, place int) *ui.Node {
	l, name, why := f.Layout(), s.name(f, lot, place), ""
	head := l.Row(l.Line(name, ui.Heading(sized(f, 24, 19), ui.Ink)).Grow(1))
	if owner, taken := s.duel.Owner(lot, place); taken {
		side, why = owner, f.T("rivalry.taken."+owner.String())
		head.Add(l.Line(why, ui.Bold(13, inkOf(owner))))
	}
	var face *ui.Node
	if lot == rivalry.Pilots {
		face = s.pilotFace(f, side, s.duel.Pilots[place], head)
	} else {
		face = s.machineFace(f, side, s.duel.Machine(lot, place), head)
	}
	return s.card(f, place, name, why, face)
}

func (s *Scene) name(f *ui.Frame, lot rivalry.Lot, place int) string {
	if lot == rivalry.Pilots {
		return view.Person{ID: s.duel.Pilots[place].Person}.Short(f)
	}
	return s.hangar.MachineName(f, s.duel.Machine(lot, place).Type)
}

// dice are a pilot's Piloting and Luck, with a side's handicap.
func (s *Scene) dice(f *ui.Frame, side mission.Side, p rivalry.Pilot) string {
	traits, luck := p.Sheet(s.stage.Catalogue, s.rules.BoonsOf(s.duel.Setup.Handicap, side))
	return f.T("rivalry.dice", lang.With("die", skyhud.DieName(f, traits.Piloting)), lang.Int("luck", luck))
}

func (s *Scene) pilotFace(f *ui.Frame, side mission.Side, p rivalry.Pilot, head *ui.Node) *ui.Node {
	l := f.Layout()
	words := l.Column(head, l.Text(s.dice(f, side, p), ui.Bold(sized(f, 14, 12.5), ui.Sepia))).AlignY(ui.Middle)
	return l.Column(
		l.Row(quarters.Face(f, p.Person, sprites.Side(side), sized(f, 76, 52)), words.Width(1).Grow(1)).Gap(10),
		talent(f, mission.Dogfight, p.Flying), talent(f, mission.Pursuit, p.Driving),
	).Gap(sized(f, 8, 5))
}

// talent is one under the sign of its game. On the narrowest screens it does without its picture.
func talent(f *ui.Frame, game mission.Game, id string) *ui.Node {
	l, size := f.Layout(), sized(f, 76, 52)*ui.PortraitAspect
	picture := l.Paint(func(f *ui.Frame, r ui.Rect) { vignette.Draw(f, id, r) }).Width(size).Height(size).AlignY(ui.Start)
	words := l.Column(
		sheet.Iconed(f, games.Of(game).Icon, f.T("talent."+id+".name"), ui.Bold(sized(f, 15, 13.5), ui.Ink)),
		l.Text(f.T("talent."+id+".about"), ui.Plain(sized(f, 13, 12), ui.Ink)),
	)
	if f.Bounds.W < 320 {
		return words
	}
	return l.Row(picture, words.Width(1).Grow(1)).Gap(10)
}

func (s *Scene) machineFace(f *ui.Frame, side mission.Side, m *campaign.Machine, head *ui.Node) *ui.Node {
	l, tip, refit, small := f.Layout(), s.hangar.MachineTip(f, m), "refit."+m.Refits[0], sized(f, 13, 12)
	figures := l.Row().Wrap()
	for _, row := range tip.Rows {
		figures.Add(l.Text(row.Name+" "+row.Value, ui.Plain(12, ui.Slate)).PadEach(0, 0, 14, 0))
	}
	words := l.Column(
		head, l.Text(tip.Body, ui.Plain(small, ui.Sepia)),
		sheet.Iconed(f, "gear", f.T(refit+".name"), ui.Bold(sized(f, 15, 13.5), ui.Ink)).PadEach(0, 4, 0, 0),
		sheet.Iconed(f, "plus", f.T(refit+".about"), ui.Plain(small, ui.BlueDark)),
	)
	if f.Has(refit + ".drawback") {
		words.Add(sheet.Iconed(f, "minus", f.T(refit+".drawback"), ui.Plain(small, ui.RedDark)))
	}
	picture := s.hangar.Machine(f, m.Type, sprites.Side(side), sized(f, 124, 68))
	return l.Column(l.Row(picture, words.AtLeast(130, 0).Grow(1)).Gap(10).Grow(1), figures).Gap(4)
}

// forecast names the missions that a lot is being drafted for.
func (s *Scene) forecast(f *ui.Frame, lot rivalry.Lot) *ui.Node {
	l := f.Layout()
	missions := l.Row().Gap(sized(f, 18, 6)).Wrap()
	for i, offer := range s.duel.Board {
		if lot == rivalry.Pilots || lot == rivalry.LotFor(offer.Game) {
			text := s.taskName(f, i) + ": " + strings.ToLower(s.complications(f, i, ", "))
			missions.Add(sheet.Iconed(f, games.Of(offer.Game).Icon, strings.TrimSuffix(text, ": "), ui.Plain(13.5, ui.Ink)))
		}
	}
	return sheet.Section(f, f.T("rivalry.ahead"), missions)
}
