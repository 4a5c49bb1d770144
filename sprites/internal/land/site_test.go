package land

import (
	"bytes"
	"image"
	"math"
	"math/rand/v2"
	"testing"

	"sabreandbullet/sprites/internal/geom"
)

func TestEachKindOfSiteIsDrawnDifferently(t *testing.T) {
	var inCountry, byRoad [][]byte
	unlike := func(seen [][]byte, kind SiteKind, img *image.RGBA) [][]byte {
		for _, pixels := range seen {
			if bytes.Equal(pixels, img.Pix) {
				t.Errorf("site %d looks like another, or like none", kind)
			}
		}
		return append(seen, img.Pix)
	}
	for kind := NoSite; kind <= SiteMarket; kind++ {
		if kind != SiteMarket {
			m := Country(Survey{Seed: 1, Cols: 30, Rows: 20, Front: 26, Sites: []Site{{kind, geom.Pt(10, 10), 3.5, 0}}})
			inCountry = unlike(inCountry, kind, m.Plain.Image(image.Rect(64, 64, 96, 96), 8))
		}
		// The others are features of a course.
		if kind != SiteVillage && kind != SiteBridge && kind != SiteCrossing {
			road := everything()[0][:1]
			road[0].Site = kind
			byRoad = unlike(byRoad, kind, Roadside(1, [][]Stretch{road}, Look{}).Plain.Image(image.Rect(-20, -60, 45, 60), 0.5))
		}
	}
}

// share is how much of the ground within some distance of a point has a kind of colour.
func share(m Map, at geom.Point, reach float64, is func(r, g, b int) bool) (share float64) {
	const scale = 16
	side := int(2 * reach * scale)
	corner := image.Pt(int((at.X-reach)*scale), int((at.Y-reach)*scale))
	pixels := m.Picture.Image(image.Rect(0, 0, side, side).Add(corner), scale).Pix
	for i := 0; i < len(pixels); i += 4 {
		if is(int(pixels[i]), int(pixels[i+1]), int(pixels[i+2])) {
			share += 1 / float64(side*side)
		}
	}
	return share
}

func TestSitesHaveTheGroundThatTheyNeed(t *testing.T) {
	water := func(r, g, b int) bool { return g > r+8 && b > r-6 }
	roof := func(r, g, b int) bool { return r > g+18 && g > b }
	for seed := range uint64(25) {
		random := rand.New(rand.NewPCG(seed, 1))
		somewhere := func(x, y float64) geom.Point { return geom.Pt(x+4*random.Float64(), y+4*random.Float64()) }
		crossing := Site{SiteCrossing, somewhere(30, 6), 0, float64(seed%8) * math.Pi / 4}
		town, field := Site{SiteTown, somewhere(8, 6), 3.5, 0}, Site{SiteAerodrome, somewhere(26, 22), 3.5, 0}
		m := Country(Survey{Seed: seed, Cols: 50, Rows: 32, Front: 46, Sites: []Site{crossing, town, field}})
		if wet := share(m, crossing.At, 0.25, water); wet < 0.9 {
			t.Errorf("seed %d: %.0f%% of the crossing is water", seed, 100*wet)
		}
		if wet := share(m, field.At, 2.4, water); wet > 0.01 {
			t.Errorf("seed %d: %.0f%% of the aerodrome is water", seed, 100*wet)
		}
		if built := share(m, town.At, 3, roof); built < 0.15 {
			t.Errorf("seed %d: %.0f%% of the town is roofs", seed, 100*built)
		}
	}
}

func TestSitesAtTheEdgeAndOnOneAnotherAreStillDrawn(t *testing.T) {
	for seed := range uint64(30) {
		random := rand.New(rand.NewPCG(seed, 2))
		survey := Survey{Seed: seed, Cols: 20, Rows: 20, Front: random.IntN(20), Look: everyLook()[seed%20]}
		survey.Roads = []geom.Line{{geom.Pt(3, 3), geom.Pt(3, 3)}, {geom.Pt(0, 9), geom.Pt(19, 9), geom.Pt(0, 9)}}
		for range 4 {
			at := geom.Pt(0.5+9.5*float64(random.IntN(3)), 0.5+9.5*float64(random.IntN(3)))
			kind, radius := SiteKind(1+random.IntN(int(SiteCrossing))), []float64{1.5, 3.5, 40.5}[random.IntN(3)]
			survey.Sites = append(survey.Sites, Site{kind, at, radius, float64(random.IntN(8)) * math.Pi / 4})
		}
		if !Country(survey).Picture.Image(image.Rect(0, 0, 80, 80), 4).Opaque() {
			t.Errorf("%+v has holes", survey)
		}
	}
}
