// Package picture tells whether a file can be drawn by the game, and if not why. It needs no graphics device.
package picture

import (
	"bytes"
	"errors"
	"image/png"
	"path"

	"sabreandbullet/rules/datafile"
	"sabreandbullet/rules/reason"
	"sabreandbullet/sprites/internal/art"
	"sabreandbullet/sprites/internal/svg"
)

// The folders under art/ whose pictures are found by an id.
const (
	Aircraft  = string(art.Aircraft)
	Vehicles  = string(art.Vehicle)
	Portraits = string(art.Portrait)
)

// maxSide is the greatest width or height of a PNG.
const maxSide = 1024

// Pixels is what a PNG would take to decode; 0 for any other file.
func Pixels(data []byte) int {
	config, err := png.DecodeConfig(bytes.NewReader(data))
	if err != nil || max(config.Width, config.Height) > maxSide {
		return 0
	}
	return config.Width * config.Height
}

// Check finds what keeps the file at a path under art/ from being drawn. Its error is a *datafile.Error.
func Check(name string, data []byte) error {
	switch path.Ext(name) {
	case ".svg":
		return checkDrawing(name, string(data))
	case ".png":
		if err := checkBitmap(data); err != nil {
			return datafile.At(name, 0, err)
		}
		return nil
	}
	return datafile.At(name, 0, reason.Errorf("this cannot be drawn: art is PNG or SVG"))
}

func checkBitmap(data []byte) error {
	config, err := png.DecodeConfig(bytes.NewReader(data))
	if err == nil && max(config.Width, config.Height) > maxSide {
		return reason.Errorf("it is %d by %d pixels, and the limit is %d a side", config.Width, config.Height, maxSide)
	}
	if err == nil {
		_, err = png.Decode(bytes.NewReader(data))
	}
	if err != nil {
		return reason.Errorf("this is not a whole PNG picture")
	}
	return nil
}

func checkDrawing(name, text string) error {
	d, err := svg.Parse(text)
	if err == nil {
		err = checkSheet(path.Base(path.Dir(name)), d)
	}
	found := []error{err}
	if several, ok := err.(interface{ Unwrap() []error }); ok {
		found = several.Unwrap()
	}
	var mistakes []error
	for _, one := range found {
		if mistake, ok := errors.AsType[*svg.Error](one); ok {
			mistakes = append(mistakes, datafile.At(name, mistake.Line, mistake.Cause))
		}
	}
	return datafile.Join(mistakes...)
}

func checkSheet(folder string, d svg.Drawing) error {
	const leastSide, mostSide = 20, 2048
	var cause error
	switch b := d.Box; {
	case len(d.Shapes) == 0:
		cause = reason.Errorf("there is nothing in it to draw")
	case folder == Portraits && b != svg.Box{Width: 120, Height: 156}:
		cause = reason.Errorf("a portrait needs viewBox=\"0 0 120 156\"")
	case folder != Portraits && (b.Width != b.Height || b.Width < leastSide || b.Width > mostSide):
		cause = reason.Errorf("a machine needs a square viewBox, such as \"-60 -60 120 120\"")
	default:
		return nil
	}
	return &svg.Error{Line: d.Line, Cause: cause}
}
