package view

import (
	"math"
	"strings"

	"sabreandbullet/rules/dice"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/sprites"
)

// TumbleSeconds is how long dice roll before they show their faces.
const TumbleSeconds = 0.32

const (
	dieSize       = 34
	modifierRow   = 16
	rollCardWidth = 196
	mostDiceShown = 8
)

// Roll is one throw of dice, worded for showing.
type Roll struct {
	Side  sprites.Side
	Title string
	Dice  []dice.Thrown
	// Modifiers are the named amounts added to the dice.
	Modifiers []ui.TipRow
	Total     int
	Verdict   string
	// Bad marks a result that went against whoever rolled.
	Bad bool
}

type shownDie struct {
	sides, face    int
	wild, exploded bool
}

func (r Roll) shownDice() []shownDie {
	var shown []shownDie
	for _, thrown := range r.Dice {
		for i, face := range thrown.Faces {
			shown = append(shown, shownDie{int(thrown.Die), face, thrown.Wild, i+1 < len(thrown.Faces)})
		}
	}
	return shown[:min(len(shown), mostDiceShown)]
}

// Size is the room that the roll's card takes.
func (r Roll) Size(f *ui.Frame) ui.Point {
	title, verdict := f.Width(r.Title, ui.Bold(13, ui.White))+20, f.Width(r.Verdict, ui.Bold(12.5, ui.Ink))+34
	width, modifiers := max(float64(len(r.shownDice()))*dieSize+62, min(max(title, verdict), 300)), r.shownModifiers(f)
	for _, modifier := range modifiers {
		width = max(width, rollCardWidth, min(f.Width(modifier.Name, ui.Plain(12, ui.Sepia))+47, 300))
	}
	return ui.Pt(width, 24+dieSize+10+float64(len(modifiers))*modifierRow+24)
}

// shownModifiers leaves them to the log where the card would hide too much of the map.
func (r Roll) shownModifiers(f *ui.Frame) []ui.TipRow {
	if Cramped(f) {
		return nil
	}
	return r.Modifiers
}

// TotalText is the total, with a true minus sign.
func (r Roll) TotalText() string { return strings.TrimPrefix(ui.Signed(r.Total), "+") }

// Tip lists the roll's dice and modifiers.
func (r Roll) Tip(f *ui.Frame) ui.Tip {
	tip := ui.Tip{Title: r.Title}
	for _, thrown := range r.Dice {
		name, faces := f.T("common.die")+ui.Number(int(thrown.Die)), ""
		if thrown.Wild {
			name += " · " + f.T("common.wild_die")
		}
		for i, face := range thrown.Faces {
			if i > 0 {
				faces += " + "
			}
			faces += ui.Number(face)
		}
		tip.Rows = append(tip.Rows, ui.TipRow{Name: name, Value: faces})
	}
	tip.Rows = append(append(tip.Rows, r.Modifiers...), ui.TipRow{Name: r.Verdict, Value: r.TotalText(), Total: true})
	return tip
}

// Draw shows the roll on a card, age seconds after it was thrown.
func (r Roll) Draw(f *ui.Frame, card ui.Rect, age float64) {
	if !f.Drawing() {
		return
	}
	f.Slip(card, ui.White)
	head := card.CutTop(24)
	f.Box(head.Inset(1, 1), 4, ui.LiveryOf(r.Side).Dark)
	f.Fit(r.Title, head.Inset(9, 0), ui.Bold(13, ui.White))
	foot := card.CutBottom(24).Inset(3, 3).Move(0, -1)
	card = card.Inset(9, 0)
	row := card.CutTop(dieSize + 10)
	for i, die := range r.shownDice() {
		drawDie(f, die, row.CutLeft(dieSize).Centre(), age, i)
	}
	for _, modifier := range r.shownModifiers(f) {
		line := card.CutTop(modifierRow).Move(0, -2)
		f.Fit(modifier.Value, line.CutRight(28), ui.Bold(12, ui.Ink).Ended())
		f.Fit(modifier.Name, line, ui.Plain(12, ui.Sepia))
	}
	if age < TumbleSeconds {
		return
	}
	f.Fit(r.TotalText(), row, ui.Bold(26, ui.Ink).Ended())
	fill, mark := ui.BlueLight, "check"
	if r.Bad {
		fill, mark = ui.Amber, "close"
	}
	f.Box(foot, 3, fill)
	f.Icon(mark, foot.CutLeft(22).Centre(), 13, ui.Ink)
	f.Fit(r.Verdict, foot.Inset(2, 0), ui.Bold(12.5, ui.Ink))
}

func drawDie(f *ui.Frame, die shownDie, at ui.Point, age float64, index int) {
	fill, number, angle := ui.Ink, ui.White, 0.0
	if die.wild {
		fill, number = ui.Brass, ui.Ink
	}
	if left := 1 - age/TumbleSeconds; left > 0 {
		die.face = (int(age*24)*5+index*3)%die.sides + 1
		angle = left * left * 5 * float64(1-index%2*2)
		at.Y -= math.Abs(math.Sin(left*2*math.Pi)) * 5 * left
	} else if die.exploded {
		f.Disc(at, dieSize*0.56, ui.Amber)
	}
	if die.sides < 4 {
		f.Disc(at, dieSize*0.4, fill)
	} else {
		f.Stamp(f.Art.Icon("die-"+ui.Number(die.sides), f.Pixels(dieSize)), ui.Pose{At: at, Size: dieSize, Angle: angle, Tint: fill})
	}
	if die.sides == 4 {
		at.Y += 3
	}
	f.Text(ui.Number(die.face), at, ui.Bold(14, number).Centred())
}
