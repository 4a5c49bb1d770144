package draft

import (
	"math"

	"sabreandbullet/rules/mission"
)

// Point is on the map, in cells or metres: X grows east and Y south.
type Point struct{ X, Y float64 }

func (p Point) plus(q Point) Point     { return Point{p.X + q.X, p.Y + q.Y} }
func (p Point) minus(q Point) Point    { return Point{p.X - q.X, p.Y - q.Y} }
func (p Point) times(k float64) Point  { return Point{p.X * k, p.Y * k} }
func (p Point) dot(q Point) float64    { return p.X*q.X + p.Y*q.Y }
func (p Point) from(q Point) float64   { return math.Hypot(p.X-q.X, p.Y-q.Y) }
func toward(radians float64) Point     { return Point{math.Cos(radians), math.Sin(radians)} }
func clamp[T ~int](n, least, most T) T { return max(min(n, most), least) }

// Tool is something that a press on the map adds.
type Tool string

// The tools. AddRoad leads the road on from its end, and AddWaypoint the route of the target that is picked.
const (
	AddBlue     Tool = "blue"
	AddRed      Tool = "red"
	AddTarget   Tool = "target"
	AddWaypoint Tool = "waypoint"
	AddCloud    Tool = "cloud"
	AddPlace    Tool = "place"
	AddFront    Tool = "front"
	AddRoad     Tool = "road"
	AddSideRoad Tool = "side_road"
	AddHazard   Tool = "hazard"
	AddSetPiece Tool = "set_piece"
)

func (t Tool) side() mission.Side {
	if t == AddBlue {
		return mission.Blue
	}
	return mission.Red
}

// Handle is a point by which something is dragged: a thing itself, or one of its keys, such as its heading.
type Handle struct {
	Path Path
	At   Point
	// Angle is the direction of the road there, in radians clockwise from east.
	Angle float64
}

// Tools lists those of the mission's game, but for AddWaypoint.
func (d *Draft) Tools() []Tool { return games.Of(d.now.Game).tools }

// Handles lists what can be dragged, with the uppermost last. Those of the picked thing's keys stand an arm from it.
func (d *Draft) Handles(arm float64) []Handle {
	return games.Of(d.now.Game).handles(d.now, d.Picked, arm)
}

// Under is the cloud, the place or the stretch of road within some reach of a point; else the whole mission.
func (d *Draft) Under(at Point, reach float64) Path {
	return games.Of(d.now.Game).under(d.now, at, reach)
}

// Ground is a mission that can be played and has the version's land; nil if the road cannot be laid.
func (v *Version) Ground() *mission.Mission { return games.Of(v.Game).ground(v) }

// Add uses a tool at a point, and picks what it has made.
func (d *Draft) Add(tool Tool, at Point) (err error) {
	var made Path
	next := d.now.changed(func(m *mission.Mission) { made, err = d.add(d.now, m, tool, at) })
	if err == nil {
		d.commit(next)
		d.Picked = made
	}
	return err
}

func (d *Draft) add(v *Version, m *mission.Mission, tool Tool, at Point) (Path, error) {
	made, err := games.Of(m.Game).add(v, m, tool, at, d.Picked)
	if tool == AddPlace && d.PlaceName != nil {
		*Part[mission.Text](m, made.To("name")) = d.PlaceName(made.Index() + 1)
	}
	return made, err
}

// Drag moves a handle, which keeps the path that it had when the drag began. [Draft.End] lets go of it.
func (d *Draft) Drag(handle Path, to Point) {
	from := d.begin(handle)
	d.now = from.changed(func(m *mission.Mission) { d.Picked = games.Of(m.Game).move(from, m, handle, to).Owner() })
}

// Remove takes the picked thing out, with all that names it. A bend is straightened.
func (d *Draft) Remove() {
	gone := d.Picked
	if gone == "" {
		return
	}
	d.commit(d.now.changed(func(m *mission.Mission) { games.Of(m.Game).remove(m, gone) }).mended(d.now, "", gone))
	if d.Picked = ""; gone.Thing() == Waypoint {
		d.Picked = gone.Up().Owner()
	}
}

// Reseed gives the mission other scenery and dice.
func (d *Draft) Reseed(seed int64) {
	d.commit(d.now.changed(func(m *mission.Mission) { m.Seed = seed }))
}
