package land

import (
	"container/heap"
	"image"
	"math"
	"slices"

	"sabreandbullet/game/background"
	"sabreandbullet/sprites/internal/geom"
)

const (
	routerStep  = 16 // metres, unless that makes more than routerCells
	routerCells = 40_000
	// A route gives roads a berth of so many steps where it can, and is never smoothed nearer than safeSteps.
	berthSteps = 7
	safeSteps  = 2.5
	// routeOverrun takes a route's end out of sight.
	routeOverrun = 120
)

// router finds winding ways across the map that keep away from the lines already on it.
type router struct {
	origin     geom.Point
	step       float64
	cols, rows int
	clearance  []float64 // from each node to the nearest line, in steps, up to berthSteps
	roughness  []float64
}

func newRouter(bounds geom.Rect, across, down func(float64) float64) *router {
	bounds = bounds.Grow(routeOverrun)
	size := bounds.Size()
	step := max(routerStep, math.Sqrt(size.X*size.Y/routerCells))
	r := &router{origin: bounds.Min, step: step, cols: int(size.X/step) + 2, rows: int(size.Y/step) + 2}
	for i := range r.cols * r.rows {
		if i%r.cols == 0 {
			background.Pause()
		}
		p := r.point(i)
		hump := 1 + across(p.X/130+p.Y/310)*down(p.Y/130-p.X/370)*1.8
		r.clearance, r.roughness = append(r.clearance, berthSteps), append(r.roughness, 0.3+max(hump, 0)*max(hump, 0))
	}
	return r
}

func (r *router) point(node int) geom.Point {
	return r.origin.Add(geom.Pt(float64(node%r.cols), float64(node/r.cols)).Mul(r.step))
}

func (r *router) node(p geom.Point) int {
	index := func(v float64, count int) int { return min(max(int(v/r.step+0.5), 0), count-1) }
	return index(p.Y-r.origin.Y, r.rows)*r.cols + index(p.X-r.origin.X, r.cols)
}

// around calls visit for the nodes within so many steps of one, itself included.
func (r *router) around(node, steps int, visit func(node int)) {
	area := image.Rect(0, 0, 1, 1).Add(image.Pt(node%r.cols, node/r.cols)).Inset(-steps).Intersect(image.Rect(0, 0, r.cols, r.rows))
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			visit(y*r.cols + x)
		}
	}
}

func (r *router) avoid(line geom.Line) {
	background.Pause()
	for _, pose := range line.Walk(r.step / 2) {
		r.around(r.node(pose.At), berthSteps, func(n int) {
			r.clearance[n] = min(r.clearance[n], r.point(n).Distance(pose.At)/r.step)
		})
	}
}

// manner is how a line bends: over how many steps it turns, and how many metres it swings aside in open country.
type manner struct {
	stiffness int
	swing     float64
}

var (
	likeRiver   = manner{3, 24}
	likeRoad    = manner{5, 10}
	likeRailway = manner{14, 0}
)

// leave returns a line that sets out straight ahead for a distance, and then goes off the map.
func (r *router) leave(from geom.Pose, straight float64, m manner) geom.Line {
	path := r.search(geom.Pose{At: from.Offset(straight, 0), Ahead: from.Ahead}, func(n int) bool {
		x, y := n%r.cols, n/r.cols
		return x == 0 || y == 0 || x == r.cols-1 || y == r.rows-1
	})
	return r.shape(slices.Concat(from.Place(0, 0, straight, 0), path), m)
}

// link returns a line that leaves one pose and arrives along another.
func (r *router) link(from, to geom.Pose, straight float64, m manner) geom.Line {
	straight = min(straight, from.At.Distance(to.At)/3)
	out, in := from.Place(0, 0, straight, 0), to.Place(-straight, 0, 0, 0)
	path := r.search(geom.Pose{At: out[1], Ahead: from.Ahead}, func(n int) bool { return r.point(n).Distance(in[0]) < 1.5*r.step })
	return r.shape(slices.Concat(out, path, in), m)
}

// search returns the cheapest path to a goal, without its first node. It is loath to double back at the start.
func (r *router) search(from geom.Pose, isGoal func(node int) bool) geom.Line {
	start := r.node(from.At)
	cost, previous := slices.Repeat([]float64{math.Inf(1)}, len(r.clearance)), make([]int, len(r.clearance))
	cost[start] = 0
	open := frontier{{start, 0}}
	const visitsToAPause = 256
	for visits := 1; ; visits++ {
		if visits%visitsToAPause == 0 {
			background.Pause()
		}
		here := heap.Pop(&open).(visit)
		if isGoal(here.node) {
			var path geom.Line
			for n := here.node; n != start; n = previous[n] {
				path = append(path, r.point(n))
			}
			slices.Reverse(path)
			return path
		}
		r.around(here.node, 1, func(n int) {
			move, crowding := r.point(n).Sub(r.point(here.node)), berthSteps-r.clearance[n]
			rate := r.roughness[n] + 0.25*crowding*crowding + 400*max(2-r.clearance[n], 0)
			if r.point(n).Distance(from.At) < 4*r.step {
				rate += 12 * (1 - move.Unit().Dot(from.Ahead))
			}
			if total := here.cost + rate*move.Length(); total < cost[n] {
				cost[n], previous[n] = total, here.node
				heap.Push(&open, visit{n, total})
			}
		})
	}
}

// shape irons the grid's corners out of a path, and keeps the place and direction of its ends.
func (r *router) shape(path geom.Line, m manner) geom.Line {
	line := geom.Line{}
	for _, pose := range path.Walk(r.step) {
		line = append(line, pose.At)
	}
	line = append(line, path[len(path)-1])
	line = r.eased(r.eased(line, m.stiffness), m.stiffness)
	phase := line[0].X + line[0].Y
	line = line.Swerving(func(i int) float64 {
		room := max(r.clearance[r.node(line[i])]-safeSteps, 0) / (berthSteps - safeSteps)
		fromEnd, t := min(float64(min(i, len(line)-1-i))/8, 1), phase+float64(i)
		return m.swing * room * fromEnd * fromEnd * math.Sin(0.36*t+math.Sin(0.13*t))
	})
	return r.eased(r.eased(line, 1), 1).Smooth(4)
}

// eased moves each point to the mean of as many neighbours, up to reach each way, as it safely can.
func (r *router) eased(line geom.Line, reach int) geom.Line {
	out := slices.Clone(line)
	for i, p := range line {
		sum := p
		for k := 1; k <= min(reach, i, len(line)-1-i); k++ {
			sum = sum.Add(line[i-k]).Add(line[i+k])
			mean := sum.Mul(1 / float64(2*k+1))
			if k > 1 && r.clearance[r.node(mean)] < min(r.clearance[r.node(p)]-0.5, safeSteps) {
				break
			}
			out[i] = mean
		}
	}
	return out
}

type visit struct {
	node int
	cost float64
}

// frontier is a heap of visits, the cheapest first.
type frontier []visit

func (f frontier) Len() int           { return len(f) }
func (f frontier) Less(i, j int) bool { return f[i].cost < f[j].cost }
func (f frontier) Swap(i, j int)      { f[i], f[j] = f[j], f[i] }
func (f *frontier) Push(v any)        { *f = append(*f, v.(visit)) }

func (f *frontier) Pop() any {
	last := (*f)[len(*f)-1]
	*f = (*f)[:len(*f)-1]
	return last
}
