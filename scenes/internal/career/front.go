package career

import (
	"math"

	"sabreandbullet/game/input"
	"sabreandbullet/game/lang"
	"sabreandbullet/rules/campaign"
	"sabreandbullet/rules/mission"
	"sabreandbullet/scenes/internal/games"
	"sabreandbullet/scenes/internal/hud"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/scenes/internal/view"
	"sabreandbullet/scenes/internal/view/region"
	"sabreandbullet/sprites"
)

// colonel gives the orders.
const colonel = "colonel"

func ordersPanel(desk ui.Rect) ui.Rect {
	panel := desk.CutRight(min(max(desk.W*0.3, 430), 480)).Inset(0, 24).Move(-24, 0)
	return ui.Around(panel.Centre(), panel.W, min(panel.H, 720))
}

func (s *Scene) showMap(f *ui.Frame, desk ui.Rect, live bool) {
	room := desk
	room.W = ordersPanel(desk).X - desk.X
	s.region.Draw(f, desk, room.Inset(10, 10))
	s.region.DrawFront(f, desk, float64(s.career.Front))
	s.region.DrawNames(f)
	hud.Neatline(f, desk)
	if !live {
		if s.debrief == nil && s.briefing == nil && !s.telling() {
			f.Fill(desk.Corners(), ui.Fade(ui.Ink, 0.45))
		}
		return
	}
	if s.career.Ending() == nil {
		s.showProspect(f, ui.R(desk.X+26, desk.Y+24, 330, 66))
	}
	for i, id := range s.career.Offers() {
		s.showPin(f, i, id)
	}
}

// showProspect draws how the front stands between the endings.
func (s *Scene) showProspect(f *ui.Frame, r ui.Rect) {
	const reach = 12
	f.Panel(r)
	f.Use(ui.Control{ID: "prospect", Rect: r, Label: ui.Signed(s.career.Front), Passive: true, Tip: ui.Tip{Title: f.T("career.tab.front"), Body: f.T("career.front_tip")}})
	r = r.Inset(16, 10)
	head := r.CutTop(24)
	f.Fit(ui.Signed(s.career.Front), head.CutRight(40), ui.Bold(17, ui.Ink).Ended())
	f.Fit(f.T("career.prospect."+s.career.Prospect().ID), head, ui.Bold(15, ui.Ink))
	bar := r.Inset(0, r.H/2-5)
	share := func(front int) float64 { return min(max(float64(front+reach)/(2*reach), 0), 1) }
	f.Meter(bar, share(s.career.Front), ui.Blue, ui.RedLight)
	for _, ending := range s.stage.War.Endings[:len(s.stage.War.Endings)-1] {
		notch := bar.At(bar.W*share(ending.Front), bar.H/2)
		f.Line(notch.Add(ui.Pt(0, -9)), notch.Add(ui.Pt(0, 9)), 2, ui.Ink)
	}
}

func kindOf(m *mission.Mission) (kind, icon string) { return games.Of(m.Game).Kind(m) }

func (s *Scene) showPin(f *ui.Frame, i int, id campaign.OperationID) {
	m, town := s.stage.War.Mission(id), s.region.Town(s.stage.War.Operation(id).Place)
	head, face := town.Add(ui.Pt(0, -46)), ui.Paper
	box := ui.Around(head, 56, 56)
	feel := f.Use(ui.Control{ID: "pin." + ui.Number(i), Rect: box, Label: hud.MissionTitle(f, m), Tip: ui.Tip{Title: hud.MissionTitle(f, m)}})
	if feel.Fired {
		s.offer = i
	}
	if i == s.offer || feel.Hot {
		face = ui.Amber
	}
	if _, pulse := math.Modf(f.Time / 1.6); i == s.offer && !s.stage.Settings.Calm() {
		f.Ring(town, 12+34*pulse, 3, ui.Fade(ui.Ink, 0.6*(1-pulse)))
	}
	f.Fill([]ui.Point{town, head.Add(ui.Pt(-18, 19)), head.Add(ui.Pt(18, 19))}, ui.Ink)
	f.Disc(head, 27, ui.Ink)
	f.Disc(head, 24, face)
	_, icon := kindOf(m)
	f.Icon(icon, head, 34, ui.Ink)
	f.FocusRing(box, feel)
}

