package road

import "sabreandbullet/rules/pursuit"

// prospects are what the optional rules make of a plan.
type prospects struct {
	// gain is how much farther it goes with a push than without; nil if none can be ordered.
	gain *pursuit.Distance
	// clears is its chance to get past each set piece that closes the road in the next round.
	clears map[pursuit.SegmentID]pursuit.Chance
}

// fillInProspects takes them in when they are ready. Until then those of the last plan stand.
func (p *planner) fillInProspects() {
	if p.prospectsKnown {
		return
	}
	seat, round, course := p.seat, p.state.Round, p.state.Course
	plan, distance, toGo := draft{p.orders.Clone(), p.preset}, p.outlook.Right.Distance, p.state.ToGo(p.id)
	wish, mayPush := p.lastPreset, !p.midRound && seat.WhyNotPush() == ""
	found, ready := p.surveyor.Ask(p.revision, func(pause func()) (found prospects) {
		if mayPush {
			found.gain = new(pushGain(seat, plan, wish, distance))
		}
		found.clears = map[pursuit.SegmentID]pursuit.Chance{}
		for _, piece := range course.SetPieces {
			ahead := toGo - course.ToGo(pursuit.Place{Segment: piece.Segment})
			if piece.Active(round+1) && !piece.Active(round) && ahead > 0 && ahead < 2*distance {
				pause()
				found.clears[piece.Segment] = seat.Clears(plan.orders, piece)
			}
		}
		return found
	})
	if ready {
		p.prospects, p.prospectsKnown = found, true
	}
}

// pushGain compares a plan, which goes some distance, with what a press on Push would make of it.
func pushGain(seat pursuit.Seat, plan draft, wish pursuit.Preset, distance pursuit.Distance) pursuit.Distance {
	other := plan.orders.Clone()
	other.Push = !other.Push
	if plan.preset != "" {
		other = pursuit.Nearest(seat.Paces(other), wish).Orders
	}
	gain := seat.Outlook(seat.Repair(other)).Right.Distance - distance
	if plan.orders.Push {
		return -gain
	}
	return gain
}
