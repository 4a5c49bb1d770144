package synth

const roomSize = 1 << 11

// roomDelays, in frames, share no factor, so the echoes never line up into a pitch.
var roomDelays = [4]int{1013, 1361, 1657, 1979}

// Room adds the reverberation of a small hall. The zero value is ready to use.
type Room struct {
	lines  [roomSize][4]float32
	damped [4]float32
	at     int
}

// Process adds the room's answer to b.
func (r *Room) Process(b *Block) {
	const (
		feedback = 0.38 // of the 0.5 that would ring for ever
		damping  = 0.45
		wet      = 0.3
		// A trace of signal keeps a dying echo out of the denormal numbers, which are slow.
		trace = 1e-12
	)
	d := &r.damped
	for i, in := range b {
		for line, delay := range roomDelays {
			d[line] += (r.lines[(r.at-delay)&(roomSize-1)][line] - d[line]) * damping
		}
		sum1, gap1, sum2, gap2 := d[0]+d[1], d[0]-d[1], d[2]+d[3], d[2]-d[3]
		r.lines[r.at&(roomSize-1)] = [4]float32{
			(sum1+sum2)*feedback + in.L + trace, (gap1+gap2)*feedback + in.R,
			(sum1-sum2)*feedback - in.R, (gap1-gap2)*feedback + in.L,
		}
		r.at++
		b[i] = Frame{in.L + wet*(d[1]+d[2])/2, in.R + wet*(d[0]+d[3])/2}
	}
}
