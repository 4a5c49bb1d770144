package land

import (
	"bytes"
	"fmt"
	"image"
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"sabreandbullet/sprites/internal/geom"
	"sabreandbullet/sprites/internal/paint"
)

func bareCountry(seed uint64, cols, rows int) Map {
	return Country(Survey{Seed: seed, Cols: cols, Rows: rows})
}

func TestTheSeedDecidesTheCountry(t *testing.T) {
	view := image.Rect(0, 0, 320, 240)
	a, again, other := bareCountry(7, 40, 30), bareCountry(7, 40, 30), bareCountry(8, 40, 30)
	pixels := a.Picture.Image(view, 8).Pix
	if !bytes.Equal(pixels, again.Picture.Image(view, 8).Pix) || !reflect.DeepEqual(a.Places, again.Places) {
		t.Error("one seed gave two countries")
	}
	if bytes.Equal(pixels, other.Picture.Image(view, 8).Pix) {
		t.Error("two seeds gave one country")
	}
}

func TestEveryCountryHasItsPlaces(t *testing.T) {
	for seed := range uint64(60) {
		cols, rows := 40+int(seed%4)*12, 30+int(seed%3)*15
		m := bareCountry(seed, cols, rows)
		for _, kind := range []PlaceKind{Village, River} {
			if !slices.ContainsFunc(m.Places, func(p Place) bool { return p.Kind == kind }) {
				t.Errorf("seed %d has no place of kind %d", seed, kind)
			}
		}
		for i, p := range m.Places {
			if !m.Picture.Bounds.Contains(p.At) || math.Abs(p.Angle) > math.Pi/2 {
				t.Errorf("seed %d: %+v is off the map or upside down", seed, p)
			}
			if slices.ContainsFunc(m.Places[:i], func(q Place) bool { return q.At.Distance(p.At) < 0.7 }) {
				t.Errorf("seed %d: %+v lies on another name", seed, p)
			}
		}
	}
}

func TestOddSizesAreStillCovered(t *testing.T) {
	for _, size := range []image.Point{{0, 0}, {-3, 5}, {1, 90}, {90, 1}, {3, 3}, {1 << 30, 2}} {
		if img := bareCountry(1, size.X, size.Y).Picture.Image(image.Rect(0, 0, 16, 16), 16); !img.Opaque() {
			t.Errorf("a country of %v has holes", size)
		}
	}
}

// checkSeamless compares a picture painted whole with the same one painted in pieces.
func checkSeamless(t *testing.T, p *paint.Picture, centre geom.Point, scale float64) {
	t.Helper()
	const side, pieces = 50, 8
	corner := image.Pt(int(centre.X*scale)-side*pieces/2, int(centre.Y*scale)-side*pieces/2)
	whole := p.Image(image.Rect(0, 0, side*pieces, side*pieces).Add(corner), scale)
	for i := range pieces * pieces {
		at := image.Pt(i%pieces, i/pieces).Mul(side)
		piece := p.Image(image.Rect(0, 0, side, side).Add(corner).Add(at), scale)
		for k, got := range piece.Pix {
			x, y := at.X+k/4%side, at.Y+k/4/side
			if !p.Bounds.Contains(geom.Pt(float64(corner.X+x), float64(corner.Y+y)).Mul(1 / scale)) {
				continue
			}
			if want := whole.Pix[whole.PixOffset(x, y)+k%4]; max(got, want)-min(got, want) > 3 {
				t.Fatalf("at scale %v, pixel (%d, %d) is %d in a piece and %d in the whole", scale, x, y, got, want)
			}
		}
	}
}

func TestPiecesJoinWithoutSeams(t *testing.T) {
	country := bareCountry(3, 40, 30)
	village := country.Places[slices.IndexFunc(country.Places, func(p Place) bool { return p.Kind == Village })]
	for _, scale := range []float64{10, 37.3, 130} {
		checkSeamless(t, country.Picture, village.At, scale)
		checkSeamless(t, Clouds(1, cloudCells(1)), geom.Pt(8, 8), scale)
	}
	roads := course(4)
	roadside := Roadside(1, roads, Look{})
	for i, scale := range []float64{0.3, 2.4, 5, 16} {
		checkSeamless(t, roadside.Picture, roads[0][3*i].Line[12], scale)
	}
}

