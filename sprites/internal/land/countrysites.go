package land

import (
	"cmp"
	"math"
	"slices"

	"sabreandbullet/sprites/internal/geom"
)

// Site is a place that a country must have. Its sizes are in cells.
type Site struct {
	Kind   SiteKind
	At     geom.Point
	Radius float64
	// Bearing is the way that a bridge runs, in radians clockwise from north.
	Bearing float64
}

// Sizes in cells.
const (
	largestSite    = 12
	largestYard    = 2.3
	townHouse      = 0.5
	broadRiver     = 1.15
	bridgeApproach = 1.9
)

// fitted is the site with the radius that it is drawn at.
func (s Site) fitted() Site {
	s.Radius = min(max(s.Radius, 1.5), largestSite)
	switch s.Kind {
	case SiteTown:
		s.Radius = 1.45 * max(s.Radius, 2.5)
	case SiteWood:
		s.Radius *= 1.15
	case SiteChurch, SiteMill, SiteFarm:
		s.Radius = min(s.Radius, largestYard)
	case SiteBattery, SiteVillage:
		s.Radius = min(s.Radius, 1.5*largestYard)
	case SiteBridge, SiteCrossing, SiteLanding:
		s.Radius = bridgeApproach
	default:
	}
	return s
}

func (s Site) onWater() bool {
	return s.Kind == SiteBridge || s.Kind == SiteCrossing || s.Kind == SiteLanding
}

// flow is where a river passes a site, heading south or else east.
func (s Site) flow() geom.Pose {
	if s.Kind == SiteTown {
		return geom.Pose{At: s.At.Add(geom.Pt(0.46*s.Radius, 0)), Ahead: geom.Pt(0, 1)}
	}
	ahead := geom.Polar(1, s.Bearing)
	if ahead.Y+0.01*ahead.X < 0 {
		ahead = ahead.Mul(-1)
	}
	return geom.Pose{At: s.At, Ahead: ahead}
}

// riverSites lists for each river the sites that it must pass, from north to south.
// With none that needs water, a town well away from the front gets the river.
func (c *country) riverSites() (rivers [][]Site) {
	wet := slices.DeleteFunc(slices.Clone(c.sites), func(s Site) bool { return !s.onWater() })
	town := slices.IndexFunc(c.sites, func(s Site) bool {
		return s.Kind == SiteTown && s.Radius > 4 && c.frontLine.Distance(s.At) > s.Radius+5
	})
	if len(wet) == 0 && town >= 0 {
		wet = c.sites[town : town+1]
	}
	slices.SortStableFunc(wet, func(a, b Site) int { return cmp.Compare(a.At.Y, b.At.Y) })
	for _, site := range wet {
		i := slices.IndexFunc(rivers, func(passed []Site) bool {
			gap := site.At.Sub(passed[len(passed)-1].At)
			return gap.Y > 7 && math.Abs(gap.X) < gap.Y
		})
		if i < 0 {
			i, rivers = len(rivers), append(rivers, nil)
		}
		rivers[i] = append(rivers[i], site)
	}
	return rivers
}

// riverThrough runs from the north edge to the south by way of some sites.
func (c *country) riverThrough(sites []Site) geom.Line {
	var knots geom.Line
	wander := func(to geom.Point) {
		if from := knots[len(knots)-1]; from.Distance(to) > 8 {
			bends := c.bends(from, to, 5.5, 1.8)
			knots = append(knots, bends[1:len(bends)-1]...)
		}
		knots = append(knots, to)
	}
	for _, site := range sites {
		flow := site.flow()
		above, below := flow.Offset(-4, 0).Sub(geom.Pt(0, 2.5)), flow.Offset(4, 0).Add(geom.Pt(0, 2.5))
		if site.Kind == SiteTown {
			above.X, below.X = above.X+1.6, below.X+1
		}
		if knots == nil {
			knots = geom.Line{geom.Pt(above.X+c.between(-3, 3), min(above.Y, 0)-overrun)}
		}
		if above.Y > knots[len(knots)-1].Y+1 {
			wander(above)
		} else {
			knots = knots[:len(knots)-1]
		}
		knots = append(knots, flow.Offset(-2, 0), flow.At, flow.Offset(2, 0), below)
	}
	last := knots[len(knots)-1]
	wander(geom.Pt(last.X+c.between(-3, 3), max(last.Y, c.bounds.Max.Y)+overrun))
	return c.skirting(knots.Smooth(16), sites)
}

// skirting bends a line round every site but those that it is held to.
func (c *country) skirting(line geom.Line, held []Site) geom.Line {
	along := line[len(line)-1].Sub(line[0]).Unit()
	for _, site := range c.sites {
		room := 1.2*site.Radius + 1.5
		if slices.Contains(held, site) || line.Distance(site.At) > room {
			continue
		}
		nearest := slices.MinFunc(line, func(a, b geom.Point) int {
			return cmp.Compare(a.Distance(site.At), b.Distance(site.At))
		})
		aside := nearest.Sub(site.At).Dot(along.Right())
		push := along.Right().Mul(math.Copysign(room, aside) - aside)
		for i, p := range line {
			share := math.Exp(-math.Pow(p.Sub(site.At).Dot(along)/(2*room), 2))
			for _, anchor := range held {
				share *= 1 - math.Exp(-math.Pow(p.Distance(anchor.flow().At)/4, 2))
			}
			line[i] = p.Add(push.Mul(share))
		}
	}
	return line
}

