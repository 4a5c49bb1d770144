package ui

import (
	"cmp"
	"image"
	"io/fs"
	"maps"
	"math"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"sabreandbullet/audio"
	"sabreandbullet/game/input"
	"sabreandbullet/game/lang"
	"sabreandbullet/sprites"
	"sabreandbullet/sprites/ink"
	"sabreandbullet/sprites/lettering"
)

// Tick is the length of one update, in seconds.
const Tick = 1.0 / 60

// Everything is enlarged in a window over the first size. Under the second, the frame is compact.
var (
	designSize = Pt(1600, 900)
	roomySize  = Pt(1280, 720)
)

// Frame is what a screen lays itself out on. Its pen takes layout units.
type Frame struct {
	*ink.Pen
	*lang.Catalog
	In        *input.State
	Art       *sprites.Atlas
	Sound     *audio.Mixer
	Languages Languages
	// Bounds is the whole window.
	Bounds Rect
	// Compact is set where room is short: on a phone or a tablet, in a small window, or with large text. Sheets then
	// fill the window, no text is under [LeastText], and every control is to be of a [Finger]'s size.
	Compact bool
	// HighContrast asks for plain maps, with bold units and plans.
	HighContrast bool
	// Time is the number of seconds for which the game has run.
	Time float64
	// Ambient is the clock of what moves only to please. It runs at the pace of [Frame.Liveliness].
	Ambient float64

	stirred   float64
	screen    ink.Screen
	press     *lettering.Press
	density   float64
	controls  controls
	layout    Layout
	tip       pendingTip
	speech    speech
	overflows map[string]bool
	smallest  lettering.Line
	decals    map[string]*ink.Decal
	outline   []Point // reused by every box
}

// NewFrame takes the fonts, the art and the list of languages from some content.
func NewFrame(content fs.FS, in *input.State, sound *audio.Mixer) (*Frame, error) {
	press, err := lettering.Read(content)
	if err != nil {
		return nil, err
	}
	names, err := lang.Names(content)
	if err != nil {
		return nil, err
	}
	return &Frame{
		Pen: ink.NewPen(1), In: in, Art: sprites.AtlasOf(content), Sound: sound,
		Languages: Languages{slices.Sorted(maps.Keys(names)), names},
		press:     press, overflows: map[string]bool{}, decals: map[string]*ink.Decal{},
	}, nil
}

// Languages are those that the player can choose from.
type Languages struct {
	All   []lang.Language
	names map[lang.Language]string
}

// Name is a language's name for itself.
func (l Languages) Name(language lang.Language) string { return l.names[language] }

// Resize fits the layout to a window of the given pixels and density. A small window does not shrink anything: it
// leaves less room, and so does a larger text size.
func (f *Frame) Resize(pixels image.Point, density, textSize float64) {
	width, height := float64(pixels.X), float64(pixels.Y)
	f.Scale = max(min(width/designSize.X, height/designSize.Y), density) * textSize
	if bounds := R(0, 0, width/f.Scale, height/f.Scale); bounds != f.Bounds {
		f.Bounds = bounds
		f.Stir()
	}
	f.density = density
	compact := f.Bounds.W < roomySize.X-1 || f.Bounds.H < roomySize.Y-1
	if compact != f.Compact {
		clear(f.layout.texts)
	}
	f.Compact = compact
}

// Update runs a screen for one tick, with input.
func (f *Frame) Update(screen func()) {
	if f.Time += Tick; f.In.Active() {
		f.Stir()
	}
	f.Ambient += Tick * f.Liveliness()
	f.In.Withdraw()
	f.speech.begin()
	f.controls.landmarks = f.controls.landmarks[:0]
	f.tip.leftOver = f.tip.leftOver && f.PointerRests()
	f.aim()
	f.controls.areas.aim(f)
	f.dropLatePresses()
	f.run(screen)
	f.controls.settle()
}

// Draw runs a screen to draw it, and returns the share of dst that had changed since the last time.
func (f *Frame) Draw(dst *ebiten.Image, screen func()) (painted float64) {
	f.smallest, f.Art.Pen = lettering.Line{}, f.Pen
	return f.Retouch(&f.screen, dst, func() { f.run(screen) })
}

// SetPatient lets a frame that has much to make be put off, and keep the last picture.
func (f *Frame) SetPatient(patient bool) { f.screen.Patient = patient }

// Behind reports whether the last frame was put off.
func (f *Frame) Behind() bool { return f.screen.Behind() }

// Repaint has the next frame painted whole.
func (f *Frame) Repaint() { f.screen.Forget() }

func (f *Frame) run(screen func()) {
	f.controls.begin()
	f.layout.used = 0
	f.tip.Tip, f.Alpha = Tip{}, 1
	screen()
	f.drawTip()
}

// Pointer is where the mouse or the last touch is.
func (f *Frame) Pointer() Point { return Pt(f.In.Pointer.X, f.In.Pointer.Y).Mul(1 / f.Scale) }

// PointerRests reports whether the pointer was neither moved nor pressed during this tick.
func (f *Frame) PointerRests() bool { return !f.In.Pointer.Moved && !f.In.Pointer.Pressed }

// Clip runs draw with drawing confined to r.
func (f *Frame) Clip(r Rect, draw func()) {
	f.Within(image.Rect(f.Pixels(r.X), f.Pixels(r.Y), f.Pixels(r.Right()), f.Pixels(r.Bottom())), draw)
}

// Steady runs show, and keeps what it draws as one image until that changes. It is for panels, not for the land.
func (f *Frame) Steady(id string, show func()) {
	decal := cmp.Or(f.decals[id], &ink.Decal{})
	f.decals[id] = decal
	f.Still(decal, show)
}

// Faded runs draw at a fraction of the present opacity.
func (f *Frame) Faded(alpha float64, draw func()) {
	before := f.Alpha
	f.Alpha *= min(max(alpha, 0), 1)
	draw()
	f.Alpha = before
}

// Pixels is a length in whole pixels.
func (f *Frame) Pixels(length float64) int { return int(math.Round(length * f.Scale)) }

// SmallestText is the text that was drawn smallest in the last frame, and its size in layout units.
func (f *Frame) SmallestText() (text string, size float64) { return f.smallest.Text, f.smallest.Size }

// Overflows lists the texts that have not fitted their boxes so far.
func (f *Frame) Overflows() []string { return slices.Sorted(maps.Keys(f.overflows)) }