// cloudCells returns a ragged bank with holes, spurs and lone cells, within 16 by 16.
func cloudCells(seed uint64) (cells []image.Point) {
	random := rand.New(rand.NewPCG(seed, 0))
	for i := range 256 {
		if cell := image.Pt(i%16, i/16); centreOf(cell).Distance(geom.Pt(8, 8)) < 2+5*random.Float64() {
			cells = append(cells, cell)
		}
	}
	return cells
}

func TestCloudsHugTheirCells(t *testing.T) {
	const scale = 12
	for seed := range uint64(40) {
		cells := cloudCells(seed)
		img := Clouds(seed, cells).Image(image.Rect(0, 0, 16*scale, 16*scale), scale)
		for i := range 256 {
			cell := image.Pt(i%16, i/16)
			covered := 0.0
			for k := range scale * scale {
				covered += float64(img.RGBAAt(cell.X*scale+k%scale, cell.Y*scale+k/scale).A) / 255 / (scale * scale)
			}
			centre := img.RGBAAt(cell.X*scale+scale/2, cell.Y*scale+scale/2).A
			if cloudy := slices.Contains(cells, cell); cloudy && (centre < 255 || covered < 0.65) || !cloudy && centre > 0 {
				t.Errorf("seed %d: cell %v (cloudy: %v) is %.0f%% covered, with %d at its centre", seed, cell, cloudy, 100*covered, centre)
			}
		}
	}
}

func TestCloudsIgnoreTheOrderOfCells(t *testing.T) {
	cells, view := cloudCells(2), image.Rect(0, 0, 128, 128)
	want := Clouds(1, cells).Image(view, 8).Pix
	slices.Reverse(cells)
	if !bytes.Equal(Clouds(1, append(cells, cells[0])).Image(view, 8).Pix, want) {
		t.Error("the same cells gave other clouds")
	}
}

func BenchmarkLayOut(b *testing.B) {
	// As many of the largest towns as a mission can have, and long routes for all its units.
	crowded := Survey{Seed: 1, Cols: 200, Rows: 200}
	for i := range 20 {
		at := geom.Pt(20+40*float64(i%5), 25+50*float64(i/5))
		crowded.Sites = append(crowded.Sites, Site{Kind: SiteTown, At: at, Radius: 40})
	}
	crowded.Roads = slices.Repeat([]geom.Line{slices.Repeat(geom.Line{{}, geom.Pt(199, 199)}, 5)}, 32)
	roads := course(4)
	for name, layOut := range map[string]func(){
		"country-60x40":   func() { bareCountry(1, 60, 40) },
		"country-200x200": func() { bareCountry(1, 200, 200) },
		"country-crowded": func() { Country(crowded) },
		"roadside":        func() { Roadside(1, roads, Look{}) },
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				layOut()
			}
		})
	}
}

// BenchmarkTile paints the 256-pixel tiles of a screen in turn.
func BenchmarkTile(b *testing.B) {
	run := func(name string, p *paint.Picture, centre geom.Point, scales ...float64) {
		for _, scale := range scales {
			b.Run(fmt.Sprint(name, "-", scale), func(b *testing.B) {
				var c paint.Canvas
				var pixels []byte
				corner := image.Pt(int(centre.X*scale)-3*256, int(centre.Y*scale)-2*256)
				for i := 0; b.Loop(); i++ {
					c.Reset(image.Rect(0, 0, 256, 256).Add(corner).Add(image.Pt(i%6, i/6%4).Mul(256)), scale)
					p.Paint(&c)
					pixels = c.AppendPixels(pixels[:0])
				}
			})
		}
	}
	run("country", bareCountry(1, 200, 200).Picture, geom.Pt(100, 100), 10, 32, 130)
	for name, look := range map[string]Look{"autumn-dusk": {Autumn, Dusk}, "winter-dawn": {Winter, Dawn}} {
		run(name, Country(Survey{Seed: 1, Cols: 200, Rows: 200, Look: look}).Picture, geom.Pt(100, 100), 10, 32)
	}
	roads := course(4)
	run("roadside", Roadside(1, roads, Look{}).Picture, roads[0][20].Line[0], 0.6, 2.4, 16)
}
