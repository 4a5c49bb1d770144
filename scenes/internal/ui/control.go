package ui

import (
	"slices"

	"sabreandbullet/audio"
	"sabreandbullet/game/input"
)

// Control is a part of the screen that answers the player.
type Control struct {
	// ID names the control from tick to tick.
	ID    string
	Rect  Rect
	Label string
	// Key fires the control from anywhere on its layer.
	Key input.Action
	// Why is the reason that the control cannot be used now; empty if it can.
	Why string
	Tip Tip
	// Sheet, unless nil, takes the place of Tip. It is for one that costs too much to word before it is wanted.
	Sheet func() Tip
	// Whole, unless zero, is the card that the control is a part of, which its tip must not cover.
	Whole Rect
	// Default takes the focus when nothing else has it.
	Default bool
	// Passive controls only show their tip.
	Passive bool
	// Crowds is set for a marker that stands where its unit is, and so may lie over another.
	Crowds bool
	// Fleeting controls go away by themselves, so a press may come just too late for one. It is then dropped.
	Fleeting bool

	// area is the scrolling area that the control lies in, and onBar is set for the buttons that move one.
	area  area
	onBar bool
}

// Scroller is the view of the scrolling area that the control lies in; the zero box if there is none.
func (c *Control) Scroller() Rect { return c.area.view }

// seen is the part of the control that is not scrolled away, and whether there is any.
func (c *Control) seen() (Rect, bool) {
	if c.area.id == "" {
		return c.Rect, true
	}
	return c.Rect.intersect(c.area.view), c.Rect.Overlaps(c.area.view)
}

// Feel is what the player is doing to a control.
type Feel struct {
	// Hot is under the pointer or in focus.
	Hot, Focused, Down bool
	Fired              bool
}

// controls remembers the last tick's layout, since only then is it known what lies on top.
type controls struct {
	shown, building []Control
	landmarks       []Control
	top, layer      int
	hot, focus      string
	pressed         string
	overMap         bool
	hasMap, roaming bool
	// sent is set in the tick that sends the focus somewhere, which may be a control that comes with the next.
	sent bool
	// stowed is set while a tree runs for its keys alone.
	stowed bool
	// focusBelow is the focus to return to on each layer under the top one.
	focusBelow []string
	typing     string
	fleeting   fleeting
	areas      areas
}

func (c *controls) begin() {
	c.layer, c.hasMap = 0, false
	c.clearLayer()
}

func (c *controls) clearLayer() { c.building, c.areas.placed = c.building[:0], c.areas.placed[:0] }

func (c *controls) settle() {
	c.shown = append(c.shown[:0], c.building...)
	for ; c.top < c.layer; c.top++ {
		c.focusBelow = append(c.focusBelow, c.focus)
	}
	for ; c.top > c.layer; c.top-- {
		c.focus, c.focusBelow = c.focusBelow[c.top-1], c.focusBelow[:c.top-1]
	}
	if c.find(c.typing) == nil {
		c.typing = ""
	}
	if c.find(c.focus) == nil && !c.sent {
		c.focus = c.firstFocus()
	}
	c.sent = false
}

func (c *controls) find(id string) *Control {
	if i := slices.IndexFunc(c.shown, func(c Control) bool { return c.ID == id }); id != "" && i >= 0 {
		return &c.shown[i]
	}
	return nil
}

func (c *controls) firstFocus() string {
	first := ""
	for _, control := range c.shown {
		if control.Default {
			return control.ID
		}
		if first == "" && !control.Passive && !control.onBar {
			first = control.ID
		}
	}
	return first
}

