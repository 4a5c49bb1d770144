package draft

import (
	"math"
	"reflect"
	"slices"

	"sabreandbullet/rules/mission"
	"sabreandbullet/rules/pursuit"
)

// Lengths in metres.
const (
	segmentMetres = int(pursuit.SegmentLength / pursuit.Metre)
	markMetres    = segmentMetres / 2
	// laneOffset is how far from the middle of the road a lane's handles stand.
	laneOffset = 5
)

// firstRoad has a loop, across which a side road fits.
var firstRoad = []int{0, 0, 0, 0, 0, 0, -70, 0, 0, 70, 0, 70, 0, 0, -70, 0, 0, 45, 0, 0, 0, -60, 0, 0, 0, 0}

func blankRoad(c *mission.Catalogue, seed int64) (*mission.Mission, error) {
	setup := c.DefaultRoadSetup(1)
	setup.Seed = seed
	m, err := c.RoadSkirmish(setup)
	if err != nil {
		return nil, err
	}
	m.Road.Course, m.Road.Layout = "", &mission.Course{}
	for _, turn := range firstRoad {
		m.Road.Layout.Road = append(m.Road.Layout.Road, pursuit.Ground{Turn: turn})
	}
	return m, nil
}

// bare is a copy of all that a file gives of a course.
func bare(c *mission.Course) *mission.Course {
	return copyOf(&mission.Course{Layout: c.Layout, Hazards: c.Hazards, SetPieces: c.SetPieces})
}

// designed is a copy of the course that a mission names; nil if there is none.
func designed(m *mission.Mission) *mission.Course {
	courses := m.Catalogue().Courses
	if i := slices.IndexFunc(courses, func(c mission.Course) bool { return c.ID == m.Road.Course }); i >= 0 {
		return bare(&courses[i])
	}
	return nil
}

func openRoad(m *mission.Mission) bool {
	r := m.Road
	switch {
	case r.Course != "" && r.Layout != nil:
		return false
	case r.Layout == nil:
		r.Layout = designed(m)
	}
	return r.Layout != nil && courseOf(m) != nil
}

// settleRoad makes a designed course the mission's own, once it has been changed.
func settleRoad(m *mission.Mission) {
	if m.Road.Course != "" && !reflect.DeepEqual(designed(m), bare(m.Road.Layout)) {
		m.Road.Course = ""
	}
}

func writtenRoad(m *mission.Mission) *mission.Mission {
	if m = m.Clone(); m.Road.Course != "" {
		m.Road.Layout = nil
	}
	return m
}

// courseOf lays a road as well as it can be: if need be with side roads that miss it, or without them.
func courseOf(m *mission.Mission) *pursuit.Course {
	layout := m.Road.Layout.Layout
	course, err := pursuit.Lay(layout)
	if err != nil {
		course, err = pursuit.Sketch(layout)
	}
	if layout.Sides = nil; err != nil {
		course, _ = pursuit.Lay(layout) // nil if there is no road at all
	}
	return course
}

// Course is a pursuit's road on the map, even if it has mistakes.
func (v *Version) Course() *pursuit.Course { return v.course() }

// roadGround keeps the course, its places and the weather, and sets the first machine on it that can start there.
func roadGround(v *Version) *mission.Mission {
	m, c := copyOf(writtenRoad(v.Mission)), v.Catalogue()
	r := m.Road
	m.Objectives, m.Triggers, r.Quarry = []mission.Objective{{Kind: mission.Reach, Place: mission.CourseEnd}}, nil, ""
	r.Places = slices.DeleteFunc(r.Places, func(p mission.RoadPlace) bool { return p.Segment() > v.Course().Goal })
	if r.Layout != nil {
		r.Layout.Hazards = nil
	}
	theatre, _ := c.ChooseTheatre(r.Theatre)
	for _, machine := range machines(c) {
		if machine.Class != pursuit.Fixed && slices.Contains(theatre.Classes, machine.Class) {
			r.Vehicles = []mission.RoadUnit{{ID: "first", Type: machine.ID, Speed: machine.TopSpeed}}
			break
		}
	}
	ground, _ := m.Examine()
	return ground
}

func machines(c *mission.Catalogue) []mission.Vehicle { return slices.Concat(c.Vehicles, c.Craft) }

func roadUnits(m *mission.Mission) (units []Unit) {
	for i, u := range m.Road.Vehicles {
		units = append(units, Unit{vehicleList.Item(i), u.ID, u.Type, u.Driver, u.Name, u.Side})
	}
	return units
}

func roadSites(m *mission.Mission) []Site {
	sites := []Site{{ID: mission.CourseEnd}}
	for i, p := range m.Road.Places {
		sites = append(sites, Site{roadPlaceList.Item(i), p.ID, p.Name})
	}
	return sites
}

// wellAlong is past the middle of the course, where no side road goes round.
func wellAlong(v *Version) Point {
	c := v.Course()
	id := c.Goal * 2 / 3
	for _, f := range c.Forks {
		if f.From < id && id < f.To {
			id = f.To
		}
	}
	return handleAt(c, "", id, markMetres, 0).At
}

