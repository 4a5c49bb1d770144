package input

import "math"

const (
	// notchPixels is about what a browser reports for one notch of a mouse's wheel. Each has its own figure.
	notchPixels = 100
	// macNotchPixels is what it reports on macOS for a slow one.
	macNotchPixels = 4.000244140625
	// notchZoom is the zoom of one notch with Control held.
	notchZoom = 1.15
)

// wheel is one tick's scrolling in notches, positive away from the player.
type wheel struct{ rolled, zoomed float64 }

// scroll adds what a browser reports: a touchpad's few pixels in proportion, and a mouse's leaps as whole notches.
func (w *wheel) scroll(pixels float64, zooming bool) {
	notches := pixels / notchPixels
	switch {
	case math.Abs(notches) >= 0.5:
		notches = math.Round(notches)
	case pixels != 0 && math.Mod(pixels, macNotchPixels) == 0:
		notches = math.Copysign(1, pixels)
	case zooming:
		// A pinch on a touchpad is reported as a hundred times the logarithm of its zoom.
		notches /= math.Log(notchZoom)
	}
	w.add(notches, zooming)
}

func (w *wheel) add(notches float64, zooming bool) {
	if zooming {
		w.zoomed += notches
	} else {
		w.rolled += notches
	}
}
