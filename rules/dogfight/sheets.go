package dogfight

import "slices"

// lanes are the two pilots by whose Luck a sheet is laid out, and how many amounts each can have spent.
type lanes struct {
	pilots, counts [2]int
}

var noLanes = lanes{pilots: [2]int{nobody, nobody}, counts: [2]int{1, 1}}

// sheet names a world's chances. It has a page for each state of the mover's gunner (gunner.go), and on a page a leaf
// for each layer (layers.go). A leaf has a row for each amount spent in the second lane and a column for the first.
// Pages past the last that it uses are all 0.
type sheet int32

type sheets struct {
	lanes
	leaf, page int         // chances on one
	room       int         // for each sheet
	list       [][]float64 // the pages that each has in use
	free       []sheet
	scratch    []float64

	// Sheets are cut from blocks, so that none is copied as they grow in number.
	blocks [][]float64
	cut    int       // how many blocks have been begun
	rest   []float64 // of the last of those
}

func (s *sheets) reset(l lanes, layers, pages int) {
	s.lanes, s.leaf = l, l.counts[0]*l.counts[1]
	s.page, s.room = layers*s.leaf, pages*layers*s.leaf
	s.list, s.free, s.cut, s.rest = s.list[:0], s.free[:0], 0, nil
	s.scratch = slices.Grow(s.scratch[:0], s.room)
}

func (s *sheets) pages() int  { return s.room / s.page }
func (s *sheets) layers() int { return s.page / s.leaf }

func (s *sheets) of(at sheet) []float64 { return s.list[at] }

func (s *sheets) blank() sheet {
	if last := len(s.free) - 1; last >= 0 {
		at := s.free[last]
		s.free, s.list[at] = s.free[:last], s.list[at][:0]
		return at
	}
	const blockSize = 1 << 12
	for ; len(s.rest) < s.room; s.cut++ {
		if s.cut == len(s.blocks) {
			s.blocks = append(s.blocks, make([]float64, max(blockSize<<min(s.cut, 3), s.room)))
		}
		s.rest = s.blocks[s.cut]
	}
	s.list, s.rest = append(s.list, s.rest[:0:s.room]), s.rest[s.room:]
	return sheet(len(s.list) - 1)
}

// from gives so many chances of a sheet from the start of a page, and brings their pages into use.
func (s *sheets) from(at sheet, page, count int) []float64 {
	start, used := page*s.page, len(s.list[at])
	if end := start + max(count, s.page); end > used {
		s.list[at] = s.list[at][:end]
		clear(s.list[at][used:])
	}
	return s.list[at][start:][:count]
}

// add adds a share of some chances to a sheet, from a page on.
func (s *sheets) add(at sheet, page int, chances []float64, share float64) {
	if start := page * s.page; start == len(s.list[at]) && len(chances) >= s.page { // nothing to clear or to add to
		s.list[at] = s.list[at][:start+len(chances)]
		setShare(s.list[at][start:], chances, share)
		return
	}
	addShare(s.from(at, page, len(chances)), chances, share)
}

// copyLayer fills a layer of a sheet with one from other sheets, which have the same lanes.
func (s *sheets) copyLayer(to sheet, layer int, other *sheets, from sheet, theirs int) {
	chances := other.of(from)
	into := s.from(to, 0, len(chances)/other.page*s.page)
	for ; len(chances) > 0; chances, into = chances[other.page:], into[s.page:] {
		copy(into[layer*s.leaf:], chances[theirs*s.leaf:][:s.leaf])
	}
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

// sum adds up whole pages of chances.
func (s *sheets) sum(chances []float64) (total float64) {
	for layer := range s.layers() {
		inLayer, _, _ := s.sumLayer(chances, layer)
		total += inLayer
	}
	return total
}

// sumLayer adds up one layer of whole pages of chances, and each times the Luck spent in either lane.
func (s *sheets) sumLayer(chances []float64, layer int) (total, inFirst, inSecond float64) {
	for at := layer * s.leaf; at < len(chances); at += s.page {
		leaf := chances[at:][:s.leaf]
		if s.counts[0] == 1 {
			inLeaf, spent := moments(leaf)
			total, inSecond = total+inLeaf, inSecond+spent
			continue
		}
		for row := range s.counts[1] {
			inRow, spent := moments(leaf[row*s.counts[0]:][:s.counts[0]])
			total, inFirst, inSecond = total+inRow, inFirst+spent, inSecond+float64(float64(row)*inRow)
		}
	}
	return total, inFirst, inSecond
}

// unrolled is how many chances the two loops below take at a time. It divides a lane of 9 Luck.
const unrolled = 5

func setShare(to, chances []float64, share float64) {
	i := 0
	for ; i+unrolled <= len(to); i += unrolled {
		t, c := to[i:i+unrolled:i+unrolled], chances[i:i+unrolled:i+unrolled]
		t[0], t[1], t[2], t[3], t[4] = c[0]*share, c[1]*share, c[2]*share, c[3]*share, c[4]*share
	}
	for ; i < len(to); i++ {
		to[i] = chances[i] * share
	}
}

// addShare rounds each product before it is added, so that processors with fused multiply-add give the same bits.
func addShare(to, chances []float64, share float64) {
	i := 0
	for ; i+unrolled <= len(to); i += unrolled {
		t, c := to[i:i+unrolled:i+unrolled], chances[i:i+unrolled:i+unrolled]
		t[0] += float64(c[0] * share)
		t[1] += float64(c[1] * share)
		t[2] += float64(c[2] * share)
		t[3] += float64(c[3] * share)
		t[4] += float64(c[4] * share)
	}
	for ; i < len(to); i++ {
		to[i] += float64(chances[i] * share)
	}
}