// laySite draws a site once the rivers are there, and notes where lanes may leave it.
func (c *country) laySite(site Site) {
	var streets []geom.Line
	switch site.Kind {
	case SiteTown:
		streets = c.town(site.At, site.Radius, townHouse)
	case SiteVillage:
		streets = c.crossroads(site.At, site.Radius, 1.15*cottageLength)
	case SiteBridge, SiteCrossing:
		c.riverCrossing(site)
	case SiteLanding:
		across := site.flow().Ahead.Right()
		c.jetty(geom.Pose{At: site.At.Sub(across.Mul(0.55 * broadRiver)), Ahead: across.Mul(0.8)})
		c.gates = append(c.gates, geom.Pose{At: site.At.Sub(across.Mul(site.Radius)), Ahead: across.Mul(-1)})
	case SiteWood, SiteHill:
		c.landmark(site.Kind, geom.Pose{At: site.At, Ahead: geom.Pt(site.Radius, 0)}, cottageLength)
	default:
		// The way in is from the rear, so that guns and aircraft face the front.
		rear := geom.Pt(math.Copysign(1, site.At.X-c.frontLine[len(c.frontLine)/2].X), 0)
		c.landmark(site.Kind, geom.Pose{At: site.At, Ahead: rear.Mul(site.Radius)}, cottageLength)
		c.gates = append(c.gates, geom.Pose{At: site.At.Add(rear.Mul(site.Radius)), Ahead: rear})
	}
	for _, street := range streets {
		c.bridgeEvery(street, 0.34)
		gate := street.Pose(len(street) - 1)
		out := geom.Line{gate.At, site.At.Add(gate.At.Sub(site.At).Unit().Mul(1.02 * site.Radius))}
		if !slices.ContainsFunc(c.rivers, func(river geom.Line) bool { return river.Distance(out[1]) < c.riverWidth }) {
			c.pave(out, laneWidth)
			c.gates = append(c.gates, geom.Pose{At: out[1], Ahead: gate.Ahead})
		}
	}
	if site.Kind == SiteAerodrome {
		site.Radius *= 1.25 // it is square
	}
	c.taken.claim(site.At, site.Radius)
}

func (c *country) riverCrossing(site Site) {
	over := geom.Pose{At: site.At, Ahead: site.flow().Ahead.Right()}
	for _, way := range []float64{-1, 1} {
		c.pave(over.Place(way*0.65*broadRiver, 0, way*site.Radius, 0), 2*laneWidth)
		c.house(geom.Pose{At: over.Offset(way*1.5, way*0.55), Ahead: over.Ahead}, townHouse)
		c.gates = append(c.gates, geom.Pose{At: over.Offset(way*site.Radius, 0), Ahead: over.Ahead.Mul(way)})
	}
	if site.Kind == SiteCrossing {
		return
	}
	const length, width = 1.7 * broadRiver, 0.5
	for _, ahead := range []float64{-0.25, 0.25} {
		pier := geom.Pose{At: over.Offset(ahead, 0), Ahead: over.Ahead}
		c.shape(verges, pier.Place(0, -0.5, 0.08, -0.3, 0.08, 0.3, 0, 0.5, -0.08, 0.3, -0.08, -0.3), stone.main, stone.dark)
	}
	c.fill(verges, swept(over.Box(length, width), c.palette.shade(0.14)), c.palette.shadow.Alpha(0.24))
	c.fill(markings, over.Box(length, width), stone.light)
	for _, parapet := range parapets(over, length, width, 0.18) {
		c.wall(parapet, 0.07)
	}
}

func (c *country) bridgeEvery(way geom.Line, width float64) {
	for _, course := range c.rivers {
		for _, crossing := range way.Crossings(course) {
			c.smallBridge(crossing, c.riverWidth, width)
		}
	}
}

// trespasses reports whether a way runs over a site, or crosses a river so near to a named bridge as to rival it.
func (c *country) trespasses(way geom.Line) bool {
	const rivalry = 7
	return slices.ContainsFunc(c.sites, func(s Site) bool {
		switch s.Kind {
		case SiteAerodrome:
			return slices.ContainsFunc(way, geom.Around(s.At, 0.97*s.Radius).Contains)
		case SiteBridge, SiteCrossing:
			for _, river := range c.rivers {
				near := func(over geom.Crossing) bool { return over.At.Distance(s.At) < rivalry }
				if slices.ContainsFunc(way.Crossings(river), near) {
					return true
				}
			}
		default:
		}
		return way.Distance(s.At) < 0.97*s.Radius
	})
}

// joinGates leads a lane from each gate to the nearest junction ahead that it can reach.
func (c *country) joinGates(junctions []geom.Point) {
	const mostTries = 4
	for _, gate := range c.gates {
		ahead := slices.DeleteFunc(slices.Clone(junctions), func(p geom.Point) bool {
			return p.Sub(gate.At).Unit().Dot(gate.Ahead) < 0.5
		})
		slices.SortFunc(ahead, func(a, b geom.Point) int { return cmp.Compare(a.Distance(gate.At), b.Distance(gate.At)) })
		for _, junction := range ahead[:min(len(ahead), mostTries)] {
			if c.lane(gate.At, junction) {
				break
			}
		}
	}
}
