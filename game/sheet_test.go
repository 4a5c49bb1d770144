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

const (
	// A contact sheet holds so many pictures in about this width, none with a longer side than this.
	sheetPictures, sheetWidth = 12, 2400
	thumbnailSide, caption    = 760, 18
)

func thumbnail(picture image.Image, name string) image.Image {
	size := picture.Bounds().Size()
	if longer := max(size.X, size.Y); longer > thumbnailSide {
		size = size.Mul(thumbnailSide).Div(longer)
	}
	small := image.NewRGBA(image.Rect(0, 0, size.X+4, size.Y+caption+2))
	draw.Draw(small, small.Rect, image.Black, image.Point{}, draw.Src)
	place := image.Rectangle{Max: size}.Add(image.Pt(2, caption))
	if size == picture.Bounds().Size() {
		draw.Draw(small, place, picture, picture.Bounds().Min, draw.Src)
	} else {
		draw.BiLinear.Scale(small, place, picture, picture.Bounds(), draw.Src, nil)
	}
	(&font.Drawer{Dst: small, Src: image.White, Face: basicfont.Face7x13, Dot: fixed.P(4, 13)}).DrawString(name)
	return small
}

// thumbnails are what each test has looked at, in however many games it launches.
var thumbnails = map[*testing.T][]image.Image{}

func (p *player) addToSheets(small image.Image) {
	if thumbnails[p.T] == nil {
		p.Cleanup(func() {
			for i, page := range slices.Collect(slices.Chunk(thumbnails[p.T], sheetPictures)) {
				p.saveSheet(fmt.Sprintf("%s-%d.png", p.fileName(), i+1), page)
			}
			delete(thumbnails, p.T)
		})
	}
	thumbnails[p.T] = append(thumbnails[p.T], small)
}

// saveSheet puts pictures on one sheet, in colour and in grey.
func (p *player) saveSheet(name string, page []image.Image) {
	var box image.Rectangle
	for _, small := range page {
		box = box.Union(small.Bounds())
	}
	columns := min(sheetWidth/box.Dx(), len(page))
	place := func(i int) image.Rectangle { return box.Add(image.Pt(i%columns*box.Dx(), i/columns*box.Dy())) }
	whole := image.Rect(0, 0, columns*box.Dx(), place(len(page)-1).Max.Y)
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
