package land

import (
	"image"
	"math"
	"slices"
	"testing"

	"sabreandbullet/sprites/internal/geom"
	"sabreandbullet/sprites/internal/paint"
)

// luminance is as WCAG has it.
func luminance(r, g, b uint8) float64 {
	linear := func(v uint8) float64 { return math.Pow((float64(v)/255+0.055)/1.055, 2.4) }
	return 0.2126*linear(r) + 0.7152*linear(g) + 0.0722*linear(b)
}

func contrast(ground float64, c paint.Colour) float64 {
	return (ground + 0.05) / (luminance(uint8(c>>16), uint8(c>>8), uint8(c)) + 0.05)
}

// tones are the luminances of a picture's middling pixel, and of the one that a twentieth are darker than.
func tones(img *image.RGBA) (median, dark float64) {
	var all []float64
	for i := 0; i < len(img.Pix); i += 4 * 7 {
		all = append(all, luminance(img.Pix[i], img.Pix[i+1], img.Pix[i+2]))
	}
	slices.Sort(all)
	return all[len(all)/2], all[len(all)/20]
}

func everyLook() (looks []Look) {
	for season := range Spring + 1 {
		for hour := range Morning + 1 {
			looks = append(looks, Look{season, hour})
		}
	}
	return looks
}

// samples are a country with a town and a stretch of road, each as one of its pictures shows it.
func samples(look Look, of func(Map) *paint.Picture) map[string]*image.RGBA {
	town := []Site{{Kind: SiteTown, At: geom.Pt(8, 9), Radius: 3.5}}
	country := Country(Survey{Seed: 1, Cols: 36, Rows: 20, Front: 30, Look: look, Sites: town})
	road := Roadside(1, [][]Stretch{everything()[0][:5]}, look)
	return map[string]*image.RGBA{
		"country": of(country).Image(image.Rect(0, 0, 36*12, 20*12), 12),
		"road":    of(road).Image(image.Rect(0, -110, 300, 110), 1.2),
	}
}

// The colours of units and plans: their outline, the two sides, and the edge of what needs a roll.
const unitInk, unitBlue, unitRed, riskEdge paint.Colour = 0x22262E, 0x2364AA, 0xD9482B, 0xA5650F

func TestUnitsAndPlansAreAsClearInEverySeasonAndLight(t *testing.T) {
	usual := func(m Map) *paint.Picture { return m.Picture }
	noon, worst, dimmest := samples(Look{}, usual), 1.0, math.Inf(1)
	for _, look := range everyLook() {
		for name, img := range samples(look, usual) {
			median, dark := tones(img)
			was, _ := tones(noon[name])
			kept := contrast(median, unitRed) / contrast(was, unitRed)
			worst, dimmest = min(worst, kept), min(dimmest, contrast(dark, unitInk))
			if kept < 0.95 || contrast(dark, unitInk) < 4.5 || contrast(median, unitBlue) < 4 || contrast(median, riskEdge) < 3 {
				t.Errorf("%s in %+v: a luminance of %.2f, and %.2f where dark, against %.2f", name, look, median, dark, was)
			}
		}
	}
	t.Logf("at least %.0f%% of a summer noon's contrast; outlines at least %.1f:1", 100*worst, dimmest)
}

func TestEverySeasonAndHourHasAColourOfItsOwn(t *testing.T) {
	means := map[Look][3]float64{}
	for _, look := range everyLook() {
		var mean [3]float64
		img := Country(Survey{Seed: 1, Cols: 30, Rows: 20, Look: look}).Picture.Image(image.Rect(0, 0, 120, 80), 4)
		for i := range 3 * 120 * 80 {
			mean[i%3] += float64(img.Pix[i/3*4+i%3]) / (120 * 80)
		}
		for other, was := range means {
			apart := math.Hypot(math.Hypot(mean[0]-was[0], mean[1]-was[1]), mean[2]-was[2])
			if (other.Season == look.Season || other.Hour == look.Hour) && apart < 3 {
				t.Errorf("%+v and %+v are %.1f apart", look, other, apart)
			}
		}
		means[look] = mean
	}
}

func TestThePlainMapIsPaleAndEdgesItsRoadsInInk(t *testing.T) {
	plain := func(m Map) *paint.Picture { return m.Plain }
	for _, look := range []Look{{}, {Autumn, Dusk}, {Winter, Dawn}, {Spring, Evening}} {
		for name, img := range samples(look, plain) {
			median, _ := tones(img)
			t.Logf("%s in %+v: red %.1f:1, blue %.1f:1", name, look, contrast(median, unitRed), contrast(median, unitBlue))
			if contrast(median, unitRed) < 3.2 || contrast(median, unitBlue) < 4.5 {
				t.Errorf("%s in %+v has a luminance of %.2f", name, look, median)
			}
		}
	}
	road := Roadside(1, [][]Stretch{everything()[0][:1]}, Look{Winter, Dusk})
	road.Picture = road.Plain
	if r, g, b := colourAt(road, geom.Pt(25, 14.2)); luminance(uint8(r), uint8(g), uint8(b)) > 0.15 {
		t.Errorf("the edge of the road is %02X%02X%02X", r, g, b)
	}
}

func TestLongShadowsAndSnowJoinWithoutSeams(t *testing.T) {
	sites := []Site{{Kind: SiteTown, At: geom.Pt(10, 10), Radius: 3.5}, {Kind: SiteWood, At: geom.Pt(14, 18), Radius: 3}}
	for _, look := range []Look{{Winter, Dusk}, {Autumn, Dusk}} {
		m := Country(Survey{Seed: 2, Cols: 40, Rows: 30, Front: 36, Look: look, Sites: sites})
		checkSeamless(t, m.Picture, geom.Pt(12, 14), 33)
	}
}
