package game

import (
	"hash/crc32"
	"image"
	"math"
	"os"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/exp/vmhost"

	"sabreandbullet/game/input"
	"sabreandbullet/scenes"
)

// hands work one kind of device and no other.
type hands interface {
	press(p *player, c scenes.Control)
	// pick chooses a landmark on the map.
	pick(p *player, landmark string)
}

var everyDevice = map[string]hands{"mouse": mouse, "touch": finger, "keyboard": keyboard, "gamepad": gamepad}

// inFirstHalf deals the tests into two halves by their names, for the short run to sample.
func inFirstHalf(t *testing.T) bool { return crc32.ChecksumIEEE([]byte(t.Name()))%2 == 0 }

// sampledDevices are all of them in the long run, and else one that points and one that moves the focus.
func sampledDevices(t *testing.T) map[string]hands {
	switch {
	case os.Getenv("SABRE_FULL") != "":
		return everyDevice
	case inFirstHalf(t):
		return map[string]hands{"mouse": mouse, "gamepad": gamepad}
	}
	return map[string]hands{"touch": finger, "keyboard": keyboard}
}

func middle(box image.Rectangle) (x, y float64) {
	return float64(box.Min.X+box.Max.X) / 2, float64(box.Min.Y+box.Max.Y) / 2
}

// pointing taps a place on the screen.
type pointing func(p *player, x, y float64)

func (tap pointing) press(p *player, c scenes.Control) {
	x, y := middle(seen(p.scrollTo(c)))
	tap(p, x, y)
}

// scrollTo drags the area that a control lies in until it shows, and returns the control as it then is.
func (p *player) scrollTo(c scenes.Control) scenes.Control {
	p.Helper()
	for range 100 {
		view := c.Scroller
		if view.Empty() || seen(c).Dy() >= min(c.Box.Dy(), view.Dy())*2/3 {
			return c
		}
		_, from := middle(c.Box)
		_, to := middle(view)
		far := min(max(math.Abs(to-from), 12), float64(view.Dy()-4))
		way := math.Copysign(far, to-from)
		p.drag(float64(view.Min.X+2), to-way/2, to+way/2)
		c = p.control(c.ID)
	}
	p.Fatalf("%s does not scroll into view on %s", c.ID, p.sees.Status)
	return c
}

// drag moves a finger, or else the mouse with its button down, up or down the screen, and rests before it lets go.
func (p *player) drag(x, from, to float64) {
	if p.touches {
		p.guest.PressTouch(1, x, from)
		p.wait(1)
		p.guest.MoveTouch(1, x, to)
		p.wait(12)
		p.guest.ReleaseTouch(1)
	} else {
		p.guest.MoveCursor(x, from)
		p.guest.PressMouseButton(ebiten.MouseButtonLeft)
		p.wait(2)
		p.guest.MoveCursor(x, to)
		p.wait(2)
		p.guest.ReleaseMouseButton(ebiten.MouseButtonLeft)
	}
	p.wait(2)
}

func (tap pointing) pick(p *player, landmark string) { tap.press(p, p.control(landmark)) }

var mouse pointing = func(p *player, x, y float64) {
	p.guest.MoveCursor(x, y)
	p.wait(1)
	p.guest.PressMouseButton(ebiten.MouseButtonLeft)
	p.wait(1)
	p.guest.ReleaseMouseButton(ebiten.MouseButtonLeft)
	p.wait(1)
}

var finger pointing = func(p *player, x, y float64) {
	p.guest.PressTouch(1, x, y)
	p.wait(2)
	p.guest.ReleaseTouch(1)
	p.wait(1)
}

// hover points at a control. A finger can only tap one that explains.
func (p *player) hover(id string) {
	c, _ := p.reach(id)
	c = p.scrollTo(c)
	if !p.touches {
		p.guest.MoveCursor(middle(seen(c)))
	} else if c.Passive {
		finger.press(p, c)
	}
	p.wait(30)
}

// buttons pushes the key or button of an action.
type buttons func(p *player, a input.Action)

var keyboard buttons = func(p *player, a input.Action) { p.key(input.Bindings{}.Key(a)) }

func (p *player) key(key ebiten.Key) {
	p.guest.PressKey(key)
	p.wait(1)
	p.guest.ReleaseKey(key)
	p.wait(1)
}

var padButtons = map[input.Action]ebiten.StandardGamepadButton{
	input.Up: ebiten.StandardGamepadButtonLeftTop, input.Down: ebiten.StandardGamepadButtonLeftBottom,
	input.Left: ebiten.StandardGamepadButtonLeftLeft, input.Right: ebiten.StandardGamepadButtonLeftRight,
	input.Confirm: ebiten.StandardGamepadButtonRightBottom, input.Panel: ebiten.StandardGamepadButtonRightTop,
}

var gamepad buttons = func(p *player, a input.Action) {
	for _, value := range []float64{1, 0} {
		p.guest.UpdateGamepads([]vmhost.GamepadState{{Name: "pad", StandardButtons: map[ebiten.StandardGamepadButton]vmhost.GamepadStandardButtonState{
			padButtons[a]: {Pressed: value == 1, Value: value},
		}}})
		p.wait(1)
	}
}

// toward rates each direction by how well it leads from one box to another.
func toward(from, to image.Rectangle) map[input.Action]float64 {
	x0, y0 := middle(from)
	x1, y1 := middle(to)
	length := max(math.Hypot(x1-x0, y1-y0), 1)
	dx, dy := (x1-x0)/length, (y1-y0)/length
	return map[input.Action]float64{input.Right: dx, input.Left: -dx, input.Down: dy, input.Up: -dy}
}

// walk pushes directions until here names the goal, trying the likeliest way first and the others when that leads nowhere.
func (push buttons) walk(p *player, goal string, here func() scenes.Control, arrived func() bool) {
	p.Helper()
	type attempt struct {
		from scenes.Control
		way  input.Action
	}
	tried := map[attempt]float64{}
	for range 400 {
		if arrived() {
			push(p, input.Confirm)
			return
		}
		from, best, bestScore := here(), input.Up, math.Inf(-1)
		rates := toward(from.Box, p.control(goal).Box)
		for _, way := range []input.Action{input.Up, input.Down, input.Left, input.Right} {
			if score := rates[way] - 3*tried[attempt{from, way}]; score > bestScore {
				best, bestScore = way, score
			}
		}
		tried[attempt{from, best}]++
		push(p, best)
	}
	p.Fatalf("directions do not lead to %s on %s, but to %s", goal, p.sees.Status, here().ID)
}

func (push buttons) press(p *player, c scenes.Control) {
	p.Helper()
	if p.sees.Focus == "" {
		push(p, input.Panel)
	}
	push.walk(p, c.ID, func() scenes.Control { return p.control(p.sees.Focus) }, func() bool { return p.sees.Focus == c.ID })
}

func (push buttons) pick(p *player, landmark string) {
	p.Helper()
	if p.sees.Focus != "" {
		push(p, input.Panel)
	}
	cursor := func() scenes.Control { return p.control("cursor") }
	push.walk(p, landmark, cursor, func() bool { return cursor().Box == p.control(landmark).Box })
}
