package view

import (
	"math"
	"slices"

	"sabreandbullet/rules/dogfight"
	"sabreandbullet/rules/mission"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/sprites"
)

const (
	// CellZoom is the size of a cell, in layout units, when nothing calls for a wider view.
	CellZoom = 32
	// craftCells is the width of an aircraft's art in cells, and leastCraftSize its least in layout units.
	craftCells     = 2.1
	leastCraftSize = 46
	// skyBorder is how many cells of bare table the camera may show round the map.
	skyBorder = 3
	// skyApron is the further room below it, in layout units, for the attacks and the hint.
	skyApron = 70
)

// SkyMargin is the room that the camera leaves round the action, clear of the panels.
var SkyMargin = ui.Pt(130, 130)

// Craft is an aircraft as far as playback has got.
type Craft struct {
	dogfight.Aircraft
	Person Person
	// Commanded is set for an aircraft that a player gives orders to.
	Commanded bool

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
	puff float64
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

// Sky shows a dogfight, and knows of it only through its events.
type Sky struct {
	board
	Craft []*Craft
	Order []dogfight.Draw
	// Mover is the aircraft whose turn it is; nil before the first.
	Mover *Craft
	// Quiet leaves out sound, dice and names, for a battle behind a menu.
	Quiet bool

	sky    dogfight.Sky
	perils []dogfight.Peril
	playback
}

// NewSky shows a mission as it stands before its first event.
func NewSky(m *mission.Mission) *Sky {
	s := &Sky{board: board{mission: m, scenery: LayOut(m)}, sky: m.SkyState().Sky}
	s.Camera = Camera{World: s.area().Inset(-skyBorder, -skyBorder-1), MinZoom: 10, MaxZoom: 64}
	s.Rewind()
	return s
}

// Rewind forgets all that has been played, and shows the mission's start.
func (s *Sky) Rewind() {
	state := s.mission.SkyState()
	s.Craft, s.Round, s.Order, s.Mover = nil, state.Round, state.Order, nil
	s.playback, s.notes = playback{}, notes{}
	s.Story, s.perils = newStory(s.mission, s), nil
	s.particles.Clear()
	nameless := map[string][]*Craft{}
	for _, a := range state.Aircraft {
		unit, _ := s.mission.Sky.Unit(a.ID)
		c := &Craft{Aircraft: a, Person: Person{ID: unit.Pilot, Typed: unit.Name}}
		c.attitude, c.Commanded = level(a.Pose), a.Machine.Piloted() && s.mission.CommanderOf(unit) == mission.Human
		if a.Status == dogfight.Awaited {
			c.absence = 1
		}
		if unit.Pilot == "" && unit.Name == "" {
			c.Person.Machine, c.Person.Unmanned = unit.Type, !a.Machine.Piloted()
			nameless[unit.Type] = append(nameless[unit.Type], c)
		}
		s.Craft = append(s.Craft, c)
	}
	for _, alike := range nameless {
		for i := 0; i < len(alike) && len(alike) > 1; i++ {
			alike[i].Person.Number = i + 1
		}
	}
}

func (c *Craft) grounded() bool { return c.Machine.Class == dogfight.Ground }

// sizeOf is the width of a unit's art on the screen: that of an aircraft, unless it covers several cells.
func (s *Sky) sizeOf(c *Craft) float64 {
	const margin = 1.25 // the art does not fill its box, and a diagonal is longer
	return max(s.CraftSize(), float64(max(c.Machine.Length, c.Machine.Span))*s.Camera.Zoom()*margin)
}

func level(p dogfight.Pose) attitude {
	return attitude{at: CellCentre(p.At), angle: HeadingAngle(p.Heading)}
}

func (s *Sky) area() ui.Rect { return ui.R(0, 0, float64(s.sky.Width), float64(s.sky.Height)) }

// Find returns an aircraft by its id.
func (s *Sky) Find(id dogfight.ID) *Craft {
	return s.Craft[slices.IndexFunc(s.Craft, func(c *Craft) bool { return c.ID == id })]
}

// CraftSize is the width of an aircraft's art on the screen.
func (s *Sky) CraftSize() float64 { return max(craftCells*s.Camera.Zoom(), leastCraftSize) }

// ShowAll aims the camera at every aircraft still flying.
func (s *Sky) ShowAll() {
	var places []ui.Point
	for _, c := range s.Craft {
		if c.airborne() {
			places = append(places, c.Place())
		}
	}
	s.Camera.Frame(SkyMargin, CellZoom, places...)
}

// Update shows the sky in port, and lets seconds of animation pass.
func (s *Sky) Update(f *ui.Frame, port ui.Rect, seconds float64) {
	if s.Covered.H > 0 {
		s.Camera.Covered = max(s.Covered.Right()+s.CraftSize()-SkyMargin.X, 0)
	}
	if !s.Quiet {
		s.Camera.apron = skyApron
	}
	if s.Camera.Port = port; s.Camera.Zoom() == 0 {
		s.ShowAll()
	}
	if s.CatchUp {
		s.Skip(f)
		s.CatchUp = false
	}
	s.advance(f, seconds)
	for _, c := range s.Craft {
		s.idle(c, seconds)
	}
	s.particles.Advance(seconds)
	s.notes.Advance(seconds)
	s.Camera.step(s.Calm)
	if !s.Quiet {
		s.hum(f)
	}
}

// idle keeps an aircraft spinning, smoking or burning while nothing else moves it.
func (s *Sky) idle(c *Craft, seconds float64) {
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
