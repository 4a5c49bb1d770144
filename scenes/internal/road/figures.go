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
	prospects                  prospects
	prospectsKnown             bool

	// The questions are the plan's revisions.
	gunner   background.Latest[int, pursuit.Exchange]
	surveyor background.Latest[int, prospects]
	scout    background.Latest[int, []pursuit.Salvo]
}

// outdate is for a plan that has changed.
func (p *planner) outdate() {
	p.revision++
	p.prospectsKnown = !p.state.Options.Heat && len(p.state.Course.SetPieces) == 0
	p.exchangeKnown, p.salvosKnown, p.age = !p.inTheatre(), !p.inTheatre() || p.midRound, 0
}

// fillIn takes in the figures that are ready, and asks for those that are missing.
func (p *planner) fillIn() {
	p.age++
	if !p.fillInPaces() {
		return
	}
	p.fillInProspects()
	seat, orders := p.seat, p.orders.Clone()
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
	p.pacer.Drop()
	p.surveyor.Drop()
}

// once does something as soon as one of the planner's figures is known, unless the plan changes first.
func (s *Scene) once(f *ui.Frame, known *bool, do func(*ui.Frame)) {
	p := s.planner
	s.wish.Make(f, p.revision, func() bool { return *known && (p.pacesKnown || p.preset == "") }, do)
}
