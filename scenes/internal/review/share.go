package review

import (
	"math"

	"sabreandbullet/rules/review"
	"sabreandbullet/scenes/internal/estimate"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/scenes/internal/view"
	"sabreandbullet/sprites"
)

// cause is one of the things that move the chance to win. It is also its key in the catalogue.
type cause string

const (
	choice cause = "choice"
	enemy  cause = "enemy"
	dice   cause = "dice"
	// revision is the estimate's own error, which is nobody's doing.
	revision cause = "revision"
	// aces is the choice that the ace would have made, which is no part of any swing.
	aces cause = "ace"
)

// share is the part of a swing that has one cause.
type share struct {
	cause    cause
	from, to float64
}

// causesOf lays the shares of a swing's three causes end to end.
func causesOf(s review.Swing) [3]share {
	chosen := s.Before + s.Choice
	answered := chosen + s.Enemy
	return [3]share{{choice, s.Before, chosen}, {enemy, chosen, answered}, {dice, answered, answered + s.Dice}}
}

// sharesOf also has what the estimate has revised, if that comes to a point.
func sharesOf(s review.Swing) []share {
	causes := causesOf(s)
	if revised := (share{revision, causes[2].to, causes[2].to + s.Revised}); revised.points() != 0 {
		return append(causes[:], revised)
	}
	return causes[:]
}

// points rounds both ends, so that the shares of a swing add up to what its ends say.
func (s share) points() int { return estimate.Points(s.to) - estimate.Points(s.from) }

// ink is the colour of a cause's figures.
func (c cause) ink(side sprites.Side) ui.Colour {
	switch c {
	case choice:
		return ui.LiveryOf(side).Dark
	case enemy:
		return ui.LiveryOf(1 - side).Dark
	case aces:
		return ui.Ink
	case revision:
		return ui.Sepia
	default:
		return ui.Mix(ui.AmberDark, ui.Ink, 0.2)
	}
}

// paint fills a convex shape. Choices are solid, the enemy's hollow and the dice hatched, to differ in grey.
func (c cause) paint(f *ui.Frame, side sprites.Side, shape []ui.Point) {
	switch c {
	case choice:
		f.Fill(shape, ui.Mix(ui.LiveryOf(side).Main, ui.LiveryOf(side).Dark, 0.2))
		f.Outline(shape, 1, ui.LiveryOf(side).Dark)
	case enemy:
		f.Fill(shape, ui.White)
		f.Outline(shape, 1.7, ui.Mix(ui.LiveryOf(1-side).Main, ui.LiveryOf(1-side).Dark, 0.3))
	case dice:
		f.Fill(shape, ui.Amber)
		hatch(f, shape, ui.Fade(ui.AmberDark, 0.85))
		f.Outline(shape, 1, ui.AmberDark)
	case revision:
		f.Fill(shape, ui.Mix(ui.Paper, ui.Sepia, 0.3))
		f.Outline(shape, 1, ui.Sepia)
	case aces:
		box := view.Bounds(shape...)
		f.Dashed([]ui.Point{box.At(0, box.H/2), box.At(box.W, box.H/2)}, 3.6, 5.4, 2.6, ui.Ink)
	}
}

// hatch rules a convex shape with rising diagonals.
func hatch(f *ui.Frame, shape []ui.Point, c ui.Colour) {
	const pitch = 6.5
	low, high := math.Inf(1), math.Inf(-1)
	for _, p := range shape {
		low, high = min(low, p.X+p.Y), max(high, p.X+p.Y)
	}
	for sum := (math.Floor(low/pitch) + 1) * pitch; sum < high; sum += pitch {
		crossings := make([]ui.Point, 0, 2)
		for i, from := range shape {
			to := shape[(i+1)%len(shape)]
			if a, b := from.X+from.Y-sum, to.X+to.Y-sum; (a < 0) != (b < 0) {
				crossings = append(crossings, from.Lerp(to, a/(a-b)))
			}
		}
		if len(crossings) == 2 {
			f.Line(crossings[0], crossings[1], 1.3, c)
		}
	}
}

// swatch is a sample of a cause's bars.
func (c cause) swatch(f *ui.Frame, side sprites.Side, size float64) *ui.Node {
	return f.Layout().Paint(func(f *ui.Frame, r ui.Rect) {
		c.paint(f, side, ui.Around(r.Centre(), size-2, size-2).Chamfer(2))
	}).Width(size).AtLeast(0, size)
}
