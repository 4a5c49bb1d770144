package quarters

import (
	"math"
	"slices"

	"sabreandbullet/game/lang"
	"sabreandbullet/rules/campaign"
	"sabreandbullet/scenes/internal/hud/skyhud"
	"sabreandbullet/scenes/internal/sheet"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/scenes/internal/view"
	"sabreandbullet/sprites"
	"sabreandbullet/sprites/ink"
)

// Colonel gives the orders, and has the last word.
const Colonel = "colonel"

var absenceIcons = map[campaign.Status]string{campaign.Missing: "parachute", campaign.Captive: "block"}

// Portrait is one of our people. The absent are darkened and marked, and the dead have a black band.
func Portrait(f *ui.Frame, person string, status campaign.Status, height float64) *ui.Node {
	return f.Layout().Paint(func(f *ui.Frame, r ui.Rect) {
		r = ui.Around(r.Centre(), r.H*ui.PortraitAspect, r.H)
		f.Portrait(person, sprites.Blue, r)
		if icon := absenceIcons[status]; icon != "" {
			f.Fill(r.Chamfer(2), ui.Fade(ui.Ink, 0.62))
			f.Icon(icon, r.At(r.W/2, r.H*0.7), r.W*0.5, ui.Paper)
		}
		if status == campaign.Dead {
			f.Fill(r.Chamfer(2), ui.Fade(ui.Muted, 0.45))
			from, to := r.W*0.36, r.W*0.58
			f.Fill([]ui.Point{r.At(r.W-to, r.H), r.At(r.W, r.H-to), r.At(r.W, r.H-from), r.At(r.W-from, r.H)}, ui.Ink)
		}
	}).Width(height * ui.PortraitAspect).Height(height).AlignY(ui.Start)
}

// Face is anybody's portrait, in a side's colours.
func Face(f *ui.Frame, person string, side sprites.Side, height float64) *ui.Node {
	face := f.Layout().Paint(func(f *ui.Frame, r ui.Rect) { f.Portrait(person, side, r) })
	return face.Width(height * ui.PortraitAspect).Height(height).AlignY(ui.Start)
}

// Condition is a member's state, or else the two dice that matter most.
func Condition(f *ui.Frame, c *campaign.Career, m *campaign.Member) string {
	switch {
	case m.Status != campaign.Serving:
		return f.T("career.status." + string(m.Status))
	case !m.Fit():
		return f.T("career.in_hospital", lang.Int("n", m.Wounds))
	case c.IsAway(m):
		return f.T("career.away")
	case m.Wounds > 0:
		return f.N("common.wounds", m.Wounds)
	}
	return f.T("career.dice", lang.With("piloting", skyhud.DieName(f, m.Traits.Piloting)),
		lang.With("shooting", skyhud.DieName(f, m.Traits.Shooting)))
}

// CrashWarning is for a living member who has been pulled from a wreck once; empty for any other.
func CrashWarning(f *ui.Frame, m *campaign.Member) string {
	if m.Deeds[campaign.Crashes] == 0 || m.Status == campaign.Dead {
		return ""
	}
	return f.T("career.crashed_once")
}

func record(f *ui.Frame, m *campaign.Member) string {
	return f.T("career.record", lang.Int("sorties", m.Deeds[campaign.Sorties]), lang.Int("kills", m.Deeds[campaign.Kills]))
}

var deedIcons = map[campaign.Deed]string{
	campaign.Sorties: "wings", campaign.Kills: "crosshair", campaign.AceKills: "spade", campaign.Flawless: "star",
	campaign.Rescues: "parachute", campaign.Wounded: "drop",
}

// Medal is a medal on its ribbon, whose tip says what it is for. It is nil for one that the war does not have.
func Medal(f *ui.Frame, war *campaign.Campaign, owner, medal string) *ui.Node {
	i := slices.IndexFunc(war.Medals, func(m campaign.Medal) bool { return m.ID == medal })
	if i < 0 {
		return nil
	}
	l, key := f.Layout(), "medal."+medal
	tip := ui.Tip{Title: f.T(key + ".name"), Body: f.T(key+".about", lang.Int("n", war.Medals[i].Count))}
	picture := l.Paint(func(f *ui.Frame, r ui.Rect) {
		drawMedal(f, r.Centre().Add(ui.Pt(0, 8)), i, deedIcons[war.Medals[i].Deed])
	})
	control := ui.Control{ID: "medal." + owner + "." + medal, Tip: tip}
	return l.Stack(sheet.Tipped(f, control), picture.Width(40).Height(50)).Centred()
}

// drawMedal gives each of the war's medals, by its number, another ribbon and star.
func drawMedal(f *ui.Frame, at ui.Point, number int, icon string) {
	colours, rays := []ui.Colour{ui.Blue, ui.Red, ui.WoodInk, ui.SlateLight, ui.Amber}, 4+2*(number%3)
	from := func(dx, dy float64) ui.Point { return at.Add(ui.Pt(dx, dy)) }
	ribbon := []ui.Point{from(-11, -32), from(11, -32), from(11, -19), from(0, -9), from(-11, -19)}
	f.Fill(ribbon, colours[number%len(colours)])
	f.Line(from(0, -32), from(0, -12), 3+float64(number%3)*2.5, ui.White)
	f.Outline(ribbon, 1, ui.Ink)
	for ray := range rays {
		f.Line(at, at.Add(ink.Polar(math.Pi/4+2*math.Pi*float64(ray)/float64(rays), 16)), 6, ui.AmberDark)
	}
	f.Disc(at, 13, ui.Ink)
	f.Disc(at, 12, ui.Brass)
	f.Icon(icon, at, 16, ui.Ink)
}

// medals is nil for a member who has none.
func (q *Quarters) medals(f *ui.Frame, m *campaign.Member) *ui.Node {
	if len(m.Medals) == 0 {
		return nil
	}
	row := f.Layout().Row().Gap(2).Wrap()
	for _, medal := range m.Medals {
		row.Add(Medal(f, q.Career.War(), m.ID, medal))
	}
	return row
}

// Ace is what the squadron knows of an enemy ace, and he of it.
func Ace(f *ui.Frame, c *campaign.Career, ace campaign.Ace) *ui.Node {
	l, met := f.Layout(), f.T("career.not_met")
	if grudge := c.Grudge(ace.ID); grudge != nil {
		met = f.T("career.grudge", lang.Int("downed", len(grudge.DownedBy)), lang.Int("victims", len(grudge.Victims)))
	}
	text := f.T("person." + ace.ID + ".about")
	for _, talent := range c.Lessons(ace) {
		text += " " + f.T("career.learnt", lang.With("name", f.T("talent."+talent+".name")))
	}
	return l.Row(Face(f, ace.ID, sprites.Red, sized(f, 92, 60)), l.Column(
		l.Line(view.Person{ID: ace.ID}.Name(f), ui.Heading(20, ui.RedDark)),
		l.Text(met, ui.Bold(12.5, ui.Ink)), l.Text(text, ui.Plain(12.5, ui.Sepia)),
	).Grow(1)).Gap(10)
}
