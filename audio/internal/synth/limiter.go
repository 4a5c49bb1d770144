package synth

// Limiter keeps sound under a ceiling without distorting it. It holds one
// block back, so that it can turn down before a peak arrives.
type Limiter struct {
	Ceiling float64

	held    Block
	heldCut float64 // the reduction that the held block needs
	cut     float64
}

// Process replaces b with the limited sound of the block before it.
func (l *Limiter) Process(b *Block) {
	var peak float32
	for _, f := range b {
		if power := f.L * f.L; power > peak*peak {
			peak = max(f.L, -f.L)
		}
		if power := f.R * f.R; power > peak*peak {
			peak = max(f.R, -f.R)
		}
	}
	needed := 1 - l.Ceiling/max(l.Ceiling, float64(peak))
	cut := max(needed, l.heldCut, Glide(l.cut, 0, 0.4))

	var out Block
	out.Mix(&l.held, 1-l.cut, 1-cut)
	l.held, l.heldCut, l.cut = *b, needed, cut
	*b = out
}
