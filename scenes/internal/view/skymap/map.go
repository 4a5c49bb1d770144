// Package skymap draws a dogfight. Its events wait in a queue and are shown one act at a time: a sweep of flight, a
// roll of dice, a burst of fire. Each event leaves its aircraft as the rules did, so the map needs no battle.
package skymap

import (
	"cmp"
	"math"
	"slices"

	"sabreandbullet/rules/dogfight"
	"sabreandbullet/rules/mission"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/scenes/internal/view"
	"sabreandbullet/sprites"
)

const (
	// CellZoom is the size of a cell, in layout units, when nothing calls for a wider view.
	CellZoom = 32
	// craftCells is the width of an aircraft's art in cells, and leastCraftSize its least in layout units.
	craftCells     = 2.1
	leastCraftSize = 46
	// border is how many cells of bare table the camera may show round the map.
	border = 3
	// cameraSpeed is how fast the picture may move, in layout units a second.
	cameraSpeed = 1500
)

// Craft is an aircraft as far as playback has got.
type Craft struct {
	dogfight.Aircraft
	Person view.Person
	// Commanded is set for an aircraft that a player gives orders to.
	Commanded bool
	// Hunting, Signature and Flinches are what is known of how its pilot fights.
	Hunting   mission.Hunting
	Signature dogfight.Talent
	Flinches  bool
	// Fleeing is set by a screen that knows him to be running for home.
	Fleeing bool

	attitude attitude
	trail    []ui.Point
	spinning bool
	// stunting is in the middle of a figure, where it has no one speed or heading.
	stunting bool
	// doomed is down by the rules, but still falling while its crew gets out.
	doomed, wrecked bool
	// absence fades out an aircraft that has withdrawn, from 0 to 1.
	absence float64
	// puff counts down to the next puff of smoke.
	puff  float64
	kills int
}

// Paint is the side whose colours the aircraft wears.
func (c *Craft) Paint() sprites.Side { return sprites.Side(c.Side) }

// Place is where the aircraft is drawn, in cells.
func (c *Craft) Place() ui.Point { return c.attitude.at }

func (c *Craft) airborne() bool { return !c.wrecked && c.absence < 1 }

// CellCentre is the middle of a cell in world units.
func CellCentre(c dogfight.Cell) ui.Point { return ui.Pt(float64(c.X)+0.5, float64(c.Y)+0.5) }

// CellAt is the cell that holds a world point.
func CellAt(p ui.Point) dogfight.Cell {
	return dogfight.Cell{X: int(math.Floor(p.X)), Y: int(math.Floor(p.Y))}
}

// HeadingAngle is a heading in radians, clockwise from north.
func HeadingAngle(h dogfight.Heading) float64 { return float64(h) * math.Pi / 4 }

// Map shows a dogfight, and knows of it only through its events.
type Map struct {
	view.Board
	Craft []*Craft
	Order []dogfight.Draw
	// Mover is the aircraft whose turn it is; nil before the first.
	Mover *Craft
	// Quiet leaves out sound, dice and names, for a battle behind a menu.
	Quiet bool
	// LeastCraft, unless zero, is the least width of an aircraft in place of the usual one.
	LeastCraft float64

	Framer Framer

	sky    dogfight.Sky
	perils []dogfight.Peril
	playback
}

// New shows a mission as it stands before its first event.
func New(m *mission.Mission) *Map {
	s := &Map{Board: view.Board{Mission: m, Scenery: Scenery(m)}, sky: m.SkyState().Sky}
	// The widest view is for a mover who is hunted from opposite sides.
	s.Camera = view.Camera{World: s.area().Inset(-border, -border-1), MinZoom: 6, MaxZoom: 64}
	s.Camera.TopSpeed = cameraSpeed
	s.Rewind()
	return s
}

