// Package ui holds the widgets, layout, focus and theme that every screen uses.
//
// A screen describes itself in one function, which runs twice: once in each
// tick with input and nothing to draw on, and once in each frame with a screen
// and no input. What is drawn and what can be pressed therefore cannot differ.
//
// A panel is built from the rows, columns, stacks and scrolling areas of a [Layout], which size themselves.
package ui

import (
	"image/color"

	"sabreandbullet/sprites"
)

// Colour is a colour whose alpha is not premultiplied.
type Colour = color.NRGBA

func rgb(hex uint32) Colour {
	return Colour{R: uint8(hex >> 16), G: uint8(hex >> 8), B: uint8(hex), A: 0xFF}
}

// The palette of a lithographed staff map.
var (
	Paper      = rgb(0xF4EAD0)
	PaperShade = rgb(0xE3D5B1)
	PaperEdge  = rgb(0x9C8C63)
	White      = rgb(0xFFFAEC)
	Ink        = rgb(0x22262E)
	Slate      = rgb(0x323946)
	SlateLight = rgb(0x4B5463)
	Muted      = rgb(0xA9ABA6)
	Sepia      = rgb(0x6F6247)
	Brass      = rgb(0xC2A262)
	Blue       = rgb(0x2364AA)
	BlueDark   = rgb(0x17406F)
	BlueLight  = rgb(0x8DBDE8)
	Red        = rgb(0xD9482B)
	RedDark    = rgb(0x8F2A18)
	RedLight   = rgb(0xF2A184)
	AmberLight = rgb(0xF9DF9C)
	Amber      = rgb(0xF2B134)
	Orange     = rgb(0xF2A42C)
	AmberDark  = rgb(0xA5650F)
	WaterInk   = rgb(0x4F7370)
	WoodInk    = rgb(0x66724D)
)

// Fade returns c with its opacity multiplied by alpha.
func Fade(c Colour, alpha float64) Colour {
	c.A = uint8(float64(c.A) * min(max(alpha, 0), 1))
	return c
}

// Mix goes from a at t = 0 to b at t = 1.
func Mix(a, b Colour, t float64) Colour {
	mix := func(x, y uint8) uint8 { return uint8(float64(x) + (float64(y)-float64(x))*min(max(t, 0), 1)) }
	return Colour{R: mix(a.R, b.R), G: mix(a.G, b.G), B: mix(a.B, b.B), A: mix(a.A, b.A)}
}

// Livery is a side's colours.
type Livery struct{ Main, Dark, Light Colour }

// LiveryOf returns a side's colours.
func LiveryOf(side sprites.Side) Livery {
	if side == sprites.Red {
		return Livery{Red, RedDark, RedLight}
	}
	return Livery{Blue, BlueDark, BlueLight}
}
