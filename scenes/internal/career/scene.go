// Package career is the campaign between its battles: the front, the squadron, the hangar and the logbook.
package career

import (
	"cmp"
	"errors"
	"fmt"

	"sabreandbullet/audio"
	"sabreandbullet/game/input"
	"sabreandbullet/game/lang"
	"sabreandbullet/game/store"
	"sabreandbullet/rules/campaign"
	"sabreandbullet/rules/mission"
	"sabreandbullet/scenes/internal/hud"
	"sabreandbullet/scenes/internal/pause"
	"sabreandbullet/scenes/internal/sheet"
	"sabreandbullet/scenes/internal/sketch"
	"sabreandbullet/scenes/internal/stage"
	"sabreandbullet/scenes/internal/trip"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/scenes/internal/view"
	"sabreandbullet/scenes/internal/view/region"
)

type tab string

const (
	frontTab    tab = "front"
	squadronTab tab = "squadron"
	hangarTab   tab = "hangar"
	logbookTab  tab = "logbook"
)

var (
	tabs     = []tab{frontTab, squadronTab, hangarTab, logbookTab}
	tabIcons = map[tab]string{frontTab: "flag", squadronTab: "person", hangarTab: "wings", logbookTab: "book"}
)

const topBarHeight = 64

// Scene is a career on the screen.
type Scene struct {
	stage  *stage.Stage
	id     store.ID
	career *campaign.Career
	region *region.Map
	sketch sketch.Sketch
	tab    tab
	pause  pause.Menu

	// One of these may cover the tabs. The briefing for a retry covers the debriefing.
	briefing *briefing
	trip     *trip.Trip
	debrief  *debrief
	// glimpse is the operation that is picked on the map, with the crew that it would be offered.
	glimpse *briefing
	// endingRead is set once the player has put the last page of the story aside.
	endingRead bool

	// offer, member and machine are what is picked on each tab.
	offer, member, machine int
	pages                  sheet.Pager
	question               *question
}

// New opens a career where it was left.
func New(st *stage.Stage, id store.ID) (*Scene, error) {
	career, err := st.Store.Careers.Load(id)
	if err != nil {
		return nil, err
	}
	s := &Scene{
		stage: st, id: id, career: career, region: &region.Map{Region: st.War.Region}, tab: frontTab,
		pause: pause.Menu{Chapter: "campaign"},
	}
	if career.Sortie == nil {
		return s, nil
	} else if career.Sortie.Underway == nil {
		s.setOut()
		return s, nil
	}
	fought, err := st.Rejoin(career.Sortie.Underway, s.series())
	if fought == nil {
		return s, err
	}
	if err := career.CheckBattle(fought.Mission()); err != nil {
		return nil, err
	}
	s.debrief = &debrief{fought: fought, after: career.Debrief(fought.Battle)}
	return s, nil
}

func (s *Scene) keep() {
	s.glimpse = nil
	s.stage.KeepIn(s.stage.Store.Careers.Put, s.id, s.career.File)
}

// do saves the career after something that the rules had allowed.
func (s *Scene) do(err error) {
	if err != nil {
		panic(fmt.Sprintf("career: the rules refused what they had allowed: %v", err))
	}
	s.keep()
}

func (s *Scene) series() stage.Series {
	operation := s.stage.War.Operation(s.career.Sortie.Operation)
	return stage.Series{
		Career: s.career,
		Next:   stage.Career{ID: s.id},
		Lesson: cmp.Or(operation.Lesson, string(operation.ID)),
		Keep: func(file []byte) {
			s.career.Sortie.Underway = file
			s.keep()
		},
	}
}

// setOut begins the journey of the operation under way, or else its battle.
func (s *Scene) setOut() {
	if j := s.career.Sortie.Journey; j != nil {
		s.briefing, s.debrief = nil, nil
		s.trip = &trip.Trip{
			Stage: s.stage, Journey: j, Map: s.region, Commanders: [2]mission.Commander{mission.Human},
			Keep: s.keep,
		}
		return
	}
	s.stage.Enter(s.career.Battle(), s.series())
}

// Status names what is on top.
func (s *Scene) Status() string {
	switch {
	case s.trip != nil:
		return s.trip.Status()
	case s.briefing != nil:
		return "career/briefing"
	case s.debrief != nil:
		return "career/debrief"
	case s.career.Sortie != nil:
		return "career/leaving"
	case s.telling():
		return "career/story"
	}
	return "career/" + string(s.tab)
}

// Close frees the maps.
func (s *Scene) Close() {
	s.region.Close()
	s.sketch.Close()
}

// Update runs the journey, or plays the hangar's tune.
func (s *Scene) Update(f *ui.Frame) {
	if s.trip == nil {
		f.Sound.Music(audio.Hangar)
	} else if !s.pause.IsOpen() {
		s.trip.Update(f)
	}
}

