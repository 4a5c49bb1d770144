package rivals

import (
	"strings"

	"sabreandbullet/game/lang"
	"sabreandbullet/rules/mission"
	"sabreandbullet/rules/rivalry"
	"sabreandbullet/scenes/internal/hud"
	"sabreandbullet/scenes/internal/quarters"
	"sabreandbullet/scenes/internal/sheet"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/scenes/internal/view"
	"sabreandbullet/sprites"
)

func sideName(f *ui.Frame, side mission.Side) lang.Arg {
	return lang.With("side", f.T("side."+side.String()))
}

func inkOf(side mission.Side) ui.Colour { return ui.LiveryOf(sprites.Side(side)).Dark }

// abreast sets a node for each side in a row, or where one would be narrower than least, one under the other.
func abreast(f *ui.Frame, least float64, node func(mission.Side) *ui.Node) *ui.Node {
	return sheet.Tiles(f, min(bodyWidth(f), 2.5*least), least, sized(f, 10, 6), node(mission.Blue), node(mission.Red))
}

// tinted sets a node on a side's colour, with a bold edge if it is that side's turn.
func tinted(f *ui.Frame, side mission.Side, due bool, content *ui.Node) *ui.Node {
	l, livery := f.Layout(), ui.LiveryOf(sprites.Side(side))
	return l.Stack(l.Paint(func(f *ui.Frame, r ui.Rect) {
		f.Box(r, 6, ui.Mix(ui.Paper, livery.Light, 0.4))
		if due {
			f.Edge(r.Inset(1.5, 1.5), 6, 3, livery.Main)
		}
	}), content.Pad(sized(f, 12, 7), 6))
}

// banner is a side's name, with its handicap and, after the draft, a flag for each win.
func (s *Scene) banner(f *ui.Frame, side mission.Side) *ui.Node {
	l, name, wins := f.Layout(), f.T("side."+side.String()), s.duel.Score()[side]
	row := l.Row(l.Line(name, ui.Heading(sized(f, 24, 18), inkOf(side)))).Gap(6)
	if steps := s.duel.Setup.Handicap.Steps(side); steps > 0 {
		text := ui.Signed(steps)
		if !sheet.Narrow(f) && !sheet.Low(f) {
			text = f.T("rivalry.handicap") + " " + text
		}
		row.Add(l.Line(text, ui.Bold(12, ui.Sepia)))
	}
	if s.duel.Drafting() {
		return row
	}
	size := sized(f, 30, 22)
	flags := l.Paint(func(f *ui.Frame, r ui.Rect) { hud.Pips(f, r, "flag", size, wins, rivalry.WinsNeeded, ui.Amber) })
	return row.Add(sheet.Marked(f, "wins."+side.String(), ui.Number(wins), flags.Width(2*size+4).Height(size)))
}

// picture is a pilot's or a machine's, for a height.
func (s *Scene) picture(f *ui.Frame, side mission.Side, lot rivalry.Lot, place int, height float64) *ui.Node {
	if lot == rivalry.Pilots {
		return quarters.Face(f, s.duel.Pilots[place].Person, sprites.Side(side), height).Centred()
	}
	return s.hangar.Machine(f, s.duel.Machine(lot, place).Type, sprites.Side(side), height*ui.PortraitAspect)
}

// hands are what both sides have drafted, with a mark on what is damaged and a blank for each pick to come.
func (s *Scene) hands(f *ui.Frame, width float64) *ui.Node {
	l, half := f.Layout(), width/2
	due, _ := s.duel.Picker()
	if !s.duel.Drafting() {
		due = s.duel.Chooser()
	}
	return abreast(f, 140, func(side mission.Side) *ui.Node {
		slots, height := l.Row().Gap(2), min(half/6.4, f.Bounds.H/12, 64)
		for lot := range rivalry.Lots {
			for seat := range rivalry.Seats {
				slots.Add(s.slot(f, side, lot, seat, height).Width(height * ui.PortraitAspect).Height(height))
			}
		}
		content := l.Column(s.banner(f, side), slots).Gap(2)
		if half > 560 {
			content = l.Row(s.banner(f, side).Width(1).Grow(1).AlignY(ui.Middle), slots)
		}
		return tinted(f, side, side == due, content)
	})
}

