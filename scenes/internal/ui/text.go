package ui

import (
	"cmp"
	"iter"
	"math"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/hajimehoshi/ebiten/v2"

	"sabreandbullet/sprites/lettering"
)

// Align is which part of a text stands at its anchor.
type Align float64

// The alignments.
const (
	Start  Align = 0
	Middle Align = 0.5
	End    Align = 1
)

// LeastText is the smallest size of text in a compact frame. Any style that asks for less is drawn at this.
const LeastText = 12

const (
	// leastShrink is how small text may get to fit its box before it is cut short.
	leastShrink = 0.76
	// capHeight is the height of capitals in ems, by which text is centred.
	capHeight = 0.7
	// leading is the distance between lines, in ems.
	leading = 1.36
	// narrowest is the least width of a window in which every word must stand whole.
	narrowest = 320
)

// Style is how text looks.
type Style struct {
	Face     lettering.Typeface
	Size     float64
	Colour   Colour
	Align    Align
	Tracking float64
	// Halo, unless clear, outlines the letters.
	Halo Colour
	// Angle turns the text clockwise about its anchor, in radians.
	Angle float64
	Upper bool
}

// Plain is the style of running text.
func Plain(size float64, c Colour) Style { return Style{Face: lettering.Plain, Size: size, Colour: c} }

// Bold is the style of labels and figures.
func Bold(size float64, c Colour) Style { return Style{Face: lettering.Bold, Size: size, Colour: c} }

// Heading is the style of titles and names.
func Heading(size float64, c Colour) Style {
	return Style{Face: lettering.Heading, Size: size, Colour: c}
}

// Caption is the style of the small capitals that head a group.
func Caption(c Colour) Style {
	return Style{Face: lettering.Bold, Size: 11, Colour: c, Tracking: 0.08, Upper: true}
}

// Centred returns the style with its anchor in the middle.
func (s Style) Centred() Style { s.Align = Middle; return s }

// Ended returns the style with its anchor at the end.
func (s Style) Ended() Style { s.Align = End; return s }

// Haloed returns the style with an outline, for text over the map.
func (s Style) Haloed(c Colour) Style { s.Halo = c; return s }

// legible is the style as the frame will draw it.
func (s Style) legible(f *Frame) Style {
	if f.Compact {
		s.Size = max(s.Size, LeastText)
	}
	return s
}

// shrink is the least share of its size at which the style may be drawn.
func (s Style) shrink(f *Frame) float64 {
	if f.Compact {
		return max(leastShrink, LeastText/s.legible(f).Size)
	}
	return leastShrink
}

func (s Style) line(text string, scale float64) lettering.Line {
	if s.Upper {
		text = strings.ToUpper(text)
	}
	return lettering.Line{Text: text, Face: s.Face, Size: s.Size * scale, Tracking: s.Tracking}
}

// Width is the length of one line of text.
func (f *Frame) Width(text string, s Style) float64 { return f.press.Width(s.legible(f).line(text, 1)) }

// Text draws one line, with the middle of its capitals at the height of the anchor.
func (f *Frame) Text(text string, anchor Point, s Style) {
	if !f.Drawing() || text == "" {
		return
	}
	s = s.legible(f)
	if f.smallest.Size == 0 || s.Size < f.smallest.Size {
		f.smallest = s.line(text, 1)
	}
	line := s.line(text, f.Scale)
	line.Size = max(math.Floor(line.Size*4)/4, 1)
	offset := Pt(-f.press.Width(line)*float64(s.Align), line.Size*capHeight/2)
	if s.Halo.A > 0 {
		halo := line
		halo.Spread = max(f.Pixels(2), 1)
		f.stamp(halo, anchor, offset, s.Angle, s.Halo)
	}
	f.stamp(line, anchor, offset, s.Angle, s.Colour)
}

func (f *Frame) stamp(line lettering.Line, anchor, offset Point, angle float64, c Colour) {
	lettered, drawn := f.press.Drawn(line)
	if !drawn && !f.Afford(func() { lettered = f.press.Draw(line) }) {
		return
	}
	var options ebiten.DrawImageOptions
	options.GeoM.Translate(float64(-lettered.Origin.X), float64(-lettered.Origin.Y))
	if at := anchor.Mul(f.Scale); angle == 0 {
		options.GeoM.Translate(math.Round(at.X+offset.X), math.Round(at.Y+offset.Y))
	} else {
		options.GeoM.Translate(offset.X, offset.Y)
		options.GeoM.Rotate(angle)
		options.GeoM.Translate(at.X, at.Y)
		options.Filter = ebiten.FilterLinear
	}
	options.ColorScale.ScaleWithColor(Fade(c, f.Alpha))
	f.Image(lettered.Image, &options)
}

// Fits reports whether [Frame.Fit] would draw a line whole in a width.
func (f *Frame) Fits(text string, width float64, s Style) bool {
	return f.Width(text, s)*s.shrink(f) <= width+slack
}

// Fit draws one line in a box, shrinking it a little if it must, and past that cutting it short.
func (f *Frame) Fit(text string, box Rect, s Style) {
	if !f.Drawing() {
		return
	}
	s = s.legible(f)
	if width := f.Width(text, s); width > box.W+slack {
		fits := f.Fits(text, box.W, s)
		s.Size *= max(box.W/width, s.shrink(f))
		if !fits {
			f.overflows[text] = true
			text = f.shorten(text, box.W, s)
		}
	}
	f.Text(text, box.At(box.W*float64(s.Align), box.H/2), s)
}

