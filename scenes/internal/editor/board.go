package editor

import (
	"math"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"sabreandbullet/audio"
	"sabreandbullet/game/input"
	"sabreandbullet/rules/draft"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/scenes/internal/view"
)

// In layout units: how near to a handle a press must be, and how far from a unit its heading's handle stands.
const reach, arm = 24, 52

// board is the map, and all that is done on it.
type board struct {
	*Scene
	camera view.Camera
	land   land
	labels view.Labels
	// tool, unless empty, is what a press adds.
	tool draft.Tool
	// held is the handle being dragged, or carried by keys. It stands at an offset from the pointer, and was last put
	// at a point.
	held         draft.Path
	carried      bool
	offset, last ui.Point
	// cursor is where keys and gamepad point, in the world.
	cursor ui.Point
	// seeking is set until the picked thing has been brought into view.
	seeking bool
	// framed is the port for which the whole map was last shown.
	framed ui.Rect
}

func (b *board) look() look { return looks.Of(b.draft.Now().Game) }

func (b *board) handles() []draft.Handle { return b.draft.Handles(arm / b.camera.Zoom()) }

func (b *board) onScreen(p draft.Point) ui.Point { return b.camera.ToScreen(ui.Point(p)) }

// repeats reports a tool that is kept after its use.
func repeats(tool draft.Tool) bool { return tool == draft.AddRoad || tool == draft.AddWaypoint }

func (b *board) extent() ui.Rect {
	look := b.look()
	return look.extent(b.draft.Now()).Inset(-look.margin, -look.margin)
}

func (b *board) showAll() {
	c, all := &b.camera, b.extent()
	c.Release()
	c.Frame(ui.Pt(8, 8), c.MaxZoom, all.Corners()...)
}

func (b *board) aim(f *ui.Frame, port ui.Rect) {
	c := &b.camera
	if c.Port, c.Loose, c.MaxZoom = port, true, b.look().closest; b.held == "" {
		c.World = b.extent()
		c.MinZoom = min(view.Fit(c.World, f.Bounds)/3, c.MaxZoom)
	}
	if c.Zoom() == 0 {
		b.showAll()
		b.cursor = ui.Pt(math.Floor(c.World.Centre().X)+0.5, math.Floor(c.World.Centre().Y)+0.5)
	}
	// The whole map is shown again when the window changes, and once the palette's width is known.
	if window := ui.R(c.Covered, 0, f.Bounds.W, f.Bounds.H); window != b.framed {
		b.framed = window
		b.showAll()
		c.Cut()
	}
	if b.seeking {
		if at, found := b.placeOf(b.draft.Picked, b.handles()); found {
			c.Reveal(at, min(port.W/4, port.H/4, 70))
		}
		b.seeking = false
	}
	c.Step(ui.Tick, b.stage.Settings.Calm())
}

func (b *board) show(f *ui.Frame, port ui.Rect, remarks []remark) {
	if !f.Drawing() {
		b.aim(f, port)
	}
	if b.camera.Zoom() == 0 {
		return
	}
	pointing, steering := f.Map()
	f.Clip(port, func() { b.draw(f, remarks, pointing, steering) })
	b.camera.Covered = b.showPalette(f, port)
	if !f.Live() {
		return
	}
	b.point(f, pointing)
	b.camera.Steer(f, pointing && b.held == "", true)
	if steering {
		b.steer(f)
	} else if b.carried {
		b.setDown()
	}
}

// handleAt is the handle that a press at a point of the screen is for. Things go before the road's bends.
func (b *board) handleAt(p ui.Point) (best draft.Handle, found bool) {
	least := float64(reach)
	for _, h := range b.handles() {
		miss := b.onScreen(h.At).Sub(p).Len()
		if h.Path.Thing() == draft.Stretch && miss > 6 {
			miss += 6
		}
		if miss <= least {
			best, least, found = h, miss, true
		}
	}
	return best, found
}

// under is the thing at a point of the screen.
func (b *board) under(p ui.Point) draft.Path {
	if h, found := b.handleAt(p); found {
		return h.Path.Owner()
	}
	return b.draft.Under(draft.Point(b.camera.ToWorld(p)), reach/2/b.camera.Zoom())
}

// lift takes hold of the handle at a point of the screen, or of the picked thing anywhere on it.
func (b *board) lift(p ui.Point) {
	h, found := b.handleAt(p)
	if !found && b.under(p) == b.draft.Picked {
		all := b.handles()
		if i := slices.IndexFunc(all, func(h draft.Handle) bool { return h.Path == b.draft.Picked }); i >= 0 {
			h = all[i]
		}
	}
	b.draft.End()
	b.held, b.last = h.Path, b.camera.ToWorld(p)
	b.offset = ui.Point(h.At).Sub(b.last)
}

