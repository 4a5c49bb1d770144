package contact

import (
	"sync"

	"github.com/solarlune/resolv"
)

// maxSight is the longest line of sight, in cells, that Clouds can answer for.
const maxSight = 20

// cellUnits is the width of a cell for resolv, which fails on small shapes.
const cellUnits = 1000

// Cloud is a rounded cloud that fills a box of cells, from its north-west corner.
type Cloud struct {
	At   [2]int `toml:"at,inline" json:"at" data:"required" range:"0..999"`
	Size [2]int `toml:"size,inline" json:"size" data:"required" range:"1..24"`
}

// Clouds is the footprint of a map's clouds. It is safe for concurrent use, and
// nil is a clear sky.
type Clouds struct {
	width, height int
	covered       []bool
}

// NewClouds tabulates the cells of a map that lie in cloud.
func NewClouds(width, height int, clouds []Cloud) *Clouds {
	if len(clouds) == 0 {
		return nil
	}
	c := &Clouds{width: width, height: height, covered: make([]bool, width*height)}
	resolvMu.Lock()
	defer resolvMu.Unlock()
	for _, cloud := range clouds {
		w, h := cloud.Size[0], cloud.Size[1]
		outline := octagon(w*cellUnits/2-3, h*cellUnits/2-3, w*cellUnits/5+7, h*cellUnits/5+7)
		for row := range min(h, height-cloud.At[1]) {
			for column := range min(w, width-cloud.At[0]) {
				x, y := (2*column+1-w)*cellUnits/2, (2*row+1-h)*cellUnits/2
				// A ray from inside a convex outline crosses it exactly once.
				if crossings(outline, x, y, w*cellUnits, y) == 1 {
					c.covered[(cloud.At[1]+row)*width+cloud.At[0]+column] = true
				}
			}
		}
	}
	return c
}

// Covers reports whether a cell lies in cloud.
func (c *Clouds) Covers(x, y int) bool {
	return c != nil && x >= 0 && y >= 0 && x < c.width && y < c.height && c.covered[y*c.width+x]
}

// Obscures reports whether the line between two cells, at most 20 apart,
// starts in, ends in or passes through cloud.
func (c *Clouds) Obscures(fromX, fromY, toX, toY int) bool {
	if c == nil {
		return false
	}
	dx, signX := magnitude(toX - fromX)
	dy, signY := magnitude(toY - fromY)
	for _, cell := range sightLines()[dx][dy] {
		if c.Covers(fromX+signX*int(cell[0]), fromY+signY*int(cell[1])) {
			return true
		}
	}
	return false
}

func magnitude(n int) (size, sign int) {
	if n < 0 {
		return -n, -1
	}
	return n, 1
}

// sightLines lists the cells on the line from the origin to each cell south-east of it.
var sightLines = sync.OnceValue(func() *[maxSight + 1][maxSight + 1][][2]int8 {
	resolvMu.Lock()
	defer resolvMu.Unlock()
	cell := octagon(499, 499, 211, 211)
	var lines [maxSight + 1][maxSight + 1][][2]int8
	lines[0][0] = [][2]int8{{0, 0}}
	for dx := 1; dx <= maxSight; dx++ {
		for dy := 0; dy <= dx; dy++ {
			for x := 0; x <= dx; x++ {
				for y := x * dy / dx; y <= min(x*dy/dx+1, dy); y++ {
					if !passesThrough(cell, x, y, dx, dy) {
						continue
					}
					lines[dx][dy] = append(lines[dx][dy], [2]int8{int8(x), int8(y)})
					if dx != dy {
						lines[dy][dx] = append(lines[dy][dx], [2]int8{int8(y), int8(x)})
					}
				}
			}
		}
	}
	return &lines
})

// passesThrough reports whether the line from the origin to dx, dy touches the cell at x, y.
// It asks resolv only about near things, since the whole table is made within one frame.
func passesThrough(cell resolv.ShapeCollection, x, y, dx, dy int) bool {
	const within, around = 490, 550 // the radii of circles inside and outside a cell's outline
	aside, length := int64(x*dy-y*dx)*cellUnits, int64(dx*dx+dy*dy)
	switch {
	case aside*aside < within*within*length:
		return true
	case aside*aside > around*around*length:
		return false
	}
	return crossings(cell, -x*cellUnits, -y*cellUnits, (dx-x)*cellUnits, (dy-y)*cellUnits) > 0
}

// octagon is centred on the origin; its flat sides reach flatX and flatY each way.
func octagon(halfWidth, halfHeight, flatX, flatY int) resolv.ShapeCollection {
	w, h, x, y := float64(halfWidth), float64(halfHeight), float64(flatX), float64(flatY)
	return resolv.ShapeCollection{resolv.NewConvexPolygon(0, 0,
		[]float64{-x, -h, x, -h, w, -y, w, y, x, h, -x, h, -w, y, -w, -y})}
}

func crossings(outline resolv.ShapeCollection, fromX, fromY, toX, toY int) int {
	count := 0
	resolv.LineTest(resolv.LineTestSettings{
		Start:       resolv.NewVector(float64(fromX), float64(fromY)),
		End:         resolv.NewVector(float64(toX), float64(toY)),
		TestAgainst: outline,
		OnIntersect: func(set resolv.IntersectionSet, _, _ int) bool {
			count += len(set.Intersections)
			return true
		},
	})
	return count
}
