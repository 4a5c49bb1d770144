package game

import (
	"encoding/json"
	"image"
	"io"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/exp/vmhost"

	"sabreandbullet/game/lang"
	"sabreandbullet/internal/looptest"
	"sabreandbullet/scenes"
)

// shotsVariable names a folder into which the tests save what they look at.
const shotsVariable = "SABRE_SHOTS"

// player sits at one running game.
type player struct {
	*testing.T
	guest   *vmhost.GuestSession
	process *exec.Cmd
	screen  *ebiten.Image
	ask     io.Writer
	answers *json.Decoder
	hands   hands
	options Options
	// mayBeCut are texts of the player's own choosing, for which the screen need not have room.
	mayBeCut []string
	// touches is set on a display whose text and controls must be large enough for a phone.
	touches bool
	// reported are the faults of layout that the test has already failed on.
	reported []string
	// sees is the screen as of the last tick.
	sees scenes.Description
}

func must[T any](value T, err error) func(*testing.T) T {
	return func(t *testing.T) T {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		return value
	}
}

// launch starts the game. Options left unset mean English at 1280x720.
func launch(t *testing.T, with hands, options Options) *player {
	t.Helper()
	if hostError != nil && os.Getenv("CI") != "" {
		t.Fatalf("no display: %v", hostError)
	} else if hostError != nil {
		t.Skipf("no display; run the tests with .ci/test: %v", hostError)
	}
	looptest.NextFrame()
	options.Mute, options.Seed = true, max(options.Seed, 1)
	if options.Window == (image.Point{}) {
		options.Window = image.Pt(1280, 720)
	}
	if options.Language == "" {
		options.Language = lang.English
	}
	listener := must(net.ListenTCP("tcp", &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1)}))(t)
	defer listener.Close()
	p := &player{T: t, hands: with, options: options, process: exec.Command(must(os.Executable())(t))}
	if toured.touched {
		p.hands, p.touches = finger, true
	}
	p.process.Env = append(os.Environ(),
		// The desktop's own setting for motion stays out of the tests.
		"GSETTINGS_BACKEND=memory",
		endpointVariable+"="+must(vmhost.EndpointURLFromAddr(listener.Addr()))(t),
		optionsVariable+"="+string(must(json.Marshal(options))(t)))
	p.process.Stderr = os.Stderr
	p.ask, p.answers = must(p.process.StdinPipe())(t), json.NewDecoder(must(p.process.StdoutPipe())(t))
	p.check(p.process.Start())
	t.Cleanup(p.kill)
	p.check(listener.SetDeadline(time.Now().Add(2 * time.Minute)))
	p.guest = must(vmhost.NewGuestSession(must(listener.Accept())(t), &vmhost.NewGuestSessionOptions{IdleTimeout: 2 * time.Minute}))(t)
	p.resize(options.Window)
	return p
}

func (p *player) check(err error) {
	p.Helper()
	if err != nil {
		p.Fatal(err)
	}
}

// kill ends the game without warning.
func (p *player) kill() {
	// Each of these fails only if the game is already gone.
	_ = p.process.Process.Kill()
	_ = p.process.Wait()
	if p.guest != nil {
		_ = p.guest.Close()
	}
}

func (p *player) resize(size image.Point) {
	p.screen = ebiten.NewImage(size.X, size.Y)
	p.check(p.guest.SetOutsideScreen(p.screen))
	p.wait(3)
}

// wait lets ticks pass, and then the moment after playback in which no player could yet mean to press anything.
func (p *player) wait(ticks int) {
	p.Helper()
	for p.tick(ticks); p.sees.Settling; {
		p.tick(5)
	}
}

// tick lets just so many ticks pass.
func (p *player) tick(ticks int) {
	p.Helper()
	p.guest.AdvanceTicks(ticks)
	if !p.guest.WaitTicks() {
		p.Fatalf("the game ended: %v", p.guest.Err())
	}
	must(io.WriteString(p.ask, "\n"))(p.T)
	p.sees = scenes.Description{}
	p.check(p.answers.Decode(&p.sees))
}

// await lets up to a minute of the game's time pass, until its status starts with one of those given.
func (p *player) await(statuses ...string) {
	p.Helper()
	for range 360 {
		for _, status := range statuses {
			if strings.HasPrefix(p.sees.Status, status) {
				return
			}
		}
		p.wait(10)
	}
	p.Fatalf("the screen is %s, want %v", p.sees.Status, statuses)
}

// find is the first control with the given id, or with that beginning if it ends in a dot.
func (p *player) find(id string) (scenes.Control, bool) {
	for _, c := range p.sees.Controls {
		if c.ID == id || strings.HasSuffix(id, ".") && strings.HasPrefix(c.ID, id) {
			return c, true
		}
	}
	return scenes.Control{}, false
}

func (p *player) can(id string) bool {
	c, _ := p.find(id)
	return c.Usable
}

func (p *player) control(id string) scenes.Control {
	p.Helper()
	c, putBack := p.reach(id)
	putBack()
	return c
}

// reach finds a control, and opens the dock if it is folded away there. putBack closes the dock again.
func (p *player) reach(id string) (c scenes.Control, putBack func()) {
	p.Helper()
	putBack = p.unfold(id)
	c, ok := p.find(id)
	if !ok {
		p.Fatalf("no control %q on %s", id, p.sees.Status)
	}
	return c, putBack
}

// unfold opens the dock, or the rest of a small title, if a control is not in sight. It returns what closes the dock.
func (p *player) unfold(id string) (putBack func()) {
	turn := func(to bool) {
		more, docked := p.find("details")
		if _, open := p.find("opened"); docked && open != to {
			p.hands.press(p, more)
			p.wait(2)
		}
	}
	if _, shown := p.find(id); shown {
		return func() {}
	}
	turn(true)
	return func() { turn(false) }
}

// couldUse is [player.can] for a control that may be folded away.
func (p *player) couldUse(id string) bool {
	defer p.unfold(id)()
	return p.can(id)
}

// press presses controls one after another with the player's own device.
func (p *player) press(ids ...string) {
	p.Helper()
	for _, id := range ids {
		c, putBack := p.reach(id)
		p.hands.press(p, c)
		p.wait(2)
		putBack()
	}
}

// sharpFrames is how many frames terrain takes to sharpen.
const sharpFrames = 12

// draw draws frames while no time passes, and returns the last.
func (p *player) draw(frames int) *image.RGBA {
	p.Helper()
	for range frames {
		p.guest.AdvanceFrame()
		if !p.guest.WaitFrame() || !p.guest.CompositeFrame() {
			p.Fatalf("no frame: %v", p.guest.Err())
		}
	}
	picture := image.NewRGBA(p.screen.Bounds())
	p.screen.ReadPixels(picture.Pix)
	return picture
}

// look draws a frame, fails on any fault in its layout, and returns the picture.
func (p *player) look(name string) *image.RGBA {
	p.Helper()
	folder, frames := os.Getenv(shotsVariable), 1
	if folder != "" {
		frames = sharpFrames
	}
	picture := p.draw(frames)
	p.wait(1)
	fresh := slices.DeleteFunc(p.faults(), func(fault string) bool { return slices.Contains(p.reported, fault) })
	if len(fresh) > 0 {
		p.Errorf("%s: %s", name, strings.Join(fresh, "; "))
		p.reported = append(p.reported, fresh...)
	}
	if folder != "" {
		p.save(filepath.Join(folder, p.fileName()+"-"+name+".png"), picture)
		p.addToSheets(thumbnail(picture, name))
	}
	return picture
}
