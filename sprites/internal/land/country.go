package land

import (
	"math"
	"slices"

	"sabreandbullet/game/background"
	"sabreandbullet/sprites/internal/geom"
	"sabreandbullet/sprites/internal/paint"
)

// maxCells is the most columns or rows that a country has.
const maxCells = 512

// Sizes in cells.
const (
	narrowRiver    = 0.75
	laneWidth      = 0.125
	cottageLength  = 0.37
	villageSpacing = 22
	overrun        = 6 // how far lines run on past the edge, so that their ends never show
)

type country struct {
	*surveyor
	rivers    []geom.Line
	frontLine geom.Line
	railways  []geom.Line
	lanes     []geom.Line
	sites     []Site
	// gates are where lanes may leave the sites.
	gates      []geom.Pose
	riverWidth float64
}

// Survey is what is known of a country before it is laid out. Its sizes are in cells.
type Survey struct {
	Seed       uint64
	Cols, Rows int
	// Front is the column of the trenches, or 0 for any.
	Front int
	Look  Look
	Sites []Site
	// Roads are those that something drives along.
	Roads []geom.Line
}

// Country lays out the land under a dogfight, one unit to a cell.
func Country(survey Survey) Map {
	size := geom.Pt(float64(min(max(survey.Cols, 1), maxCells)), float64(min(max(survey.Rows, 1), maxCells)))
	c := country{surveyor: newSurveyor(survey.Seed, geom.Rect{Max: size}, 1, survey.Look.palette())}
	for _, site := range survey.Sites {
		c.sites = append(c.sites, site.fitted())
	}
	c.layRiversAndFront(float64(survey.Front))
	background.Pause()
	c.layRoads(survey.Roads)
	for _, site := range c.sites {
		c.laySite(site)
	}
	summits := c.hills(420)
	background.Pause()
	c.layRailways()
	villages := c.layLanes()
	c.front(c.frontLine)
	for _, centre := range villages {
		c.village(centre)
	}
	for _, course := range c.rivers {
		c.riverside(course, c.riverWidth)
	}
	c.spotHeights(summits)
	for _, lane := range c.lanes {
		c.farmsteads(lane, laneWidth, cottageLength)
		if c.chance(0.4) {
			from := c.between(0, lane.Length())
			c.row(lane.Part(from, from+6).Beside(0.27), 0.085, 0.3, 0.95)
		}
	}
	c.forest(175)
	c.farm()
	return c.finish(layerCount, ruleCells)
}

func ruleCells(c *paint.Canvas, weight float64) {
	strength := weight * min(max((c.Scale-4)/10, 0), 1)
	thickness := 1 + int(c.Scale/90)
	c.Grid(1, thickness, gridInk.Alpha(0.125*strength))
	c.Grid(5, thickness, gridInk.Alpha(0.07*strength))
}

// layRiversAndFront gives each its own strip from north to south, so that they never cross.
func (c *country) layRiversAndFront(front float64) {
	size := c.bounds.Size()
	strips := 2 + int(size.X/75)
	width, frontStrip := size.X/float64(strips), c.random.IntN(strips)
	if front > 0 {
		frontStrip = min(int(front/width), strips-1)
	}
	for i := range strips {
		x := func() float64 { return width * (float64(i) + c.between(0.28, 0.72)) }
		from, to := geom.Pt(x(), -overrun), geom.Pt(x(), size.Y+overrun)
		if i == frontStrip {
			if front > 0 {
				from.X, to.X = front, front
			}
			c.frontLine = c.meander(from, to, 6, min(1.1, width/16))
			if front == 0 {
				c.frontLine = c.skirting(c.frontLine, nil)
			}
			c.taken.claimLine(c.frontLine, 1)
			continue
		}
		c.rivers = append(c.rivers, c.skirting(c.meander(from, to, 5.5, min(2.3, width/8)), nil))
	}
	c.riverWidth = narrowRiver
	if wanted := c.riverSites(); wanted != nil {
		c.rivers, c.riverWidth = nil, broadRiver
		for _, sites := range wanted {
			c.rivers = append(c.rivers, c.riverThrough(sites))
		}
	}
	for _, course := range c.rivers {
		c.river(course, c.riverWidth)
	}
}

// layRoads lays roads until their length is too much to survey in a moment.
func (c *country) layRoads(roads []geom.Line) {
	const width = 2.4 * laneWidth
	left := 4000.0
	for _, road := range roads {
		left -= road.Length()
		if left < 0 {
			return
		}
		c.bridgeEvery(road, 1.5*width)
		c.pave(road, width)
		c.taken.claimLine(road, width)
	}
}

