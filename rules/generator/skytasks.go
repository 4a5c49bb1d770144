package generator

import (
	"strconv"

	"sabreandbullet/rules/mission"
)

// skyTasks each place the front, the units and the focus, and ask for the main objectives.
var skyTasks = map[Task]func(*sky){
	"patrol": (*sky).patrol, "balloons": (*sky).balloons, "escort": (*sky).escort, "intercept": (*sky).intercept,
	"photographs": (*sky).photographs, "strafe": (*sky).strafe, "defence": (*sky).defence, "airship": (*sky).airship,
	"showdown": (*sky).showdown,
	"melee":    (*sky).melee, "bonfires": (*sky).bonfires, "snapshots": (*sky).snapshots,
}

func numbered(name string, i int) string { return name + strconv.Itoa(i+1) }

// spread is the row of one of several things that share the map from north to south.
func spread(i, count int) int { return skyEdge + (skyHeight-2*skyEdge)*(2*i+1)/(2*count) }

// meet sets two flights against each other: the enemy comes from both sides, from one, or from ahead.
func (s *sky) meet() {
	lead := cell{X: 20, Y: s.row()}
	s.field.Front, s.focus = 30, cell{X: 38, Y: lead.Y}
	s.flight(lead)
	flanks := some(&s.rand, []cell{{X: 50, Y: 9}, {X: 50, Y: skyHeight - 10}}, 2)
	s.enemy(lead, [...][]cell{flanks, flanks[:1], {{X: 55, Y: s.row()}}}[s.margin]...)
	s.village(44)
}

func (s *sky) patrol() {
	s.meet()
	s.ask("goal", mission.Objective{Kind: mission.DriveOff})
}

func (s *sky) showdown() {
	s.meet()
	s.ask("goal", mission.Objective{Kind: mission.DriveOff, Units: []string{s.result.Ace}})
}

// burn tethers the enemy's balloons about a column.
func (s *sky) burn(x int) {
	var balloons []string
	for i := range s.load {
		at := s.near(cell{X: x + 8*(i%2), Y: spread(i, s.load)}, 2)
		balloons = append(balloons, s.target(numbered("balloon", i), mission.Red, "balloon", at))
	}
	s.ask("goal", mission.Objective{Kind: mission.Destroy, Units: balloons})
}

func (s *sky) balloons() {
	s.field.Front, s.focus = 30, cell{X: 52, Y: skyHeight / 2}
	s.flight(cell{X: 18, Y: s.row()})
	s.burn(46)
	s.enemy(cell{X: 30, Y: s.row()}, cell{X: 56 + 6*s.margin, Y: s.row()})
	s.village(68)
}

func (s *sky) escort() {
	start, bridge := cell{X: 12, Y: s.row()}, cell{X: 68 - 6*s.margin, Y: s.row()}
	s.field.Front, s.focus = 32, cell{X: bridge.X - 8, Y: bridge.Y}
	for i := range s.load {
		at := cell{X: start.X - 2*i, Y: start.Y + 5*i}
		s.wards = append(s.wards, s.target(numbered("bomber", i), mission.Blue, "bomber", at, bridge))
	}
	pontoons := s.target("pontoons", mission.Red, "bridge", bridge)
	s.flight(cell{X: start.X + 7, Y: start.Y - 2})
	s.enemy(start, cell{X: 66, Y: s.row() - 8}, cell{X: 68, Y: s.row() + 8})
	place := s.place("bridge", mission.Bridge, bridge, 3)
	s.ask("goal", mission.Objective{ID: "bombs", Kind: mission.Reach, Units: s.wards, Count: 1, Place: place})
	s.ask("theirs", mission.Objective{Side: mission.Red, Kind: mission.Destroy, Units: s.wards})
	s.mission.Triggers = append(s.mission.Triggers, mission.Trigger{Met: "bombs", Destroy: []string{pontoons}})
	s.village(46)
}

// stop asks for raiders to be destroyed before any of them reaches a place.
func (s *sky) stop(raiders []string, place string) {
	s.ask("goal", mission.Objective{Kind: mission.Destroy, Units: raiders})
	s.ask("theirs", mission.Objective{Side: mission.Red, Kind: mission.Reach, Units: raiders, Count: 1, Place: place})
}

// guardTown sets the flight out before a town, against an enemy who starts at a column.
func (s *sky) guardTown(x int) cell {
	town := cell{X: 9, Y: s.row()}
	s.field.Front, s.focus = 62, cell{X: 34, Y: skyHeight / 2}
	s.place("town", mission.Town, town, 3)
	s.flight(cell{X: 16, Y: town.Y})
	s.enemy(town, cell{X: x, Y: skyHeight/2 - 7}, cell{X: x + 2, Y: skyHeight/2 + 7})
	return town
}

