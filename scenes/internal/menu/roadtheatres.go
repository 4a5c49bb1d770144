package menu

import (
	"cmp"
	"slices"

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
	opened    bool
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
	index := sheet.Index{Title: f.T("title.theatres"), Width: 1240, Height: 760, ListWidth: 330, Entry: f.Layout().Space()}
	index.Pick = func(i int) { setup.ID = p.scenarios[i].id }
	picked := max(slices.IndexFunc(p.scenarios, func(s scenario) bool { return s.id == setup.ID }), 0)
	for i, s := range p.scenarios {
		index.List = append(index.List, ui.Button{
			Control: ui.Control{ID: "scenario." + s.id, Label: hud.MissionTitle(f, s.mission)},
			Icon:    cmp.Or(mapIcons[s.start.Theatre.Map], "wheel"), On: i == picked, Size: 15,
			Note: f.T("road.theatre." + cmp.Or(s.mission.Road.Theatre, "road")),
		})
		if i == picked {
			index.Entry, index.EntryFoot = p.entry(f, s)
		}
	}
	return index.Show(f, &p.opened)
}

func (p *theatres) entry(f *ui.Frame, s scenario) (entry, foot *ui.Node) {
	l, commanders := f.Layout(), &p.stage.Scenario.Commanders
	sides := bothSides(f, func(side mission.Side) *ui.Node {
		return l.Column(sideHeading(f, side, &commanders[side]), p.machines(f, s, side)).Gap(6)
	})
	start := sheet.Start(f, f.T("road.begin"), func() {
		m := *s.mission
		m.Seed, m.Blue, m.Red = p.seed.value(), commanders[mission.Blue], commanders[mission.Red]
		p.stage.Start(stage.Theatres, &m, nil)
	})
	return p.briefingEntry(f, briefing{
		mission: s.mission, red: commanders[mission.Red], sides: sides, seed: p.seed.option(f, p.stage), start: start,
	})
}

// machines are those that a side has in a scenario.
func (p *theatres) machines(f *ui.Frame, s scenario, side mission.Side) *ui.Node {
	l, size := f.Layout(), 76.0
	if f.Compact {
		size = 52
	}
	measures := roadmap.Measures{Units: p.stage.Settings.Units, Theatre: s.start.Theatre}
	row, count := l.Row().Pad(6, 5).Wrap(), 0
	for i, e := range s.start.Entrants {
		if e.Team != int(side) {
			continue
		}
		m, name := &s.start.Entrants[i].Machine, roadmap.MachineName(f, e.Machine.ID)
		figures := func() ui.Tip { return ui.Tip{Title: name, Rows: roadhud.VehicleRows(f, measures, *m)} }
		picture := l.Paint(func(f *ui.Frame, r ui.Rect) {
			roadmap.DrawMachine(f, m, sprites.Side(side), sprites.Painted, ui.Pose{At: r.Centre(), Size: r.H})
		})
		control := ui.Control{ID: side.String() + "." + ui.Number(count), Label: name, Sheet: figures}
		row.Add(l.Stack(sheet.Tipped(f, control), picture.Width(size).Height(size)))
		count++
	}
	return ui.Shaded(f, row)
}
