package replay

import (
	"sabreandbullet/game/lang"
	"sabreandbullet/scenes/internal/estimate"
	"sabreandbullet/scenes/internal/stage"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/sprites"
)

// estimateChance works out the curve along the timeline, and leaves the rest of the review to its own screen.
// A battle that goes on has none: it would be advice.
func (s *Scene) estimateChance() {
	const mostStrips = 240
	if s.route.Record.Outcome == nil || s.curve != nil {
		return
	}
	if s.estimate.Advance(); s.estimate.HasCurve() {
		strips := min(s.reel.turns(), mostStrips)
		for i := range strips + 1 {
			s.curve = append(s.curve, s.chanceAt(i*s.reel.turns()/max(strips, 1)))
		}
	}
}

func (s *Scene) review() {
	if s.route.Estimate != nil {
		s.leave()
		return
	}
	s.stage.Go(stage.Review{Estimate: s.estimate, Back: s.stage.BackTo(s), FromViewer: true})
}

// chanceAt is the player's chance to win at a stop, or else Blue's.
func (s *Scene) chanceAt(stop int) float64 {
	side, _ := s.estimate.Player()
	return s.estimate.At(s.reel.stops[stop]).For(side)
}

// nameChance gives the chance at a stop in the longest words that fit.
func (s *Scene) nameChance(f *ui.Frame, r ui.Rect, stop int) {
	key := "review.timeline.blue"
	if _, yours := s.estimate.Player(); yours {
		key = "review.timeline.you"
	}
	chance, style := estimate.Percent(s.chanceAt(stop)), ui.Bold(13, ui.Brass)
	whole := f.T(key, lang.With("chance", chance))
	f.Landmark("chance", whole, r.Centre())
	for _, text := range []string{whole, f.T("review.timeline.short", lang.With("chance", chance)), "~" + chance} {
		if f.Fits(text, r.W, style) {
			f.Fit(text, r, style)
			return
		}
	}
}

// drawChance draws the chance to win over the timeline's track, brightly as far as a stop.
func (s *Scene) drawChance(f *ui.Frame, r ui.Rect, at int) {
	if !f.Drawing() {
		return
	}
	side, _ := s.estimate.Player()
	livery, line := ui.LiveryOf(sprites.Side(side)), make([]ui.Point, len(s.curve))
	for i, chance := range s.curve {
		line[i] = r.At(r.W*float64(i)/float64(max(len(line)-1, 1)), r.H*(1-chance))
	}
	now := r.At(r.W*float64(at)/float64(max(s.reel.turns(), 1)), r.H*(1-s.chanceAt(at)))
	f.Fill(r.Corners(), ui.Slate)
	for i := 1; i < len(line); i++ {
		from, to, fill := line[i-1], line[i], ui.Mix(livery.Dark, ui.Slate, 0.3)
		if from.X+to.X < 2*now.X {
			fill = livery.Main
		}
		// Each strip laps the last, or a seam would show between them.
		lap := min(from.X-r.X, 0.6)
		f.Fill([]ui.Point{from.Add(ui.Pt(-lap, 0)), to, ui.Pt(to.X, r.Bottom()+1), ui.Pt(from.X-lap, r.Bottom()+1)}, fill)
	}
	f.Dashed([]ui.Point{r.At(0, r.H/2), r.At(r.W, r.H/2)}, 3, 4, 1, ui.Fade(ui.Muted, 0.6))
	f.Stroke(line, 1.8, livery.Light)
	f.Line(ui.Pt(now.X, r.Y), ui.Pt(now.X, r.Bottom()), 1.5, ui.Paper)
	f.Disc(now, 3.5, ui.Paper)
}
