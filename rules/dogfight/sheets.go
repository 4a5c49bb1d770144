package dogfight

// lanes are the two pilots by whose Luck a sheet is laid out, and how many amounts each can have spent.
type lanes struct {
	pilots, counts [2]int
}

var noLanes = lanes{pilots: [2]int{nobody, nobody}, counts: [2]int{1, 1}}

// sheet names a world's chances: a row for each amount spent in the second lane, and a column for the first.
type sheet int32

type sheets struct {
	lanes
	size    int
	chances []float64 // sheet after sheet; the first is for scratch
	free    []sheet
}

func (s *sheets) reset(l lanes) {
	s.lanes, s.size = l, l.counts[0]*l.counts[1]
	s.chances, s.free = s.chances[:0], s.free[:0]
	s.blank()
}

func (s *sheets) of(at sheet) []float64 { return s.chances[at:][:s.size] }

func (s *sheets) blank() sheet {
	last := len(s.free) - 1
	if last < 0 {
		s.chances = append(s.chances, make([]float64, s.size)...)
		return sheet(len(s.chances) - s.size)
	}
	at := s.free[last]
	s.free = s.free[:last]
	clear(s.of(at))
	return at
}

func (s *sheets) discard(at sheet) { s.free = append(s.free, at) }

// rerolled is a sheet's chances after some checks. They are good until the next call.
func (s *sheets) rerolled(at sheet, checks *[2]rerolls) []float64 {
	if checks[0].kind == noRerolls {
		return s.of(at)
	}
	scratch, from, strides := s.of(0), s.of(at), [2]int{1, s.counts[0]}
	for i := range checks {
		if r := &checks[i]; r.kind != noRerolls {
			r.apply(scratch, from, s.counts[r.lane], strides[r.lane])
			from = scratch
		}
	}
	return scratch
}

// sum adds up a sheet's chances, and each times the Luck spent in either lane.
func (s *sheets) sum(chances []float64) (total float64, spent [2]float64) {
	for row := range s.counts[1] {
		inRow, byFirst := moments(chances[row*s.counts[0]:][:s.counts[0]])
		total += inRow
		spent[0] += byFirst
		spent[1] += float64(float64(row) * inRow)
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
