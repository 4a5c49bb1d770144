package game

const (
	// drowsyFrames is for how many frames in a row nothing must happen before the game dozes.
	drowsyFrames = 12
	// dozingStride is how many ticks there are to each that a dozing game runs. Engines fall silent after 18.
	dozingStride = 10
	// blindTicks is how many may run without a frame before it is no longer known that the picture is still.
	blindTicks = 3
)

// doze thins out the ticks of a screen on which nothing happens. The devices are still read in every one.
type doze struct {
	still int // frames
	// skipped counts the ticks since the last that ran, and undrawn those that have run since the last frame.
	skipped, undrawn int
}

func (d *doze) wake() { d.still = 0 }

func (d *doze) dozing() bool { return d.still == drowsyFrames }

// runs reports whether the screen is to have this tick.
func (d *doze) runs() bool {
	if d.skipped++; d.dozing() && d.skipped < dozingStride {
		return false
	}
	if d.skipped, d.undrawn = 0, d.undrawn+1; d.undrawn > blindTicks {
		d.wake()
	}
	return true
}

// draws reports whether the picture may have changed since the last frame.
func (d *doze) draws() bool { return !d.dozing() || d.undrawn > 0 }

// drew takes note of a frame.
func (d *doze) drew(still bool) {
	if !still {
		d.wake()
	} else if d.undrawn > 0 {
		d.still = min(d.still+1, drowsyFrames)
	}
	d.undrawn = 0
}
