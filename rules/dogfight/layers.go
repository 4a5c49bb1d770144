package dogfight

import "slices"

// Once a second victim has fired, what the ram did to him is bound up with the mover's state, and every other shot
// would have to be followed once for each of his conditions. So between his shots the worlds are stacked: those that
// differ only in him are one, and each of his conditions is a layer of its sheet.

// layer is the second victim as he is in one layer of every sheet.
type layer struct {
	condition packedCondition
	spun      packedProgress
	origin    int // for stand-ins, the layer that it began in
}

// stack is the layers of all sheets. There is a single blank one while the worlds are not stacked.
type stack struct {
	place   int // the second victim's in the cast, which is blank; 0 while the worlds are not stacked
	layers  []layer
	ended   []float64 // by layer, the chance that has been retired and is not in his odds yet
	weights []float64 // by layer, those of the world being retired
}

func (s *stack) reset(place int, layers ...layer) {
	s.place, s.layers = place, append(s.layers[:0], layers...)
	s.ended = append(s.ended[:0], make([]float64, len(layers))...)
	s.weights = append(s.weights[:0], s.ended...)
}

// placeOf finds a layer in a list, to which it is added if it is new.
func placeOf(layers *[]layer, l layer) int {
	if i := slices.Index(*layers, l); i >= 0 {
		return i
	}
	*layers = append(*layers, l)
	return len(*layers) - 1
}

// layOut starts the worlds anew, with sheets of another shape. It leaves the old ones spare, and returns their sheets.
func (w *worlds) layOut(l lanes, layers int) *sheets {
	w.settled, w.spare = w.spare, w.settled
	w.settled.reset(len(w.cast))
	return w.reshape(l, layers)
}

func (w *worlds) reshape(l lanes, layers int) (old *sheets) {
	w.sheets, w.spareSheets = w.spareSheets, w.sheets
	w.sheets.reset(l, layers, w.spareSheets.pages())
	return &w.spareSheets
}

// stackWorlds is for worlds that have just been tidied.
func (w *worlds) stackWorlds() {
	k := w.rammed.place
	if k == 0 || w.stack.place != 0 || len(w.settled.list) == 0 {
		return
	}
	var layers []layer
	spun, into := spunBit(w.cast[k]), make([]int, len(w.settled.list))
	for i, world := range w.settled.list {
		cast := w.settled.castOf(i)
		into[i] = placeOf(&layers, layer{cast[k], world.packedProgress & spun, w.aside.takeOrigin(cast)})
		cast[k] = 0
	}
	w.stack.reset(k, layers...)
	flat := w.layOut(w.sheets.lanes, len(layers))
	for i, world := range w.spare.list {
		to := w.sheetOf(w.settled, world.packedProgress&^spun, w.spare.castOf(i))
		w.sheets.copyLayer(to, into[i], flat, world.sheet, 0)
	}
}

// unstackWorlds gives the second victim his place in the worlds again.
func (w *worlds) unstackWorlds() {
	k := w.stack.place
	if k == 0 {
		return
	}
	w.accountForRammed()
	stacked, cast := w.layOut(w.sheets.lanes, 1), make([]packedCondition, len(w.cast))
	for i, world := range w.spare.list {
		for from, l := range w.stack.layers {
			if total, _, _ := stacked.sumLayer(stacked.of(world.sheet), from); total == 0 {
				continue
			}
			copy(cast, w.spare.castOf(i))
			cast[k] = l.condition
			cast[w.aside.target] += packedCondition(l.origin) << purseShift
			w.sheets.copyLayer(w.sheetOf(w.settled, world.packedProgress|l.spun, cast), 0, stacked, world.sheet, from)
		}
	}
	w.stack.reset(0, layer{})
}

// stackedShots is the most that the second victim can still fire in any layer.
func (w *worlds) stackedShots() int {
	return max(w.rammed.shots, mostShots(w.outlooks[w.stack.place]))
}
