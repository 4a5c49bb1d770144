package dogfight

import (
	"math"
	"slices"
	"sync"
)

// routes is a graph of the ways to fly one turn from the origin, heading N or NE,
// in an empty sky. All battles share it. Fine routes have every flight of plain
// turns, and of the others those worth a thought in a fight: a series of steep turns
// or one figure, begun early, or a barrel roll that ends the turn. Coarse routes, a
// third as many, have fewer places to turn.
type routes struct {
	nodes []waypoint // in order of flight, and then one more that only ends the last's links
	links []link
	ends  int32 // the first node with no MP left
}

type waypoint struct {
	links    int32 // its first
	x, y     int8
	heading  Heading
	straight uint8
	figure   StepKind // the one flown on the way, or Fly
	series   series
	turns    uint8 // the fewest on any way here
	fresh    bool  // on some way here it has only just become free to turn
}

// link leads to a later node by a step. A steep turn that needs no check is covered.
type link uint32

const (
	linkKindBits = 4
	linkCovered  = 1 << linkKindBits
)

func linkTo(node int32, kind StepKind) link { return link(node)<<(linkKindBits+1) | link(kind) }

func (l link) to() int32      { return int32(l >> (linkKindBits + 1)) }
func (l link) kind() StepKind { return StepKind(l & (linkCovered - 1)) }

// priced tells links apart by their risk.
func (l link) priced() int { return int(l & (2*linkCovered - 1)) }

func (r *routes) from(node int32) []link { return r.links[r.nodes[node].links:r.nodes[node+1].links] }

// latestEntry is the most MP that may have been spent before a maneuver begins.
var latestEntry = [stepKinds]int{
	SteepLeft: 6, SteepRight: 6, CombatLeft: 6, CombatRight: 6, Immelmann: 4, SplitS: 4,
}

type routesKey struct {
	mp, straight int
	diagonal     bool
	fine         bool
}

// grain is how many cells apart the places to turn lie, beside the earliest one.
func (key routesKey) grain() int {
	if key.mp < 14 || key.fine {
		return 1
	}
	return max(key.mp/7, 2)
}

// likelyNodes is about what a survey makes, by curves fitted to 14 to 23 MP, so that its tables seldom have to grow.
func (key routesKey) likelyNodes() int {
	if key.fine {
		return int(math.Pow(float64(key.mp), 6.3) / 1000)
	}
	return min(int(math.Pow(float64(key.mp), 5)/60), 54000)
}

// Coarse routes have at most so many turns, of which a figure counts as two.
const (
	mostTurns   = 5
	figureTurns = 2
	longestFine = 23 // MP; fine routes of more would take too much memory
)

// mostRouteNodes is room for the largest graph and the coarse ones of a battle, in about 12 MB.
const mostRouteNodes = 5 << 17

var knownRoutes = struct {
	sync.Mutex
	graphs map[routesKey]*routes
	recent []routesKey // the latest used last
	nodes  int
}{graphs: map[routesKey]*routes{}}

func (key routesKey) known() *routes {
	knownRoutes.Lock()
	defer knownRoutes.Unlock()
	r := knownRoutes.graphs[key]
	if r != nil {
		knownRoutes.recent = append(slices.DeleteFunc(knownRoutes.recent, func(k routesKey) bool { return k == key }), key)
	}
	return r
}

// remember keeps routes in place of those that have gone longest unused.
func (key routesKey) remember(r *routes) {
	knownRoutes.Lock()
	defer knownRoutes.Unlock()
	known := &knownRoutes
	if known.graphs[key] != nil {
		return
	}
	known.graphs[key], known.recent, known.nodes = r, append(known.recent, key), known.nodes+len(r.nodes)
	for ; known.nodes > roomFor(mostRouteNodes); known.recent = known.recent[1:] {
		known.nodes -= len(known.graphs[known.recent[0]].nodes)
		delete(known.graphs, known.recent[0])
	}
}

// surveyor builds routes, one MP at a time.
type surveyor struct {
	routes
	key   routesKey
	spent int
	// due lists, by MP spent, the nodes that links lead to before they have numbers.
	due   [MaxSpeed + 1][]dueNode
	grid  field
	first []int32 // by place: the newest node there, plus 1
	next  []int32 // by node: an older one at its place, plus 1
	layer int32   // the first node of the layer
}

type dueNode struct {
	waypoint
	link int32
}

