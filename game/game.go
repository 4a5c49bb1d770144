// Package game is the Ebitengine loop: the window, the devices and the sound around the screens.
package game

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"io/fs"
	"math"
	"math/rand/v2"
	"runtime"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"sabreandbullet/audio"
	"sabreandbullet/game/background"
	"sabreandbullet/game/input"
	"sabreandbullet/game/lang"
	"sabreandbullet/game/store"
	"sabreandbullet/rules/campaign"
	"sabreandbullet/scenes"
	"sabreandbullet/sprites/ink"
)

// Options say how to start.
type Options struct {
	// Language, unless empty, is used in place of the player's setting.
	Language lang.Language
	// Window, unless zero, is the window's size in device-independent pixels.
	Window image.Point
	// Mute leaves the sound device alone.
	Mute bool
	// Seed, unless zero, makes the set-up screens offer the same seeds at every launch.
	Seed uint64
	// Place is where saves and settings are kept. If it is zero, nothing outlasts the game.
	Place store.Place
	// Replay or Mission, unless empty, is the path of a file to open in place of the title screen.
	Replay, Mission string
	// Packs, unless nil, are the paths of folders or zips to play with, beside the packs that are installed.
	// A slice itself would stop callers from comparing one Options with another.
	Packs *[]string
	// Version names the release in the report of a panic.
	Version string
	// Content has the art, fonts, languages, data and campaign, laid out as in package assets.
	// If it is nil, the embedded files are used.
	Content fs.FS

	// device, unless nil, stands in for the system's clock and clipboard.
	device store.Device
}

// errNoDisplay is returned, wrapped, when no window can be opened.
var errNoDisplay = errors.New("cannot open a window: no display with OpenGL was found")

// Run plays the game until the player quits.
func Run(options Options) error {
	return Drive(options, func(r Remote) ebiten.Game { return r.game })
}

type game struct {
	options  Options
	settings store.Settings
	input    *input.State
	sound    *audio.Mixer
	director *scenes.Director
	window   window
	history  *history
	link     *link
	rest     rest
	doze     doze
	haste    haste
	garbage  collector
	pixels   image.Point
	density  float64
	started  bool
	store    *store.Store
	drops    chan []store.File
	// panicked ends the game at the next tick.
	panicked error
}

func newGame(options Options) (*game, error) {
	content := options.content()
	war, err := campaign.Read(content)
	if err != nil {
		return nil, err
	}
	g := &game{options: options, input: input.New(), sound: audio.Silent(), drops: make(chan []store.File)}
	g.history, g.link = newHistory(), newLink()
	g.store = store.OpenWith(options.Place, war, lang.List(content))
	g.settings = g.store.Settings()
	g.settings.Language = cmp.Or(options.Language, g.settings.Language)
	// A page may go fullscreen only in answer to the player.
	g.settings.Fullscreen = g.settings.Fullscreen && runtime.GOOS != "js"
	if !options.Mute {
		g.sound = audio.Open()
	}
	g.director, err = scenes.New(scenes.Setup{
		Input: g.input, Sound: g.sound, Settings: &g.settings, War: war, Store: g.store, Seed: cmp.Or(options.Seed, rand.Uint64()),
		Content: content, Device: options.device, Packs: options.Packs,
	})
	if err != nil {
		return nil, err
	}
	return g, g.openNamedFile()
}

// run opens the window for loop, which is g or something that wraps it.
func (g *game) run(loop ebiten.Game, options *ebiten.RunGameOptions) error {
	g.window.prepare(g.options.content(), g.options.Window, g.settings.Fullscreen)
	options.X11ClassName, options.X11InstanceName = "Sabre & Bullet", "sabre"
	// In a browser the loader measures the page in device pixels. Elsewhere this has no effect.
	options.DisableHiDPI = true
	err := ebiten.RunGameWithOptions(loop, options)
	g.director.Settle()
	g.store.Flush()
	if err != nil && !g.started {
		return fmt.Errorf("%w (%w)", errNoDisplay, err)
	}
	return err
}

func (g *game) Update() (err error) {
	g.started = true
	g.guard(func() { err = g.tick() })
	return cmp.Or(g.panicked, err)
}

func (g *game) tick() error {
	g.takeDrops()
	g.takeClosing()
	if text, came := g.link.take(); came {
		g.director.OpenChallenge(text)
		g.wake()
	}
	if g.history.takeBack() {
		g.director.GoBack()
		g.wake()
	}
	g.lookAround()
	if g.sound.Suspend(!g.rest.last.focused); g.rest.resting() {
		return nil
	}
	if g.input.Update(g.settings.Keys, g.density); background.Busy() || g.input.Active() {
		g.doze.wake()
	}
	if !g.doze.runs() {
		g.director.Pass()
		return nil
	}
	if !background.Lockstep() && !g.input.Active() && g.haste.skims(g.doze.undrawn) {
		g.director.Skim()
		announce(g.director)
		return nil
	}
	began := time.Now()
	if err := g.director.Update(g.pixels, g.density); err != nil {
		return err
	}
	g.haste.spent += time.Since(began)
	g.sound.SetVolumes(g.settings.Effects.Factor(), g.settings.Music.Factor())
	g.window.name(g.director.Title(), g.settings.Language)
	g.window.follow(&g.settings.Fullscreen, g.input.Fullscreen)
	g.keepSettings()
	g.garbage.tick()
	g.history.follow(g.director.AtTitle())
	announce(g.director)
	return nil
}

// lookAround wakes the game for a change in the window.
func (g *game) lookAround() {
	if g.doze.skipped == 0 || g.rest.resting() {
		g.window.enquire()
	}
	now := surroundings{!g.window.system.unfocused, image.Pt(ebiten.CursorPosition()), g.pixels}
	if now != g.rest.last {
		g.doze.wake()
	}
	if now.focused != g.rest.last.focused {
		// Without a compositor, a window that has been covered has lost its picture.
		g.director.Repaint()
	}
	g.rest.observe(now)
}

func (g *game) wake() {
	g.rest.wake()
	g.doze.wake()
}

// Draw leaves a picture that has not changed untouched, and Ebitengine then presents nothing.
func (g *game) Draw(screen *ebiten.Image) {
	g.haste = haste{}
	switch resting := g.rest.resting(); {
	case resting && runtime.GOOS != "js":
		time.Sleep(restingFrame)
	case !resting && g.doze.draws():
		g.guard(func() { g.director.Draw(screen) })
		if g.doze.drew(g.director.Still()); g.director.Behind() {
			g.wake()
		}
	}
}

// DrawFinalScreen takes a quicker way than Ebitengine's where the picture's pixels are the window's.
func (*game) DrawFinalScreen(window ebiten.FinalScreen, picture *ebiten.Image, place ebiten.GeoM) {
	if place == (ebiten.GeoM{}) {
		ink.Present(window, picture)
	} else {
		ebiten.DefaultDrawFinalScreen(window, picture, place)
	}
}

// Layout asks for the window's real pixels, so that nothing is scaled twice.
func (g *game) Layout(width, height int) (int, int) {
	w, h := g.LayoutF(float64(width), float64(height))
	return int(w), int(h)
}

func (g *game) LayoutF(width, height float64) (float64, float64) {
	scale := 1.0
	if monitor := ebiten.Monitor(); monitor != nil {
		scale = monitor.DeviceScaleFactor()
	}
	g.density = scale * pageDensity()
	width, height = max(width*scale, 1), max(height*scale, 1)
	g.pixels = image.Pt(int(math.Ceil(width)), int(math.Ceil(height)))
	return width, height
}
