package editor

import (
	"sabreandbullet/game/background"
	"sabreandbullet/game/lang"
	"sabreandbullet/rules/draft"
	"sabreandbullet/scenes/internal/sheet"
	"sabreandbullet/scenes/internal/ui"
)

// trial is the computer's games of a version. They are played only while their sheet is open, and go on from there.
type trial struct {
	of    *draft.Version
	games *background.Sliced[*draft.Trial]
	over  bool
}

func (s *Scene) openTrial() {
	if now := s.draft.Now(); s.trial.of != now {
		s.trial = trial{of: now, games: background.InSlices(draft.NewTrial(now.Playable))}
	}
	s.over = s.showTrial
}

func (s *Scene) showTrial(f *ui.Frame) (left bool) {
	t, l := &s.trial, f.Layout()
	if !f.Drawing() && !t.over {
		t.over = t.games.Ready()
	}
	r := t.games.Work.Report()
	meter := func(share float64, c ui.Colour) *ui.Node {
		return l.Paint(func(f *ui.Frame, box ui.Rect) { f.Meter(box, share, c, ui.PaperShade) }).Height(10)
	}
	progress := f.T("editor.report.progress", lang.Int("games", r.Games), lang.Int("of", draft.TrialGames))
	body := l.Column(sheet.Marked(f, "progress", progress, l.Text(progress, ui.Bold(14, ui.Sepia)))).Gap(8).Pad(0, 6)
	if !t.over {
		body.Add(meter(float64(r.Games)/draft.TrialGames, ui.Brass))
	}
	if r.Err != nil {
		body.Add(sheet.Iconed(f, "warning", s.reason(f, r.Err), ui.Bold(14, ui.RedDark)))
	}
	if games := float64(r.Games); r.Games > 0 {
		verdict := f.T("editor.report."+string(r.Hardness())) + " · " + ui.Percent(float64(r.Won)/games)
		wins := f.T("editor.report.wins", lang.With("side", f.T("side."+r.Side.String())), lang.Int("won", r.Won),
			lang.Int("lost", r.Games-r.Won-r.Drawn), lang.Int("drawn", r.Drawn),
			lang.With("rounds", f.Decimal(float64(r.Rounds)/games)))
		if t.over {
			ui.Say(f, verdict, wins)
			body.Add(sheet.Marked(f, "verdict", verdict, l.Text(verdict, ui.Heading(26, ui.Ink))))
		}
		body.Add(l.Text(wins, ui.Plain(15, ui.Ink)))
		for i, met := range r.Met {
			aim := l.Text(s.gist(f, draft.Objectives.Item(i)), ui.Bold(14, ui.Ink)).Grow(1)
			body.Add(l.Row(aim, l.Line(ui.Percent(float64(met)/games), ui.Bold(15, ui.BlueDark).Ended())).Gap(8))
			body.Add(meter(float64(met)/games, ui.Blue))
		}
	}
	body.Add(l.Text(f.T("editor.report.method"), ui.Plain(13, ui.Sepia)))
	return sheet.Paper{Title: f.T("editor.report.title"), Width: 600, Body: body}.Show(f)
}
