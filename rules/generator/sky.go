package generator

import (
	"slices"

	"sabreandbullet/rules/contact"
	"sabreandbullet/rules/dogfight"
	"sabreandbullet/rules/internal/lots"
	"sabreandbullet/rules/mission"
)

// The map, in cells. Nothing starts nearer than skyEdge to its border, or than elbowRoom to anything else.
const (
	skyWidth, skyHeight = 76, 48
	skyEdge             = 4
	elbowRoom           = 3
)

const flakUnit = "flak"

type cell = dogfight.Cell

func pair(c cell) [2]int { return [2]int{c.X, c.Y} }

// sky lays a draft out in the air. Blue's ground is the west.
type sky struct {
	*draft
	field *mission.Sky
	taken []cell
	// focus is where the task will draw the fighting.
	focus cell
}

func openSky(d *draft) arena { return &sky{draft: d} }

func (s *sky) admits() bool { return true }

// describe notes the leader's machine, which carries the camera.
func (s *sky) describe(f features) { f["lead_"+s.crew[0].machine] = 1 }

func (s *sky) dueBy() int { return min(s.task.Deadline+s.task.PerLoad*s.load/s.Seats, s.field.Rounds) }

func (s *sky) lay() {
	s.field = &mission.Sky{
		Size: [2]int{skyWidth, skyHeight}, Rounds: s.task.Rounds, Bound: []mission.Side{mission.Red},
		SteadyAim: true, EngineHeat: true, PlanLuck: true, Signatures: true,
	}
	s.mission.Sky = s.field
	skyTasks[s.Task](s)
	s.setDeadline()
	s.complicate()
	if s.Even {
		s.mirror()
	}
	s.addClouds()
}

func (s *sky) complicate() {
	if s.has(Flak) {
		s.target(flakUnit, mission.Red, "flak", s.near(s.focus, 4))
	}
	if s.has(Cables) {
		s.target("cable1", mission.Red, "barrage", s.near(cell{X: s.focus.X - 7, Y: s.focus.Y - 5}, 2))
		s.target("cable2", mission.Red, "barrage", s.near(cell{X: s.focus.X - 7, Y: s.focus.Y + 5}, 2))
	}
	if s.has(Reinforcements) {
		from, phrase := cell{X: s.focus.X + 14, Y: 0}, "from_north"
		if s.rand.IntN(2) == 0 {
			from.Y, phrase = skyHeight, "from_south"
		}
		s.aircraft(lateUnit, mission.Red, s.late, from, s.focus)
		s.callReinforcements(3, phrase)
	}
}

func (s *sky) addClouds() {
	cover := mission.LightCloud
	if s.has(Cloud) {
		cover = mission.HeavyCloud
	}
	s.field.ScatterClouds(&s.rand, cover)
	if !s.Even {
		return
	}
	west := slices.DeleteFunc(s.field.Clouds, func(c contact.Cloud) bool { return c.At[0]+c.Size[0] >= skyWidth/2 })
	s.field.Clouds = west
	for _, c := range west {
		c.At = [2]int{skyWidth - c.At[0] - c.Size[0], skyHeight - c.At[1] - c.Size[1]}
		s.field.Clouds = append(s.field.Clouds, c)
	}
}

// addPrize puts a fuel dump out of the way, on the enemy's side of the map.
func (s *sky) addPrize() {
	at := cell{X: max(s.field.Front+6, s.focus.X), Y: lots.Pick(&s.rand, []int{7, skyHeight - 8})}
	dump := s.target("dump", mission.Red, "depot", at)
	s.askOnTheSide("prize", mission.Destroy, dump)
	if s.Even {
		s.mirrorTarget(s.field.Targets[len(s.field.Targets)-1])
		s.mirrorObjective(s.mission.Objectives[len(s.mission.Objectives)-1])
	}
}

// row is anywhere in the middle of the map, from north to south.
func (s *sky) row() int { return between(&s.rand, skyHeight/2-7, skyHeight/2+6) }

func (s *sky) near(c cell, reach int) cell {
	return cell{X: c.X + between(&s.rand, -reach, reach), Y: c.Y + between(&s.rand, -reach, reach)}
}

// claim takes the free cell that is nearest to one that is wished for.
func (s *sky) claim(wish cell) cell {
	wish = cell{X: min(max(wish.X, skyEdge), skyWidth-1-skyEdge), Y: min(max(wish.Y, skyEdge), skyHeight-1-skyEdge)}
	inner := dogfight.Sky{Width: skyWidth - 2*skyEdge, Height: skyHeight - 2*skyEdge}
	for step := 0; ; step++ {
		at := wish.Ahead(dogfight.North.Turned(step), (step+7)/8)
		crowds := func(other cell) bool { return at.Distance(other) < elbowRoom }
		if !inner.Contains(cell{X: at.X - skyEdge, Y: at.Y - skyEdge}) || slices.ContainsFunc(s.taken, crowds) {
			continue
		}
		s.taken = append(s.taken, at)
		if s.Even {
			s.taken = append(s.taken, opposite(at))
		}
		return at
	}
}

func (s *sky) aircraft(id string, side mission.Side, m member, at, towards cell) {
	machine, _ := s.catalogue.AircraftType(m.machine)
	at = s.claim(at)
	s.field.Aircraft = append(s.field.Aircraft, mission.SkyUnit{
		ID: dogfight.ID(id), Side: side, Type: m.machine, Pilot: m.person, Traits: m.grade.Traits,
		Champion: side == mission.Red && m.person != "",
		At:       pair(at), Heading: at.Bearing(towards), Speed: machine.TopSpeed * 3 / 4,
	})
}

// inFormation is a place in a V behind a leader.
func inFormation(lead cell, heading dogfight.Heading, i int) cell {
	rank, wing := (i+1)/2, 2-4*(i%2)
	return lead.Ahead(heading.Reversed(), 2*rank).Ahead(heading.Turned(wing), 4*rank)
}

// flight sets the player's aircraft out, heading east.
func (s *sky) flight(lead cell) {
	for i, own := range s.crew {
		at := inFormation(lead, dogfight.East, i)
		s.aircraft(s.seat(mission.Blue), mission.Blue, own, at, at.Ahead(dogfight.East, skyWidth))
	}
}

// enemy sets the foes out in formations, which they join by turns.
func (s *sky) enemy(towards cell, leads ...cell) {
	for i, foe := range s.foes {
		lead := leads[i%len(leads)]
		s.aircraft(s.enlist(i), mission.Red, foe, inFormation(lead, lead.Bearing(towards), i/len(leads)), towards)
	}
}

func (s *sky) target(id string, side mission.Side, kind string, at cell, route ...cell) string {
	at = s.claim(at)
	t := mission.SkyTarget{ID: dogfight.ID(id), Side: side, Type: kind, At: pair(at)}
	for _, waypoint := range route {
		t.Route = append(t.Route, pair(waypoint))
	}
	if len(route) > 0 {
		t.Heading = at.Bearing(route[0])
	}
	s.field.Targets = append(s.field.Targets, t)
	return id
}

// place names a square by the phrase of its id.
func (s *sky) place(id string, kind mission.PlaceKind, at cell, radius int) string {
	s.field.Places = append(s.field.Places,
		mission.SkyPlace{ID: id, Kind: kind, At: pair(at), Radius: radius, Name: s.say(id)})
	return id
}

// village puts the briefing's town on the map as a landmark, north or south of the fighting.
func (s *sky) village(x int) {
	s.place("town", mission.Village, cell{X: x, Y: lots.Pick(&s.rand, []int{6, skyHeight - 7})}, 3)
}
