// Package career is the campaign between its battles. It draws the front, the story and the logbook, and leads from
// one to another of the sheets of packages quarters and sortie.
package career

import (
	"cmp"

	"sabreandbullet/audio"
	"sabreandbullet/game/store"
	"sabreandbullet/rules/campaign"
	"sabreandbullet/rules/mission"
	"sabreandbullet/rules/stars"
	"sabreandbullet/scenes/internal/hud"
	"sabreandbullet/scenes/internal/pause"
	"sabreandbullet/scenes/internal/quarters"
	"sabreandbullet/scenes/internal/sheet"
	"sabreandbullet/scenes/internal/sketch"
	"sabreandbullet/scenes/internal/sortie"
	"sabreandbullet/scenes/internal/stage"
	"sabreandbullet/scenes/internal/trip"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/scenes/internal/view/region"
)

// Scene is a career on the screen.
type Scene struct {
	*quarters.Quarters
	id     store.ID
	region *region.Map
	sketch sketch.Sketch
	tab    tab
	pause  pause.Menu
	// tour is nil in the campaign.
	tour *tourFront
	best map[stars.Key]stars.Result
	// starKeys are those of a pack's operations, whose ids may be the same as the game's own.
	starKeys map[campaign.OperationID]stars.Key

	// One of these may cover the tabs. The briefing for a retry covers the debriefing.
	briefing *sortie.Briefing
	trip     *trip.Trip
	debrief  *sortie.Debrief
	// offer is the operation that is picked on the map, and glimpse that with the crew that it would be offered.
	offer   int
	glimpse *sortie.Briefing
	// endingRead is set once the player has put the last page of the story aside.
	endingRead bool
}

// front is the part of the screen that tells where the war stands: the scene's own in the campaign, or a tour's.
type front interface {
	showFront(f *ui.Frame, desk ui.Rect)
	showBackdrop(f *ui.Frame, desk ui.Rect)
	showStory(f *ui.Frame)
	// names are the two lines of the bar.
	names(f *ui.Frame) (name, subtitle string)
}

func (s *Scene) front() front {
	if s.tour != nil {
		return s.tour
	}
	return s
}

