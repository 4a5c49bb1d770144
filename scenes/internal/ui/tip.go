package ui

import (
	"cmp"
	"slices"

	"sabreandbullet/audio"
	"sabreandbullet/game/input"
)

const (
	tipDelay       = 0.3 // seconds
	holdSeconds    = 0.5 // for a finger, which has no other way to point
	refusalSeconds = 2.2
)

// Tip explains a control or a number.
type Tip struct {
	Title, Body string
	Rows        []TipRow
}

// TipRow is one named figure, such as a modifier.
type TipRow struct {
	Name, Value string
	// Total sets the row off from those that add up to it.
	Total bool
}

func (t Tip) empty() bool { return t.Title == "" && t.Body == "" && len(t.Rows) == 0 }

type pendingTip struct {
	Tip
	why, owner  string
	anchor      Rect
	since, last float64
	// answered is set once the owner has been pressed: its tip would cover what came of that.
	answered bool
	// read is set once the owner's tip has come up.
	read bool
	// leftOver is set while the pointer lies where the last screen or press left it, and so asks for nothing.
	leftOver     bool
	refused      Control
	refusedUntil float64
}

func (f *Frame) offerTip(c Control) {
	t := &f.tip
	if t.leftOver && f.In.Device.Points() {
		return
	}
	if t.owner != c.ID || f.Time-t.last > 2*Tick {
		t.owner, t.since, t.answered, t.read = c.ID, f.Time, false, false
	}
	t.last = f.Time
	// A number is pointed at only to be explained, so it does not keep the player waiting.
	delay := tipDelay
	if f.In.Device == input.Touch {
		delay = holdSeconds
	}
	if c.Passive || f.Time-t.since >= delay && !t.answered {
		t.show(c)
		t.read = !t.empty()
	}
}

// heldFor reports whether a finger has stayed on a control to read its tip, and so does not mean to press it.
func (t *pendingTip) heldFor(f *Frame, c Control) bool {
	return f.In.Device == input.Touch && t.owner == c.ID && t.read && f.Time-t.last <= 2*Tick
}

func (t *pendingTip) show(c Control) {
	if t.Tip, t.why, t.anchor = c.Tip, c.Why, cmp.Or(c.Whole, c.Rect); c.Sheet != nil {
		t.Tip = c.Sheet()
	}
	if t.empty() && c.Why != "" {
		t.Title = c.Label
	}
}

// refuse tells a player who pressed a control why it does nothing.
func (t *pendingTip) refuse(f *Frame, c Control) {
	f.Sound.Play(audio.Refuse, 0)
	t.refused, t.refusedUntil = c, f.Time+refusalSeconds
}

// tipPlace is over what a tip explains, or else under it, or beside it: the first place that hides least of it.
func tipPlace(size Point, anchor, room Rect) Rect {
	const gap = 8
	across, down := (anchor.W+size.X)/2+gap, (anchor.H+size.Y)/2+gap
	var places []Rect
	for _, way := range []Point{Pt(0, -down), Pt(0, down), Pt(across, 0), Pt(-across, 0)} {
		places = append(places, Around(anchor.Centre().Add(way), size.X, size.Y).Within(room))
	}
	hidden := func(place Rect) int {
		part := place.intersect(anchor)
		return int(max(part.W, 0) * max(part.H, 0))
	}
	return slices.MinFunc(places, func(a, b Rect) int { return hidden(a) - hidden(b) })
}

func (f *Frame) drawTip() {
	t := &f.tip
	if c := f.controls.find(t.refused.ID); t.empty() && f.Time < t.refusedUntil && c != nil && c.Why != "" {
		t.show(*c)
	}
	if t.empty() {
		return
	}
	if f.Landmark("tip", t.Title, t.anchor.Centre()); !f.Drawing() {
		return
	}
	f.drawTipSlip(t)
}