// handleAt stands some metres along a segment, and some to the right. A segment that the course lacks is its last.
func handleAt(c *pursuit.Course, p Path, id pursuit.SegmentID, metres int, right float64) Handle {
	if id < 0 || int(id) >= len(c.Segments) {
		id = c.Goal
	}
	pose := c.Pose(pursuit.Place{Segment: id, Along: pursuit.Distance(metres) * pursuit.Metre}, right)
	return Handle{p, Point{pose.X, pose.Y}, pose.Angle}
}

// handleAlong stands some metres along the main road, or along a side road if they count from 1.
func handleAlong(c *pursuit.Course, p Path, branch, metres int, right float64) Handle {
	first, last := pursuit.SegmentID(0), c.Goal
	if branch > 0 && branch <= len(c.Forks) {
		first, last = c.Forks[branch-1].First, c.Forks[branch-1].Last
	}
	return handleAt(c, p, min(first+pursuit.SegmentID(metres/segmentMetres), last), metres%segmentMetres, right)
}

// StretchOf is the path of a segment.
func (v *Version) StretchOf(id pursuit.SegmentID) Path {
	for i, f := range v.Course().Forks {
		if f.First <= id && id <= f.Last {
			return sideList.Item(i).To("road").Item(int(id - f.First))
		}
	}
	return mainRoad.Item(int(id))
}

// bendHandles are on every bend and the road's end, in the middle of each straight, and on the stretch that is picked.
func bendHandles(v *Version, picked Path) (handles []Handle) {
	c, road := v.Course(), v.Road.Layout.Road
	for i := 1; i < len(road); i++ {
		p, id := mainRoad.Item(i), pursuit.SegmentID(i)
		before, after := anchors(road, i)
		switch {
		case id == c.Goal:
			handles = append(handles, handleAt(c, p, id, segmentMetres, 0))
		case road[i].Turn != 0, p == picked, after-before > 3 && i == (before+after+1)/2:
			handles = append(handles, handleAt(c, p, id, markMetres, 0))
		}
	}
	return handles
}

func roadHandles(v *Version, picked Path, _ float64) []Handle {
	c, r := v.Course(), v.Road
	handles := bendHandles(v, picked)
	for i, side := range r.Layout.Sides {
		p := sideList.Item(i)
		handles = append(handles, handleAt(c, p.To("from"), side.From, 0, 0), handleAt(c, p.To("to"), side.To, 0, 0))
	}
	for i, p := range r.Places {
		handles = append(handles, handleAlong(c, roadPlaceList.Item(i), 0, p.At, 0))
	}
	for i, p := range r.Layout.SetPieces {
		handles = append(handles, handleAt(c, setPieceList.Item(i), p.Segment, markMetres, 0))
	}
	for i, h := range r.Layout.Hazards {
		handles = append(handles, handleAt(c, hazardList.Item(i), h.Segment, markMetres+10, 0))
	}
	for i, u := range r.Vehicles {
		right := float64(laneOffset)
		if u.LeftLane {
			right = -right
		}
		handles = append(handles, handleAlong(c, vehicleList.Item(i), u.Branch, u.At, right))
	}
	return handles
}

// spot is the point of a road that is nearest to some other.
type spot struct {
	segment pursuit.SegmentID
	// metres are from the start of its road, which is the main one if branch is 0.
	branch, metres int
	left           bool
	away           float64
}

// nearest looks along the main road, and along the side roads too if it may.
func nearest(c *pursuit.Course, to Point, sideRoads bool) spot {
	const stride = 5
	best := spot{away: math.Inf(1)}
	look := func(branch int, first, last pursuit.SegmentID) {
		for metres := 0; metres < int(last-first+1)*segmentMetres; metres += stride {
			h := handleAlong(c, "", branch, metres, 0)
			if away := h.At.from(to); away < best.away {
				left := to.minus(h.At).dot(toward(h.Angle+math.Pi/2)) < 0
				best = spot{first + pursuit.SegmentID(metres/segmentMetres), branch, metres, left, away}
			}
		}
	}
	look(0, 0, c.Goal)
	for i, f := range c.Forks {
		if sideRoads {
			look(i+1, f.First, f.Last)
		}
	}
	return best
}

func underRoad(v *Version, at Point, reach float64) Path {
	if s := nearest(v.Course(), at, true); s.away < max(reach, 2*laneOffset) {
		return v.StretchOf(s.segment)
	}
	return ""
}

// newVehicle is of the type and at the speed that its side, or else the other, got last.
func newVehicle(m *mission.Mission, side mission.Side) mission.RoadUnit {
	like := mission.RoadUnit{Side: side.Other(), Type: m.Catalogue().Vehicles[0].ID}
	for _, u := range m.Road.Vehicles {
		if u.Side == side || like.Side != side {
			like = u
		}
	}
	u := mission.RoadUnit{ID: freshID(Thing(side.String()), 1, unitIDs(m)), Side: side}
	u.Type, u.Speed, u.Echelon = like.Type, like.Speed, like.Echelon
	if like.Driver != "" {
		u.Driver = newcomer(m, side)
	}
	return u
}

