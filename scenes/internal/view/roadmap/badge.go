package roadmap

import (
	"math"
	"slices"

	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/sprites/ink"
)

const badgeRadius = 14

func (r *Map) wearsBadge(c *Car) bool { return !c.Out() && !c.Fixed() && r.Shows(c.at) }

// placeBadges puts each vehicle's speed beside it, toward the nearer verge, and then parts those that would overlap.
func (r *Map) placeBadges() {
	var badges []*ui.Point
	room := r.Labels.Room.Inset(badgeRadius/2, badgeRadius/2)
	for _, c := range r.Cars {
		side := math.Copysign(math.Pi/2, float64(c.shown.Across))
		at, off := r.Camera.ToScreen(c.at), ink.Polar(c.heading+side, r.CarSize(c)*0.3+19)
		// It changes sides to stay in sight, but not while the vehicles move.
		if c.badge = at.Add(off); !r.Busy() && !room.Contains(c.badge) && r.clearOfCars(room, at.Sub(off)) {
			c.badge = at.Sub(off)
		}
		if r.wearsBadge(c) {
			badges = append(badges, &c.badge)
		}
	}
	part(badges, 2*badgeRadius+4)
	for _, badge := range badges {
		r.Shun(ui.Around(*badge, 32, 32))
	}
}

func (r *Map) clearOfCars(room ui.Rect, badge ui.Point) bool {
	return room.Contains(badge) && !slices.ContainsFunc(r.Cars, func(c *Car) bool {
		return r.Camera.ToScreen(c.at).Sub(badge).Len() < badgeRadius+leastCarSize/4
	})
}

// part pushes points away from each other until they are about gap apart. It pushes by the overlap alone, so points that meet slide apart.
func part(points []*ui.Point, gap float64) {
	const passes = 8
	for range passes {
		for i, a := range points {
			for _, b := range points[:i] {
				way := a.Sub(*b)
				overlap := gap - way.Len()
				if overlap <= 0 {
					continue
				} else if overlap == gap {
					way = ui.Pt(1, 0)
				}
				push := way.Unit().Mul(overlap / 2)
				*a, *b = a.Add(push), b.Sub(push)
			}
		}
	}
}

func (r *Map) drawBadge(f *ui.Frame, c *Car) {
	speed := r.MeasuresOf(c).Speed(c.shown.Speed)
	box, style := ui.Around(c.badge, 26, 14), ui.Bold(min(13, 40/float64(len(speed))), ui.White).Centred()
	if !f.Fits(speed, box.W, style) {
		// A jet's four figures, where text may not shrink.
		f.Badge(c.Paint(), c.badge, badgeRadius, speed)
		return
	}
	f.Badge(c.Paint(), c.badge, badgeRadius, "")
	f.Fit(speed, box, style)
}