// showOrders is the colonel's word on the operation that is picked.
func (s *Scene) showOrders(f *ui.Frame, r ui.Rect) {
	offers := s.career.Offers()
	f.Panel(r)
	if r = r.Inset(22, 20); len(offers) == 0 {
		s.showEnding(f, r)
		return
	}
	s.offer = min(s.offer, len(offers)-1)
	o, m := s.stage.War.Operation(offers[s.offer]), s.stage.War.Mission(offers[s.offer])
	if len(offers) > 1 {
		f.Fit(f.T("career.choose"), r.CutTop(20), ui.Caption(ui.Sepia))
		choices := r.CutTop(44)
		r.CutTop(10)
		for i, id := range offers {
			b := ui.Button{
				Control: ui.Control{
					ID: "offer." + ui.Number(i), Rect: choices.Column(i, len(offers), 6),
					Label: region.TownName(f, s.stage.War.Operation(id).Place),
				},
				On: i == s.offer, Size: 14,
			}
			if _, b.Icon = kindOf(s.stage.War.Mission(id)); f.Button(b) {
				s.offer = i
			}
		}
	}
	head := r.CutTop(92)
	f.Portrait(colonel, sprites.Blue, head.CutLeft(head.H*ui.PortraitAspect))
	head.CutLeft(14)
	kind, _ := kindOf(m)
	f.Fit(f.T("career.kind."+kind)+" · "+region.TownName(f, o.Place), head.CutTop(22), ui.Caption(ui.Sepia))
	f.Fit(hud.MissionTitle(f, m), head.CutTop(40), ui.Heading(28, ui.Ink))
	f.Fit(s.stakes(f, o), head, ui.Bold(13.5, ui.BlueDark))
	r.CutTop(12)
	s.showOrderButtons(f, r.CutBottom(56), o)
	r.CutBottom(10)
	text := view.Localized(f, m.Briefing)
	if missing := s.career.Missing(); missing != nil {
		text = f.T("career.missing", lang.With("name", view.Person{ID: missing.ID}.Name(f))) + " " + text
	}
	s.showSituation(f, &r, o, text)
	showObjectives(f, &r, m)
	const leastSketch = 130
	if s.glimpse == nil || s.glimpse.operation != o {
		s.glimpse = s.newBriefing(o)
	}
	if r.H >= leastSketch {
		s.sketch.Draw(f, r.Inset(0, 6), s.glimpse.preview, s.stage.Settings.Units)
	}
}

// showSituation takes room from the top of r for an operation's story, and for what the past has made of it.
func (s *Scene) showSituation(f *ui.Frame, r *ui.Rect, o *campaign.Operation, story string) {
	body := ui.Plain(15.5, ui.Ink)
	f.Paragraph(story, r.CutTop(min(f.Height(story, r.W, body)+12, r.H)), body)
	for _, change := range s.career.Changes(o.ID) {
		if len(change.Text) > 0 {
			note(f, r, "bulb", view.Localized(f, change.Text), ui.Bold(13.5, ui.BlueDark))
		}
	}
	if o.Journey != nil {
		note(f, r, "fork", f.T("career.journey", lang.With("from", region.TownName(f, o.Journey.From))),
			ui.Plain(13.5, ui.Sepia))
	}
}

func (s *Scene) stakes(f *ui.Frame, o *campaign.Operation) string {
	switch {
	case o.Lesson != "":
		return f.T("career.lesson")
	case o.Stakes == 0:
		return f.T("career.no_stakes")
	}
	return f.T("career.stakes", lang.Int("supplies", int(o.Supplies)), lang.Int("front", o.Stakes))
}

func (s *Scene) showOrderButtons(f *ui.Frame, r ui.Rect, o *campaign.Operation) {
	other := func(id string) bool {
		b := ui.Button{Control: ui.Control{ID: id, Rect: r.CutLeft(r.W * 0.48), Label: f.T("career." + id)}, Size: 14}
		r.CutLeft(8)
		return f.Button(b)
	}
	if missing := s.career.Missing(); missing != nil && other("give_up") {
		name := view.Person{ID: missing.ID}.Short(f)
		s.question = &question{"career.give_up", named(name), func() { s.do(s.career.GiveUp()) }}
	} else if o.Lesson != "" && other("skip") {
		supplies, experience := s.career.LessonsWorth()
		worth := []lang.Arg{lang.Int("supplies", supplies), lang.Int("experience", experience)}
		s.question = &question{"career.skip", worth, func() { s.do(s.career.SkipLessons()) }}
	}
	if f.Button(ui.Button{Control: ui.Control{ID: "brief", Rect: r, Label: f.T("career.brief"), Key: input.Commit, Default: true}, Primary: true, Size: 18}) {
		s.briefing = s.newBriefing(o)
	}
}

// note draws a line or two after an icon at the top of r, and takes that room from it.
func note(f *ui.Frame, r *ui.Rect, icon, text string, style ui.Style) {
	const indent = 28
	box := r.CutTop(min(f.Height(text, r.W-indent, style)+7, r.H))
	f.Icon(icon, box.CutLeft(indent).At(10, 10), 19, style.Colour)
	f.Paragraph(text, box, style)
}

func showObjectives(f *ui.Frame, r *ui.Rect, m *mission.Mission) {
	r.CutTop(4)
	f.Rule(*r, ui.Sepia)
	r.CutTop(10)
	for _, o := range m.Objectives {
		if o.Side == mission.Blue && o.Optional {
			note(f, r, "star", view.Localized(f, o.Text), ui.Plain(14, ui.Sepia))
		} else if o.Side == mission.Blue {
			note(f, r, "flag", view.Localized(f, o.Text), ui.Bold(14, ui.Ink))
		}
	}
}
