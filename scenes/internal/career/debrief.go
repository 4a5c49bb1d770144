package career

import (
	"strings"

	"sabreandbullet/game/input"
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

const serviceHeight = 66

func (s *Scene) showDebrief(f *ui.Frame) {
	entry := s.debrief.entry()
	o, news := s.stage.War.Operation(entry.Operation), news(f, entry)
	sheet.Dim(f)
	r := sheet.Centred(f, outcomeTitle(f, s.stage.War, entry), 1040, 330+serviceHeight*float64(len(entry.Crew))+26*float64(len(news)))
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
		s.showService(f, r.CutTop(serviceHeight).Inset(0, 3), service)
	}
	r.CutTop(6)
	for _, line := range news {
		f.Fit(line, r.CutTop(26), ui.Bold(14.5, ui.BlueDark))
	}
	s.showDebriefButtons(f, buttons)
}

func gains(f *ui.Frame, entry *campaign.Entry) (lines []string) {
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
	parts := []string{f.T("career.status." + string(service.Status))}
	if service.Status == campaign.Serving && service.Wounds > 0 {
		parts[0] = f.N("common.wounds", service.Wounds)
	}
	if service.MachineLost {
		parts = append(parts, f.T("career.debrief.machine_lost"))
	}
	if service.Kills > 0 {
		parts = append(parts, f.T("career.debrief.kills", lang.Int("n", service.Kills)))
	}
	return strings.Join(parts, " · ")
}

func (s *Scene) showService(f *ui.Frame, r ui.Rect, service campaign.Service) {
	f.Box(r, 6, ui.PaperShade)
	r = r.Inset(4, 3)
	portrait(f, &campaign.Member{Enlistment: campaign.Enlistment{ID: service.Person}, Status: service.Status}, r.CutLeft(r.H*ui.PortraitAspect))
	s.drawMachine(f, service.Type, sprites.Blue, ui.Pose{At: r.CutLeft(70).Centre(), Size: 56})
	if experience := r.CutRight(130); service.Experience > 0 && service.Status != campaign.Dead {
		f.Fit(f.T("career.debrief.experience", lang.Int("n", int(service.Experience))), experience.Inset(8, 0), ui.Bold(16, ui.BlueDark).Ended())
	}
	for _, medal := range service.Medals {
		box := r.CutRight(min(190, r.W/3))
		showMedal(f, box.CutLeft(40), "medal."+service.Person, medal, s.stage.War)
		f.Label(f.T("medal."+medal+".name"), box, ui.Bold(12.5, ui.AmberDark))
	}
	r = r.Inset(0, 5)
	f.Fit(view.Person{ID: service.Person}.Name(f), r.CutTop(24), ui.Heading(19, ui.Ink))
	colour := ui.Sepia
	if service.Status != campaign.Serving || service.MachineLost {
		colour = ui.RedDark
	}
	f.Fit(fate(f, service), r, ui.Bold(13, colour))
}

func (s *Scene) showDebriefButtons(f *ui.Frame, r ui.Rect) {
	d := s.debrief
	if f.Button(ui.Button{Control: ui.Control{ID: "replay", Rect: r.Column(0, 3, 10), Label: f.T("result.replay")}, Icon: "film"}) {
		s.stage.Go(stage.Replay{Record: d.fought.Record, Back: stage.Career{ID: s.id}})
	}
	if s.career.Retries && f.Button(ui.Button{Control: ui.Control{ID: "retry", Rect: r.Column(1, 3, 10), Label: f.T("career.debrief.retry")}, Icon: "undo"}) {
		s.question = &question{key: "career.debrief.retry", yes: func() {
			s.do(s.career.Retry())
			s.setOut()
		}}
	}
	if f.Button(ui.Button{Control: ui.Control{ID: "go_on", Rect: r.Column(2, 3, 10), Label: f.T("result.go_on"), Key: input.Commit, Default: true}, Icon: "play", Primary: true}) {
		d.entry().Replay = string(s.stage.Archive(d.fought.Mission().Game, s.career.Sortie.Underway))
		s.career, s.debrief, s.offer = d.after, nil, 0
		s.keep()
	}
}
