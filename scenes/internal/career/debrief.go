package career

import (
	"slices"
	"strings"

	"sabreandbullet/game/lang"
	"sabreandbullet/rules/campaign"
	"sabreandbullet/scenes/internal/hud"
	"sabreandbullet/scenes/internal/sheet"
	"sabreandbullet/scenes/internal/stage"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/scenes/internal/view"
	"sabreandbullet/sprites"
)

// debrief is a battle that is over, and the career as it will be once the player accepts that.
type debrief struct {
	fought *stage.Fought
	after  *campaign.Career
}

func (d *debrief) entry() *campaign.Entry { return &d.after.Logbook[len(d.after.Logbook)-1] }

// serviceHeight is the room for a seat, with its note if it has one.
func serviceHeight(note string) float64 {
	if note == "" {
		return 66
	}
	return 78
}

func (s *Scene) showDebrief(f *ui.Frame) {
	entry := s.debrief.entry()
	o, news := s.stage.War.Operation(entry.Operation), news(f, entry)
	height := 330 + 26*float64(len(news))
	for _, service := range entry.Crew {
		height += serviceHeight(serviceNote(f, o, service))
	}
	sheet.Dim(f)
	r := sheet.Centred(f, outcomeTitle(f, s.stage.War, entry), 1040, height)
	buttons := r.CutBottom(54)
	head, words := r.CutTop(112), o.Lost
	if entry.Won {
		words = o.Won
	}
	f.Portrait(colonel, sprites.Blue, head.CutLeft(head.H*ui.PortraitAspect))
	head.CutLeft(18)
	f.Label(view.Localized(f, words), head, ui.Plain(17, ui.Ink))
	figures := r.CutTop(58).Inset(0, 10)
	gains := gains(f, entry)
	for i, text := range gains {
		box := figures.Column(i, len(gains), 8)
		f.Box(box, 5, ui.Slate)
		f.Fit(text, box.Inset(8, 0), ui.Bold(15, ui.Paper).Centred())
	}
	for _, service := range entry.Crew {
		note := serviceNote(f, o, service)
		s.showService(f, r.CutTop(serviceHeight(note)).Inset(0, 3), service, note)
	}
	r.CutTop(6)
	for _, line := range news {
		f.Fit(line, r.CutTop(26), ui.Bold(14.5, ui.BlueDark))
	}
	s.showDebriefButtons(f, buttons)
}

func gains(f *ui.Frame, entry *campaign.Entry) (lines []string) {
	if entry.GaveUp {
		lines = append(lines, f.T("career.debrief.earns_nothing"))
	}
	if entry.Front != 0 {
		lines = append(lines, f.T("career.debrief.front", lang.With("n", ui.Signed(entry.Front))))
	}
	if entry.Supplies != 0 {
		lines = append(lines, f.T("career.debrief.supplies", lang.With("n", ui.Signed(entry.Supplies))))
	}
	if entry.Tasks[1] > 0 {
		lines = append(lines, f.T("career.debrief.tasks", lang.Int("n", entry.Tasks[0]), lang.Int("of", entry.Tasks[1])))
	}
	return lines
}

func outcomeTitle(f *ui.Frame, war *campaign.Campaign, entry *campaign.Entry) string {
	verdict := "career.debrief.lost"
	if entry.Won {
		verdict = "career.debrief.won"
	} else if entry.GaveUp {
		verdict = "career.debrief.gave_up"
	}
	return f.T(verdict, lang.With("name", hud.MissionTitle(f, war.Mission(entry.Operation))))
}

func news(f *ui.Frame, entry *campaign.Entry) (lines []string) {
	tell := func(key string, people ...string) {
		var names []string
		for _, id := range people {
			names = append(names, view.Person{ID: id}.Name(f))
		}
		if len(people) > 0 && people[0] != "" {
			lines = append(lines, f.T("career.debrief."+key, lang.With("names", strings.Join(names, ", "))))
		}
	}
	tell("freed", entry.Freed...)
	tell("taken", entry.Taken)
	tell("joined", entry.Joined...)
	return lines
}

func fate(f *ui.Frame, service campaign.Service) string {
	parts := []string{view.MemberFate(f, service)}
	if service.MachineLost {
		parts = append(parts, f.T("career.debrief.machine_lost"))
	} else if service.Damaged {
		parts = append(parts, f.T("career.debrief.machine_damaged"))
	}
	if service.Kills > 0 {
		parts = append(parts, f.T("career.debrief.kills", lang.Int("n", service.Kills)))
	}
	return strings.Join(parts, " · ")
}

