package career

import (
	"slices"
	"strings"

	"sabreandbullet/game/lang"
	"sabreandbullet/game/store"
	"sabreandbullet/rules/campaign"
	"sabreandbullet/scenes/internal/quarters"
	"sabreandbullet/scenes/internal/sheet"
	"sabreandbullet/scenes/internal/sortie"
	"sabreandbullet/scenes/internal/stage"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/scenes/internal/view"
)

// logbook is the operations so far, the latest first, and the enemy's aces.
func (s *Scene) logbook(f *ui.Frame, width float64) *ui.Node {
	l := f.Layout()
	entries := sheet.Section(f, f.T("career.tab.logbook"))
	for i := range slices.Backward(s.Career.Logbook) {
		entries.Add(s.entry(f, i))
	}
	if len(s.Career.Logbook) == 0 {
		entries.Add(sheet.Nothing(f, "book", f.T("career.empty_logbook")))
	}
	aces := sheet.Section(f, f.T("career.aces")).Gap(12)
	for _, ace := range s.Career.War().Aces {
		aces.Add(quarters.Ace(f, s.Career, ace))
	}
	if width < 900 {
		return l.Scroll("logbook", "", l.Column(entries, aces).Gap(16))
	}
	return l.Row(l.Scroll("logbook", "", entries).Grow(2), l.Scroll("aces", "", aces).Grow(1)).Gap(26)
}

func (s *Scene) entry(f *ui.Frame, i int) *ui.Node {
	l, entry := f.Layout(), &s.Career.Logbook[i]
	watch := ui.Button{Control: ui.Control{ID: "watch." + ui.Number(i), Label: f.T("result.replay")}}
	watch.Icon, watch.IconOnly = "film", true
	if !s.Stage.Store.Battles.Has(store.ID(entry.Replay)) {
		watch.Why = f.T("career.no_replay")
	}
	icon, colour := "close", ui.RedDark
	if entry.Won {
		icon, colour = "check", ui.BlueDark
	}
	var lines []string
	for _, service := range entry.Crew {
		lines = append(lines, view.Person{ID: service.Person}.Short(f)+": "+sortie.Fate(f, service))
	}
	if entry.Tasks[1] > 0 {
		lines = append(lines, f.T("career.debrief.tasks", lang.Int("n", entry.Tasks[0]), lang.Int("of", entry.Tasks[1])))
	}
	words := l.Column(
		sheet.Iconed(f, icon, sortie.Outcome(f, s.Career.War(), entry), ui.Heading(18, colour)),
		l.Text(strings.Join(lines, "\n"), ui.Plain(12.5, ui.Sepia)),
	)
	row := l.Row(words.AlignY(ui.Middle).Grow(1)).Gap(6).Pad(8, 6)
	for _, service := range entry.Crew {
		if service.Status == campaign.Dead && service.Person != "" {
			row.Add(quarters.Portrait(f, service.Person, service.Status, 46).AlignY(ui.Middle))
		}
	}
	return ui.Shaded(f, row.Add(l.Button(watch).AlignY(ui.Middle).OnPress(func() {
		s.Stage.Watch(store.ID(entry.Replay), stage.Career{ID: s.id})
	})))
}
