package menu

import (
	"cmp"

	"sabreandbullet/game/input"
	"sabreandbullet/rules/mission"
	"sabreandbullet/rules/pursuit"
	"sabreandbullet/scenes/internal/hud"
	"sabreandbullet/scenes/internal/hud/roadhud"
	"sabreandbullet/scenes/internal/sheet"
	"sabreandbullet/scenes/internal/stage"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/scenes/internal/view/roadmap"
	"sabreandbullet/sprites"
)

var mapIcons = map[pursuit.MapKind]string{
	pursuit.CountryMap: "wings", pursuit.RiverMap: "anchor", pursuit.SeaMap: "torpedo", pursuit.SpaceMap: "planet",
}

// scenario is a mission that comes with the game, and the position in which it starts.
type scenario struct {
	id      string
	mission *mission.Mission
	start   pursuit.State
}

// theatres is the page on which a scenario in the air, at sea or in space is chosen.
type theatres struct {
	*Scene
	seed      seedField
	scenarios []scenario
}

func newTheatres(s *Scene) *theatres {
	st, p := s.stage, &theatres{Scene: s}
	for _, id := range st.Catalogue.Scenarios {
		m, err := st.Catalogue.ReadScenario(st.Content, id)
		if err != nil {
			st.Refuse(err)
			continue
		}
		p.scenarios = append(p.scenarios, scenario{id, m, m.RoadState()})
	}
	if st.Scenario.Commanders[mission.Blue] == "" {
		st.Scenario.Commanders = [2]mission.Commander{mission.Human, mission.Rookie}
	}
	p.seed.roll(st)
	return p
}

func (p *theatres) show(f *ui.Frame) (left bool) {
	setup := &p.stage.Scenario
	r, left := sheet.Page(f, f.T("title.theatres"), 1240, 760)
	if len(p.scenarios) == 0 {
		return left
	}
	list, chosen := r.CutLeft(330), p.scenarios[0]
	r.CutLeft(26)
	setup.ID = cmp.Or(setup.ID, chosen.id)
	for i, s := range p.scenarios {
		b := ui.Button{Icon: cmp.Or(mapIcons[s.start.Theatre.Map], "wheel"), On: s.id == setup.ID, Size: 15}
		b.Control = ui.Control{ID: "scenario." + s.id, Rect: list.Row(i, len(p.scenarios), 6), Label: hud.MissionTitle(f, s.mission)}
		if b.Note = f.T("road.theatre." + cmp.Or(s.mission.Road.Theatre, "road")); b.On {
			chosen = s
		}
		if f.Button(b) {
			setup.ID = s.id
		}
	}
	foot := r.CutBottom(72)
	r.CutBottom(10)
	poster := ui.Control{ID: "start", Rect: foot.CutRight(190).Move(0, -6), Label: f.T("road.begin"), Key: input.Commit, Default: true}
	p.seed.show(f, foot.CutLeft(220), p.stage)
	sides := r.CutBottom(176)
	for _, side := range []mission.Side{mission.Blue, mission.Red} {
		p.showSide(f, sides.Column(int(side), 2, 24), chosen, side)
	}
	f.Fit(hud.MissionTitle(f, chosen.mission), r.CutTop(34), ui.Heading(25, ui.Ink))
	f.Paragraph(hud.Briefing(f, chosen.mission, setup.Commanders[mission.Red]), r.CutTop(76), ui.Plain(15, ui.Ink))
	r.CutBottom(12)
	p.sketch.Draw(f, r, chosen.mission, p.stage.Settings.Units)
	if f.Poster(ui.Button{Control: poster}, ui.LiveryOf(sprites.Blue)) {
		m := *chosen.mission
		m.Seed, m.Blue, m.Red = p.seed.value(), setup.Commanders[mission.Blue], setup.Commanders[mission.Red]
		p.stage.Start(stage.Theatres, &m, nil)
	}
	return left
}

// showSide lets the player choose who commands a side, over the machines that it has.
func (p *theatres) showSide(f *ui.Frame, r ui.Rect, s scenario, side mission.Side) {
	paint, id := sprites.Side(side), side.String()
	head := r.CutTop(34)
	f.Marking(paint, head.CutLeft(28).At(10, 16), 8, ui.LiveryOf(paint).Main)
	f.Fit(f.T("side."+id), head, ui.Heading(22, ui.LiveryOf(paint).Dark))
	chooseCommander(f, id+".commander", r.CutTop(40), &p.stage.Scenario.Commanders[side])
	r.CutTop(8)
	f.Box(r, 6, ui.PaperShade)
	var machines []*pursuit.Machine
	for i, e := range s.start.Entrants {
		if e.Team == int(side) {
			machines = append(machines, &s.start.Entrants[i].Machine)
		}
	}
	measures := roadmap.Measures{Units: p.stage.Settings.Units, Theatre: s.start.Theatre}
	size := min((r.W-12)/float64(len(machines)), r.H-10)
	for i, m := range machines {
		box, name := ui.Around(r.At(6+size*(float64(i)+0.5), r.H/2), size, size), roadmap.MachineName(f, m.ID)
		f.Use(ui.Control{
			ID: id + "." + ui.Number(i), Rect: box, Label: name, Passive: true,
			Tip: ui.Tip{Title: name, Rows: roadhud.VehicleRows(f, measures, *m)},
		})
		roadmap.DrawMachine(f, m, paint, sprites.Painted, ui.Pose{At: box.Centre(), Size: size})
	}
}
