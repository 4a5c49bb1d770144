package game

import "testing"

// frames runs one tick and one frame at a time, and counts the ticks that the screen gets.
func (d *doze) frames(n int, still bool) (ran int) {
	for range n {
		if d.runs() {
			ran++
		}
		if d.draws() {
			d.drew(still)
		}
	}
	return ran
}

func TestTheGameDozesOnlyWhileItSeesAStillPicture(t *testing.T) {
	var d doze
	if ran := d.frames(100, false); ran != 100 {
		t.Errorf("a moving screen had %d ticks of 100", ran)
	}
	d.frames(drowsyFrames, true)
	if ran := d.frames(100, true); ran != 100/dozingStride {
		t.Errorf("a still screen had %d ticks of 100", ran)
	}
	if d.wake(); !d.runs() || !d.draws() {
		t.Error("input is not answered in the same frame")
	}
	d.frames(100, true)
	if ran := d.frames(100, false); ran <= 100-dozingStride {
		t.Errorf("a screen that began to move by itself had %d ticks of 100", ran)
	}
	d.frames(100, true)
	for range dozingStride * (blindTicks + 1) {
		d.runs()
	}
	if d.dozing() {
		t.Error("the game dozes on with no frames to tell it that nothing moves")
	}
}
