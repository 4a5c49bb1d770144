package ink

import "time"

// A frame that shows much for the first time would take long to make. It is put off instead: the screen keeps its last
// picture, input goes on, and the work is shared among the next few frames or done aside.
const (
	// usualAllowance is the time that a frame has for making things. Once so many frames in a row have spent it all,
	// it grows with each, so that a slow machine does not fall ever further behind.
	usualAllowance  = 5 * time.Millisecond
	usualOverspends = 8
	// mostPutOff is how many frames in a row may be put off.
	mostPutOff = 30
)

// patience is a screen's account of the frames that it has put off.
type patience struct {
	// behind counts the last frames that were put off, in a row, and overspends those of them that ran out of time.
	behind, overspends int

	// The rest is of the frame in hand.
	willing, putOff, overspent bool
	spent                      time.Duration
}

func (p *patience) begin(willing bool) {
	*p = patience{behind: p.behind, overspends: p.overspends, willing: willing && p.behind < mostPutOff}
}

func (p *patience) end() {
	if p.behind++; !p.putOff {
		p.behind, p.overspends = 0, 0
	} else if p.overspent {
		p.overspends++
	}
}

func (p *patience) allowance() time.Duration {
	return usualAllowance + usualAllowance/2*time.Duration(max(p.overspends-usualOverspends, 0))
}

// Behind reports whether the last frame was put off.
func (s *Screen) Behind() bool { return s.patience.behind > 0 }

// PutOff asks that this frame not be shown, since something in it is still being made. If it reports false, the frame
// cannot wait.
func (p *Pen) PutOff() bool {
	if p.patience == nil || !p.patience.willing {
		return false
	}
	p.patience.putOff = true
	return true
}

// Afford runs some milliseconds' work for this frame, or else puts the frame off and reports false.
func (p *Pen) Afford(work func()) bool {
	account := p.patience
	if account == nil {
		work()
		return true
	}
	if account.spent >= account.allowance() && p.PutOff() {
		account.overspent = true
		return false
	}
	began := time.Now()
	work()
	account.spent += time.Since(began)
	return true
}
