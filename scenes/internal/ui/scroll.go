package ui

import (
	"maps"
	"math"
	"slices"

	"sabreandbullet/game/input"
)

const (
	// scrollStep is how far one notch of the wheel moves a list, and scrollPush how far a stick does in a tick.
	scrollStep, scrollPush = 48, 12
	// scrollPage is the share of the view by which a button moves it.
	scrollPage = 0.7

	// glide is the share of its speed that flicked content keeps from tick to tick.
	glide = 0.94

	// A compact frame's bar is thin and has no buttons.
	thinBar           = 5
	scrollButton      = 28
	leastScrollHeight = 3 * scrollButton
	// ringWidth is how far a control's focus ring reaches beyond it.
	ringWidth = 5
)

// ScrollBarWidth is what a scrolling area takes from content that is too long for it.
func ScrollBarWidth(f *Frame) float64 {
	if f.Compact {
		return thinBar + ringWidth
	}
	return scrollButton + 6
}

// Scroll is how far a long list has been moved.
type Scroll struct {
	Offset float64

	// dragging is set while the content is held, and sliding while the bar is.
	dragging, sliding bool
	// speed is how far a finger has moved the content in each of the last ticks.
	speed float64
	// followed is the focused control that was last brought into view, and height that of the view then.
	followed string
	height   float64
	// shown is set by each tick that shows a remembered Scroll.
	shown bool
}

type scrollKey struct{ id, subject string }

// area is a view onto content that is too long for it. The zero area stands for the whole window.
type area struct {
	id string
	// view is the part that shows, and whole that with its bar.
	view, whole Rect
}

// areas are the scrolling areas of the top layer. As with controls, the last tick's say which of them gets the input.
type areas struct {
	placed []area
	// inside is the area whose content is being placed.
	inside area
	// pointed is under the pointer, and keyed answers the keys and the stick.
	pointed, keyed string
	kept           map[scrollKey]*Scroll
}

// shows reports whether any of a box, or of a ring round it, can be seen where content is being placed.
func (a *areas) shows(r Rect) bool {
	return a.inside.id == "" || a.inside.view.Overlaps(r.Inset(-ringWidth, -ringWidth))
}

func (a *areas) remembered(key scrollKey) *Scroll {
	if a.kept == nil {
		a.kept = map[scrollKey]*Scroll{}
	}
	if a.kept[key] == nil {
		a.kept[key] = &Scroll{}
	}
	a.kept[key].shown = true
	return a.kept[key]
}

// aim chooses the areas that this tick's input is for, and forgets the places of those that have gone.
func (a *areas) aim(f *Frame) {
	c := &f.controls
	maps.DeleteFunc(a.kept, func(_ scrollKey, s *Scroll) bool { return !s.shown })
	for _, s := range a.kept {
		s.shown = false
	}
	a.pointed, a.keyed = "", ""
	focus := c.find(c.focus)
	for _, area := range a.placed {
		if area.whole.Contains(f.Pointer()) {
			a.pointed = area.id
		}
		focused := focus != nil && (focus.area.id == area.id || area.whole.Contains(focus.Rect.Centre()))
		if a.keyed == "" || focused {
			a.keyed = area.id
		}
	}
	// A map has these keys for itself, and so has a field that is being typed in.
	if !c.focusing() || c.typing != "" {
		a.keyed = ""
	}
}

// Scroller places a view onto content of the given height. It is moved by the wheel, a drag, its bar, the keys and
// stick that pan and zoom a map, and the focus. draw gets the content's whole box and the part that shows.
// It is for long lists of which only the visible rows are worded; other content goes in a [Layout.Scroll].
func (f *Frame) Scroller(id string, r Rect, s *Scroll, height float64, draw func(content, visible Rect)) {
	if height <= r.H {
		s.Offset = 0
		draw(R(r.X, r.Y, r.W, height), r)
		return
	}
	a := &f.controls.areas
	outer, here := a.inside, area{id: id, whole: r}
	bar := r.CutRight(ScrollBarWidth(f))
	here.view = r
	if outer.id != "" {
		here.view, here.whole = r.intersect(outer.view), here.whole.intersect(outer.view)
	}
	a.placed = append(a.placed, here)
	before := s.Offset
	if f.Live() {
		s.follow(f, here)
	}
	if s.Offset != before {
		// The press that scrolls may also be the one that brings up the focus, which must not undo it.
		s.followed, s.height = f.controls.focus, r.H
	}
	if f.Compact {
		s.showThumb(f, bar, R(bar.Right()-thinBar, bar.Y, thinBar, bar.H), r.H, height)
	} else {
		s.showBar(f, id, bar.CutRight(scrollButton), height)
	}

	first := len(f.controls.building)
	a.inside = here
	f.Clip(r.Inset(-ringWidth, 0), func() { draw(R(r.X, r.Y-s.Offset, r.W, height), r) })
	a.inside = outer
	if f.Live() {
		s.revealFocus(f, r, f.controls.building[first:])
		s.clamp(height - r.H)
	}
}

