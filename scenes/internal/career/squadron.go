package career

import (
	"math"
	"slices"

	"sabreandbullet/game/lang"
	"sabreandbullet/rules/campaign"
	"sabreandbullet/rules/pursuit"
	"sabreandbullet/scenes/internal/hud/skyhud"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/scenes/internal/view"
	"sabreandbullet/sprites/ink"
)

// listRow places a row of a list that picks what the rest of a sheet shows, and returns the room on it.
func listRow(f *ui.Frame, list ui.Rect, id string, i, count int, picked *int) ui.Rect {
	pitch := min(list.H/float64(count), 74)
	row := ui.R(list.X, list.Y+pitch*float64(i), list.W, pitch).Inset(0, 2)
	feel, fill := f.Use(ui.Control{ID: id + "." + ui.Number(i), Rect: row, Default: i == *picked}), ui.PaperShade
	if feel.Fired {
		*picked = i
	}
	if i == *picked {
		fill = ui.Amber
	} else if feel.Hot {
		fill = ui.AmberLight
	}
	if f.Box(row, 6, fill); i == *picked {
		f.Edge(row, 6, 1.5, ui.Ink)
	}
	f.FocusRing(row, feel)
	return row.Inset(4, 3)
}

func (s *Scene) showSquadron(f *ui.Frame, r ui.Rect) {
	f.Panel(r)
	r = r.Inset(22, 20)
	list := r.CutLeft(340)
	r.CutLeft(26)
	for i := range s.career.Members {
		m, row := &s.career.Members[i], listRow(f, list, "member", i, len(s.career.Members), &s.member)
		portrait(f, m, row.CutLeft(row.H*ui.PortraitAspect))
		if m.Status == campaign.Serving {
			f.Fit(ui.Number(m.Experience), row.CutRight(36).Inset(3, 0), ui.Bold(17, ui.BlueDark).Ended())
		}
		twoLines(f, row.Inset(8, 0), view.Person{ID: m.ID}.Name(f), condition(f, m))
	}
	m := &s.career.Members[s.member]
	s.showRecord(f, r.CutTop(156), m)
	r.CutTop(8)
	f.Fit(f.T("career.traits"), r.CutTop(26), ui.Caption(ui.Sepia))
	traits := r.CutTop(116)
	for i, trait := range campaign.Traits() {
		s.showTrait(f, traits.Column(i, len(campaign.Traits()), 8), m, trait)
	}
	r.CutTop(8)
	if m.Role != campaign.Pilot {
		showRoadSkills(f, r, m)
		return
	}
	f.Fit(f.T("career.talents", lang.Int("n", len(m.Talents)), lang.Int("of", campaign.MostTalents), lang.Int("price", int(campaign.TalentPrice))), r.CutTop(26), ui.Caption(ui.Sepia))
	const columns = 3
	talents := s.stage.Catalogue.Talents
	for i, talent := range talents {
		name := f.T("talent." + talent.ID + ".name")
		box := r.Row(i/columns, (len(talents)+columns-1)/columns, 5).Column(i%columns, columns, 8)
		b := ui.Button{Control: ui.Control{ID: "talent." + talent.ID, Rect: box, Label: name, Tip: ui.Tip{Title: name, Body: f.T("talent." + talent.ID + ".about")}}, Icon: talentIcons[talent.ID], Size: 14}
		if b.On = s.career.Knows(m, talent.ID); !b.On {
			b.Why = why(f, s.career.WhyNotLearn(m, talent.ID))
		}
		if f.Button(b) && !b.On {
			s.do(s.career.Learn(m, talent.ID))
		}
	}
}

// showRoadSkills stands in the place of a pilot's talents.
func showRoadSkills(f *ui.Frame, r ui.Rect, m *campaign.Member) {
	f.Fit(f.T("career.on_the_road"), r.CutTop(26), ui.Caption(ui.Sepia))
	t := m.Traits
	skills, row := pursuit.SkillsOf(t.Piloting, t.Shooting, t.Agility, t.Smarts), r.CutTop(min(r.H-50, 190))
	tiles := []struct {
		test  pursuit.TestKind
		icon  string
		skill int
	}{
		{pursuit.PilotingTest, "wheel", skills.Piloting}, {pursuit.GunneryTest, "crosshair", skills.Gunnery},
		{pursuit.ReflexTest, "swerve", skills.Reflex}, {pursuit.AwarenessTest, "eye", skills.Awareness},
	}
	for i, tile := range tiles {
		box := row.Column(i, len(tiles), 8)
		f.Box(box, 6, ui.PaperShade)
		box = box.Inset(8, 10)
		f.Fit(f.T("road.test."+string(tile.test)), box.CutTop(22), ui.Bold(15, ui.Ink).Centred())
		f.Fit(ui.Signed(tile.skill), box.CutBottom(40), ui.Bold(32, ui.BlueDark).Centred())
		f.Icon(tile.icon, box.Centre(), min(box.H*0.8, 72), ui.Ink)
	}
	f.Paragraph(f.T("career.driver_traits"), r.Move(0, 10), ui.Plain(15, ui.Sepia))
}

var talentIcons = map[string]string{
	"iron_neck": "steep-turn", "wingover": "combat-turn", "high_reversal": "immelmann", "stoop": "split-s", "corkscrew": "barrel-roll", "looper": "loop",
	"hawk_eye": "eye", "marksman": "crosshair", "snap_shot": "bullet", "cold_blood": "point-blank", "sure_hands": "spin", "quick_draw": "hold-fire",
	"battering_ram": "ram", "thick_hide": "shield", "lucky_star": "star",
}

