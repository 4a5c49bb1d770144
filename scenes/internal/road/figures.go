package road

import (
	"sabreandbullet/game/background"
	"sabreandbullet/rules/pursuit"
	"sabreandbullet/scenes/internal/desk"
	"sabreandbullet/scenes/internal/ui"
)

// figures are the fire given and taken, and the attacks on offer. Among many guns they are slow, so they are
// worked out between ticks. Those of the last plan stay for a moment, so that they do not flicker.
type figures struct {
	exchange pursuit.Exchange
	salvos   []pursuit.Salvo
	// exchangeKnown and salvosKnown hold once they are those of the present plan, which is age ticks old.
	exchangeKnown, salvosKnown bool
	age                        int

	// The questions are the plan's revisions.
	gunner background.Latest[int, pursuit.Exchange]
	scout  background.Latest[int, []pursuit.Salvo]
}

// outdate is for a plan that has changed.
func (p *planner) outdate() {
	p.revision++
	p.exchangeKnown, p.salvosKnown, p.age = !p.inTheatre(), !p.inTheatre() || p.midRound, 0
}

// fillIn takes in the figures that are ready, and asks for those that are missing.
func (p *planner) fillIn() {
	seat, orders := p.seat, p.orders.Clone()
	p.age++
	if !p.exchangeKnown {
		exchange, ready := p.gunner.Ask(p.revision, func(func()) pursuit.Exchange { return seat.Exchange(orders) })
		if p.exchangeKnown = ready; ready || p.age > desk.Lingering {
			p.exchange = exchange
		}
	}
	if !p.salvosKnown {
		salvos, ready := p.scout.Ask(p.revision, func(pause func()) []pursuit.Salvo {
			return seat.AttacksPausing(orders, pause)
		})
		if p.salvosKnown = ready; ready || p.age > desk.Lingering {
			p.salvos = salvos
		}
	}
}

func (p *planner) close() {
	p.gunner.Drop()
	p.scout.Drop()
}

// once does something as soon as one of the planner's figures is known, unless the plan changes first.
func (s *Scene) once(f *ui.Frame, known *bool, do func(*ui.Frame)) {
	s.wish.Make(f, s.planner.revision, func() bool { return *known }, do)
}
