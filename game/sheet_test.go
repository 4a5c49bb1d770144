package game

import (
	"fmt"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/image/draw"
	"golang.org/x/image/font"
	"golang.org/x/image/font/basicfont"
	"golang.org/x/image/math/fixed"
)

const sheetColumns, sheetRows = 3, 4

// thumbnailBox is a picture's place on a contact sheet, with its caption.
var thumbnailBox = image.Rect(0, 0, 644, 380)

func thumbnail(picture image.Image, caption string) image.Image {
	small := image.NewRGBA(thumbnailBox)
	draw.Draw(small, small.Rect, image.Black, image.Point{}, draw.Src)
	draw.BiLinear.Scale(small, image.Rect(2, 18, 642, 378), picture, picture.Bounds(), draw.Src, nil)
	(&font.Drawer{Dst: small, Src: image.White, Face: basicfont.Face7x13, Dot: fixed.P(4, 13)}).DrawString(caption)
	return small
}

// thumbnails are what each test has looked at, in however many games it launches.
var thumbnails = map[*testing.T][]image.Image{}

func (p *player) addToSheets(small image.Image) {
	if thumbnails[p.T] == nil {
		p.Cleanup(func() {
			for i, page := range slices.Collect(slices.Chunk(thumbnails[p.T], sheetColumns*sheetRows)) {
				p.saveSheet(fmt.Sprintf("%s-%d.png", p.fileName(), i+1), page)
			}
			delete(thumbnails, p.T)
		})
	}
	thumbnails[p.T] = append(thumbnails[p.T], small)
}

// saveSheet puts pictures on one sheet, in colour and in grey.
func (p *player) saveSheet(name string, page []image.Image) {
	place := func(i int) image.Rectangle {
		return thumbnailBox.Add(image.Pt(i%sheetColumns*thumbnailBox.Dx(), i/sheetColumns*thumbnailBox.Dy()))
	}
	whole := image.Rect(0, 0, sheetColumns*thumbnailBox.Dx(), place(len(page)-1).Max.Y)
	for folder, sheet := range map[string]draw.Image{"sheets": image.NewRGBA(whole), "grey": image.NewGray(whole)} {
		for i, small := range page {
			draw.Draw(sheet, place(i), small, image.Point{}, draw.Src)
		}
		p.save(filepath.Join(os.Getenv(shotsVariable), folder, name), sheet)
	}
}

func (p *player) fileName() string { return strings.ReplaceAll(p.Name(), "/", "-") }

func (p *player) save(path string, picture image.Image) {
	p.check(os.MkdirAll(filepath.Dir(path), 0o755))
	file := must(os.Create(path))(p.T)
	p.check((&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(file, picture))
	p.check(file.Close())
}
