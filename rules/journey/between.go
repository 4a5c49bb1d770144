package journey

import "slices"

// Between reports whether a race is over, and the next leg, if there is one, has not yet seen both parties off.
func (r *Rally) Between() bool {
	waits := func(p Party) bool { return p.Clock == 0 }
	return r.Over() || len(r.Stages) > 0 && slices.ContainsFunc(r.Journey.Parties, waits)
}
