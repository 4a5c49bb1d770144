package contact

import "sync"

// MaxAirframe is the greatest length or span of an airframe, in cells.
const MaxAirframe = 7

// Airframe is the rounded shape of something that covers several cells, centred on one of them.
type Airframe struct{ Length, Span int }

type pointed struct {
	Airframe
	stepX, stepY int
}

var airframeCells sync.Map // pointed to [][2]int

// Cells lists the cells that an airframe covers, from its middle, when it points along
// a step to a neighbouring cell. The list is shared, and must not be changed.
func (b Airframe) Cells(stepX, stepY int) [][2]int {
	key := pointed{b, stepX, stepY}
	if known, ok := airframeCells.Load(key); ok {
		return known.([][2]int)
	}
	resolvMu.Lock()
	defer resolvMu.Unlock()
	outline := octagon(b.Length*cellUnits/2-3, b.Span*cellUnits/2-3, b.Length*cellUnits/5+7, b.Span*cellUnits/5+7)
	stride := stepX*stepX + stepY*stepY // a diagonal step counts as one cell too
	var cells [][2]int
	for y := -MaxAirframe; y <= MaxAirframe; y++ {
		for x := -MaxAirframe; x <= MaxAirframe; x++ {
			along, across := (x*stepX+y*stepY)*cellUnits/stride, (x*stepY-y*stepX)*cellUnits/stride
			if crossings(outline, along, across, 3*MaxAirframe*cellUnits, across) == 1 {
				cells = append(cells, [2]int{x, y})
			}
		}
	}
	airframeCells.Store(key, cells)
	return cells
}
