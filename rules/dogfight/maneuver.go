package dogfight

// Speeds that the rules name.
const (
	StallSpeed    Speed = 5  // anything slower stalls (A5.1)
	spinSpeed     Speed = 10 // after pulling out of a spin (A6.3)
	overspeedStep       = 5  // one die of damage for every so much too fast (A5.2)
)

// steadyCount is the highest straight count that any rule asks for.
const steadyCount = 3

// Maneuver is a row of the table of turns and figures (A4).
type Maneuver struct {
	NeedsStraight int
	NeedsSpeed    Speed
	MP            int // a loop costs its X more
	SpeedChange   Speed
	Piloting      bool
	Vigor         bool
	Figure        bool

	pilotingModifier int
	side             int // -1 for left, +1 for right
}

var maneuvers = [stepKinds]Maneuver{
	Left:        {NeedsStraight: 3, side: -1},
	Right:       {NeedsStraight: 3, side: +1},
	SteepLeft:   {NeedsStraight: 2, Vigor: true, side: -1},
	SteepRight:  {NeedsStraight: 2, Vigor: true, side: +1},
	CombatLeft:  {Figure: true, NeedsSpeed: 12, MP: 8, SpeedChange: -10, side: -1},
	CombatRight: {Figure: true, NeedsSpeed: 12, MP: 8, SpeedChange: -10, side: +1},
	Immelmann:   {Figure: true, NeedsSpeed: 15, MP: 6, SpeedChange: -10, Piloting: true, Vigor: true},
	SplitS:      {Figure: true, MP: 6, SpeedChange: +8, Piloting: true, Vigor: true},
	BarrelRoll:  {Figure: true, MP: 6, Piloting: true},
	Loop:        {Figure: true, NeedsSpeed: 15, MP: 10, Piloting: true, pilotingModifier: -2, Vigor: true},
}

// Maneuver is what a turn or figure needs and costs. It is zero for other steps.
func (k StepKind) Maneuver() Maneuver { return maneuvers[k] }

func (m *Maneuver) checked() bool { return m.Piloting || m.Vigor }

// series is the side of the series of steep turns that is open, or 0 (A4.2).
type series int8

// after returns the series after a maneuver, and whether the open one covers its Vigor check.
func (s series) after(m *Maneuver) (next series, covered bool) {
	switch {
	case m.Figure:
		return 0, false
	case int(s) == m.side:
		return s, true
	case m.Vigor:
		return series(m.side), false
	}
	return 0, false
}

// strain is the modifier of a maneuver's Vigor check (A4.1).
func strain(entry Speed) int {
	switch {
	case entry <= 8:
		return +2
	case entry <= 12:
		return +1
	case entry <= 16:
		return 0
	}
	return -1
}

const (
	figureReach     = 3 // cells from the entry to the midpoint of a straight figure
	combatTurnCells = 5
)

func (s Step) cost() int {
	if s.Kind == Fly || s.Kind == Loop {
		return maneuvers[s.Kind].MP + s.Cells
	}
	return maneuvers[s.Kind].MP
}

// after is the pose that a step leads to if all goes well.
func (p Pose) after(step Step) Pose {
	side := maneuvers[step.Kind].side
	switch step.Kind {
	case Fly:
		return Pose{p.At.Ahead(p.Heading, step.Cells), p.Heading, min(p.Straight+step.Cells, steadyCount)}
	case Left, Right, SteepLeft, SteepRight:
		return Pose{At: p.At, Heading: p.Heading.Turned(side)}
	case CombatLeft, CombatRight:
		for i := range combatTurnCells {
			p.At = p.At.Ahead(p.Heading.Turned(i*side), 1)
		}
		return Pose{At: p.At, Heading: p.Heading.Reversed()}
	case Immelmann, SplitS:
		return Pose{At: p.At, Heading: p.Heading.Reversed()}
	case BarrelRoll:
		return Pose{p.At.Ahead(p.Heading, 2*figureReach), p.Heading, steadyCount}
	case Loop:
		return Pose{At: p.At.Ahead(p.Heading, -step.Cells), Heading: p.Heading}
	default:
		return p
	}
}

// midpoint is where a failed maneuver spins (A4.4).
func (p Pose) midpoint(step Step) Cell {
	switch step.Kind {
	case Immelmann, SplitS, BarrelRoll:
		return p.At.Ahead(p.Heading, figureReach)
	case Loop:
		return p.At.Ahead(p.Heading, -(step.Cells / 2))
	default:
		return p.At
	}
}

// cells lists the cells that a step enters, in order.
func (p Pose) cells(step Step) []Cell {
	switch step.Kind {
	case CombatLeft, CombatRight:
		cells := make([]Cell, combatTurnCells)
		for i := range cells {
			p.At = p.At.Ahead(p.Heading.Turned(i*maneuvers[step.Kind].side), 1)
			cells[i] = p.At
		}
		return cells
	case Immelmann, SplitS:
		top := p.midpoint(step)
		return append(line(p.At, top), line(top, p.At)...)
	default:
		return line(p.At, p.after(step).At)
	}
}

// line lists the cells after one cell up to another that lies along a heading.
func line(from, to Cell) []Cell {
	var cells []Cell
	for i := range from.Distance(to) {
		cells = append(cells, from.Ahead(from.Bearing(to), i+1))
	}
	return cells
}