func (s *Scene) slot(f *ui.Frame, side mission.Side, lot rivalry.Lot, seat int, height float64) *ui.Node {
	l, hand := f.Layout(), s.duel.Hand(side, lot)
	if seat >= len(hand) {
		return l.Paint(func(f *ui.Frame, r ui.Rect) {
			f.Box(r, 4, ui.Fade(ui.White, 0.5))
			f.Icon([...]string{"person", "wheel", "wings"}[lot], r.Centre(), r.W*0.6, ui.Fade(inkOf(side), 0.3))
		})
	}
	slot := l.Stack(s.explained(f, side, lot, seat), s.picture(f, side, lot, hand[seat], height))
	if s.harm(f, lot, hand[seat]) == "" {
		return slot
	}
	return slot.Add(l.Paint(func(f *ui.Frame, r ui.Rect) {
		at, radius := r.At(r.W*0.8, r.H*0.82), max(r.W/6, 6)
		f.Disc(at, radius, ui.RedDark)
		f.Icon("drop", at, radius*1.4, ui.White)
	}))
}

// kit names a pilot's talents, or a machine's refit.
func (s *Scene) kit(f *ui.Frame, lot rivalry.Lot, place int) string {
	if p := s.duel.Pilots[place]; lot == rivalry.Pilots {
		return f.T("talent."+p.Flying+".name") + ", " + f.T("talent."+p.Driving+".name")
	}
	return f.T("refit." + s.duel.Machine(lot, place).Refits[0] + ".name")
}

// harm words the wounds or the damage that have been carried over; "" for none.
func (s *Scene) harm(f *ui.Frame, lot rivalry.Lot, place int) string {
	if lot != rivalry.Pilots {
		return view.Damage(f, s.duel.Machine(lot, place))
	}
	if wounds := s.duel.Pilots[place].Wounds; wounds > 0 {
		return f.N("common.wounds", wounds)
	}
	return ""
}

// team is a side's two seats in a game, with the buttons that change them about.
func (s *Scene) team(f *ui.Frame, side mission.Side, machines rivalry.Lot) *ui.Node {
	l, lots := f.Layout(), []rivalry.Lot{rivalry.Pilots, machines}
	var cells []*ui.Node
	for seat := range rivalry.Seats {
		cells = append(cells, s.seat(f, side, lots[0], seat), s.seat(f, side, lots[1], seat))
	}
	for _, lot := range lots {
		swap := ui.Control{ID: "swap." + side.String() + "." + lotKeys[lot], Label: f.T("rivalry.swap." + lotKeys[lot])}
		cells = append(cells, l.Button(ui.Button{Control: swap, Size: 13}).OnPress(func() {
			s.done(s.duel.Swap(side, lot))
			s.choose()
		}))
	}
	return tinted(f, side, false, l.Column(s.banner(f, side), sheet.Grid(f, len(lots), 6, cells...)).Gap(4))
}

func (s *Scene) seat(f *ui.Frame, side mission.Side, lot rivalry.Lot, seat int) *ui.Node {
	l, place := f.Layout(), s.duel.Hand(side, lot)[seat]
	name := s.name(f, lot, place)
	words := quarters.TwoLines(f, name, s.kit(f, lot, place)).Width(1).Grow(1)
	if harm := s.harm(f, lot, place); harm != "" {
		words.Add(sheet.Marked(f, "harm."+slotID(side, lot, seat), harm, l.Text(harm, ui.Bold(12.5, ui.RedDark))))
	}
	row := l.Row(s.picture(f, side, lot, place, sized(f, 76, 46)), words).Gap(6)
	return l.Stack(s.explained(f, side, lot, seat), row)
}

func slotID(side mission.Side, lot rivalry.Lot, seat int) string {
	return side.String() + "." + lotKeys[lot] + "." + ui.Number(seat)
}

// explained gives a pick that has been made all that its card said, as a tip.
func (s *Scene) explained(f *ui.Frame, side mission.Side, lot rivalry.Lot, seat int) *ui.Node {
	place := s.duel.Hand(side, lot)[seat]
	return sheet.Tipped(f, ui.Control{ID: slotID(side, lot, seat), Label: s.name(f, lot, place), Sheet: func() ui.Tip {
		p, tip := s.duel.Pilots[place], ui.Tip{Title: s.name(f, lot, place), Body: s.kit(f, lot, place)}
		if lot == rivalry.Pilots {
			tip.Body = s.dice(f, side, p) + "\n" + f.T("talent."+p.Flying+".about") + "\n" + f.T("talent."+p.Driving+".about")
		} else {
			tip.Rows = s.hangar.MachineTip(f, s.duel.Machine(lot, place)).Rows
		}
		tip.Body = strings.TrimSpace(tip.Body + "\n" + s.harm(f, lot, place))
		return tip
	}})
}
