package dogfight

import "sync"

// Pass is the set of bands in which a straight Run fires. A greater one is deadlier.
type Pass uint8

// The passes.
const (
	NoPass Pass = iota
	PassLong
	PassMedium
	PassLongMedium
	PassClose
	PassMediumClose
	FullPass
	Passes = 7
)

// Bands gives the first and last band of a pass; first is past last for NoPass.
func (p Pass) Bands() (first, last Band) {
	return [Passes]Band{Long, Long, Medium, Long, Close, Medium, Long}[p],
		[Passes]Band{NoBand, Long, Medium, Medium, Close, Close, Close}[p]
}

var passOf = [Close + 1][Close + 1]Pass{
	Long:   {Long: PassLong, Medium: PassLongMedium, Close: FullPass},
	Medium: {Medium: PassMedium, Close: PassMediumClose},
	Close:  {Close: PassClose},
}

// Exposure is the best Runs that an enemy could make on an aircraft: head-on or on
// the tail, and from any side. The bold ones may need steep turns or a reversing figure.
type Exposure struct{ InLine, Any, BoldInLine, BoldAny Pass }

// Approach tells which straight Runs an aircraft could make in its next turn, in
// an open sky with no edges. It is a view of a table that all battles share.
type Approach struct {
	table        *approachTable
	from         Cell
	strideX      int
	strideY      int
	quarterTurns int
}

type approachKey struct {
	speed    Speed
	straight int
	diagonal bool
	steady   bool
	ranges   [3]int
}

// approachTable is for an aircraft at the origin heading N or NE. An entry has
// a Pass for each axis of fire and for any axis: plain in the first word, bold in the second.
type approachTable struct {
	radius int
	passes [][2]uint16
}

const mostApproaches = 400

var approaches struct {
	sync.Mutex
	tables map[approachKey]*approachTable
}

// Approach returns the table for an aircraft as it will start its next turn.
func (s Sky) Approach(a *Aircraft) Approach {
	key := approachKey{a.NextMP(), a.Straight, a.Heading%2 == 1, s.SteadyAim, a.Machine.Gun.Range}
	approaches.Lock()
	table := approaches.tables[key]
	approaches.Unlock()
	if table == nil {
		table = key.tabulate()
		approaches.Lock()
		if approaches.tables == nil || len(approaches.tables) >= mostApproaches {
			approaches.tables = map[approachKey]*approachTable{}
		}
		approaches.tables[key] = table
		approaches.Unlock()
	}
	view := Approach{table: table, from: a.At, quarterTurns: int(a.Heading) / 2}
	view.strideX, view.strideY = turnedStrides(1, 2*table.radius+1, -view.quarterTurns&3)
	return view
}

// On is the exposure of an aircraft in a cell, with a heading.
func (a *Approach) On(c Cell, h Heading) Exposure {
	dx, dy, t := c.X-a.from.X, c.Y-a.from.Y, a.table
	if max(abs(dx), abs(dy)) > t.radius {
		return Exposure{}
	}
	entry := t.passes[len(t.passes)/2+dx*a.strideX+dy*a.strideY]
	shift := passBits * h.Turned(-2*a.quarterTurns).axis()
	const mask = 1<<passBits - 1
	return Exposure{
		Pass(entry[0] >> shift & mask), Pass(entry[0] >> anyAxisShift),
		Pass(entry[1] >> shift & mask), Pass(entry[1] >> anyAxisShift),
	}
}

const (
	passBits     = 3
	anyAxisShift = passBits * headings / 2
)

func (key approachKey) tabulate() *approachTable {
	gun := Gun{Range: key.ranges}
	t := &approachTable{radius: int(key.speed) + gun.Reach(Long)}
	side := 2*t.radius + 1
	t.passes = make([][2]uint16, side*side)
	best := make([]Pass, side*side)
	for tier, bold := range []bool{false, true} {
		arrivals := key.arrivals(bold)
		for axis := range Heading(headings / 2) {
			clear(best)
			for _, h := range []Heading{axis, axis.Reversed()} {
				sights := sightsOf(&gun, h, side)
				for _, arrival := range arrivals[h] {
					at := len(best)/2 + arrival.at.Y*side + arrival.at.X
					for _, sight := range sights[min(arrival.left, len(sights)-1)] {
						best[at+sight.offset] = max(best[at+sight.offset], sight.pass)
					}
				}
			}
			for i, pass := range best {
				entry := &t.passes[i][tier]
				anyAxis := max(*entry>>anyAxisShift, uint16(pass))
				*entry = *entry&(1<<anyAxisShift-1) | uint16(pass)<<(passBits*axis) | anyAxis<<anyAxisShift
			}
		}
	}
	return t
}

type sight struct {
	offset int
	pass   Pass
}

// sightsOf lists, by the MP left, the pass that flying on gives at each cell in the sector.
func sightsOf(gun *Gun, h Heading, side int) [][]sight {
	sights := make([][]sight, gun.Reach(Long)-gun.Reach(Close)+1)
	for _, target := range (Sky{}).Sector(*gun, Pose{Heading: h}) {
		last := target.Band
		for left := range sights {
			last = max(last, Sky{}.frontBand(gun, Pose{At: Cell{}.Ahead(h, left), Heading: h}, target.At))
			sights[left] = append(sights[left], sight{target.At.Y*side + target.At.X, passOf[target.Band][last]})
		}
	}
	return sights
}

type arrival struct {
	at   Cell
	left int
}

// arrivals lists, by heading, each cell that can be fired from, with the most MP left there.
func (key approachKey) arrivals(bold bool) (byHeading [headings][]arrival) {
	steps := []Step{{Kind: Fly, Cells: 1}, {Kind: Left}, {Kind: Right}, {Kind: CombatLeft}, {Kind: CombatRight}}
	if bold {
		steps = append(steps, Step{Kind: SteepLeft}, Step{Kind: SteepRight}, Step{Kind: SplitS})
	}
	grid := field{radius: int(key.speed), side: 2*int(key.speed) + 1}
	const firedFrom = 1 << (steadyCount + 1)
	seen := make([]uint8, grid.side*grid.side*headings) // a bit for each straight count
	byLeft := make([][]Pose, key.speed+1)
	byLeft[key.speed] = []Pose{{Straight: key.straight}}
	if key.diagonal {
		byLeft[key.speed][0].Heading = NorthEast
	}
	for left := int(key.speed); left >= 0; left-- {
		for len(byLeft[left]) > 0 {
			pose := byLeft[left][0]
			byLeft[left] = byLeft[left][1:]
			marks := &seen[grid.place(pose.At.X, pose.At.Y, pose.Heading)]
			if *marks&(firedFrom-1)>>pose.Straight != 0 {
				continue // it has been here as soon, and as free to turn
			}
			*marks |= 1 << pose.Straight
			if *marks&firedFrom == 0 && (Sky{SteadyAim: key.steady}).steady(pose.Straight) {
				*marks |= firedFrom
				byHeading[pose.Heading] = append(byHeading[pose.Heading], arrival{pose.At, left})
			}
			for _, step := range steps {
				if m := &maneuvers[step.Kind]; key.speed >= m.NeedsSpeed && pose.Straight >= m.NeedsStraight && left >= step.cost() {
					byLeft[left-step.cost()] = append(byLeft[left-step.cost()], pose.after(step))
				}
			}
		}
	}
	return byHeading
}
