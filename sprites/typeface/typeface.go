// Package typeface reads the game's fonts and says how each character is drawn: by the face that was asked for, else
// by the first other that has it, else as a box. It needs no window, so the referee can ask it too.
package typeface

import (
	"fmt"
	"io/fs"
	"unicode"

	"golang.org/x/image/font/sfnt"
)

// Face is one of the game's fonts.
type Face uint8

// The faces, by their use.
const (
	Plain Face = iota
	Bold
	Heading
	MapItalic
)

var files = [...]string{
	Plain:     "fonts/Manrope-SemiBold.ttf",
	Bold:      "fonts/Manrope-ExtraBold.ttf",
	Heading:   "fonts/Vollkorn-Bold.ttf",
	MapItalic: "fonts/OldStandard-Italic.ttf",
}

// Fonts are the fonts by their Face. They may be used from several goroutines.
type Fonts [len(files)]*sfnt.Font

// Load reads the fonts under fonts/ in a file system, such as assets.Fonts.
func Load(fsys fs.FS) (*Fonts, error) {
	var fonts Fonts
	for face, name := range files {
		data, err := fs.ReadFile(fsys, name)
		if err != nil {
			return nil, err
		}
		if fonts[face], err = sfnt.Parse(data); err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
	}
	return &fonts, nil
}

// Has reports whether the face itself has the character.
func (f *Fonts) Has(face Face, r rune) bool {
	index, err := f[face].GlyphIndex(nil, r)
	return err == nil && index != 0
}

// Glyph is what is drawn for a character.
type Glyph struct {
	Face Face
	Rune rune
	// Missing is set if no font has the character, and a box stands in for it.
	Missing bool
}

// Glyph finds what to draw for a character in a face. It reports false for one that is not meant to be seen.
func (f *Fonts) Glyph(face Face, r rune) (g Glyph, seen bool) {
	switch {
	case unicode.In(r, unicode.Cf, unicode.Variation_Selector):
		return Glyph{}, false
	case f.Has(face, r):
		return Glyph{Face: face, Rune: r}, true
	case unicode.IsSpace(r):
		return Glyph{Face: face, Rune: ' '}, true
	}
	for other := range Face(len(f)) {
		if f.Has(other, r) {
			return Glyph{Face: other, Rune: r}, true
		}
	}
	return Glyph{Face: face, Rune: r, Missing: true}, true
}

// Lack reports whether a character is drawn as a box.
func (f *Fonts) Lack(r rune) bool {
	g, _ := f.Glyph(Plain, r)
	return g.Missing
}