func (s *sky) intercept() {
	x := 52 + 8*s.margin
	town := s.guardTown(x - 2)
	var bombers []string
	for i := range s.load {
		at := s.near(cell{X: x, Y: spread(i, s.load)}, 2)
		bombers = append(bombers, s.target(numbered("bomber", i), mission.Red, "bomber", at, cell{X: 30, Y: at.Y}, town))
	}
	s.stop(bombers, "town")
}

func (s *sky) airship() {
	x := 48 + 8*s.margin
	town := s.guardTown(x + 4)
	s.stop([]string{s.target("airship", mission.Red, "airship", cell{X: x - 2, Y: skyHeight / 2}, town)}, "town")
}

// photograph sends the leader over some sites, and home.
func (s *sky) photograph(home cell, sites ...cell) {
	camera, after := s.result.Seats[mission.Blue][:1], ""
	for i, at := range sites {
		kind := [...]mission.PlaceKind{mission.Battery, mission.Farm}[i]
		id := s.place(string(kind), kind, at, 3)
		s.ask("shoot_"+id, mission.Objective{ID: id, Kind: mission.Photograph, Units: camera, Place: id, After: after})
		after = id
	}
	place := s.place("home", mission.Aerodrome, home, 5)
	s.ask("goal", mission.Objective{Kind: mission.Reach, Units: camera, Place: place, After: after})
}

func (s *sky) photographs() {
	home := cell{X: 9, Y: s.row()}
	rows := some(&s.rand, []int{14, skyHeight - 15}, 2)
	sites := []cell{s.near(cell{X: 56, Y: rows[0]}, 2), s.near(cell{X: 60, Y: rows[1]}, 2)}
	s.field.Front, s.focus = 30, sites[0]
	s.flight(cell{X: 16, Y: home.Y})
	s.photograph(home, sites[:min(s.load, len(sites))]...)
	s.enemy(home, cell{X: 58 + 6*s.margin, Y: rows[1]})
	s.village(42)
}

func (s *sky) strafe() {
	rows := some(&s.rand, []int{8, skyHeight - 9}, 2)
	bend, wood := cell{X: 48, Y: rows[0]}, cell{X: 40, Y: rows[1]}
	s.field.Front, s.focus = 22, cell{X: 52, Y: skyHeight / 2}
	var columns []string
	for i := range s.load {
		at := cell{X: 50 + 3*s.margin + 3*i, Y: bend.Y}
		columns = append(columns,
			s.target(numbered("column", i), mission.Red, "lorries", at, bend, cell{X: bend.X, Y: skyHeight / 2}, wood))
	}
	s.target("post", mission.Red, "nest", s.near(cell{X: 44, Y: skyHeight / 2}, 2))
	s.flight(cell{X: 14, Y: s.row()})
	s.enemy(bend, cell{X: 68, Y: (wood.Y + skyHeight/2) / 2})
	s.stop(columns, s.place("wood", mission.Wood, wood, 4))
	s.place("town", mission.Village, cell{X: 62, Y: wood.Y}, 3)
}

func (s *sky) defence() {
	field := cell{X: 13, Y: s.row()}
	s.field.Front, s.field.Rounds, s.focus = 62, s.load, cell{X: 26, Y: field.Y}
	s.place("town", mission.Aerodrome, field, 8)
	for i, dy := range []int{-7, 7} {
		s.wards = append(s.wards, s.target(numbered("hangar", i), mission.Blue, "hangar", cell{X: 11, Y: field.Y + dy}))
	}
	for i, kind := range []string{"nest", "flak"}[:s.margin] {
		s.target(numbered("gun", i), mission.Blue, kind, s.near(field, 3))
	}
	s.flight(cell{X: 21, Y: field.Y})
	s.enemy(field, cell{X: 52, Y: field.Y - 8}, cell{X: 54, Y: field.Y + 8})
	s.ask("goal", mission.Objective{Kind: mission.Protect, Units: s.wards, Count: 1, Round: s.load})
	s.ask("theirs", mission.Objective{Side: mission.Red, Kind: mission.Destroy, Units: s.wards})
}

func (s *sky) melee() {
	s.focus = cell{X: 48, Y: s.row()}
	s.flight(cell{X: 20, Y: s.row()})
}

func (s *sky) bonfires() {
	s.focus = cell{X: 58, Y: skyHeight / 2}
	s.flight(cell{X: 20, Y: s.row()})
	s.burn(60)
}

func (s *sky) snapshots() {
	home := cell{X: 9, Y: 12}
	s.focus = s.near(cell{X: 62, Y: 12}, 2)
	s.flight(cell{X: 18, Y: 18})
	s.photograph(home, s.focus)
}