// New opens a career where it was left.
func New(st *stage.Stage, id store.ID) (*Scene, error) {
	career, err := st.LoadCareer(id)
	if err != nil {
		return nil, err
	}
	s := &Scene{
		id: id, region: &region.Map{Region: career.War().Region}, tab: frontTab, pause: pause.Menu{Chapter: "campaign"},
		best: st.Store.BestResults(), starKeys: map[campaign.OperationID]stars.Key{},
	}
	s.Quarters = &quarters.Quarters{Stage: st, Career: career, Keep: s.keep}
	if career.Tour != nil {
		s.tour, s.pause.Chapter = &tourFront{Scene: s}, "tour"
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
	s.debrief = sortie.NewDebrief(s.Quarters, fought)
	return s, nil
}

func (s *Scene) keep() {
	s.glimpse = nil
	s.Stage.KeepCareer(s.id, s.Career)
}

// starsKey is what an operation's stars are kept under; "" if it has none.
func (s *Scene) starsKey(id campaign.OperationID) stars.Key {
	if s.tour != nil {
		return ""
	}
	war := s.Career.War()
	if war.Pack == nil {
		return stars.Key(id)
	}
	if s.starKeys[id] == "" {
		s.starKeys[id], _ = s.Stage.StarsKey(war.Mission(id))
	}
	return s.starKeys[id]
}

func (s *Scene) series() stage.Series {
	operation := s.Career.War().Operation(s.Career.Sortie.Operation)
	return stage.Series{
		Career: s.Career,
		Next:   stage.Career{ID: s.id},
		Lesson: cmp.Or(operation.Lesson, string(operation.ID)),
		Stars:  s.starsKey(operation.ID),
		Keep: func(file []byte) {
			s.Career.Sortie.Underway = file
			s.keep()
		},
	}
}

// setOut begins the journey of the operation under way, or else its battle.
func (s *Scene) setOut() {
	if j := s.Career.Sortie.Journey; j != nil {
		s.briefing, s.debrief = nil, nil
		s.trip = &trip.Trip{
			Stage: s.Stage, Journey: j, Map: s.region, Commanders: [2]mission.Commander{mission.Human},
			Keep: s.keep,
		}
		return
	}
	s.Stage.Enter(s.Career.Battle(), s.series())
}

// cover names the sheet that lies over the tabs; "" if there is none.
func (s *Scene) cover() string {
	switch {
	case s.briefing != nil:
		return "briefing"
	case s.debrief != nil:
		return "debrief"
	case s.Career.Sortie != nil:
		return "leaving"
	case s.Interlude() != "":
		return s.Interlude()
	case s.telling():
		return "story"
	}
	return ""
}

// Status names what is on top.
func (s *Scene) Status() string {
	if s.trip != nil {
		return s.trip.Status()
	}
	return "career/" + cmp.Or(s.cover(), string(s.tab))
}

// Close frees the maps.
func (s *Scene) Close() {
	s.region.Close()
	s.sketch.Close()
	if s.tour != nil {
		s.tour.chart.Close()
	}
}

// Update runs the journey, or plays the hangar's tune. A death is marked in silence.
func (s *Scene) Update(f *ui.Frame) {
	switch {
	case s.trip == nil && s.cover() == "memorial":
		f.Sound.Music(audio.NoTune)
	case s.trip == nil:
		f.Sound.Music(audio.Hangar)
	case !s.pause.IsOpen():
		s.trip.Update(f)
	}
}

// Show lays out the open tab, and whatever covers it.
func (s *Scene) Show(f *ui.Frame) {
	defer s.pause.Show(f, s.Stage)
	if s.trip != nil {
		if s.trip.Show(f, hud.MissionTitle(f, s.Career.War().Mission(s.Career.Sortie.Operation)), &s.pause) {
			s.Stage.Enter(s.Career.Battle(), s.series())
		}
		return
	}
	bars := s.bars(f)
	desk, cover := bars.desk(f), s.cover()
	if cover == "" && s.tab == frontTab {
		s.front().showFront(f, desk)
	} else {
		s.front().showBackdrop(f, desk)
	}
	if cover == "" && s.tab != frontTab {
		s.showTab(f, desk)
	}
	bars.show(f)
	switch cover {
	case "", "leaving":
	case "briefing":
		s.showBriefing(f)
	case "debrief":
		s.showDebrief(f)
	case "story":
		s.front().showStory(f)
	default:
		s.ShowInterlude(f)
	}
	s.ShowQuestion(f)
}

// showTab lays any tab but the front over the map.
func (s *Scene) showTab(f *ui.Frame, desk ui.Rect) {
	l, margin := f.Layout(), min(sheet.Margin(f), 20)
	box := ui.Around(desk.Centre(), min(desk.W-40, 1380), min(desk.H-32, 780))
	if f.Compact {
		box = desk.Inset(3, 3)
	}
	pages := map[tab]func(*ui.Frame, float64) *ui.Node{squadronTab: s.Squadron, hangarTab: s.Hangar, logbookTab: s.logbook}
	f.Fill(desk.Corners(), ui.Fade(ui.Ink, 0.45))
	f.Panel(box)
	l.Stack(pages[s.tab](f, box.W-2*margin)).Pad(margin, margin*0.75).Show(box)
}

func (s *Scene) brief(id campaign.OperationID, crew []campaign.Seat) *sortie.Briefing {
	return sortie.Brief(s.Quarters, &s.sketch, id, crew)
}

func (s *Scene) showBriefing(f *ui.Frame) {
	b := s.briefing
	start, left := b.Show(f, s.bestResult(f, b.Operation.ID))
	switch {
	case start && s.debrief != nil:
		s.Do(s.Career.RetryWith(b.Crew))
		s.setOut()
	case start:
		s.Do(s.Career.Launch(b.Operation.ID, b.Crew))
		s.setOut()
	case left:
		s.briefing = nil
	}
}

// bestResult is nil for an operation that has no stars.
func (s *Scene) bestResult(f *ui.Frame, id campaign.OperationID) *ui.Node {
	if s.starsKey(id) == "" {
		return nil
	}
	return hud.BestResult(f, s.Career.War().Mission(id), s.best[s.starsKey(id)])
}

func (s *Scene) showDebrief(f *ui.Frame) {
	d, flown := s.debrief, s.Career.Sortie
	var result *stars.Result
	if s.starsKey(flown.Operation) != "" {
		result = &d.Fought.Stars
	}
	switch d.Show(f, result) {
	case sortie.Watch:
		s.Stage.Go(stage.Replay{Record: d.Fought.Record, Back: stage.Career{ID: s.id}})
	case sortie.Retry:
		s.Ask(f.T("career.debrief.retry"), f.T("career.debrief.retry_body"), func() {
			s.briefing = s.brief(flown.Operation, flown.Crew)
		})
	case sortie.Accept:
		d.Entry().Replay = string(s.Stage.Archive(d.Fought.Mission().Game, flown.Underway))
		s.Career, s.debrief, s.offer = d.After, nil, 0
		s.keep()
		s.offerPromotions(flown.Crew, d.Entry().Joined)
	case sortie.Undecided:
	}
}

// offerPromotions brings up those of a crew that has just come home, while there is a war to use them in.
func (s *Scene) offerPromotions(crew []campaign.Seat, joined []string) {
	var people []string
	for _, seat := range crew {
		people = append(people, seat.Person)
	}
	if s.Career.Ending() == nil {
		s.OfferPromotions(append(people, joined...)...)
	}
}