func addToRoad(v *Version, m *mission.Mission, tool Tool, at Point, _ Path) (made Path, _ error) {
	switch tool {
	case AddRoad:
		return leadOn(m, at), nil
	case AddSideRoad:
		return addSideRoad(m, nearest(v.Course(), at, false).segment)
	case AddHazard:
		cart := mission.CourseHazard{RoadHazard: mission.RoadHazard{Kind: pursuit.Cart}}
		cart.SetDefaults()
		made = push(m, hazardList, cart)
	case AddSetPiece:
		m.Road.SetPieces = true
		made = push(m, setPieceList, pursuit.SetPiece{Kind: pursuit.Train, Segment: pursuit.NoSegment})
	case AddPlace:
		made = push(m, roadPlaceList, mission.RoadPlace{ID: freshID(Place, 1, placeIDs(m))})
	default:
		made = push(m, vehicleList, newVehicle(m, tool.side()))
	}
	return moveOnRoad(v, m, made, at), nil
}

func moveOnRoad(v *Version, m *mission.Mission, handle Path, to Point) Path {
	r, i, thing := m.Road, handle.Owner().Index(), handle.Thing()
	if thing == Stretch {
		return mainRoad.Item(dragBend(m, i, to))
	}
	s := nearest(v.Course(), to, thing == Vehicle || thing == Hazard)
	switch thing {
	case Vehicle:
		u := &r.Vehicles[i]
		u.Branch, u.At, u.LeftLane = s.branch, s.metres, s.left
		if u.Machine(m.Catalogue()).Class == pursuit.Fixed {
			u.At -= u.At % markMetres
		}
	case Place:
		r.Places[i].At = s.metres
	case Hazard:
		r.Layout.Hazards[i].Segment = s.segment
	case SetPiece:
		unstage(m, i)
		r.Layout.SetPieces[i].Segment = min(max(s.segment, 1), v.Course().Goal)
		stage(m, handle)
	default:
		*Part[pursuit.SegmentID](m, handle) = pursuit.SegmentID((s.metres + markMetres) / segmentMetres)
		refit(m, i)
	}
	return handle
}

// footing is the feature that each kind of set piece stands on.
var footing = map[pursuit.SetPieceKind]pursuit.Feature{
	pursuit.Train: pursuit.Crossing, pursuit.Drawbridge: pursuit.Bridge,
}

func groundOf(m *mission.Mission, p pursuit.SetPiece) *pursuit.Ground {
	if road := m.Road.Layout.Road; p.Segment >= 0 && int(p.Segment) < len(road) {
		return &road[p.Segment]
	}
	return &pursuit.Ground{}
}

// stage gives a set piece the crossing or the bridge that it needs, and a round.
func stage(m *mission.Mission, piece Path) {
	const usualRound = 4
	p := Part[pursuit.SetPiece](m, piece)
	if feature, needs := footing[p.Kind]; needs {
		if groundOf(m, *p).Feature = feature; p.Round == 0 {
			p.Round = usualRound
		}
	}
}

// unstage takes a set piece's crossing or bridge along with it, unless that is a landmark.
func unstage(m *mission.Mission, i int) {
	p := m.Road.Layout.SetPieces[i]
	if g := groundOf(m, p); g.Feature == footing[p.Kind] && g.Landmark == "" {
		g.Feature = ""
	}
}

func removeFromRoad(m *mission.Mission, thing Path) {
	switch i := thing.Index(); {
	case thing.Up() == mainRoad:
		removeStretch(m, i)
	case thing.Within(sideList):
		for thing.Up() != sideList {
			thing = thing.Up()
		}
		removeSideRoad(m, thing.Index())
	case thing.Thing() == SetPiece:
		unstage(m, i)
		erase(m, thing)
	default:
		erase(m, thing)
	}
}

// Neighbour is the stretch so many on from the picked one, if its road has that.
func (d *Draft) Neighbour(by int) (Path, bool) {
	p := d.Picked.Up().Item(d.Picked.Index() + by)
	return p, d.Picked.Thing() == Stretch && d.Has(p)
}

// Spread gives the next stretch the picked one's surface, width and roadside, and picks it.
func (d *Draft) Spread() {
	next, found := d.Neighbour(1)
	if !found {
		return
	}
	d.commit(d.now.changed(func(m *mission.Mission) {
		from, to := Part[pursuit.Ground](m, d.Picked), Part[pursuit.Ground](m, next)
		to.Surface, to.OffRoad, to.Narrow = from.Surface, from.OffRoad, from.Narrow
		to.Obstacle, to.Hard = from.Obstacle, from.Hard
	}))
	d.Picked = next
}
