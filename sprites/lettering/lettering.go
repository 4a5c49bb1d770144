// Package lettering turns lines of text into images, at the exact size they are shown.
package lettering

import (
	"fmt"
	"image"
	"io/fs"
	"math"

	"github.com/hajimehoshi/ebiten/v2"
	"golang.org/x/image/font"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
)

// Typeface is one of the game's fonts.
type Typeface uint8

// The typefaces, by their use.
const (
	Plain Typeface = iota
	Bold
	Heading
	MapItalic
)

var typefaceFiles = [...]string{
	Plain:     "fonts/Manrope-SemiBold.ttf",
	Bold:      "fonts/Manrope-ExtraBold.ttf",
	Heading:   "fonts/Vollkorn-Bold.ttf",
	MapItalic: "fonts/OldStandard-Italic.ttf",
}

const (
	// measuringSize is the size at which widths are taken; unhinted text scales evenly from it.
	measuringSize = 256
)

// Line is one line of text as it is to be rasterized.
type Line struct {
	Text string
	Face Typeface
	// Size is the em in pixels, and Tracking the extra space between letters in ems.
	Size, Tracking float64
	// Spread thickens the letters by that many pixels, for a halo.
	Spread int
}

// Lettered is a line in white, to be tinted. Origin is where its baseline starts within the image.
type Lettered struct {
	Image  *ebiten.Image
	Origin image.Point
}

// Press rasterizes whole lines of text and keeps those in recent use.
type Press struct {
	fonts   [len(typefaceFiles)]*opentype.Font
	rulers  [len(typefaceFiles)]font.Face
	widths  recent[Line, float64]
	lines   recent[Line, Lettered]
	kerns   map[pair]float64
	scratch sfnt.Buffer
}

// Read loads the fonts under fonts/ in some content.
func Read(content fs.FS) (*Press, error) {
	p := &Press{kerns: map[pair]float64{}}
	p.lines.drop = func(old Lettered) { old.Image.Deallocate() }
	for i, name := range typefaceFiles {
		data, err := fs.ReadFile(content, name)
		if err != nil {
			return nil, err
		}
		if p.fonts[i], err = opentype.Parse(data); err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		p.rulers[i] = p.face(Typeface(i), measuringSize)
	}
	return p, nil
}

func (p *Press) face(typeface Typeface, size float64) font.Face {
	// NewFace only stores its options and never fails.
	face, _ := opentype.NewFace(p.fonts[typeface], &opentype.FaceOptions{Size: size, DPI: 72})
	return face
}

// Has reports whether the typeface can draw r.
func (p *Press) Has(typeface Typeface, r rune) bool {
	index, err := p.fonts[typeface].GlyphIndex(nil, r)
	return err == nil && index != 0
}

// Width is the line's advance, in the units of its Size.
func (p *Press) Width(line Line) float64 {
	size := line.Size
	line.Size, line.Spread = 1, 0
	return size * p.widths.get(line, func() float64 { return p.set(line, func(rune, float64) {}) })
}

// set calls place with each letter's distance from the start, and returns the line's width.
func (p *Press) set(line Line, place func(r rune, x float64)) float64 {
	ruler, x, before := p.rulers[line.Face], 0.0, rune(-1)
	for _, r := range line.Text {
		if before >= 0 {
			x += line.Size * (p.kern(line.Face, before, r) + line.Tracking)
		}
		place(r, x)
		advance, _ := ruler.GlyphAdvance(r)
		x += line.Size * float64(advance) / (64 * measuringSize)
		before = r
	}
	return x
}

type pair struct {
	typeface    Typeface
	left, right sfnt.GlyphIndex
}

// kern is the adjustment between two letters in ems. It asks the font, since
// opentype's Face ignores its own size when kerning.
func (p *Press) kern(typeface Typeface, left, right rune) float64 {
	f := p.fonts[typeface]
	a, _ := f.GlyphIndex(&p.scratch, left)
	b, _ := f.GlyphIndex(&p.scratch, right)
	ems, known := p.kerns[pair{typeface, a, b}]
	if !known {
		kern, _ := f.Kern(&p.scratch, a, b, fixed.I(measuringSize), font.HintingNone)
		ems = float64(kern) / (64 * measuringSize)
		p.kerns[pair{typeface, a, b}] = ems
	}
	return ems
}

// Draw returns the line's image, which stays valid until hundreds of other lines have been drawn.
func (p *Press) Draw(line Line) Lettered {
	return p.lines.get(line, func() Lettered {
		margin := int(line.Size/4) + line.Spread + 1
		origin := image.Pt(margin, int(line.Size)+line.Spread+1)
		mask := image.NewAlpha(image.Rect(0, 0, int(math.Ceil(p.Width(line)))+2*margin, origin.Y+margin+int(line.Size/8)))
		face := p.face(line.Face, line.Size)
		p.set(line, func(r rune, x float64) {
			dot := fixed.Point26_6{X: fixed.I(origin.X) + fixed.Int26_6(x*64), Y: fixed.I(origin.Y)}
			if box, glyph, from, _, _ := face.Glyph(dot, r); glyph != nil {
				overprint(mask, box, glyph.(*image.Alpha), from)
			}
		})
		for i := range line.Spread {
			mask = thicken(mask, i%2 == 0)
		}
		return Lettered{ebiten.NewImageFromImage(whitened(mask)), origin}
	})
}
