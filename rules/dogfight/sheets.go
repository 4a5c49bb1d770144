package dogfight

import "slices"

// lanes are the two pilots by whose Luck a sheet is laid out, and how many amounts each can have spent.
type lanes struct {
	pilots, counts [2]int
}

var noLanes = lanes{pilots: [2]int{nobody, nobody}, counts: [2]int{1, 1}}

// sheet names a world's chances. It has a page for each state of the mover's gunner (gunner.go), and on a page a row
// for each amount spent in the second lane and a column for the first. Pages past the last that it uses are all 0.
type sheet int32

type sheets struct {
	lanes
	page    int       // chances on one
	room    int       // for each sheet
	chances []float64 // sheet after sheet
	used    []int     // of each sheet's room
	free    []sheet
	scratch []float64
}

func (s *sheets) reset(l lanes, pages int) {
	s.lanes, s.page = l, l.counts[0]*l.counts[1]
	s.room = pages * s.page
	s.chances, s.used, s.free = s.chances[:0], s.used[:0], s.free[:0]
	s.scratch = slices.Grow(s.scratch[:0], s.room)
}

func (s *sheets) of(at sheet) []float64 { return s.chances[int(at)*s.room:][:s.used[at]] }

func (s *sheets) blank() sheet {
	last := len(s.free) - 1
	if last < 0 {
		s.chances, s.used = slices.Grow(s.chances, s.room)[:len(s.chances)+s.room], append(s.used, 0)
		return sheet(len(s.used) - 1)
	}
	at := s.free[last]
	s.free, s.used[at] = s.free[:last], 0
	return at
}

// from gives so many chances of a sheet from the start of a page, and brings their pages into use.
func (s *sheets) from(at sheet, page, count int) []float64 {
	all, start := s.chances[int(at)*s.room:][:s.room], page*s.page
	if end := start + max(count, s.page); end > s.used[at] {
		clear(all[s.used[at]:end])
		s.used[at] = end
	}
	return all[start:][:count]
}

// add adds a share of some chances to a sheet, from a page on.
func (s *sheets) add(at sheet, page int, chances []float64, share float64) {
	addShare(s.from(at, page, len(chances)), chances, share)
}

func (s *sheets) discard(at sheet) { s.free = append(s.free, at) }

// rerolled is whole pages of chances after some checks. They are good until the next call.
func (s *sheets) rerolled(from []float64, checks *[2]rerolls) []float64 {
	for i := range checks {
		if r := &checks[i]; r.kind != noRerolls {
			to, strides := s.scratch[:len(from)], [2]int{1, s.counts[0]}
			r.apply(to, from, s.counts[r.lane], strides[r.lane])
			from = to
		}
	}
	return from
}

// sum adds up whole pages of chances, and each times the Luck spent in either lane.
func (s *sheets) sum(chances []float64) (total float64, spent [2]float64) {
	for page := range slices.Chunk(chances, s.page) {
		if s.counts[0] == 1 {
			inPage, bySecond := moments(page)
			total += inPage
			spent[1] += bySecond
			continue
		}
		for row := range s.counts[1] {
			inRow, byFirst := moments(page[row*s.counts[0]:][:s.counts[0]])
			total += inRow
			spent[0] += byFirst
			spent[1] += float64(float64(row) * inRow)
		}
	}
	return total, spent
}

// addShare rounds each product before it is added, so that processors with fused multiply-add give the same bits.
func addShare(to, chances []float64, share float64) {
	chances = chances[:len(to)]
	for ; len(to) >= 4 && len(chances) >= 4; to, chances = to[4:], chances[4:] { // unrolled, which halves the time
		to[0] += float64(chances[0] * share)
		to[1] += float64(chances[1] * share)
		to[2] += float64(chances[2] * share)
		to[3] += float64(chances[3] * share)
	}
	for i := range to {
		to[i] += float64(chances[i] * share)
	}
}