func (s *Scroll) clamp(most float64) { s.Offset = min(max(s.Offset, 0), most) }

// follow moves the content as the pointer, keys and stick ask.
func (s *Scroll) follow(f *Frame, here area) {
	a, pointer := &f.controls.areas, &f.In.Pointer
	grabbed := pointer.Pressed && a.pointed == here.id && here.view.Contains(f.Pointer())
	if grabbed && math.Abs(s.speed) > 1 {
		// The touch is meant to stop the content, not to press what happens to be passing.
		s.speed, f.controls.pressed = 0, ""
	}
	s.dragging = pointer.Down && (s.dragging || grabbed)
	switch moved := -pointer.DragY / f.Scale; {
	case s.dragging:
		if moved != 0 {
			f.controls.pressed = ""
		}
		s.Offset, s.speed = s.Offset+moved, (s.speed+moved)/2
	case f.In.Device == input.Touch && !pointer.Down && math.Abs(s.speed) > 1:
		s.Offset, s.speed = s.Offset+s.speed, s.speed*glide
	default:
		s.speed = 0
	}
	if a.pointed == here.id {
		s.Offset -= pointer.Rolled * scrollStep
	}
	if a.keyed != here.id {
		return
	}
	s.Offset += f.In.PanY * scrollPush
	if f.Take(input.ZoomIn) {
		s.Offset -= here.view.H * scrollPage
	}
	if f.Take(input.ZoomOut) {
		s.Offset += here.view.H * scrollPage
	}
}

// showBar places a button at each end of the bar, and between them a thumb that can be slid.
func (s *Scroll) showBar(f *Frame, id string, bar Rect, height float64) {
	view := bar.H
	press := func(way string, r Rect) bool {
		control := Control{ID: id + "." + way, Label: f.T("spoken." + way), Rect: r, onBar: true}
		return f.Button(Button{Control: control, Icon: "chevron-" + way, IconOnly: true})
	}
	if press("up", bar.CutTop(scrollButton)) {
		s.Offset -= view * scrollPage
	}
	if press("down", bar.CutBottom(scrollButton)) {
		s.Offset += view * scrollPage
	}
	s.showThumb(f, bar, bar.Inset(11, 6), view, height)
}

// showThumb draws how far the content has been moved, on a track that can be grabbed anywhere in its bar.
func (s *Scroll) showThumb(f *Frame, bar, track Rect, view, height float64) {
	most := height - view
	thumb := max(track.H*view/height, 12)
	if pointer := &f.In.Pointer; f.Live() {
		grabbed := pointer.Pressed && f.controls.hot == "" && bar.Contains(f.Pointer())
		s.sliding = pointer.Down && (s.sliding || grabbed)
		if s.sliding && track.H > thumb {
			s.Offset = most * (f.Pointer().Y - track.Y - thumb/2) / (track.H - thumb)
		}
	}
	s.clamp(most)
	// The track is fainter than the thumb on a dark panel too.
	f.Box(track, 3, Fade(Sepia, 0.18))
	f.Box(R(track.X, track.Y+(track.H-thumb)*(s.Offset/most), track.W, thumb), 3, Sepia)
}

// revealFocus brings a control into view once, when it takes the focus or the view changes, so that the player can
// still scroll away from it.
func (s *Scroll) revealFocus(f *Frame, view Rect, content []Control) {
	c := &f.controls
	at := slices.IndexFunc(content, func(control Control) bool { return control.ID == c.focus })
	if at < 0 || c.focus == "" || !c.focusing() || f.In.Device.Points() {
		s.followed = ""
		return
	}
	if s.followed != c.focus || s.height != view.H {
		wanted := content[at].Rect.Inset(0, -ringWidth)
		s.Offset += wanted.Y - wanted.Within(view).Y
	}
	s.followed, s.height = c.focus, view.H
}
