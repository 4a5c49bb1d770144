// Package lettering turns lines of text into images, at the exact size they are shown.
package lettering

import (
	"image"
	"io/fs"
	"math"

	"github.com/hajimehoshi/ebiten/v2"
	"golang.org/x/image/font"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"

	"sabreandbullet/sprites/typeface"
)

// Typeface is one of the game's fonts.
type Typeface uint8

// The typefaces, by their use.
const (
	Plain     = Typeface(typeface.Plain)
	Bold      = Typeface(typeface.Bold)
	Heading   = Typeface(typeface.Heading)
	MapItalic = Typeface(typeface.MapItalic)
)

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
	fonts   *typeface.Fonts
	rulers  [len(typeface.Fonts{})]font.Face
	widths  recent[Line, float64]
	lines   recent[Line, Lettered]
	kerns   map[pair]float64
	scratch sfnt.Buffer
}

// Read loads the fonts under fonts/ in some content.
func Read(content fs.FS) (*Press, error) {
	fonts, err := typeface.Load(content)
	if err != nil {
		return nil, err
	}
	p := &Press{fonts: fonts, kerns: map[pair]float64{}}
	p.lines.drop = func(old Lettered) { old.Image.Deallocate() }
	for i := range p.rulers {
		p.rulers[i] = p.face(typeface.Face(i), measuringSize)
	}
	return p, nil
}

func (p *Press) face(which typeface.Face, size float64) font.Face {
	// NewFace only stores its options and never fails.
	face, _ := opentype.NewFace(p.fonts[which], &opentype.FaceOptions{Size: size, DPI: 72})
	return face
}

// Has reports whether the typeface has r of its own. Another typeface, or a box, stands in for what it lacks.
func (p *Press) Has(face Typeface, r rune) bool { return p.fonts.Has(typeface.Face(face), r) }

// Width is the line's advance, in the units of its Size.
func (p *Press) Width(line Line) float64 {
	size := line.Size
	line.Size, line.Spread = 1, 0
	return size * p.widths.get(line, func() float64 { return p.set(line, func(typeface.Glyph, float64) {}) })
}

// set calls place with each letter's distance from the start, and returns the line's width.
func (p *Press) set(line Line, place func(g typeface.Glyph, x float64)) float64 {
	var before typeface.Glyph
	x, begun := 0.0, false
	for _, r := range line.Text {
		g, seen := p.fonts.Glyph(typeface.Face(line.Face), r)
		if !seen {
			continue
		}
		if begun {
			x += line.Size * (p.kern(before, g) + line.Tracking)
		}
		place(g, x)
		x += line.Size * p.advance(g)
		before, begun = g, true
	}
	return x
}

// advance is a letter's width in ems.
func (p *Press) advance(g typeface.Glyph) float64 {
	if g.Missing {
		return standInAdvance
	}
	advance, _ := p.rulers[g.Face].GlyphAdvance(g.Rune)
	return float64(advance) / (64 * measuringSize)
}

type pair struct{ left, right typeface.Glyph }

// kern is the adjustment between two letters in ems. It asks the font, since
// opentype's Face ignores its own size when kerning.
func (p *Press) kern(left, right typeface.Glyph) float64 {
	if left.Face != right.Face || left.Missing || right.Missing {
		return 0
	}
	ems, known := p.kerns[pair{left, right}]
	if !known {
		f := p.fonts[left.Face]
		a, _ := f.GlyphIndex(&p.scratch, left.Rune)
		b, _ := f.GlyphIndex(&p.scratch, right.Rune)
		kern, _ := f.Kern(&p.scratch, a, b, fixed.I(measuringSize), font.HintingNone)
		ems = float64(kern) / (64 * measuringSize)
		p.kerns[pair{left, right}] = ems
	}
	return ems
}

// Draw returns the line's image, which stays valid until hundreds of other lines have been drawn.
func (p *Press) Draw(line Line) Lettered {
	return p.lines.get(line, func() Lettered {
		mask, origin := p.rasterize(line)
		return Lettered{ebiten.NewImageFromImage(whitened(mask)), origin}
	})
}

// Drawn is [Press.Draw] for a line that needs no rasterizing, and otherwise reports false.
func (p *Press) Drawn(line Line) (Lettered, bool) { return p.lines.find(line) }

func (p *Press) rasterize(line Line) (mask *image.Alpha, origin image.Point) {
	margin := int(line.Size/4) + line.Spread + 1
	origin = image.Pt(margin, int(line.Size)+line.Spread+1)
	mask = image.NewAlpha(image.Rect(0, 0, int(math.Ceil(p.Width(line)))+2*margin, origin.Y+margin+int(line.Size/8)))
	var faces [len(p.rulers)]font.Face
	p.set(line, func(g typeface.Glyph, x float64) {
		if g.Missing {
			standIn(mask, origin.Add(image.Pt(int(math.Round(x)), 0)), line.Size)
			return
		}
		if faces[g.Face] == nil {
			faces[g.Face] = p.face(g.Face, line.Size)
		}
		dot := fixed.Point26_6{X: fixed.I(origin.X) + fixed.Int26_6(x*64), Y: fixed.I(origin.Y)}
		if box, glyph, from, _, _ := faces[g.Face].Glyph(dot, g.Rune); glyph != nil {
			overprint(mask, box, glyph.(*image.Alpha), from)
		}
	})
	for i := range line.Spread {
		mask = thicken(mask, i%2 == 0)
	}
	return mask, origin
}