func (f *Frame) shorten(text string, width float64, s Style) string {
	letters := []rune(text)
	keep := min(len(letters), int(float64(len(letters))*width/f.Width(text, s))+1)
	for keep > 0 && f.Width(string(letters[:keep])+"…", s) > width {
		keep--
	}
	return string(letters[:max(keep, 0)]) + "…"
}

// space is the room between two words.
func (s Style) space(f *Frame) float64 { return f.Width(" ", s) + 2*s.Tracking*s.legible(f).Size }

// wrap breaks text into lines no wider than width. With each line comes the word that had to be broken at its end.
func (s Style) wrap(f *Frame, text string, width float64) iter.Seq2[string, string] {
	return func(yield func(line, broken string) bool) {
		for paragraph := range strings.Lines(text) {
			rest := strings.TrimSpace(paragraph)
			for more := true; more; more = rest != "" {
				var line, broken string
				line, rest, broken = s.firstLine(f, rest, width)
				if !yield(line, broken) {
					return
				}
			}
		}
	}
}

// firstLine cuts off as many words as fit a width or, if not even one does, as many letters.
func (s Style) firstLine(f *Frame, text string, width float64) (line, rest, broken string) {
	space := s.space(f)
	used, end := -space, -1
	for word := range strings.SplitSeq(text, " ") {
		used += space + f.Width(word, s)
		switch {
		case used <= width+slack:
		case end >= 0:
			if sooner := beforeLoneNumber(text, end); sooner < end && f.Width(text[sooner:], s) <= width {
				end = sooner
			}
			return text[:end], strings.TrimLeft(text[end:], " "), ""
		case !f.Fits(word, width, s):
			line = s.firstLetters(f, word, width)
			if !breakable(word) {
				broken = word
			}
			return line, strings.TrimLeft(text[len(line):], " "), broken
		}
		end += 1 + len(word)
	}
	return text, "", ""
}

// beforeLoneNumber moves a break back by a word if it would leave only a short number for the last line.
func beforeLoneNumber(text string, end int) int {
	const longest = 3
	number := strings.Trim(text[end:], " +−%.")
	if number == "" || len(number) > longest || strings.Trim(number, "0123456789") != "" {
		return end
	}
	if sooner := strings.LastIndexByte(text[:end], ' '); sooner > 0 {
		return sooner
	}
	return end
}

// breakable reports a path, or a run of letters too long for a word of any language.
func breakable(word string) bool {
	const longestWord = 24
	return strings.ContainsAny(word, `/\`) || utf8.RuneCountInString(word) > longestWord
}

// firstLetters is as much of a word as fits a width, and at least one letter. A path is broken after a slash.
func (s Style) firstLetters(f *Frame, word string, width float64) string {
	fitting := 0
	for end := range word {
		if fitting > 0 && f.Width(word[:end], s) > width {
			break
		}
		fitting = end
	}
	if slash := strings.LastIndexAny(word[:fitting], `/\`); slash > 0 {
		fitting = slash + 1
	}
	return cmp.Or(word[:fitting], word)
}

// Height is the height of text wrapped to a width.
func (f *Frame) Height(text string, width float64, s Style) float64 {
	lines := 0
	for range s.wrap(f, text, width) {
		lines++
	}
	return float64(lines) * s.legible(f).Size * leading
}

// Paragraph draws wrapped text from the top of a box, shrinking it a little if it must.
func (f *Frame) Paragraph(text string, box Rect, s Style) {
	if !f.Drawing() {
		return
	}
	s = s.legible(f)
	for least := s.Size * s.shrink(f); f.Height(text, box.W, s) > max(box.H, s.Size*leading)+0.5; s.Size -= 0.5 {
		if s.Size <= least {
			f.overflows[text] = true
			break
		}
	}
	s = s.legible(f)
	for line, broken := range s.wrap(f, text, box.W) {
		// Only the largest text on the narrowest screen has an excuse for breaking a word.
		if broken != "" && f.Bounds.W >= narrowest {
			f.overflows[broken] = true
		}
		if place := box.CutTop(s.Size * leading); f.controls.areas.shows(place) {
			f.Fit(line, place, s)
		}
	}
}

// Label draws wrapped text in the vertical middle of a box.
func (f *Frame) Label(text string, box Rect, s Style) {
	f.Paragraph(text, box.Inset(0, max(box.H-f.Height(text, box.W, s), 0)/2), s)
}

// Percent words a chance. Only the certain reads 100%, and only the impossible 0%.
func Percent(chance float64) string {
	const certain = 1e-9
	switch whole := int(math.Round(chance * 100)); {
	case whole == 0 && chance > certain:
		return "<1%"
	case whole == 100 && chance < 1-certain:
		return "99%"
	default:
		return strconv.Itoa(whole) + "%"
	}
}

// Signed words a modifier, with a true minus sign.
func Signed[N ~int | ~int8 | ~int16 | ~int32](n N) string {
	switch {
	case n < 0:
		return "−" + Number(-n)
	case n > 0:
		return "+" + Number(n)
	}
	return "0"
}

// Number words a whole number.
func Number[N ~int | ~int8 | ~int16 | ~int32 | ~uint8](n N) string { return strconv.Itoa(int(n)) }
