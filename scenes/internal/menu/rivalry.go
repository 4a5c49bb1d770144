package menu

import (
	"strings"

	"sabreandbullet/audio"
	"sabreandbullet/game/lang"
	"sabreandbullet/rules/mission"
	"sabreandbullet/rules/rivalry"
	"sabreandbullet/scenes/internal/sheet"
	"sabreandbullet/scenes/internal/stage"
	"sabreandbullet/scenes/internal/ui"
)

// rivalrySetup is the page on which a duel for two is set up.
type rivalrySetup struct {
	*Scene
	rules    *rivalry.Rules
	seed     seedField
	handicap rivalry.Handicap
}

func (s *Scene) openRivalrySetup() {
	rules, err := s.stage.RivalryRules()
	if err != nil {
		s.stage.Refuse(err)
		return
	}
	p := &rivalrySetup{Scene: s, rules: rules}
	p.seed.roll(s.stage)
	s.page = &page{"setup/duel", audio.Hangar, p.show}
}

func (p *rivalrySetup) show(f *ui.Frame) (left bool) {
	l, style := f.Layout(), ui.Plain(15, ui.Ink)
	if f.Compact {
		style.Size = 13.5
	}
	body := l.Column().Gap(8).Pad(0, 4)
	if !sheet.Low(f) {
		body.Add(l.Paint(drawRivalry).Width(200).Height(84).AlignX(ui.Middle))
	}
	for _, icon := range []string{"person", "flag", "gear"} {
		body.Add(sheet.Iconed(f, icon, f.T("rivalry.about."+icon), style))
	}
	handicap := ui.Shaded(f, l.Line(handicapName(f, p.handicap), ui.Bold(15, ui.Ink).Centred()).Pad(4, 0))
	steps := ui.Arrows(f, "handicap", handicap, func(by int) {
		// The left arrow helps Blue, who stands on the left.
		p.handicap = p.handicap.Towards(mission.Side((by + 1) / 2))
	})
	help := l.Column(steps, l.Text(p.boons(f), ui.Plain(13, ui.Sepia)).AtLeast(0, 56)).Gap(4)
	body.Add(l.Row(option(f, "rivalry.handicap", 300, help), p.seed.option(f, p.stage)).Gap(12).Wrap())
	start := sheet.Start(f, f.T("rivalry.deal"), func() {
		p.stage.BeginRivalry(rivalry.Setup{Seed: p.seed.value(), Handicap: p.handicap})
	})
	return sheet.Paper{Title: f.T("title.duel"), Width: 720, Body: body, Foot: sheet.Foot(f, nil, start)}.Show(f)
}

// boons says what the handicap gives.
func (p *rivalrySetup) boons(f *ui.Frame) string {
	boons := p.rules.BoonsOf(max(p.handicap, -p.handicap), mission.Blue)
	var parts []string
	for i, n := range []int{boons.Luck, boons.Piloting, boons.Toughness, boons.Maneuverability} {
		if n > 0 {
			key := [...]string{"luck", "piloting", "toughness", "maneuverability"}[i]
			parts = append(parts, f.T("rivalry.boon."+key, lang.Int("n", n)))
		}
	}
	if parts == nil {
		return f.T("rivalry.handicap_about")
	}
	return f.T("rivalry.boons", lang.With("list", strings.Join(parts, ", ")))
}

func handicapName(f *ui.Frame, h rivalry.Handicap) string {
	for _, side := range []mission.Side{mission.Blue, mission.Red} {
		if h.Steps(side) > 0 {
			return f.T("side."+side.String()) + " " + ui.Signed(h.Steps(side))
		}
	}
	return f.T("rivalry.level")
}

func drawRivalry(f *ui.Frame, r ui.Rect) {
	drawRivals(f, r, (*ui.Frame).Aircraft, [2]string{"shrike", "wasp"})
}

func listRivalries(st *stage.Stage) (all []listing) {
	for _, e := range st.Store.Rivalries.Entries() {
		s := e.Summary
		l := listing{shelf: st.Store.Rivalries, id: e.ID, refusal: e.Refusal, saved: s.Saved, picture: drawRivalry}
		l.drawer, l.over = underWay, s.Over
		if s.Over {
			l.drawer = finished
		}
		l.words = func(f *ui.Frame) (title, note, progress string) {
			progress = f.T("rivalry.score", lang.Int("blue", s.Score[mission.Blue]), lang.Int("red", s.Score[mission.Red]))
			if s.Drafting {
				progress = f.T("rivalry.drafting")
			}
			return f.T("title.duel"), f.T("rivalry.handicap") + ": " + handicapName(f, s.Setup.Handicap), progress
		}
		all = append(all, l)
	}
	return all
}
