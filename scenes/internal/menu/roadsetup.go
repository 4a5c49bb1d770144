package menu

import (
	"sabreandbullet/rules/mission"
	"sabreandbullet/rules/pursuit"
	"sabreandbullet/scenes/internal/hud/roadhud"
	"sabreandbullet/scenes/internal/sheet"
	"sabreandbullet/scenes/internal/stage"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/scenes/internal/view/roadmap"
)

var roadKinds = []mission.RoadKind{mission.Chase, mission.Escape, mission.Race}

// roadSetup is the page on which a pursuit is set up.
type roadSetup struct {
	*Scene
	seed seedField
}

func newRoadSetup(s *Scene) *roadSetup {
	st := s.stage
	if len(st.RoadSetup.Teams[mission.Blue]) == 0 {
		st.RoadSetup = st.Catalogue.DefaultRoadSetup(1)
		st.RoadSetup.Commanders[mission.Red] = mission.Rookie
	}
	p := &roadSetup{Scene: s}
	p.seed.roll(st)
	return p
}

// motorists are the rosters of two teams on the road, which has room for so many in all.
func (s *Scene) motorists(commanders *[2]mission.Commander, teams *[2][]mission.Motorist, most int) []roster {
	c, like := s.stage.Catalogue, roster{card: s.vehicleCard}
	for _, machine := range c.Vehicles {
		like.machines = append(like.machines, machine.ID)
	}
	rosters := rostersOf(c, like, commanders, teams, func(u *mission.Motorist) seat { return seat{&u.Type, &u.Driver, &u.Name} })
	for i := range rosters {
		rosters[i].most = most - len(teams[rosters[i].side.Other()])
	}
	return rosters
}

func (s *Scene) vehicleCard(f *ui.Frame, id string) machineCard {
	vehicle, _ := s.stage.Catalogue.VehicleType(id)
	measures := roadmap.Measures{Units: s.stage.Settings.Units, Theatre: pursuit.Road()}
	return machineCard{
		roadmap.MachineName(f, id), f.T("vehicle." + id + ".role"),
		roadhud.VehicleRows(f, measures, vehicle.Machine()), (*ui.Frame).Vehicle,
	}
}

func (p *roadSetup) show(f *ui.Frame) (left bool) {
	setup, c := &p.stage.RoadSetup, p.stage.Catalogue
	setup.Seed = p.seed.value()
	var courses []string
	for _, course := range c.Courses {
		courses = append(courses, course.ID)
	}
	courses = append(courses, mission.GeneratedCourse)
	course := ui.Stepper(f, "course", &setup.Course, courses, worded[string](f, "road.course."))
	kind := ui.Segments(f, "kind", &setup.Kind, roadKinds, worded[mission.RoadKind](f, "road.kind."))
	weather := ui.Stepper(f, "weather", &setup.Weather, pursuit.Weathers(), worded[pursuit.Weather](f, "road.weather."))
	light := ui.Stepper(f, "light", &setup.Light, pursuit.Lights(), worded[pursuit.Light](f, "road.light."))
	return setupPage{
		title: f.T("game.pursuit"), height: 760, sort: p.sortOfSkirmish(f, mission.Pursuit, false),
		rosters: rosterColumns(f, c, p.motorists(&setup.Commanders, &setup.Teams, pursuit.MaxVehicles)),
		preview: previewOf(f, p.Scene, *setup, c.RoadSkirmish),
		note:    f.Layout().Text(f.T("road.about."+setup.Course), ui.Plain(14, ui.Sepia)),
		options: []*ui.Node{
			option(f, "setup.course", 280, course),
			option(f, "setup.kind", 260, kind),
			chooseRules(f, f.T("setup.road_rules"), &setup.Options, pursuit.AllOptions(), nil),
			option(f, "setup.weather", 200, weather),
			option(f, "setup.light", 200, light),
			p.seed.option(f, p.stage),
		},
		start: sheet.Start(f, f.T("road.drive"), func() {
			m, err := c.RoadSkirmish(*setup)
			p.stage.Start(stage.Pursuits, m, err)
		}),
	}.show(f)
}
