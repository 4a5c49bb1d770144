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
	key := approachKey{a.NextMP(), a.Straight, a.Heading%2 == 1, s.needsSteadyAim(a.Profile), a.Machine.Gun.Range}
	approaches.Lock()
	table := approaches.tables[key]
	approaches.Unlock()
	if table == nil {
		table = key.tabulate()
		approaches.Lock()
		if approaches.tables == nil || len(approaches.tables) >= roomFor(mostApproaches) {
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
	grid := field{radius: int(key.speed), side: 2*int(key.speed) + 1}
	plain, bold := key.arrivals(&grid, false), key.arrivals(&grid, true)
	none := make([]uint8, len(plain))
	for axis := range Heading(headings / 2) {
		clear(best)
		ways := [2]Heading{axis, axis.Reversed()}
		var sights [2][][]sight
		var rim [2]int
		for k, h := range ways {
			sights[k], rim[k] = sightsOf(&gun, h, side)
		}
		// Bold flying adds to what plain flying reaches.
		for tier, arrivals := range [2][2][]uint8{{none, plain}, {plain, bold}} {
			for k, h := range ways {
				grid.around(Cell{}, grid.radius, func(c Cell, north int) {
					left := min(arrivals[1][north+int(h)], uint8(len(sights[k])))
					if left <= arrivals[0][north+int(h)] {
						return
					}
					at, fresh := len(best)/2+c.Y*side+c.X, sights[k][left-1]
					// A Run begun a cell sooner is as good on all but what was out of its range.
					if behind := c.Ahead(h, -1); behind.Distance(Cell{}) <= grid.radius && arrivals[1][grid.place(behind.X, behind.Y, h)] > left {
						fresh = fresh[:rim[k]]
					}
					for _, sight := range fresh {
						best[at+sight.offset] = max(best[at+sight.offset], sight.pass)
					}
				})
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
// The first of them, as many as rim, lie at the gun's full range.
func sightsOf(gun *Gun, h Heading, side int) (sights [][]sight, rim int) {
	sector := Sky{}.Sector(*gun, Pose{Heading: h})
	for i, target := range sector {
		if target.At.Distance(Cell{}) == gun.Reach(Long) {
			sector[i], sector[rim] = sector[rim], target
			rim++
		}
	}
	sights = make([][]sight, gun.Reach(Long)-gun.Reach(Close)+1)
	for left := range sights {
		sights[left] = make([]sight, len(sector))
	}
	for i, target := range sector {
		last := target.Band
		for left := range sights {
			last = max(last, Sky{}.frontBand(gun, Pose{At: Cell{}.Ahead(h, left), Heading: h}, target.At))
			sights[left][i] = sight{target.At.Y*side + target.At.X, passOf[target.Band][last]}
		}
	}
	return sights, rim
}

// arrivals gives, for each place that can be fired from, the most MP left there, plus 1.
func (key approachKey) arrivals(grid *field, bold bool) []uint8 {
	toTurn, figures := maneuvers[Left].NeedsStraight, []StepKind{CombatLeft, CombatRight}
	if bold {
		toTurn, figures = maneuvers[SteepLeft].NeedsStraight, append(figures, SplitS)
	}
	arrivals := make([]uint8, grid.side*grid.side*headings)
	seen := make([]uint8, 1<<(keySeries-keyHeading)) // by place: a bit for each straight count
	marks := func(k flightKey) *uint8 { return &seen[k&(1<<keySeries-1)>>keyHeading] }
	byLeft := make([][]flightKey, key.speed+1)
	reach := func(k flightKey, left int) {
		if *marks(k)>>k.straight() == 0 {
			byLeft[left] = append(byLeft[left], k)
		}
	}
	start := Pose{Straight: key.straight}
	if key.diagonal {
		start.Heading = NorthEast
	}
	reach(keyOf(start, 0, 0), int(key.speed))
	for left := int(key.speed); left >= 0; left-- {
		for len(byLeft[left]) > 0 {
			k := byLeft[left][0]
			byLeft[left] = byLeft[left][1:]
			if *marks(k)>>k.straight() != 0 {
				continue // it has been here as soon, and as free to turn
			}
			*marks(k) |= 1 << k.straight()
			at, h := k.at(), k.heading()
			if most := &arrivals[grid.place(at.X, at.Y, h)]; *most == 0 && (!key.steady || k.straight() >= steadyCount) {
				*most = uint8(left + 1)
			}
			if left > 0 {
				reach(k.flown(), left-1)
			}
			if k.straight() >= toTurn {
				reach(k.turned(-1), left)
				reach(k.turned(+1), left)
			}
			for _, kind := range figures {
				if m := &maneuvers[kind]; left >= m.MP && key.speed >= m.NeedsSpeed {
					reach(keyOf(Pose{At: at, Heading: h}.after(Step{Kind: kind}), 0, 0), left-m.MP)
				}
			}
		}
	}
	return arrivals
}
