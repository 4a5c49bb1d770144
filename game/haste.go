package game

import "time"

const (
	// ticksAllowance is the time that a frame's ticks may take before the rest are skimmed.
	ticksAllowance = 3 * time.Millisecond
	// mostMadeUp is more ticks than Ebitengine puts in one frame. A game that has had more is getting no frames.
	mostMadeUp = 6
)

// haste keeps a slow frame from making the next slower. Ebitengine makes up for it with several ticks, and to lay the
// screen out is most of what each costs.
type haste struct {
	// spent is the time of the whole ticks since the last frame.
	spent time.Duration
}

// skims reports whether a tick, counted from the last frame, can do without the layout.
func (h haste) skims(tick int) bool { return h.spent >= ticksAllowance && tick <= mostMadeUp }
