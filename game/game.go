// Package game is the Ebitengine loop: the window, the devices and the sound around the screens.
package game

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"math"
	"math/rand/v2"

	"github.com/hajimehoshi/ebiten/v2"

	"sabreandbullet/audio"
	"sabreandbullet/game/input"
	"sabreandbullet/game/lang"
	"sabreandbullet/game/store"
	"sabreandbullet/scenes"
)

// Options say how to start. The zero value suits a player.
type Options struct {
	// Language, unless empty, is used in place of the player's setting.
	Language lang.Language
	// Window, unless zero, is the window's size in device-independent pixels.
	Window image.Point
	// Mute leaves the sound device alone.
	Mute bool
	// Seed, unless zero, makes the set-up screens offer the same seeds at every launch.
	Seed uint64
}

// ErrNoDisplay is returned, wrapped, when no window can be opened.
var ErrNoDisplay = errors.New("cannot open a window: no display with OpenGL was found")

// Run plays the game until the player quits.
func Run(options Options) error {
	g, err := newGame(options)
	if err != nil {
		return err
	}
	defer g.sound.Close()
	return g.run(g, &ebiten.RunGameOptions{})
}

type game struct {
	options  Options
	settings store.Settings
	input    *input.State
	sound    *audio.Mixer
	director *scenes.Director
	window   window
	pixels   image.Point
	density  float64
	started  bool
}

func newGame(options Options) (*game, error) {
	g := &game{options: options, settings: store.DefaultSettings(), input: input.New(), sound: audio.Silent()}
	if options.Language != "" {
		g.settings.Language = options.Language
	}
	if !options.Mute {
		g.sound = audio.Open()
	}
	var err error
	g.director, err = scenes.New(scenes.Setup{Input: g.input, Sound: g.sound, Settings: &g.settings, Seed: cmp.Or(options.Seed, rand.Uint64())})
	return g, err
}

// run opens the window for loop, which is g or something that wraps it.
func (g *game) run(loop ebiten.Game, options *ebiten.RunGameOptions) error {
	g.window.prepare(g.options.Window, g.settings.Fullscreen)
	options.X11ClassName, options.X11InstanceName = "Sabre & Bullet", "sabre"
	err := ebiten.RunGameWithOptions(loop, options)
	if err != nil && !g.started {
		return fmt.Errorf("%w (%w)", ErrNoDisplay, err)
	}
	return err
}

func (g *game) Update() error {
	g.started = true
	g.input.Update(g.settings.Keys, g.density)
	if err := g.director.Update(g.pixels, g.density); err != nil {
		return err
	}
	g.sound.SetVolumes(g.settings.Effects.Factor(), g.settings.Music.Factor())
	g.window.follow(g.director.Title(), &g.settings.Fullscreen)
	announce(g.director)
	return nil
}

func (g *game) Draw(screen *ebiten.Image) { g.director.Draw(screen) }

// Layout asks for the window's real pixels, so that nothing is scaled twice.
func (g *game) Layout(width, height int) (int, int) {
	w, h := g.LayoutF(float64(width), float64(height))
	return int(w), int(h)
}

func (g *game) LayoutF(width, height float64) (float64, float64) {
	g.density = 1
	if monitor := ebiten.Monitor(); monitor != nil {
		g.density = monitor.DeviceScaleFactor()
	}
	width, height = max(width*g.density, 1), max(height*g.density, 1)
	g.pixels = image.Pt(int(math.Ceil(width)), int(math.Ceil(height)))
	return width, height
}
