package roadmap

import (
	"testing"

	"sabreandbullet/rules/match"
	"sabreandbullet/rules/pursuit"
	"sabreandbullet/scenes/internal/ui"
)

func TestBetweenRoundsTheCameraDoesNotZoomInByALittle(t *testing.T) {
	eachPursuit(t, func(name string, b *match.Match, _ []pursuit.Event) {
		r := New(b.Mission())
		r.Camera.Port, r.Camera.MinZoom, r.Camera.MaxZoom = ui.R(0, 0, 1280, 600), 0.001, 100
		r.ShowAll()
		fit := r.Camera.AimZoom()
		for _, steps := range []float64{-0.4, -2, 0.2} {
			r.Camera.ZoomBy(steps)
			r.Camera.Release()
			want := fit
			if steps == -0.4 {
				want = r.Camera.AimZoom()
			}
			if r.ShowAll(); r.Camera.AimZoom() != want {
				t.Errorf("%s: after %g steps from %g, the zoom is %g and not %g", name, steps, fit, r.Camera.AimZoom(), want)
			}
		}
	})
}