func (b *board) carry(to ui.Point) {
	if to != b.last {
		held, at := b.held, draft.Point(to.Add(b.offset))
		b.last, b.deed = to, func() { b.draft.Drag(held, at) }
	}
}

func (b *board) setDown() {
	b.draft.End()
	b.held, b.carried = "", false
}

// press uses the tool at a point of the screen, or picks what is there.
func (b *board) press(f *ui.Frame, p ui.Point) {
	f.Sound.Play(audio.Click, 0)
	if b.tool == draft.AddWaypoint && !b.draft.Routed() {
		b.tool = ""
	}
	if b.tool == "" {
		b.pick(b.under(p))
		b.panel.open = b.draft.Picked != ""
		return
	}
	err := b.draft.Add(b.tool, draft.Point(b.camera.ToWorld(p)))
	if b.refuse(f, err); err == nil && !repeats(b.tool) {
		b.tool = ""
		b.pick(b.draft.Picked)
	}
}

// point follows the mouse or a finger.
func (b *board) point(f *ui.Frame, pointing bool) {
	pointer, p := f.In.Pointer, f.Pointer()
	switch dragged := pointer.DragX != 0 || pointer.DragY != 0; {
	case pointer.Pressed && pointing && b.tool == "":
		b.setDown()
		b.lift(p)
	case pointer.Tapped && pointing:
		b.setDown()
		b.deed = func() { b.press(f, p) }
	case pointer.Cancelled:
		b.tool = ""
	case b.held == "" || b.carried:
	case !pointer.Down:
		b.setDown()
	case pointer.Zoom != 1:
		// It was the first finger of a pinch.
		b.draft.Cancel()
		b.held = ""
	case dragged || b.draft.Busy():
		b.carry(b.camera.ToWorld(p))
		if !b.camera.Port.Inset(8, 8).Contains(p) {
			b.camera.Reveal(b.camera.ToWorld(b.camera.Port.Clamp(p)), 10)
		}
	}
}

// steer follows keys and gamepad.
func (b *board) steer(f *ui.Frame) {
	was, stride := b.cursor, b.look().stride(b.camera.Zoom())
	for action, way := range map[input.Action]ui.Point{
		input.Up: {Y: -1}, input.Down: {Y: 1}, input.Left: {X: -1}, input.Right: {X: 1},
	} {
		if f.Take(action) {
			b.cursor = b.cursor.Add(way.Mul(stride))
		}
	}
	if b.held == "" && f.Take(input.Target) {
		b.seekNext()
	}
	if b.cursor != was {
		margin := b.look().margin * 2
		b.cursor = b.camera.World.Inset(-margin, -margin).Clamp(b.cursor)
		if b.camera.Reveal(b.cursor, 50); b.carried && b.held != "" {
			b.carry(b.cursor)
		}
	}
	if !f.In.Device.Points() && f.Take(input.Confirm) {
		b.deed = func() { b.confirm(f) }
	}
	b.turn(f)
	if slices.Contains(f.In.Keys, ebiten.KeyDelete) && b.held == "" && b.over == nil && !ui.Typing(f) {
		b.deed = b.draft.Remove
	}
}

// confirm sets down what is carried. Else it is a press, and lifts what has been picked.
func (b *board) confirm(f *ui.Frame) {
	p, adding := b.camera.ToScreen(b.cursor), b.tool != ""
	if b.held != "" {
		b.setDown()
		return
	}
	if b.press(f, p); !adding {
		b.lift(p)
		b.carried = true
	}
}

// seekNext puts the cursor on the handle after the one that it is on.
func (b *board) seekNext() {
	all := b.handles()
	if len(all) == 0 {
		return
	}
	slices.Reverse(all)
	here, _ := b.handleAt(b.camera.ToScreen(b.cursor))
	i := slices.IndexFunc(all, func(h draft.Handle) bool { return h.Path == here.Path })
	// Handles may lie on one another, and the cursor must move.
	for range all {
		if i = (i + 1) % len(all); all[i].At != here.At {
			break
		}
	}
	b.cursor = ui.Point(all[i].At)
}

// turn steps the heading of the picked thing, if it has one.
func (b *board) turn(f *ui.Frame) {
	for action, by := range map[input.Action]int{input.TurnLeft: -1, input.TurnRight: 1} {
		if !f.Take(action) {
			continue
		}
		for _, field := range b.draft.Form() {
			if field.Key == "heading" || field.Key == "turn" {
				b.deed = func() { b.setDown(); b.refuse(f, b.draft.Step(field, by)) }
			}
		}
	}
}
