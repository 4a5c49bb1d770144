// Package scenes runs the game's screens. Each screen names the next by a route, and only this package knows them all.
package scenes

import (
	"cmp"
	"image"
	"io/fs"

	"github.com/hajimehoshi/ebiten/v2"

	"sabreandbullet/audio"
	"sabreandbullet/game/background"
	"sabreandbullet/game/input"
	"sabreandbullet/game/pack"
	"sabreandbullet/game/store"
	"sabreandbullet/rules/campaign"
	"sabreandbullet/rules/generator"
	"sabreandbullet/scenes/internal/stage"
	"sabreandbullet/scenes/internal/ui"
)

// fadeSeconds is how long a new screen takes to come up.
const fadeSeconds = 0.3

// Setup is what the screens need from the game around them.
type Setup struct {
	Input *input.State
	Sound *audio.Mixer
	// Settings are changed in place by the player.
	Settings *store.Settings
	War      *campaign.Campaign
	Store    *store.Store
	// Seed decides which seeds the set-up screens offer.
	Seed uint64
	// Content has the art, fonts, languages and data. If it is nil, the embedded files are used.
	Content fs.FS
	// Device has the clock and the clipboard. If it is nil, they are the system's.
	Device store.Device
	// Packs, unless nil, are the paths of folders or zips to play with, beside the packs that are installed.
	// A slice itself would stop callers from comparing one Setup with another.
	Packs *[]string
}

// Director shows one screen at a time.
type Director struct {
	stage  *stage.Stage
	frame  *ui.Frame
	scene  stage.Scene
	opened float64
	// dressed is the set of packs whose words and art the frame has.
	dressed *pack.Set
	// opening, unless nil, is the work on the next screen. The present one no longer runs.
	opening *background.Job[opener]
	// quitting is apart from the route, so that a refusal still leads to the screen that was asked for.
	quitting bool
	// goingBack is set from a press of a browser's Back button until the tick that takes it is over.
	goingBack bool
	// painted is the share of the window that changed in the last frame.
	painted float64
	seen    bool
}

// New returns a director that starts at the title screen.
func New(setup Setup) (*Director, error) {
	content := setup.content()
	frame, err := ui.NewFrame(content, setup.Input, setup.Sound)
	if err != nil {
		return nil, err
	}
	d := &Director{stage: stage.New(content, setup.Settings, setup.War, setup.Store, setup.Seed), frame: frame}
	d.stage.Device = cmp.Or[store.Device](setup.Device, store.ThisDevice{})
	d.stage.Generator, err = generator.Read(content, setup.War.Catalogue)
	if err != nil {
		return nil, err
	}
	d.stage.Packs.Begin(*cmp.Or(setup.Packs, new([]string)))
	d.stage.LoadMappings()
	d.stage.Go(stage.Title{})
	return d, d.dress()
}

// Update runs one tick in a window of the given pixels and density. It returns ebiten.Termination when the player quits.
func (d *Director) Update(pixels image.Point, density float64) error {
	f, settings := d.frame, d.stage.Settings
	d.stage.Attend()
	if err := d.dress(); err != nil {
		return err
	}
	f.Resize(pixels, density, settings.InterfaceScale.Factor())
	f.HighContrast = settings.HighContrast
	d.stage.NoticeUnmappedPad(f.In)
	if d.opening == nil {
		d.takeRoute()
	}
	if d.quitting && d.stage.MayQuit() {
		return ebiten.Termination
	}
	if d.quitting = false; d.stillOpening() {
		return nil
	}
	f.Update(func() {
		d.scene.Update(f)
		d.show()
	})
	d.endGoingBack()
	return nil
}

func (d *Director) takeRoute() {
	switch route := d.stage.TakeRoute(); route.(type) {
	case nil:
	case stage.Quit:
		d.Quit()
	default:
		d.follow(route)
	}
}

// show lays out the screen, and over it the first notice.
func (d *Director) show() {
	d.scene.Show(d.frame)
	d.showNotice()
}

// Draw brings dst up to date with the present screen. If it has been drawn on since, call Repaint first.
func (d *Director) Draw(dst *ebiten.Image) {
	if d.painted = 0; d.scene == nil || d.opening != nil {
		return
	}
	f := d.frame
	f.SetPatient(!background.Lockstep())
	d.painted = f.Draw(dst, func() {
		d.show()
		if dark := 1 - (f.Time-d.opened)/fadeSeconds; dark > 0 && !d.stage.Settings.Calm() {
			f.Fill(f.Bounds.Inset(-1, -1).Corners(), ui.Fade(ui.Ink, dark))
		}
	})
	d.seen = d.seen || d.painted > 0
}

// Seen reports whether the window has had a picture yet.
func (d *Director) Seen() bool { return d.seen }

// Repaint has the next Draw cover the whole window.
func (d *Director) Repaint() { d.frame.Repaint() }

// Painted is the share of the window that the last Draw had to paint, from 0 to 1.
func (d *Director) Painted() float64 { return d.painted }

// Behind reports whether the window still has an earlier picture, while the next is being made.
func (d *Director) Behind() bool { return d.opening != nil || d.frame.Behind() }

// Still reports whether the screen has come to rest, and the last Draw found nothing changed.
func (d *Director) Still() bool { return d.painted == 0 && d.frame.Liveliness() == 0 }

// Pass stands in for Update in a tick without input, while the screen is still.
func (d *Director) Pass() { d.frame.Pass() }

// Skim stands in for Update in a tick without input, on a machine that is behind. It moves the screen on, and spares
// the layout.
func (d *Director) Skim() {
	if d.scene != nil && d.opening == nil && !d.stage.Leaving() {
		d.frame.Skim(func() { d.scene.Update(d.frame) })
	}
}

// Quit ends the game at the next tick, unless something cannot be saved: then the player is asked.
func (d *Director) Quit() { d.quitting = true }

// Settle hands the store what the last tick left to be saved. It is for when there will be no next one.
func (d *Director) Settle() { d.stage.Settle() }

// Title is the game's name in the player's language.
func (d *Director) Title() string { return d.frame.T("title.name") }

// Status names the screen and what it waits for, such as "sky/plan".
func (d *Director) Status() string { return d.scene.Status() }
