package menu

import (
	"sabreandbullet/audio"
	"sabreandbullet/game/store"
	"sabreandbullet/rules/journey"
	"sabreandbullet/rules/mission"
	"sabreandbullet/rules/pursuit"
	"sabreandbullet/scenes/internal/sheet"
	"sabreandbullet/scenes/internal/stage"
	"sabreandbullet/scenes/internal/ui"
)

// rallySetup is the page on which a rally is set up.
type rallySetup struct {
	*Scene
	seed seedField
	journey.RallySetup
}

func (s *Scene) openRallySetup() {
	skirmish := s.stage.Catalogue.DefaultRoadSetup(1)
	teams := skirmish.Teams
	p := &rallySetup{Scene: s, RallySetup: journey.RallySetup{
		Commanders: [2]mission.Commander{mission.Human, mission.Rookie}, Motorists: [2]mission.Motorist{teams[mission.Blue][0], teams[mission.Red][0]}, Legs: 3,
		Options: skirmish.Options,
	}}
	p.seed.roll(s.stage)
	s.page = &page{"setup/rally", audio.Hangar, p.show}
}

func (p *rallySetup) show(f *ui.Frame) (left bool) {
	rosters := p.motorists(&p.Commanders, &[2][]mission.Motorist{p.Motorists[:1], p.Motorists[1:]}, len(p.Motorists))
	p.Seed = p.seed.value()
	return setupPage{
		title:   f.T("game.rally"),
		rosters: rosterColumns(f, p.stage.Catalogue, rosters),
		note:    f.Layout().Text(f.T("rally.about"), ui.Plain(15, ui.Ink)),
		options: []*ui.Node{
			option(f, "rally.legs", 150, ui.Segments(f, "legs", &p.Legs, []int{2, 3, journey.MaxLegs}, ui.Number[int])),
			p.seed.option(f, p.stage),
			chooseRules(f, f.T("setup.road_rules"), &p.Options, pursuit.AllOptions(), nil),
		},
		start: sheet.Start(f, f.T("road.drive"), p.start),
	}.show(f)
}

func (p *rallySetup) start() {
	st, id := p.stage, store.NewID("rally")
	rally, err := journey.NewRally(p.RallySetup, st.War.Region, st.Catalogue)
	if err != nil {
		st.Start(nil, nil, err)
		return
	}
	st.KeepIn(st.Store.Rallies.Put, id, rally.File)
	st.Go(stage.Rally{ID: id})
}
