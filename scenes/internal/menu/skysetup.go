package menu

import (
	"sabreandbullet/rules/mission"
	"sabreandbullet/scenes/internal/hud/skyhud"
	"sabreandbullet/scenes/internal/stage"
	"sabreandbullet/scenes/internal/ui"
)

const (
	firstFlight   = 2
	largestFlight = 6
	leastPreview  = 120 // in height
)

var cloudCovers = []mission.CloudCover{mission.NoCloud, mission.LightCloud, mission.HeavyCloud}

// skySetup is the page on which a dogfight is set up.
type skySetup struct {
	*Scene
	seed seedField
}

func newSkySetup(s *Scene) *skySetup {
	st := s.stage
	if len(st.SkySetup.Flights[mission.Blue]) == 0 {
		st.SkySetup = st.Catalogue.DefaultSkySetup(firstFlight)
		st.SkySetup.Commanders[mission.Red] = mission.Rookie
		for _, flight := range st.SkySetup.Flights {
			for i := range flight {
				flight[i].Type = st.Catalogue.Aircraft[i].Type
			}
		}
	}
	p := &skySetup{Scene: s}
	p.seed.roll(st)
	return p
}

func (p *skySetup) rosters() []roster {
	setup, c := &p.stage.SkySetup, p.stage.Catalogue
	var types []string
	for _, machine := range c.Aircraft {
		types = append(types, machine.Type)
	}
	return rostersOf(c, roster{most: largestFlight, machines: types, card: p.card}, &setup.Commanders, &setup.Flights,
		func(u *mission.Flyer) seat { return seat{&u.Type, &u.Pilot, &u.Name} })
}

func (p *skySetup) card(f *ui.Frame, id string) machineCard {
	machine, _ := p.stage.Catalogue.AircraftType(id)
	return machineCard{
		f.T("aircraft." + id + ".name"), f.T("aircraft." + id + ".role"), skyhud.MachineRows(f, machine),
		(*ui.Frame).Aircraft,
	}
}

func (p *skySetup) show(f *ui.Frame) (left bool) {
	setup := &p.stage.SkySetup
	sheet := showSetupSheet(f, f.T("game.dogfight"), f.T("sky.fly"), 80)
	spare := showRosters(f, sheet.rosters, p.stage.Catalogue, p.rosters())
	if setup.Seed = p.seed.value(); spare.H > leastPreview {
		showPreview(f, p.Scene, spare, *setup, p.stage.Catalogue.SkySkirmish)
	}
	options := sheet.options
	ui.SegmentsIn(f, "cloud", option(f, options.CutLeft(options.W*0.33), "setup.cloud"), &setup.Cloud, cloudCovers,
		func(c mission.CloudCover) string { return f.T("setup.cover." + string(c)) })
	options.CutLeft(20)
	before := setup.Tactics
	chooseRules(f, options.CutLeft(options.W*0.36), f.T("setup.sky_rules"), &setup.Tactics, true)
	if setup.Tactics != before {
		setup.SteadyAim = setup.Tactics
	}
	options.CutLeft(20)
	f.Switch("steady_aim", option(f, options.Column(0, 2, 20), "setup.steady_aim"), &setup.SteadyAim)
	p.seed.show(f, options.Column(1, 2, 20), p.stage)
	if sheet.start {
		m, err := p.stage.Catalogue.SkySkirmish(*setup)
		p.stage.Start(stage.Dogfights, m, err)
	}
	return sheet.left
}
