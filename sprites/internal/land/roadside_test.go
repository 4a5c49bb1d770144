package land

import (
	"bytes"
	"image"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"sabreandbullet/sprites/internal/geom"
)

// course returns 2 km of winding road with every feature and verge, and a track that cuts a corner of it.
func course(seed uint64) [][]Stretch {
	random := rand.New(rand.NewPCG(seed, 0))
	var main []Stretch
	at, heading := geom.Point{}, 0.0
	for i := range 40 {
		s := Stretch{Line: geom.Line{at}, Width: 12, Lanes: 2, Verge: Verge(random.IntN(5))}
		turn := (random.Float64()*2.4 - 1.2) - heading
		if i%3 == 0 {
			s.Feature, turn = Feature(i/3%6), 0
		}
		for range 25 {
			heading += turn / 25
			at = at.Add(geom.Polar(2, heading))
			s.Line = append(s.Line, at)
		}
		main = append(main, s)
	}
	from, to := main[7].Line[0], main[11].Line[0]
	track := geom.Line{from, from.Toward(to, 0.5).Add(geom.Pt(0, -90)), to}.Smooth(40)
	return [][]Stretch{main, {{Line: track, Width: 7, Lanes: 1, Dirt: true}}}
}

func colourAt(m Map, p geom.Point) (r, g, b int) {
	const scale = 4
	c := m.Picture.Image(image.Rect(0, 0, 1, 1).Add(image.Pt(int(math.Floor(p.X*scale)), int(math.Floor(p.Y*scale)))), scale).RGBAAt(0, 0)
	return int(c.R), int(c.G), int(c.B)
}

func TestNothingStandsOnTheRoad(t *testing.T) {
	for seed := range uint64(8) {
		roads := course(seed)
		m := Roadside(seed, roads, Look{})
		for i, s := range roads[0][1:39] {
			if s.Feature != OpenCountry && s.Feature != Street {
				continue
			}
			for k := 2; k < 24; k += 3 {
				for _, right := range []float64{-4.6, 4.6} {
					// A house's shadow may reach the road, but nothing darker or greener.
					if r, g, b := colourAt(m, s.Line.Pose(k).Offset(0, right)); r < 200 || r < g || b < 170 || r-b > 36 {
						t.Fatalf("seed %d: stretch %d has the colour %02X%02X%02X at point %d", seed, i+1, r, g, b, k)
					}
				}
			}
		}
	}
}

func TestWaterRunsUnderBridgesAndOverFords(t *testing.T) {
	for seed := range uint64(8) {
		roads := course(seed)
		m := Roadside(seed, roads, Look{})
		wet := func(p geom.Point) bool {
			// Ripples are white, so one of three spots is enough.
			return slices.ContainsFunc(geom.Radial(p, 3, func(float64) float64 { return 1.5 }), func(spot geom.Point) bool {
				r, g, _ := colourAt(m, spot)
				return g > r+3
			})
		}
		for i, s := range roads[0] {
			if s.Feature != Bridge && s.Feature != Ford {
				continue
			}
			middle := geom.Pose{At: s.Line[0].Toward(s.Line[25], 0.5), Ahead: s.Line.Pose(12).Ahead}
			if !wet(middle.Offset(0, -13)) || !wet(middle.Offset(0, 13)) || wet(middle.Offset(0, 1.5)) != (s.Feature == Ford) {
				t.Errorf("seed %d: the water at stretch %d is wrong", seed, i)
			}
		}
	}
}

func TestARiverHemmedInByRoadsCrossesOnlyAtItsFord(t *testing.T) {
	straight := func(from, to geom.Point, f Feature) Stretch {
		return Stretch{Line: geom.Line{from, to}, Width: 8, Feature: f}
	}
	r := roadside{houseLength: 13, roads: []road{
		newRoad([]Stretch{straight(geom.Pt(-200, 0), geom.Pt(-25, 0), 0), straight(geom.Pt(-25, 0), geom.Pt(25, 0), Ford), straight(geom.Pt(25, 0), geom.Pt(200, 0), 0)}),
		newRoad([]Stretch{{Line: geom.Line{{X: -90, Y: 1}, {Y: -110}, {X: 90, Y: 1}}, Width: 8}}),
	}}
	r.surveyor = newSurveyor(1, geom.Around(geom.Point{}, 600), 27, &summer)
	r.layRoads()
	r.layRivers()
	course := r.rivers[0].course.Moved(geom.Pt(0.01, 0.01))
	if ford, other := r.roads[0].line.Crossings(course), r.roads[1].line.Crossings(course); len(ford) != 1 || len(other) != 0 {
		t.Errorf("the river crosses the ford's road %d times and the other %d times", len(ford), len(other))
	}
}

func TestTheSeedAndSeasonDecideTheRoadside(t *testing.T) {
	paint := func(seed uint64, season Season) []byte {
		return Roadside(seed, course(1), Look{Season: season}).Picture.Image(image.Rect(0, -100, 400, 100), 0.5).Pix
	}
	first := paint(1, Summer)
	repeats := bytes.Equal(first, paint(1, Summer))
	if !repeats || bytes.Equal(first, paint(2, Summer)) || bytes.Equal(first, paint(1, Winter)) {
		t.Error("the land must change with the seed and the season, and with nothing else")
	}
}

func TestOddRoadsAreStillDrawn(t *testing.T) {
	short, loop := geom.Line{{}, {X: 3}}, geom.Radial(geom.Pt(0, 16), 24, func(float64) float64 { return 16 }).Closed()
	cases := map[string][][]Stretch{
		"no roads":   nil,
		"empty road": {{}, {{}}},
		"one point":  {{{Line: geom.Line{{}}}}},
		"not finite": {{{Line: geom.Line{{}, {X: math.Inf(1)}}}, {Line: geom.Line{{}, {X: math.NaN()}}}, {Line: short, Width: math.NaN()}}},
		"vast":       {{{Line: geom.Line{{}, {X: 20_000, Y: 20_000}}, Width: 1e9}}},
	}
	for f := range LevelCrossing + 1 {
		cases["short "+string(rune('0'+f))] = [][]Stretch{{{Line: short, Feature: f, Verge: Verge(f), Surface: Surface(f)}}}
		cases["loop "+string(rune('0'+f))] = [][]Stretch{{{Line: loop, Width: 30, Feature: f}, {Line: short}, {Line: loop, Feature: f}}}
	}
	for name, roads := range cases {
		if img := Roadside(1, roads, Look{}).Picture.Image(image.Rect(-32, -32, 32, 32), 2); !img.Opaque() {
			t.Errorf("%s: the land has holes", name)
		}
	}
}
