package menu

import (
	"sabreandbullet/audio"
	"sabreandbullet/game/input"
	"sabreandbullet/game/store"
	"sabreandbullet/rules/journey"
	"sabreandbullet/rules/mission"
	"sabreandbullet/rules/pursuit"
	"sabreandbullet/scenes/internal/sheet"
	"sabreandbullet/scenes/internal/stage"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/sprites"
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
	r, left := sheet.Page(f, f.T("game.rally"), 1240, 420)
	rosters := p.motorists(&p.Commanders, &[2][]mission.Motorist{p.Motorists[:1], p.Motorists[1:]}, len(p.Motorists))
	rosters[mission.Blue].remove, rosters[mission.Red].remove = nil, nil
	showRosters(f, r.CutTop(140), p.stage.Catalogue, rosters)
	foot := r.CutBottom(72)
	f.Label(f.T("rally.about"), r, ui.Plain(15.5, ui.Ink))
	start := ui.Control{ID: "start", Rect: foot.CutRight(190).Move(0, -6), Label: f.T("road.drive"), Key: input.Commit, Default: true}
	ui.SegmentsIn(f, "legs", option(f, foot.CutLeft(260), "rally.legs"), &p.Legs, []int{2, 3, journey.MaxLegs}, ui.Number[int])
	foot.CutLeft(24)
	p.seed.show(f, foot.CutLeft(220), p.stage)
	foot.CutLeft(24)
	chooseRules(f, foot.CutLeft(260), f.T("setup.road_rules"), &p.Options, pursuit.AllOptions())
	if p.Seed = p.seed.value(); f.Poster(ui.Button{Control: start}, ui.LiveryOf(sprites.Blue)) {
		p.start()
	}
	return left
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
