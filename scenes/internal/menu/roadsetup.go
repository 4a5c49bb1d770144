package menu

import (
	"sabreandbullet/rules/mission"
	"sabreandbullet/rules/pursuit"
	"sabreandbullet/scenes/internal/hud/roadhud"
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
	sheet := showSetupSheet(f, f.T("game.pursuit"), f.T("road.drive"), 152)
	spare := showRosters(f, sheet.rosters, c, p.motorists(&setup.Commanders, &setup.Teams, pursuit.MaxVehicles))
	options := sheet.options
	corner := options.CutLeft(220).Inset(0, 2)
	// The course takes whatever room the rosters leave, if that is more than its corner.
	if spare.H > corner.H {
		f.Paragraph(f.T("road.about."+setup.Course), corner, ui.Plain(14, ui.Sepia))
	} else {
		spare = corner
	}
	setup.Seed = p.seed.value()
	showPreview(f, p.Scene, spare, *setup, c.RoadSkirmish)
	options.CutLeft(22)
	upper, lower := options.Row(0, 2, 8), options.Row(1, 2, 8)
	var courses []string
	for _, course := range c.Courses {
		courses = append(courses, course.ID)
	}
	ui.StepperIn(f, "course", option(f, upper.CutLeft(270), "setup.course"), &setup.Course, append(courses, mission.GeneratedCourse), func(id string) string { return f.T("road.course." + id) })
	upper.CutLeft(20)
	ui.SegmentsIn(f, "kind", option(f, upper, "setup.kind"), &setup.Kind, roadKinds, func(k mission.RoadKind) string { return f.T("road.kind." + string(k)) })
	ui.StepperIn(f, "weather", option(f, lower.CutLeft(270), "setup.weather"), &setup.Weather, pursuit.Weathers(), func(w pursuit.Weather) string { return f.T("road.weather." + string(w)) })
	lower.CutLeft(20)
	ui.StepperIn(f, "light", option(f, lower.Column(0, 2, 20), "setup.light"), &setup.Light, pursuit.Lights(), func(l pursuit.Light) string { return f.T("road.light." + string(l)) })
	p.seed.show(f, lower.Column(1, 2, 20), p.stage)
	overStart := ui.R(sheet.options.Right()+22, upper.Y, 196, upper.H)
	chooseRules(f, overStart, f.T("setup.road_rules"), &setup.Options, pursuit.AllOptions())
	if sheet.start {
		m, err := c.RoadSkirmish(*setup)
		p.stage.Start(stage.Pursuits, m, err)
	}
	return sheet.left
}