// Use places a control and reports what the player does to it. It draws nothing but the tip.
func (f *Frame) Use(control Control) Feel {
	c := &f.controls
	if c.stowed {
		return Feel{Fired: !control.Passive && f.Take(control.Key) && f.accept(control)}
	}
	control.area = c.areas.inside
	c.building = append(c.building, control)
	if control.Fleeting && !control.Passive && !f.Drawing() {
		f.noteFleeting(control)
	}
	if c.layer != c.top {
		return Feel{}
	}
	focused := c.focus == control.ID && c.focusing()
	feel := Feel{Focused: focused && !f.In.Device.Points()}
	feel.Down = c.pressed == control.ID && f.In.Pointer.Down
	// A finger that has been lifted points at nothing, but what it has asked to have explained stays so.
	pointed := c.hot == control.ID && (f.In.Device != input.Touch || feel.Down || control.Passive && c.pressed == c.hot)
	feel.Hot = feel.Focused || pointed
	if feel.Hot {
		f.offerTip(control)
	}
	if f.Drawing() || control.Passive {
		return feel
	}
	tapped := f.In.Pointer.Tapped && c.hot == control.ID && c.pressed == control.ID && !f.tip.heldFor(f, control)
	keyed := focused && f.Take(input.Confirm) || f.Take(control.Key)
	if !tapped && !keyed {
		return feel
	}
	if tapped {
		c.focus, f.tip.leftOver = control.ID, true
	}
	feel.Fired = f.accept(control)
	return feel
}

// accept answers a press, and reports whether the control could take it.
func (f *Frame) accept(control Control) bool {
	if control.Why != "" {
		f.tip.refuse(f, control)
		return false
	}
	f.Sound.Play(audio.Click, 0)
	f.tip.answered = f.tip.answered || f.tip.owner == control.ID
	return true
}

// Stow keeps a tree out of sight, but lets its controls answer their keys.
func (n *Node) Stow() {
	if f := n.frame; f.Live() && !f.In.Device.Points() {
		f.controls.stowed = true
		n.Show(f.Bounds)
		f.controls.stowed = false
	}
}

// Block keeps the pointer from reaching the map through r.
func (f *Frame) Block(r Rect) {
	if c := &f.controls; !c.stowed {
		c.building = append(c.building, Control{Rect: r, Passive: true, area: c.areas.inside})
	}
}

// Landmark names a place on the map for [Frame.Controls]. It takes no input.
func (f *Frame) Landmark(id, label string, at Point) {
	if !f.Drawing() && !f.controls.stowed {
		f.controls.landmarks = append(f.controls.landmarks, Control{ID: id, Label: label, Rect: Around(at, 2, 2), Passive: true})
	}
}

// Modal starts a layer: until it is no longer shown, only what is placed after it answers.
func (f *Frame) Modal() {
	f.controls.layer++
	f.controls.clearLayer()
	f.tip.Tip = Tip{}
}

// Take reports, and uses up, an action meant for the present layer.
func (f *Frame) Take(a input.Action) bool { return f.Live() && f.controls.typing == "" && f.In.Take(a) }

// Live reports whether input goes to the present layer now.
func (f *Frame) Live() bool { return !f.Drawing() && f.controls.layer == f.controls.top }

// Map tells the frame that the screen has a map, which takes the direction
// actions until the player asks for the panel. It reports whether the pointer
// is on the map, and whether those actions go to it.
func (f *Frame) Map() (pointing, steering bool) {
	f.controls.hasMap = true
	return f.controls.overMap, !f.controls.focusing()
}

// LeavePanel gives the direction actions back to the map.
func (f *Frame) LeavePanel() { f.controls.roaming = false }

// Focus moves the focus to a control.
func (f *Frame) Focus(id string) { f.controls.focus, f.controls.sent = id, id != "" }

// Reset forgets the last screen's controls and panels.
func (f *Frame) Reset() {
	// A press may still be on its way to the button that has led here.
	f.controls, f.tip = controls{fleeting: f.controls.fleeting}, pendingTip{leftOver: true}
	for _, decal := range f.decals {
		decal.Release()
	}
	clear(f.decals)
}

// Controls lists what could be used during the last tick, and names the one that the direction actions have in focus.
func (f *Frame) Controls() (shown []Control, focus string) {
	if f.controls.focusing() {
		focus = f.controls.focus
	}
	return slices.DeleteFunc(slices.Concat(f.controls.shown, f.controls.landmarks), func(c Control) bool { return c.ID == "" }), focus
}
