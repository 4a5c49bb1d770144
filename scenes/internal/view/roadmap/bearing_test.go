package roadmap

import (
	"math"
	"testing"

	"sabreandbullet/game/background"
	"sabreandbullet/game/lang"
	"sabreandbullet/rules/match"
	"sabreandbullet/rules/pursuit"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/scenes/internal/ui/uitest"
)

func TestAMapThatIsTurnedInMidBattleIsAsOneThatBeganSo(t *testing.T) {
	background.SetLockstep(true)
	defer background.SetLockstep(false)
	f := uitest.BlindFrame(t, lang.English)
	eachPursuit(t, func(name string, b *match.Match, events []pursuit.Event) {
		turned, upward := New(b.Mission()), Running(b.Mission(), Upward)
		for _, r := range []*Map{turned, upward} {
			r.Play(events[:len(events)/2]...)
			r.Skip(f)
		}
		f.Bounds = ui.R(0, 0, 360, 640)
		turned.Suit(f)
		turned.Suit(f)
		for i, c := range turned.Cars {
			want := upward.Cars[i]
			if c.at.Sub(want.at).Len() > 0.01 || math.Abs(math.Remainder(c.heading-want.heading, 2*math.Pi)) > 0.01 {
				t.Errorf("%s: vehicle %d is at %v, heading %.2f; want %v, %.2f", name, i, c.at, c.heading, want.at, want.heading)
			}
		}
		start, _ := turned.Track.Locate(pursuit.Place{}, 0)
		goal, _ := turned.Track.Locate(Middle(turned.Course.Goal), 0)
		if way := goal.Sub(start); -way.Y < math.Abs(way.X) || !turned.Camera.World.Contains(goal) {
			t.Errorf("%s runs from %v to %v, on land of %v", name, start, goal, turned.Camera.World)
		}
	})
}
