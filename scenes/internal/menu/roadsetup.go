package menu

import (
	"slices"

	"sabreandbullet/rules/mission"
	"sabreandbullet/rules/pursuit"
	"sabreandbullet/scenes/internal/hud"
	"sabreandbullet/scenes/internal/stage"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/scenes/internal/view"
)

var roadKinds = []mission.RoadKind{mission.Chase, mission.Escape, mission.Race}

// roadSetup is the page on which a pursuit is set up.
type roadSetup struct {
	stage *stage.Stage
	seed  seedField
	// sketch is the course that was last laid out, for the choices in sketched.
	sketch   *pursuit.State
	sketched courseChoice
}

type courseChoice struct {
	id   string
	seed int64
}

func newRoadSetup(st *stage.Stage) *roadSetup {
	if len(st.RoadSetup.Teams[mission.Blue]) == 0 {
		st.RoadSetup = st.Catalogue.DefaultRoadSetup(1)
		st.RoadSetup.Commanders[mission.Red] = mission.Rookie
	}
	p := &roadSetup{stage: st}
	p.seed.roll(st)
	return p
}

func (p *roadSetup) rosters() []roster {
	setup, c := &p.stage.RoadSetup, p.stage.Catalogue
	var types []string
	for _, machine := range c.Vehicles {
		types = append(types, machine.ID)
	}
	rosters := make([]roster, len(setup.Teams))
	for i := range rosters {
		side, team := mission.Side(i), &setup.Teams[i]
		rosters[i] = roster{
			side: side, commander: &setup.Commanders[i], most: pursuit.MaxVehicles - len(setup.Teams[side.Other()]), machines: types, card: p.card,
			add: func() {
				*team = append(*team, mission.Motorist{Type: types[len(*team)%len(types)], Driver: recruit(c, side, rosters)})
			},
			remove: func(n int) { *team = slices.Delete(*team, n, n+1) },
		}
		for n := range *team {
			motorist := &(*team)[n]
			rosters[i].seats = append(rosters[i].seats, seat{&motorist.Type, &motorist.Driver, &motorist.Name})
		}
	}
	return rosters
}

func (p *roadSetup) measures() view.Measures {
	return view.Measures{Units: p.stage.Settings.Units, Theatre: pursuit.Road()}
}

func (p *roadSetup) card(f *ui.Frame, id string) machineCard {
	vehicle, _ := p.stage.Catalogue.VehicleType(id)
	return machineCard{view.MachineName(f, id), f.T("vehicle." + id + ".role"), hud.VehicleRows(f, p.measures(), vehicle.Machine()), (*ui.Frame).Vehicle}
}

func (p *roadSetup) show(f *ui.Frame) (left bool) {
	setup, c := &p.stage.RoadSetup, p.stage.Catalogue
	sheet := showSetupSheet(f, f.T("game.pursuit"), f.T("road.drive"), 144)
	showRosters(f, sheet.rosters, c, p.rosters())
	options := sheet.options
	corner, spare := options.CutLeft(220).Inset(0, 2), sheet.rosters
	// The course takes whatever room the rosters leave, if that is more than its corner.
	if spare.CutTop(110 + 84*float64(max(len(setup.Teams[mission.Blue]), len(setup.Teams[mission.Red])))); spare.H > corner.H {
		p.drawCourse(f, spare)
		f.Paragraph(f.T("road.about."+setup.Course), corner, ui.Plain(14, ui.Sepia))
	} else {
		p.drawCourse(f, corner)
	}
	options.CutLeft(22)
	upper, lower := options.Row(0, 2, 8), options.Row(1, 2, 8)
	var courses []string
	for _, course := range c.Courses {
		courses = append(courses, course.ID)
	}
	ui.Stepper(f, "course", option(f, upper.CutLeft(270), "setup.course"), &setup.Course, append(courses, mission.GeneratedCourse), func(id string) string { return f.T("road.course." + id) })
	upper.CutLeft(20)
	ui.Segments(f, "kind", option(f, upper, "setup.kind"), &setup.Kind, roadKinds, func(k mission.RoadKind) string { return f.T("road.kind." + string(k)) })
	ui.Stepper(f, "weather", option(f, lower.CutLeft(270), "setup.weather"), &setup.Weather, pursuit.Weathers(), func(w pursuit.Weather) string { return f.T("road.weather." + string(w)) })
	lower.CutLeft(20)
	ui.Stepper(f, "light", option(f, lower.Column(0, 2, 20), "setup.light"), &setup.Light, pursuit.Lights(), func(l pursuit.Light) string { return f.T("road.light." + string(l)) })
	p.seed.show(f, lower.Column(1, 2, 20), p.stage)
	if setup.Seed = p.seed.value(); sheet.start {
		p.stage.Scenario.Played = false
		p.stage.Start(c.RoadSkirmish(*setup))
	}
	return sheet.left
}

func (p *roadSetup) drawCourse(f *ui.Frame, r ui.Rect) {
	setup := p.stage.RoadSetup
	if choice := (courseChoice{setup.Course, setup.Seed}); choice != p.sketched {
		// A set-up that is refused says why when it is started.
		if m, err := p.stage.Catalogue.RoadSkirmish(setup); err == nil {
			p.sketch, p.sketched = new(m.RoadState()), choice
		}
	}
	if p.sketch != nil {
		hud.CourseSketch(f, r, p.sketch, p.measures())
	}
}
