package roadmap

import (
	"testing"

	"sabreandbullet/game/lang"
	"sabreandbullet/rules/match"
	"sabreandbullet/rules/pursuit"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/scenes/internal/ui/uitest"
)

func TestSpeedBadgesNeverCoverEachOther(t *testing.T) {
	f, room := uitest.BlindFrame(t, lang.English), ui.R(0, 0, 1600, 700)
	eachPursuit(t, func(name string, b *match.Match, events []pursuit.Event) {
		r := New(b.Mission())
		for r.Play(events...); r.Busy(); {
			r.Update(f, room, 4)
			r.DrawGround(f, room)
			for i, c := range r.Cars {
				for _, other := range r.Cars[:i] {
					if apart := c.badge.Sub(other.badge).Len(); r.wearsBadge(c) && r.wearsBadge(other) && apart < 2*badgeRadius {
						t.Errorf("%s, round %d: the badges of %s and %s are %.0f apart", name, r.Round, c.Name, other.Name, apart)
						return
					}
				}
			}
		}
	})
}

func TestAnArrowToAVehicleKeepsOffTheSpeedBadges(t *testing.T) {
	f, room := uitest.BlindFrame(t, lang.English), ui.R(0, 0, 640, 360)
	eachPursuit(t, func(name string, b *match.Match, _ []pursuit.Event) {
		r := New(b.Mission())
		r.Update(f, room, 0)
		r.DrawGround(f, room)
		if c := r.Cars[0]; r.wearsBadge(c) {
			at := r.DrawPointer(f, c.Paint(), ui.Ink, r.Camera.ToWorld(c.badge))
			if apart := at.Sub(c.badge).Len(); apart < 2*badgeRadius+8 {
				t.Errorf("%s: an arrow is %.0f from a badge", name, apart)
			}
		}
	})
}
