package hud

import "sabreandbullet/scenes/internal/ui"

const (
	barHeight = 162
	// compactBelow is the window width under which the bar's parts shrink.
	compactBelow = 1560
	// In a window that is narrower or lower than this, the panels are folded.
	foldedWidth, foldedHeight = 1279, 590

	// edge is the room between the panels of a folded screen, and round them.
	edge = 6
	// The heights of a closed dock in an upright window and in one that lies sideways, and of the strip along the top.
	uprightDock, sidewaysDock, stripHeight = 164, 74, 30
	// hintHeight is what a line of guidance takes from the foot of the map.
	hintHeight = 22
)

// Layout is where the parts of a battle screen go.
type Layout struct {
	// Map shows the world, and Clear is the part of it that no panel covers.
	Map, Clear ui.Rect
	// Bar holds the orders. If the screen is folded, it is the [Dock].
	Bar     ui.Rect
	Heading ui.Rect
	// Top is the strip between the heading and the corner buttons, or under them where there is no room between.
	Top ui.Rect
	// Card, Orders, Forecast and Commit lie along the bar, unless the screen is folded.
	Card, Orders, Forecast, Commit ui.Rect
	// Compact is set in a narrow window.
	Compact bool
	// Folded is set where only the choices and the chief buttons show, and the rest is a press away.
	Folded bool
	// Sideways is set for a folded screen that is wider than high, and Opened while its dock shows the rest.
	Sideways, Opened bool

	window ui.Rect
}

// LayoutFor divides a window.
func LayoutFor(window ui.Rect) Layout {
	if window.W < foldedWidth || window.H < foldedHeight {
		return folded(window, false)
	}
	l := Layout{Map: window, Compact: window.W < compactBelow, window: window}
	l.Bar = l.Map.CutBottom(barHeight)
	heading, card, forecast, commit, gap := 400.0, 372.0, 180.0, 148.0, 16.0
	if l.Compact {
		heading, card, forecast, commit, gap = 340, 296, 158, 108, 12
	}
	l.Heading = ui.R(22, 20, heading, 66)
	l.Top = ui.R(l.Heading.Right()+12, 0, window.W-l.Heading.Right()-24-2*(mapButton+6)-16, 100)
	l.Clear = ui.R(18, 104, window.W-36-mapButton-8, l.Map.H-104-30)
	l.Card = ui.R(gap-2, l.Bar.Y-24, card, cardHeight)
	rest := l.Bar.Inset(gap, 0)
	rest.CutLeft(card + gap - 2)
	rest.CutTop(16)
	rest.CutBottom(12)
	l.Commit = rest.CutRight(commit).Inset(0, 9).Move(0, -4)
	rest.CutRight(gap)
	l.Forecast = rest.CutRight(forecast)
	rest.CutRight(gap)
	l.Orders = rest
	return l
}

func folded(window ui.Rect, opened bool) Layout {
	l := Layout{Map: window, Compact: true, Folded: true, Sideways: window.W > window.H, Opened: opened, window: window}
	switch {
	case l.Sideways && opened:
		l.Bar = l.Map.CutRight(min(max(window.W*0.42, 348), 420, window.W*0.62))
	case opened:
		l.Bar = l.Map.CutBottom(min(window.H*0.6, 540))
	case l.Sideways:
		l.Bar = l.Map.CutBottom(sidewaysDock)
	default:
		l.Bar = l.Map.CutBottom(uprightDock)
	}
	l.Clear = l.Map.Inset(edge, edge)
	if l.Sideways && !opened {
		l.Clear.CutBottom(hintHeight)
	}
	l.Heading = l.Clear.CutTop(ui.Finger)
	l.Heading.CutRight(float64(l.cornerButtons()) * (ui.Finger + edge))
	const heading, leastStrip = 270, 200
	if l.Heading.W >= heading+leastStrip {
		l.Top = l.Heading.CutRight(l.Heading.W - heading)
		l.Top.CutLeft(edge)
	} else {
		l.Top = l.Clear.CutTop(stripHeight + edge/2)
		l.Top.CutTop(edge / 2)
	}
	l.Clear.CutTop(edge)
	return l
}

// cornerButtons is how many tools a folded screen keeps in sight.
func (l Layout) cornerButtons() int {
	if l.Map.W < 300 {
		return 1
	}
	return 2
}

// Open is the layout of a folded screen whose dock shows all that it has.
func (l Layout) Open() Layout { return folded(l.window, true) }

// SheetRoom is where a sheet that speaks of a unit may lie: over the orders, so that most of the map is left.
func (l Layout) SheetRoom() ui.Rect {
	if l.Folded {
		return l.Open().Bar.Inset(edge/2, edge/2)
	}
	room := l.window.Inset(8, 8)
	room.CutLeft(l.Card.Right())
	return room
}