func record(f *ui.Frame, key string, m *campaign.Member) string {
	return f.T(key, lang.Int("sorties", m.Deeds[campaign.Sorties]), lang.Int("kills", m.Deeds[campaign.Kills]))
}

func (s *Scene) showRecord(f *ui.Frame, r ui.Rect, m *campaign.Member) {
	portrait(f, m, r.CutLeft(r.H*ui.PortraitAspect))
	r.CutLeft(18)
	purse := r.CutRight(130).Inset(0, 8)
	purse.H = 84
	f.Box(purse, 6, ui.Slate)
	f.Use(ui.Control{ID: "experience", Rect: purse, Label: ui.Number(m.Experience), Passive: true, Tip: ui.Tip{Title: f.T("career.experience"), Body: f.T("career.experience_tip")}})
	f.Fit(f.T("career.experience"), purse.CutTop(32).Move(0, 4), ui.Caption(ui.Brass).Centred())
	f.Fit(ui.Number(m.Experience), purse.Move(0, -4), ui.Bold(34, ui.Paper).Centred())
	r.CutRight(12)
	f.Fit(view.Person{ID: m.ID}.Name(f), r.CutTop(38), ui.Heading(30, ui.Ink))
	f.Fit(f.T("career.role."+string(m.Role))+" · "+record(f, "career.record", m), r.CutTop(22), ui.Bold(14, ui.BlueDark))
	f.Paragraph(f.T("person."+m.ID+".about"), r.CutTop(44), ui.Plain(14, ui.Sepia))
	for _, medal := range m.Medals {
		showMedal(f, r.CutLeft(44), "medal", medal, s.stage.War)
	}
	f.Label(crashWarning(f, m), r.Inset(4, 0), ui.Bold(13, ui.RedDark))
}

// crashWarning is for a living member who has been pulled from a wreck once.
func crashWarning(f *ui.Frame, m *campaign.Member) string {
	if m.Deeds[campaign.Crashes] == 0 || m.Status == campaign.Dead {
		return ""
	}
	return f.T("career.crashed_once")
}

func (s *Scene) showTrait(f *ui.Frame, r ui.Rect, m *campaign.Member, trait campaign.Trait) {
	name := f.T("trait." + string(trait))
	f.Box(r, 6, ui.PaperShade)
	r = r.Inset(5, 5)
	raise := ui.Control{ID: "raise." + string(trait), Rect: r.CutBottom(36), Why: why(f, s.career.WhyNotRaise(m, trait)), Tip: ui.Tip{Title: name, Body: f.T("career.trait." + string(trait))}}
	raise.Label = f.T("career.raise", lang.Int("n", int(m.Price(trait))))
	f.Fit(name, r.CutTop(22), ui.Bold(13, ui.Ink).Centred())
	f.Icon("die-"+ui.Number(m.Die(trait)), r.Centre().Add(ui.Pt(-20, -1)), 36, ui.BlueDark)
	f.Text(skyhud.DieName(f, m.Die(trait)), r.Centre().Add(ui.Pt(3, 0)), ui.Bold(19, ui.Ink))
	if f.Button(ui.Button{Control: raise, Size: 13}) {
		s.do(s.career.Raise(m, trait))
	}
}

var deedIcons = map[campaign.Deed]string{
	campaign.Sorties: "wings", campaign.Kills: "crosshair", campaign.AceKills: "spade", campaign.Flawless: "star", campaign.Rescues: "parachute", campaign.Wounded: "drop",
}

// showMedal draws a medal on its ribbon.
func showMedal(f *ui.Frame, r ui.Rect, id, medal string, war *campaign.Campaign) {
	i := slices.IndexFunc(war.Medals, func(m campaign.Medal) bool { return m.ID == medal })
	if i < 0 {
		return
	}
	f.Use(ui.Control{ID: id + "." + medal, Rect: r, Passive: true, Tip: ui.Tip{Title: f.T("medal." + medal + ".name"), Body: f.T("medal."+medal+".about", lang.Int("n", war.Medals[i].Count))}})
	at, colours := r.Centre().Add(ui.Pt(0, 9)), []ui.Colour{ui.Blue, ui.Red, ui.WoodInk, ui.Ink, ui.Amber}
	ribbon := []ui.Point{at.Add(ui.Pt(-11, -32)), at.Add(ui.Pt(11, -32)), at.Add(ui.Pt(11, -19)), at.Add(ui.Pt(0, -9)), at.Add(ui.Pt(-11, -19))}
	f.Fill(ribbon, colours[i%len(colours)])
	f.Line(at.Add(ui.Pt(0, -32)), at.Add(ui.Pt(0, -12)), 3+float64(i%3)*2.5, ui.White)
	f.Outline(ribbon, 1, ui.Ink)
	for ray := range 4 + 2*(i%3) {
		f.Line(at, at.Add(ink.Polar(math.Pi/4+2*math.Pi*float64(ray)/float64(4+2*(i%3)), 16)), 6, ui.AmberDark)
	}
	f.Disc(at, 13, ui.Ink)
	f.Disc(at, 12, ui.Brass)
	f.Icon(deedIcons[war.Medals[i].Deed], at, 16, ui.Ink)
}
