// Command sheet writes contact sheets of the game's art, for judging it by eye:
//
//	go run ./sprites/internal/sheet -out DIR
package main

import (
	"errors"
	"flag"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"log"
	"os"
	"path/filepath"

	"sabreandbullet/assets"
	"sabreandbullet/sprites/internal/art"
	"sabreandbullet/sprites/internal/land"
)

const (
	sheetWidth = 1500
	gap        = 6
)

var (
	field = color.RGBA{R: 0xDA, G: 0xD4, B: 0xA8, A: 0xFF}
	panel = color.RGBA{R: 0x32, G: 0x39, B: 0x46, A: 0xFF}
)

var library = art.NewLibrary(assets.Art)

func main() {
	out := flag.String("out", ".", "the folder to write to")
	flag.Parse()
	sheets := map[string]image.Image{
		"aircraft":  arrange(field, units(art.Aircraft)),
		"vehicles":  arrange(field, units(art.Vehicle)),
		"portraits": arrange(panel, append(all(art.Portrait, art.Blue, 270), all(art.Portrait, art.Red, 130)...)),
		"icons":     arrange(panel, append(all(art.Icon, art.Blue, 76), all(art.Icon, art.Blue, 22)...)),
		"props":     arrange(field, all(art.Prop, art.Blue, 200)),
		"countries": arrange(panel, countries()),
	}
	for name, sheet := range sheets {
		if err := write(filepath.Join(*out, name+".png"), sheet); err != nil {
			log.Fatal(err)
		}
	}
}

func countries() []image.Image {
	var pictures []image.Image
	for seed := range uint64(6) {
		look := land.Look{Season: land.Season(seed % 4), Hour: land.Hour(seed % 5)}
		country := land.Country(land.Survey{Seed: seed, Cols: 46, Rows: 30, Look: look})
		pictures = append(pictures, country.Picture.Image(image.Rect(0, 0, 46*16, 30*16), 16))
	}
	return pictures
}

func all(kind art.Kind, side art.Side, size int) []image.Image {
	var pictures []image.Image
	for _, name := range library.Names(kind) {
		pictures = append(pictures, library.Render(art.Request{Kind: kind, Name: name, Side: side, Size: size}))
	}
	return pictures
}

func units(kind art.Kind) []image.Image {
	pictures := append(all(kind, art.Blue, 240), all(kind, art.Red, 240)...)
	for look := art.Ghost; look <= art.Belly; look++ {
		for i, name := range library.Names(kind) {
			request := art.Request{Kind: kind, Name: name, Side: art.Side(i % 2), Look: look, Size: 118}
			pictures = append(pictures, library.Render(request))
		}
	}
	return append(pictures, all(kind, art.Red, 56)...)
}

// arrange sets the pictures in rows.
func arrange(ground color.Color, pictures []image.Image) image.Image {
	places := make([]image.Rectangle, len(pictures))
	at, bottom := image.Pt(gap, gap), 0
	for i, p := range pictures {
		if at.X+p.Bounds().Dx() > sheetWidth {
			at = image.Pt(gap, bottom+gap)
		}
		places[i] = p.Bounds().Add(at)
		at.X, bottom = places[i].Max.X+gap, max(bottom, places[i].Max.Y)
	}
	sheet := image.NewRGBA(image.Rect(0, 0, sheetWidth, bottom+gap))
	draw.Draw(sheet, sheet.Rect, image.NewUniform(ground), image.Point{}, draw.Src)
	for i, p := range pictures {
		draw.Draw(sheet, places[i], p, image.Point{}, draw.Over)
	}
	return sheet
}

func write(path string, img image.Image) error {
	f, err := os.Create(path)
	if err != nil {
		return err
	}
	return errors.Join(png.Encode(f, img), f.Close())
}
