package pursuit

import (
	"slices"

	"sabreandbullet/rules/dice"
)

// Generate makes up a course of about so many segments, with the hazards on
// it. The same seed gives the same course, and every one can be laid, keeps its
// spacing and can be driven to its goal.
func Generate(seed uint64, segments int) (Layout, []Hazard) {
	for attempt := uint64(0); ; attempt++ {
		g := generator{rand: dice.New(seed, generatorStream, attempt)}
		g.layMainRoad(segments)
		if course, err := Lay(g.layout); err != nil || course.CheckSpacing() != nil {
			continue
		}
		g.addShortCuts()
		g.furnish()
		return g.layout, g.hazards
	}
}

const (
	generatorStream = 0x636f75727365
	// runUp is the straight that holds the starting grid.
	runUp = 6
)

type generator struct {
	rand    dice.Rand
	layout  Layout
	hazards []Hazard
	heading int
	// loops are where a detour begins and ends, which a short cut may skip.
	loops []SideRoad
}

// figures are runs of turns from which roads are strung. Each ends within a
// right angle of where it began, so the road keeps making for the east.
var figures = [][]int{
	{0, 0},
	{15, 20, 0},
	{45, 0},
	{60, 0, -45},
	{90, 0},
	{50, -75, 40},
	{75, 0, -100, 0},
	{30, 45, 0, -90},
	{100, 0, -110, 0},
	{0, 90, 0, -130, -50, 0, 0, 90},
	{70, 0, 0, -90, -90, 0, 110},
}

// detours leave the line of the road and come back to it.
var detours = [][]int{
	{0, 0, 0, 60, 60, 0, 0, -60},
	{-20, -40, 0, 90, 0, 75, 0, -60},
	{0, -45, -30, 0, 90, 60, 0, -75},
	{0, 0, 20, 100, 0, 0, -70},
}

func pick[T any](r *dice.Rand, from ...T) T { return from[r.IntN(len(from))] }

func (g *generator) layMainRoad(segments int) {
	g.add(make([]int, runUp))
	nextDetour := runUp + 2 + g.rand.IntN(10)
	for len(g.layout.Road) < segments-4 {
		if from := len(g.layout.Road); from >= nextDetour && from < segments-10 {
			g.add(pick(&g.rand, detours...))
			g.loops = append(g.loops, SideRoad{From: SegmentID(from), To: SegmentID(len(g.layout.Road))})
			nextDetour = len(g.layout.Road) + 8 + g.rand.IntN(10)
		} else {
			g.add(pick(&g.rand, figures...))
		}
		g.add([]int{pick(&g.rand, 0, 0, 10, 20)})
	}
	g.add([]int{0, 0})
}

// add appends turns, mirrored if that strays less from the east.
func (g *generator) add(turns []int) {
	stray := func(sign int) (worst int) {
		heading := g.heading
		for _, turn := range turns {
			heading += sign * turn
			worst = max(worst, abs(heading))
		}
		return worst + abs(heading)
	}
	sign := pick(&g.rand, -1, 1)
	if stray(-sign) < stray(sign) {
		sign = -sign
	}
	for _, turn := range turns {
		g.layout.Road = append(g.layout.Road, Ground{Turn: sign * turn})
		g.heading += sign * turn
	}
}

// addShortCuts tries a rough track across each detour, the shortest that fits.
func (g *generator) addShortCuts() {
	for _, side := range g.loops {
		track := pick(&g.rand,
			Ground{OffRoad: true, Narrow: true, Obstacle: Hedge},
			Ground{Surface: Broken, Narrow: true, Obstacle: Ditch},
			Ground{OffRoad: true, Surface: Broken})
		for saves := 3; saves >= 1; saves-- {
			side.Road = slices.Repeat([]Ground{track}, int(side.To-side.From)-saves)
			trial := g.layout
			trial.Sides = append(slices.Clone(trial.Sides), side)
			course, err := Lay(trial)
			if err != nil || course.CheckSpacing() != nil {
				continue
			}
			fork := course.Forks[len(course.Forks)-1]
			if !course.Segments[fork.First].IsTurn() {
				continue
			}
			for i := range side.Road {
				side.Road[i].Turn = course.Segments[fork.First+SegmentID(i)].Turn
			}
			g.layout = trial
			break
		}
	}
}

// forked reports whether a segment lies beside a side road or at one of its ends.
func (g *generator) forked(id int) bool {
	return slices.ContainsFunc(g.layout.Sides, func(s SideRoad) bool { return id >= int(s.From)-1 && id <= int(s.To) })
}

// furnish sets out what there is to hit, then features and hazards.
func (g *generator) furnish() {
	road := g.layout.Road
	for i := range road {
		if road[i].IsTurn() {
			road[i].Obstacle = pick(&g.rand, "", Hedge, Hedge, Ditch, Ditch, Tree, Wall)
		}
	}
	road[0].Landmark, road[len(road)-1].Landmark = "depot", "frontier"
	features := []Feature{Village, Bridge, Rise, Crossing, Ford}
	for i := runUp + 1 + g.rand.IntN(3); i < len(road)-4; i++ {
		n := g.rand.IntN(max(len(features), 1))
		switch {
		case len(features) > 0 && !g.forked(i) && (features[n] == Village || road[i].Angle() <= 10):
			g.place(features[n], i)
			features = slices.Delete(features, n, n+1)
			i += 4 + g.rand.IntN(4)
		case !road[i].IsTurn() && g.rand.IntN(8) == 0:
			g.hazards = append(g.hazards, NewHazard(pick(&g.rand, Cart, Cart, FallenTree, Roadblock), SegmentID(i)))
			i += 3
		}
	}
}

func (g *generator) place(f Feature, at int) {
	road := g.layout.Road
	s := &road[at]
	s.Feature, s.Landmark = f, string(f)
	switch f {
	case Village:
		for i := at; i < at+3; i++ {
			road[i].Feature, road[i].Obstacle = Village, Wall
		}
	case Bridge:
		s.Obstacle, s.Narrow = Wall, g.rand.IntN(2) == 0
	case Ford:
		s.Surface = Slippery
	case Crossing:
		if g.rand.IntN(2) == 0 {
			g.hazards = append(g.hazards, NewHazard(Gate, SegmentID(at)))
		}
	}
}
