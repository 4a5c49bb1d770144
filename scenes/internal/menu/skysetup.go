package menu

import (
	"sabreandbullet/rules/mission"
	"sabreandbullet/scenes/internal/hud/skyhud"
	"sabreandbullet/scenes/internal/sheet"
	"sabreandbullet/scenes/internal/stage"
	"sabreandbullet/scenes/internal/ui"
)

const (
	firstFlight   = 2
	largestFlight = 6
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
	setup, c := &p.stage.SkySetup, p.stage.Catalogue
	setup.Seed = p.seed.value()
	clouds := ui.Segments(f, "cloud", &setup.Cloud, cloudCovers, worded[mission.CloudCover](f, "setup.cover."))
	before := setup.Tactics
	followRules := func() {
		if setup.Tactics != before {
			setup.SteadyAim = setup.Tactics
		}
	}
	return setupPage{
		title: f.T("game.dogfight"), height: 760, sort: p.sortOfSkirmish(f, mission.Dogfight, false),
		rosters: rosterColumns(f, c, p.rosters()),
		preview: previewOf(f, p.Scene, *setup, c.SkySkirmish),
		options: []*ui.Node{
			option(f, "setup.cloud", 260, clouds),
			chooseRules(f, f.T("setup.sky_rules"), &setup.Tactics, true, followRules),
			option(f, "setup.steady_aim", 150, ui.Switch(f, "steady_aim", &setup.SteadyAim)),
			p.seed.option(f, p.stage),
		},
		start: sheet.Start(f, f.T("sky.fly"), func() {
			m, err := c.SkySkirmish(*setup)
			p.stage.Start(stage.Dogfights, m, err)
		}),
	}.show(f)
}
