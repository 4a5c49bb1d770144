package game

import (
	"fmt"
	"image"
	"os"
	"slices"
	"strconv"
	"testing"

	"sabreandbullet/game/lang"
	"sabreandbullet/scenes"
)

// The least sizes on a screen that is touched, in pixels.
const leastText, leastControl = 12, 44

// display is a screen that the game is toured on.
type display struct {
	size     image.Point
	textSize int
	touched  bool
}

var (
	smallPhone = display{image.Pt(360, 640), 100, true}
	desktop    = display{image.Pt(1600, 900), 100, false}
	largest    = display{image.Pt(3840, 2160), 100, false}
	displays   = []display{
		smallPhone,
		{image.Pt(640, 360), 100, true},
		{image.Pt(390, 844), 100, true},
		{image.Pt(844, 390), 100, true},
		{image.Pt(820, 1180), 100, true},
		{image.Pt(412, 915), 200, true},
		{image.Pt(1366, 650), 200, false},
		{image.Pt(1280, 600), 100, false},
		desktop,
		largest,
	}
)

// toured is the display of the tour that is running. If it is touched, so is every game that the tour launches.
var toured display

// everyLook runs a tour in each language on each display. A short run takes one or two, in one language each.
func everyLook(t *testing.T, tour func(p *player)) {
	for _, language := range lang.All() {
		for _, d := range displays {
			short := d == smallPhone && language == lang.Russian || d == desktop && language == lang.English && inFirstHalf(t)
			// The largest has the desktop's layout, and only more pixels.
			repeats := d == largest && language == lang.English
			if short || os.Getenv("SABRE_FULL") != "" && !repeats {
				t.Run(fmt.Sprintf("%s-%d", language, d.size.X), func(t *testing.T) { tour(d.launch(t, language)) })
			}
		}
	}
}

// launch starts a game on the display, which also serves for any other that the test launches.
func (d display) launch(t *testing.T, language lang.Language) *player {
	toured = d
	t.Cleanup(func() { toured = display{} })
	t.Setenv(textSizeVariable, strconv.Itoa(d.textSize))
	return launch(t, mouse, Options{Language: language, Window: d.size})
}

// seen is the part of a control that is not scrolled away.
func seen(c scenes.Control) image.Rectangle {
	if c.Scroller.Empty() {
		return c.Box
	}
	return c.Box.Intersect(c.Scroller)
}

// faults lists what is wrong with the layout of the screen that was last drawn.
func (p *player) faults() (faults []string) {
	for _, text := range p.sees.Overflows {
		if !slices.Contains(p.mayBeCut, text) {
			faults = append(faults, fmt.Sprintf("%q does not fit", text))
		}
	}
	for _, key := range p.sees.Missing {
		faults = append(faults, fmt.Sprintf("%q has no translation", key))
	}
	for _, id := range p.sees.Covered {
		faults = append(faults, "a panel covers "+id)
	}
	if p.touches && p.sees.SmallestSize < leastText-0.01 {
		faults = append(faults, fmt.Sprintf("%q is drawn at %.1f px", p.sees.SmallestText, p.sees.SmallestSize))
	}
	return append(faults, p.controlFaults()...)
}

func (p *player) controlFaults() (faults []string) {
	// Boxes are rounded to whole pixels.
	const rounding = 1
	controls := slices.DeleteFunc(slices.Clone(p.sees.Controls), func(c scenes.Control) bool { return c.Passive })
	for i, c := range controls {
		if p.touches && min(c.Box.Dx(), c.Box.Dy()) < leastControl-rounding {
			faults = append(faults, fmt.Sprintf("%s is only %v", c.ID, c.Box.Size()))
		}
		if c.Spoken == "" {
			faults = append(faults, c.ID+" has no label for a screen reader")
		}
		inner := seen(c).Inset(rounding)
		sticksOut := !c.Scroller.Empty() && max(c.Scroller.Min.X-c.Box.Min.X, c.Box.Max.X-c.Scroller.Max.X) > rounding
		if sticksOut || !inner.In(p.screen.Bounds()) {
			faults = append(faults, c.ID+" is cut off")
		}
		for _, other := range controls[:i] {
			if inner.Overlaps(seen(other)) && (!c.Crowds || !other.Crowds) {
				faults = append(faults, c.ID+" lies over "+other.ID)
			}
		}
	}
	return faults
}

// lookAtMap is [player.look] for a battle with nothing opened over it, whose map must have most of the screen.
func (p *player) lookAtMap(name string) {
	p.Helper()
	const least = 0.6
	if _, open := p.find("opened"); open {
		p.press("details")
	}
	p.look(name)
	if p.touches && toured.textSize == 100 && p.sees.MapShare < least {
		p.Errorf("%s: the map has %.0f%% of the screen", name, 100*p.sees.MapShare)
	}
}

// lookInDock looks at all that a folded screen keeps a press away.
func (p *player) lookInDock(name string, ids ...string) {
	p.Helper()
	if !p.can("details") {
		return
	}
	defer p.unfold("opened")()
	p.wait(40)
	p.look(name)
	for _, id := range ids {
		p.scrollTo(p.control(id))
		p.look(name + "-" + id)
	}
}