// serviceNote explains a crash, or gives a machine's damage and its price.
func serviceNote(f *ui.Frame, o *campaign.Operation, service campaign.Service) string {
	if service.Crash != "" || !service.Damaged {
		return view.CrashNote(f, service)
	}
	damage := lang.With("damage", damageOf(f, service.Damage))
	switch {
	case service.Repair > 0:
		return f.N("career.damage.own", int(service.Repair), damage)
	case o.Lesson != "":
		return f.T("career.damage.lesson", damage)
	}
	return f.T("career.damage.lent", damage)
}

func damageOf(f *ui.Frame, m campaign.Machine) string {
	var parts []string
	if m.Wounds > 0 {
		parts = append(parts, f.N("common.wounds", m.Wounds))
	}
	if m.Wear.HullLost > 0 {
		parts = append(parts, f.T("road.state.hull")+" "+ui.Signed(-m.Wear.HullLost))
	}
	for _, system := range m.Wear.Broken {
		parts = append(parts, f.T("road.state."+string(system)))
	}
	return strings.ToLower(strings.Join(slices.Compact(parts), ", "))
}

func (s *Scene) showService(f *ui.Frame, r ui.Rect, service campaign.Service, note string) {
	f.Box(r, 6, ui.PaperShade)
	r = r.Inset(4, 3)
	portrait(f, &campaign.Member{Enlistment: campaign.Enlistment{ID: service.Person}, Status: service.Status}, r.CutLeft(r.H*ui.PortraitAspect))
	s.drawMachine(f, service.Type, sprites.Blue, ui.Pose{At: r.CutLeft(70).Centre(), Size: 56})
	if note != "" {
		line := r.CutBottom(18).Move(0, -3)
		f.Landmark("note."+service.Unit, note, line.Centre())
		f.Fit(note, line, ui.Plain(13, ui.Ink))
	}
	if experience := r.CutRight(130); service.Experience > 0 && service.Status != campaign.Dead {
		f.Fit(f.T("career.debrief.experience", lang.Int("n", int(service.Experience))), experience.Inset(8, 0), ui.Bold(16, ui.BlueDark).Ended())
	}
	for _, medal := range service.Medals {
		box := r.CutRight(min(190, r.W/3))
		showMedal(f, box.CutLeft(40), "medal."+service.Person, medal, s.stage.War)
		f.Label(f.T("medal."+medal+".name"), box, ui.Bold(12.5, ui.AmberDark))
	}
	r = r.Inset(0, r.H/2-22)
	f.Fit(view.Person{ID: service.Person}.Name(f), r.CutTop(24), ui.Heading(19, ui.Ink))
	colour := ui.Sepia
	if service.Status != campaign.Serving || service.MachineLost {
		colour = ui.RedDark
	}
	f.Landmark("fate."+service.Unit, fate(f, service), r.Centre())
	f.Fit(fate(f, service), r, ui.Bold(13, colour))
}

// showDebriefButtons leaves the middle, where the result had Go on, to the button that decides nothing.
func (s *Scene) showDebriefButtons(f *ui.Frame, r ui.Rect) {
	d := s.debrief
	watch := ui.Control{ID: "replay", Rect: r.Column(1, 3, 10), Label: f.T("result.replay")}
	if f.Button(ui.Button{Control: watch, Icon: "film"}) {
		s.stage.Go(stage.Replay{Record: d.fought.Record, Back: stage.Career{ID: s.id}})
	}
	retry := ui.Control{ID: "retry", Rect: r.Column(0, 3, 10), Label: f.T("career.debrief.retry")}
	if s.career.Retries && f.Button(ui.Button{Control: retry, Icon: "undo"}) {
		s.question = &question{key: "career.debrief.retry", yes: func() {
			sortie := s.career.Sortie
			s.briefing = s.briefingWith(s.stage.War.Operation(sortie.Operation), slices.Clone(sortie.Crew))
		}}
	}
	goOn := sheet.GoOn(r.Column(2, 3, 10), f.T("result.go_on"), "play")
	if f.Button(goOn) {
		d.entry().Replay = string(s.stage.Archive(d.fought.Mission().Game, s.career.Sortie.Underway))
		s.career, s.debrief, s.offer = d.after, nil, 0
		s.keep()
	}
}
