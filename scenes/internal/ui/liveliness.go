package ui

// What moves only to please comes gently to rest when the player does, so that a waiting screen need not be drawn.
const (
	livelySeconds  = 3
	slowingSeconds = 1.2
)

// Stir keeps the screen lively, as any input does.
func (f *Frame) Stir() { f.stirred = f.Time }

// Liveliness is the pace of what moves only to please: 1, and 0 a few seconds after the screen was last stirred.
func (f *Frame) Liveliness() float64 {
	return min(max(1-(f.Time-f.stirred-livelySeconds)/slowingSeconds, 0), 1)
}

// Pass lets a tick go by in which the screen does not run.
func (f *Frame) Pass() {
	f.Time += Tick
	f.tip.last += Tick
}

// Skim runs a tick without input, in which a screen moves on but is not laid out. Its controls stay as they were.
func (f *Frame) Skim(update func()) {
	f.Pass()
	f.Ambient += Tick * f.Liveliness()
	f.speech.goOn()
	update()
}
