package road

import (
	"math"
	"slices"

	"sabreandbullet/rules/mission"
	"sabreandbullet/rules/pursuit"
)

// habit is how a driver thinks. It is all that tells the levels apart.
type habit struct {
	// presets, if set, makes the orders with no search at all.
	presets func(*planner) pursuit.Orders
	// needs are the rolls that the plans he thinks of are content to need.
	needs []int
	// tunes plans each corner, with drifts and Precise.
	tunes bool
	// playsToWin takes risks when behind and none when ahead.
	playsToWin   bool
	countsOnLuck bool
	// mixes keeps a pursuer guessing, and remembers what a quarry has shown.
	mixes bool
	// rehearses tries actions out against the likely replies.
	rehearses bool
	// panics spends Luck on the first failure, and stamps on the brake.
	panics bool
	// caution is by how many per cent a crash seems worse than it is.
	caution int
	// ramming is his taste for it, in per cent.
	ramming int
	// favourite is the contest that his temperament inclines him to.
	favourite pursuit.ActionKind

	// In a theatre he minds fixed guns as far as his foresight goes, and moving
	// enemies for duelRounds after this one. whim is the most points by which he
	// misjudges a choice, and blunt says that he only adds a shot to his preset.
	foresight  pursuit.Distance
	duelRounds int
	whim       int
	blunt      bool
	oversight  Oversight
	// dutiful makes one who is blunt do what the objectives ask.
	dutiful bool
}

// Dutiful is the greedy driver who also follows the objectives.
const Dutiful mission.Commander = "dutiful"

const (
	evenTemper    = 100
	keenOnRamming = 200
)

func habitOf(level mission.Commander, temper mission.Temperament) habit {
	if preset := pursuit.Preset(level); slices.Contains(pursuit.Presets(), preset) {
		return habit{presets: always(preset), blunt: true}
	}
	var h habit
	switch level {
	case mission.Greedy:
		return habit{presets: greediest, blunt: true}
	case Dutiful:
		return habit{presets: greediest, blunt: true, dutiful: true, duelRounds: 1}
	case mission.Rookie:
		h = habit{presets: byFeel, needs: []int{0, 3, 6, 6, 6, 9, 9, 12}, panics: true}
		h.foresight, h.duelRounds, h.whim = 350*pursuit.Metre, 1, 100
	case mission.Veteran:
		h = habit{needs: []int{3, 6, 9, 12}, foresight: 550 * pursuit.Metre, duelRounds: 2, whim: 20}
	default:
		h = habit{needs: []int{3, 6, 9, 12}, tunes: true, playsToWin: true, countsOnLuck: true, mixes: true, rehearses: true}
		h.foresight, h.duelRounds = pursuit.MaxSegments*pursuit.SegmentLength, 3
	}
	h.caution = cautionOf(temper)
	h.ramming = int(math.Round(100 * temper.Ramming))
	h.favourite = temper.Favourite()
	return h
}

func cautionOf(temper mission.Temperament) int {
	return int(math.Round(100*temper.Caution/max(temper.Aggression, 0.1))) - 100
}

// onlyPace is the preset that he takes in every round, if there is one.
func (h *habit) onlyPace() (pursuit.Preset, bool) {
	preset := pursuit.Preset(h.oversight)
	return preset, slices.Contains(pursuit.Presets(), preset)
}

// keepsToPaces reports a driver who makes no plans of his own.
func (h *habit) keepsToPaces() bool {
	_, one := h.onlyPace()
	return one || h.oversight == Tuning
}