func (c *country) layRailways() {
	size := c.bounds.Size()
	count := 1 + int(size.Y/80)
	for i := range count {
		for range 20 {
			y := func() float64 { return size.Y / float64(count) * (float64(i) + c.between(0.1, 0.9)) }
			line := c.meander(geom.Pt(-overrun, y()), geom.Pt(size.X+overrun, y()), 14, 2)
			line = c.skirting(line, nil)
			if !c.trespasses(line) && c.bridge(line, 0.34) {
				c.railway(line)
				c.railways = append(c.railways, line)
				break
			}
		}
	}
}

// bridge carries a way over the rivers, unless it would wade along one or cross one twice.
func (c *country) bridge(way geom.Line, width float64) bool {
	var all []geom.Crossing
	for _, course := range c.rivers {
		crossings, clean := crossesCleanly(way, course, 1.1)
		if !clean {
			return false
		}
		all = append(all, crossings...)
	}
	for _, crossing := range all {
		c.smallBridge(crossing, c.riverWidth, width)
	}
	return true
}

// crossesCleanly reports whether a way keeps its distance from a line, but for one fairly square crossing.
func crossesCleanly(way, line geom.Line, distance float64) ([]geom.Crossing, bool) {
	crossings := way.Crossings(line)
	if len(crossings) > 1 || len(crossings) == 1 && crossings[0].Sine < 0.7 {
		return nil, false
	}
	near := way.Bounds().Grow(distance)
	for _, p := range line {
		atCrossing := len(crossings) == 1 && p.Distance(crossings[0].At) < 2*distance
		if near.Contains(p) && !atCrossing && way.Distance(p) < distance {
			return nil, false
		}
	}
	return crossings, true
}

// layLanes joins a loose lattice of junctions that reaches past the map, and returns those that get a village.
func (c *country) layLanes() (villages []geom.Point) {
	size := c.bounds.Size()
	cols, rows := int(math.Ceil(size.X/villageSpacing))+2, int(math.Ceil(size.Y/villageSpacing))+2
	step := geom.Pt(size.X/float64(cols-2), size.Y/float64(rows-2))
	junctions, ways := make([]geom.Point, cols*rows), make([]int, cols*rows)
	for i := range junctions {
		for range 40 {
			junctions[i] = geom.Pt((float64(i%cols)-c.between(0.15, 0.85))*step.X, (float64(i/cols)-c.between(0.15, 0.85))*step.Y)
			if c.taken.free(junctions[i], 3) {
				break
			}
		}
	}
	join := func(a, b int, chance float64) {
		if (c.chance(chance) || ways[a] < 2) && c.lane(junctions[a], junctions[b]) {
			ways[a]++
			ways[b]++
		}
	}
	for i := range junctions {
		if i%cols+1 < cols {
			join(i, i+1, 0.75)
		}
		if i+cols < len(junctions) {
			join(i, i+cols, 0.6)
		}
	}
	for i, at := range junctions {
		if ways[i] > 0 && c.bounds.Contains(at) && c.frontLine.Distance(at) > 3.5 && (ways[i] != 2 || len(villages) == 0 || c.chance(0.5)) {
			villages = append(villages, at)
		}
	}
	c.joinGates(junctions)
	for _, lane := range c.lanes {
		c.taken.claimLine(lane, 0.85*laneWidth)
	}
	return villages
}

func (c *country) lane(from, to geom.Point) bool {
	for range 8 {
		lane := c.meander(from, to, 5.5, 1.1)
		tangled := func(line geom.Line) bool {
			_, clean := crossesCleanly(lane, line, 0.8)
			return !clean
		}
		if c.trespasses(lane) || slices.ContainsFunc(c.railways, tangled) || tangled(c.frontLine) || !c.bridge(lane, 0.27) {
			continue
		}
		c.pave(lane, laneWidth)
		c.lanes = append(c.lanes, lane)
		return true
	}
	return false
}

func (c *country) pave(lane geom.Line, width float64) {
	c.stroke(casings, width+0.065, c.palette.lane.dark, lane)
	c.stroke(roads, width, c.palette.lane.light, lane)
}

func (c *country) village(centre geom.Point) {
	radius, wave := c.between(1.8, 3.4), c.wave()
	c.fill(relief, geom.Radial(centre, 40, func(a float64) float64 { return radius * (0.75 + 0.15*wave(a)) }), c.palette.meadow.Alpha(0.75))
	c.church(centre, 0.85, 0.7)
	for _, lane := range c.lanes {
		if lane[0] == centre || lane[len(lane)-1] == centre {
			c.street(lane, laneWidth, cottageLength, func(p geom.Point) float64 { return min(1, 2.5*(1-p.Distance(centre)/radius)) })
		}
	}
	c.taken.claim(centre, 0.6*radius)
	c.nameVillage(centre)
}