func newSurveyor(key routesKey) *surveyor {
	s := &surveyor{key: key, grid: field{radius: key.mp, side: 2*key.mp + 1}}
	s.first = make([]int32, s.grid.side*s.grid.side*headings)
	nodes := key.likelyNodes()
	s.nodes, s.next, s.links = make([]waypoint, 0, nodes), make([]int32, 0, nodes), make([]link, 0, nodes+nodes/6)
	root := waypoint{straight: uint8(key.straight), fresh: true}
	if key.diagonal {
		root.heading = NorthEast
	}
	s.number(root)
	return s
}

// number finds a node in the layer, or adds it.
func (s *surveyor) number(w waypoint) link {
	first := &s.first[s.grid.place(int(w.x), int(w.y), w.heading)]
	for i := *first - 1; i >= s.layer; i = s.next[i] - 1 {
		if old := &s.nodes[i]; old.straight == w.straight && old.figure == w.figure && old.series == w.series {
			old.turns, old.fresh = min(old.turns, w.turns), old.fresh || w.fresh
			return link(i) << (linkKindBits + 1)
		}
	}
	s.nodes, s.next = append(s.nodes, w), append(s.next, *first)
	*first = int32(len(s.nodes))
	return link(*first-1) << (linkKindBits + 1)
}

// step lays one layer, and reports whether it was the last. Turned nodes come after
// those that they turn from, so that every link leads forwards.
func (s *surveyor) step() bool {
	for _, d := range s.due[s.spent] {
		s.links[d.link] |= s.number(d.waypoint)
	}
	if s.spent < s.key.mp {
		// The next layer's list is the one about to grow most.
		s.due[s.spent+1] = append(s.due[s.spent][:0], s.due[s.spent+1]...)
	}
	s.due[s.spent] = nil
	arrived := int32(len(s.nodes))
	s.ends, s.layer = s.layer, arrived
	for i := s.ends; int(i) < len(s.nodes); i++ {
		s.nodes[i].links = int32(len(s.links))
		for kind := Fly; kind <= Loop; kind++ {
			s.link(s.nodes[i], kind)
		}
	}
	s.layer = int32(len(s.nodes))
	if s.spent++; s.spent <= s.key.mp {
		return false
	}
	s.nodes = append(s.nodes, waypoint{links: int32(len(s.links))})
	return true
}

func (s *surveyor) offers(w waypoint, kind StepKind) bool {
	m, left := &maneuvers[kind], s.key.mp-s.spent
	switch {
	case kind == Fly:
		return left > 0
	case int(w.straight) < m.NeedsStraight || left < m.MP:
		return false
	case w.turns >= mostTurns && !s.key.fine:
		return false
	case kind <= Right:
		return w.fresh || left%s.key.grain() == 0
	case m.Figure:
		return w.figure == Fly && w.series == 0 &&
			(s.spent <= latestEntry[kind] && (w.fresh || s.spent%s.key.grain() == 0) || kind == BarrelRoll && left == m.MP)
	}
	return int(w.straight) == m.NeedsStraight && w.figure == Fly &&
		(int(w.series) == m.side || w.series == 0 && s.spent <= latestEntry[kind])
}

func (s *surveyor) link(w waypoint, kind StepKind) {
	if !s.offers(w, kind) {
		return
	}
	m, step := &maneuvers[kind], Step{Kind: kind}
	from := Pose{Cell{int(w.x), int(w.y)}, w.heading, int(w.straight)}
	if kind == Fly {
		step.Cells = 1
	} else if m.Figure {
		w.figure, w.turns = kind, w.turns+figureTurns
	} else {
		w.turns++
	}
	w.fresh = m.Figure || w.straight < steadyCount
	for more := true; more; more = kind == Loop && s.spent+step.cost() <= s.key.mp {
		to, l, covered := from.after(step), link(kind), false
		w.x, w.y, w.heading, w.straight = int8(to.At.X), int8(to.At.Y), to.Heading, uint8(to.Straight)
		if kind != Fly {
			w.series, covered = w.series.after(m)
		}
		if to.Straight == steadyCount || s.spent+step.cost() == s.key.mp && to.Straight < maneuvers[SteepLeft].NeedsStraight {
			w.series = 0 // a series that pauses is not followed further
		}
		if covered {
			l |= linkCovered
		}
		if cost := step.cost(); cost == 0 {
			l |= s.number(w)
		} else {
			s.due[s.spent+cost] = append(s.due[s.spent+cost], dueNode{w, int32(len(s.links))})
		}
		s.links = append(s.links, l)
		step.Cells++
	}
}
