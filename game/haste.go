package game

import "time"

const (
	// ticksAllowance is the time that a frame's ticks may take before the rest are skimmed.
	ticksAllowance = 3 * time.Millisecond
	// mostSkimmed is about as many ticks as Ebitengine makes up in one frame.
	mostSkimmed = 5
)

// haste keeps a slow frame from making the next slower. Ebitengine makes up for it with several ticks, and to lay the
// screen out is most of what each costs.
type haste struct {
	// spent is the time of the whole ticks since the last frame.
	spent   time.Duration
	skimmed int
}

// skims reports whether this tick can do without the layout.
func (h *haste) skims() bool {
	if h.spent < ticksAllowance || h.skimmed == mostSkimmed {
		h.skimmed = 0
		return false
	}
	h.skimmed++
	return true
}
