// Package dogfight holds the rules of air combat on a square grid: it judges
// plans, resolves them with dice, forecasts them exactly and searches for them.
// Rule numbers such as A7.2 refer to docs/dogfight.md.
package dogfight

import (
	"bytes"
	"encoding/json"
	"reflect"
	"strconv"
)

// Cell is a square of the grid. X grows east and Y south. In JSON it is [x, y].
type Cell struct{ X, Y int }

// MarshalJSON writes [x, y].
func (c Cell) MarshalJSON() ([]byte, error) { return json.Marshal([2]int{c.X, c.Y}) }

// UnmarshalJSON reads [x, y]. It needs no second decoder, for a long replay has a million cells.
func (c *Cell) UnmarshalJSON(data []byte) error {
	inner, listed := bytes.CutPrefix(bytes.TrimSpace(data), []byte("["))
	first, second, _ := bytes.Cut(bytes.TrimSuffix(inner, []byte("]")), []byte(","))
	x, errX := strconv.Atoi(string(bytes.TrimSpace(first)))
	y, errY := strconv.Atoi(string(bytes.TrimSpace(second)))
	if (!listed || errX != nil || errY != nil) && string(data) != "null" {
		return &json.UnmarshalTypeError{Value: string(data), Type: reflect.TypeFor[Cell]()}
	}
	*c = Cell{x, y}
	return nil
}

// Heading is one of eight directions, clockwise from north.
type Heading uint8

// The headings.
const (
	North Heading = iota
	NorthEast
	East
	SouthEast
	South
	SouthWest
	West
	NorthWest
	headings = 8
)

var strides = [headings]Cell{{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}

// Turned is the heading so many times 45 degrees clockwise.
func (h Heading) Turned(eighths int) Heading { return Heading((int(h) + eighths) & (headings - 1)) }

// Reversed is the opposite heading.
func (h Heading) Reversed() Heading { return h.Turned(headings / 2) }

// Apart counts the turns of 45 degrees between two headings, 0 to 4.
func (h Heading) Apart(other Heading) int {
	clockwise := int(other.Turned(-int(h)))
	return min(clockwise, headings-clockwise)
}

// axis is the same for a heading and its opposite.
func (h Heading) axis() int { return int(h) % (headings / 2) }

// Ahead is the cell so many steps along a heading.
func (c Cell) Ahead(h Heading, steps int) Cell {
	return Cell{c.X + strides[h].X*steps, c.Y + strides[h].Y*steps}
}

// Distance counts the steps to another cell (A2.2).
func (c Cell) Distance(to Cell) int { return max(abs(to.X-c.X), abs(to.Y-c.Y)) }

// Bearing is the heading nearest to the direction of another cell (A2.3).
func (c Cell) Bearing(to Cell) Heading {
	dx, dy := to.X-c.X, to.Y-c.Y
	// tan 22.5 degrees is sqrt(2)-1, so squaring decides the sector in integers.
	sum := (abs(dx) + abs(dy)) * (abs(dx) + abs(dy))
	if sum < 2*dx*dx {
		dy = 0
	} else if sum < 2*dy*dy {
		dx = 0
	}
	return bearings[sign(dy)+1][sign(dx)+1]
}

var bearings = [3][3]Heading{{NorthWest, North, NorthEast}, {West, North, East}, {SouthWest, South, SouthEast}}

// Speed is in cells a turn.
type Speed int

// Pose is where an aircraft is, where it points, and its straight count, up to 3.
type Pose struct {
	At       Cell    `json:"at"`
	Heading  Heading `json:"heading"`
	Straight int     `json:"straight"`
}

// Level reports whether the straight count is full, as steady aim and a camera need.
func (p Pose) Level() bool { return p.Straight >= steadyCount }

func abs(n int) int { return max(n, -n) }

func sign(n int) int { return min(max(n, -1), 1) }

func divideUp(n, by int) int { return (n + by - 1) / by }
