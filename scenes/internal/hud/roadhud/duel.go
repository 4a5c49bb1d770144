package roadhud

import (
	"sabreandbullet/game/input"
	"sabreandbullet/game/lang"
	"sabreandbullet/rules/pursuit"
	"sabreandbullet/scenes/internal/hud"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/scenes/internal/view/roadmap"
)

var contestIcons = map[pursuit.ActionKind]string{
	pursuit.Block: "block", pursuit.Ram: "ram-car", pursuit.Squeeze: "squeeze", pursuit.Control: "control",
}

// ContestIcon stands for a contest, or is empty for any other action.
func ContestIcon(kind pursuit.ActionKind) string { return contestIcons[kind] }

// Contest is an action on offer, with its chance once it is in range.
type Contest struct {
	pursuit.Action
	Chance float64
	Tip    ui.Tip
}

// Duel is the sheet on which a contest is chosen: what each does and beats, beside what is known of the rival.
type Duel struct {
	State *pursuit.State
	// Rival is the one of Rivals whom the Contests are against.
	Rivals   []*roadmap.Car
	Rival    *roadmap.Car
	Contests []Contest
	Livery   ui.Livery

	Turn   func(to *roadmap.Car)
	Choose func(pursuit.Action)
	Close  func()
}

// Show stands the sheet at the foot of some room, over all else.
func (d Duel) Show(f *ui.Frame, room ui.Rect) {
	const cardWidth, gap = 144, 6
	l := f.Layout()
	cards := l.Row().Gap(gap).Wrap()
	for i, contest := range d.Contests {
		cards.Add(d.card(f, i, contest).AtLeast(cardWidth, 0).Grow(1))
	}
	body := l.Column(d.rivals(f), cards).Gap(8)
	if d.State.Options.Duels {
		body.Add(l.Text(f.T("road.duel.rule", lang.Int("bonus", pursuit.UpperHandBonus)), ui.Plain(12.5, ui.Sepia)))
	}
	sheet := l.Stack(l.Paint((*ui.Frame).Panel), l.Scroll("duel", "", body.Pad(0, 4)).Pad(12, 8))
	f.Modal()
	sheet.AlignY(ui.End).Show(room)
	pointer := f.In.Pointer
	if f.Live() && (pointer.Cancelled || pointer.Tapped && !sheet.Rect().Contains(f.Pointer())) || f.Take(input.Back) {
		d.Close()
	}
}

// rivals is the rival's face and temper, and a key for each of the others.
func (d Duel) rivals(f *ui.Frame) *ui.Node {
	const face = 46
	l, c := f.Layout(), d.Rival
	portrait := l.Paint(func(f *ui.Frame, r ui.Rect) { CarPicture(c).Draw(f, c.Person.ID, c.Paint(), r) })
	who := l.Column(l.Line(c.Short(f), ui.Heading(19, ui.LiveryOf(c.Paint()).Dark)))
	if c.Favourite != "" {
		fond := f.T("road.duel.fond", lang.With("temper", c.Temper(f)), lang.With("contest", contestName(f, c.Favourite)))
		who.Add(l.Text(fond, ui.Plain(13, ui.Ink)))
	}
	row := l.Row(portrait.Width(face*ui.PortraitAspect).Height(face).AlignY(ui.Start), who.AlignY(ui.Middle).Grow(1))
	for _, other := range d.Rivals {
		if other != c {
			b := ui.Button{Control: ui.Control{ID: "rival." + other.Name, Label: other.Short(f)}, Icon: "crosshair"}
			row.Add(l.LightTile(b, func(ui.Rect) { d.Turn(other) }).Width(140).Height(ui.Finger).AlignY(ui.Middle))
		}
	}
	return row.Gap(8).Wrap()
}

func contestName(f *ui.Frame, kind pursuit.ActionKind) string {
	return f.T("road.duel." + string(kind))
}

func (d Duel) card(f *ui.Frame, i int, contest Contest) *ui.Node {
	l, key := f.Layout(), "road.duel."+string(contest.Kind)
	if contest.Spare {
		key += "_spare"
	}
	card := hud.ChoiceCard{Livery: d.Livery}
	card.Control = ui.Control{ID: "choice." + ui.Number(i), Label: f.T(key), Tip: contest.Tip, Key: input.Slot(i + 1)}
	face := l.Paint(func(f *ui.Frame, r ui.Rect) {
		card.Rect = r
		head, feel := card.Show(f)
		f.Icon(contestIcons[contest.Kind], head.CutLeft(26).At(10, head.H/2), 22, card.Ink())
		drawHead(f, card, head)
		if feel.Fired {
			d.Choose(contest.Action)
		}
	})
	rows := l.Column(figureRow(f, f.T("road.duel.chance"), ui.Percent(contest.Chance), contest.Chance, ui.Blue))
	if beats := d.State.Beats(contest.Kind); beats != "" {
		rows.Add(d.matchUp(f, "road.duel.beats", beats, ui.BlueDark))
	}
	if loses := d.State.LosesTo(contest.Kind); loses != "" {
		rows.Add(d.matchUp(f, "road.duel.loses", loses, ui.RedDark))
	}
	rows.Add(l.Text(f.T(key+"_does"), ui.Plain(12, ui.Ink)).PadEach(0, 2, 0, 0))
	return l.Stack(face, rows.Gap(2).PadEach(8, hud.ChoiceHead+3, 8, 7))
}

// matchUp names another contest, and how often the rival has tried it.
func (d Duel) matchUp(f *ui.Frame, key string, other pursuit.ActionKind, c ui.Colour) *ui.Node {
	l, name := f.Layout(), contestName(f, other)
	if tried := d.State.Habits[d.Rival.ID].Tried(other); tried > 0 {
		name += " ×" + ui.Number(tried)
	}
	return l.Row(l.Line(f.T(key), ui.Plain(12, ui.Sepia)), l.Line(name, ui.Bold(13, c).Ended()).Grow(1))
}