// Show lays out the open tab, and whatever covers it.
func (s *Scene) Show(f *ui.Frame) {
	defer s.pause.Show(f, s.stage)
	if s.trip != nil {
		if s.trip.Show(f, hud.MissionTitle(f, s.stage.War.Mission(s.career.Sortie.Operation)), &s.pause) {
			s.stage.Enter(s.career.Battle(), s.series())
		}
		return
	}
	desk := f.Bounds
	bar := desk.CutTop(topBarHeight)
	covered := s.debrief != nil || s.briefing != nil || s.career.Sortie != nil || s.telling()
	s.showMap(f, desk, !covered && s.tab == frontTab)
	s.showBar(f, bar)
	sheet := ui.Around(desk.Centre(), min(desk.W-40, 1380), min(desk.H-32, 760))
	switch {
	case s.briefing != nil:
		s.showBriefing(f)
	case s.debrief != nil:
		s.showDebrief(f)
	case s.career.Sortie != nil:
	case s.telling():
		s.showStory(f)
	case s.tab == squadronTab:
		s.showSquadron(f, sheet)
	case s.tab == hangarTab:
		s.showHangar(f, sheet)
	case s.tab == logbookTab:
		s.showLogbook(f, sheet)
	default:
		s.showOrders(f, ordersPanel(desk))
	}
	s.showQuestion(f)
}

func (s *Scene) showBar(f *ui.Frame, r ui.Rect) {
	f.Block(r)
	f.Fill(r.Inset(-1, -0.5).Corners(), ui.Ink)
	f.Line(r.At(0, r.H-3), r.At(r.W, r.H-3), 1.5, ui.Brass)
	r = r.Inset(18, 9).Move(0, -1)
	menu := hud.Tool(f, "menu", "menu", input.Menu)
	if menu.Rect = r.CutRight(r.H); f.MapButton(menu) || f.Take(input.Back) {
		s.pause.Open()
	}
	supplies := r.CutRight(130)
	f.Use(ui.Control{ID: "supplies", Rect: supplies, Label: ui.Number(s.career.Supplies), Passive: true, Tip: ui.Tip{Title: f.T("career.supplies"), Body: f.T("career.supplies_tip")}})
	f.Prop("crates", ui.Pose{At: supplies.CutLeft(62).Centre(), Size: 52})
	f.Fit(ui.Number(s.career.Supplies), supplies, ui.Bold(24, ui.Amber))
	s.showUndo(f, r.CutRight(150))
	r.CutRight(18)
	strip := r.CutRight(590)
	if f.Take(input.TurnLeft) {
		s.tab = ui.Cycle(tabs, s.tab, -1)
	} else if f.Take(input.TurnRight) {
		s.tab = ui.Cycle(tabs, s.tab, 1)
	}
	for i, t := range tabs {
		box := strip.Column(i, len(tabs), 6)
		if f.Button(ui.Button{Control: ui.Control{ID: string(t), Rect: box, Label: f.T("career.tab." + string(t))}, Icon: tabIcons[t], On: t == s.tab}) {
			s.tab = t
		}
		if s.wantsAttention(t) {
			f.Disc(box.At(box.W-4, 3), 8, ui.Ink)
			f.Disc(box.At(box.W-4, 3), 6, ui.Amber)
		}
	}
	r.CutRight(12)
	f.Fit(view.SquadronName(f, s.career.Name), r.CutTop(27), ui.Heading(23, ui.Paper))
	f.Fit(view.ChapterName(f, s.stage.War, s.career.Chapter), r, ui.Plain(13, ui.Brass))
}

// wantsAttention reports whether a tab has experience to spend or a machine to mend.
func (s *Scene) wantsAttention(t tab) bool {
	for i := range s.career.Members {
		if t == squadronTab && s.career.WhyNotRaise(&s.career.Members[i], "piloting") == nil {
			return true
		}
	}
	for _, m := range s.career.Machines {
		if t == hangarTab && m.RepairPrice() > 0 {
			return true
		}
	}
	return false
}

// question is something weighty, waiting for a yes.
type question struct {
	key  string
	args []lang.Arg
	yes  func()
}

func named(name string) []lang.Arg { return []lang.Arg{lang.With("name", name)} }

func (s *Scene) showQuestion(f *ui.Frame) {
	q := s.question
	if q == nil {
		return
	}
	answer := sheet.Ask(f, sheet.Dialog{Title: f.T(q.key), Body: f.T(q.key+"_body", q.args...), Choices: []ui.Button{
		{Control: ui.Control{ID: "confirm.yes", Label: f.T(q.key)}},
		{Control: ui.Control{ID: "confirm.no", Label: f.T("notice.not_now"), Key: input.Back, Default: true}, Primary: true},
	}})
	if answer == 0 {
		q.yes()
	}
	if answer != sheet.NoChoice {
		s.question = nil
	}
}

// why words a refusal of the rules; empty for none.
func why(f *ui.Frame, err error) string {
	for refusal, key := range map[error]string{campaign.ErrSupplies: "supplies", campaign.ErrExperience: "experience", campaign.ErrAtMost: "at_most"} {
		if errors.Is(err, refusal) {
			return f.T("career.why." + key)
		}
	}
	if err != nil {
		return f.T("career.why.not_offered")
	}
	return ""
}