// Rewind forgets all that has been played, and shows the mission's start.
func (s *Map) Rewind() {
	state := s.Mission.SkyState()
	s.Craft, s.Round, s.Order, s.Mover = nil, state.Round, state.Order, nil
	s.playback, s.Notes = playback{}, view.Notes{}
	s.Story, s.perils = view.NewStory(s.Mission, s), nil
	s.Particles.Clear()
	s.Framer = Framer{Open: s.Framer.Open, board: &s.Board}
	numbers := s.Mission.Namesakes()
	for _, a := range state.Aircraft {
		unit, _ := s.Mission.Sky.Unit(a.ID)
		c := &Craft{Aircraft: a, Person: view.Person{ID: unit.Pilot, Typed: unit.Name, Number: numbers[string(a.ID)]}}
		c.attitude, c.Commanded = level(a.Pose), a.Machine.Piloted() && s.Mission.CommanderOf(unit) == mission.Human
		c.Hunting, c.Flinches = s.Mission.Hunting(unit), a.Machine.Piloted() && s.Mission.Flinches(unit)
		c.Signature, _ = s.Mission.Signature(unit)
		if a.Status == dogfight.Awaited {
			c.absence = 1
		}
		if unit.Pilot == "" && unit.Name == "" {
			c.Person.Machine, c.Person.Unmanned = unit.Type, !a.Machine.Piloted()
		}
		s.Craft = append(s.Craft, c)
	}
}

func (c *Craft) grounded() bool { return c.Machine.Class == dogfight.Ground }

// sizeOf is the width of a unit's art on the screen: that of an aircraft, unless it covers several cells.
func (s *Map) sizeOf(c *Craft) float64 {
	const margin = 1.25 // the art does not fill its box, and a diagonal is longer
	return max(s.CraftSize(), float64(max(c.Machine.Length, c.Machine.Span))*s.Camera.Zoom()*margin)
}

func level(p dogfight.Pose) attitude {
	return attitude{at: CellCentre(p.At), angle: HeadingAngle(p.Heading)}
}

func (s *Map) area() ui.Rect { return ui.R(0, 0, float64(s.sky.Width), float64(s.sky.Height)) }

// Find returns an aircraft by its id.
func (s *Map) Find(id dogfight.ID) *Craft {
	return s.Craft[slices.IndexFunc(s.Craft, func(c *Craft) bool { return c.ID == id })]
}

// CraftSize is the width of an aircraft's art on the screen.
func (s *Map) CraftSize() float64 {
	// In the widest views, aircraft that kept their least size would hide one another.
	const mostCells = 5
	return max(craftCells*s.Camera.Zoom(), min(cmp.Or(s.LeastCraft, leastCraftSize), mostCells*s.Camera.Zoom()))
}

// Update shows the sky in port, and lets seconds of animation pass.
func (s *Map) Update(f *ui.Frame, port ui.Rect, seconds float64) {
	s.Camera.Loose = !s.Quiet
	if s.Camera.Port = port; s.Camera.Zoom() == 0 {
		s.ShowAll()
	}
	if s.CatchUp {
		s.Skip(f)
		s.CatchUp = false
	}
	if s.Busy() && seconds > 0 && !s.Quiet {
		f.Stir()
	}
	s.advance(f, seconds)
	ambient := seconds
	if !s.Quiet {
		ambient *= f.Liveliness()
	}
	for _, c := range s.Craft {
		s.idle(c, ambient)
	}
	s.Particles.Advance(ambient)
	s.Notes.Advance(seconds)
	s.Framer.keepSubject()
	s.Camera.Step(seconds, s.Calm)
	if !s.Quiet {
		s.hum(f)
	}
}

// idle keeps an aircraft spinning, smoking or burning while nothing else moves it.
func (s *Map) idle(c *Craft, seconds float64) {
	const spinRate, spinHeight = 7, -0.3
	if c.spinning && c.Machine.Piloted() {
		c.attitude.angle += spinRate * seconds
		c.attitude.height += (spinHeight - c.attitude.height) * min(2*seconds, 1)
		c.attitude.pitch += (0.6 - c.attitude.pitch) * min(4*seconds, 1)
	}
	if c.puff -= seconds; c.puff <= 0 {
		c.puff = s.smoke(c)
	}
}

// OfCell is where the centre of a cell is on the screen.
func (s *Map) OfCell(cell dogfight.Cell) ui.Point { return s.Camera.ToScreen(CellCentre(cell)) }
