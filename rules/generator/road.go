package generator

import (
	"slices"

	"sabreandbullet/rules/internal/lots"
	"sabreandbullet/rules/mission"
	"sabreandbullet/rules/pursuit"
)

// The start, in metres. The first six segments of every course are straight.
const (
	carSpacing = 14
	segment    = 50
)

// road lays a draft out on a course of its own.
type road struct {
	*draft
	course *mission.Course
	laid   *pursuit.Course
	route  *mission.Road
}

func openRoad(d *draft) arena {
	const shortest, longest = 32, 38
	layout, hazards := pursuit.Generate(d.rand.Uint64(), between(&d.rand, shortest, longest))
	r := &road{draft: d, course: &mission.Course{Layout: layout}}
	for _, h := range hazards {
		written := mission.RoadHazard{Kind: h.Kind, Segment: h.Segment}
		r.course.Hazards = append(r.course.Hazards, mission.CourseHazard{RoadHazard: written, Chance: 100})
	}
	r.laid, _ = pursuit.Lay(layout) // whatever is generated can be laid
	return r
}

func (r *road) admits() bool {
	weathers := 0
	for _, c := range []Complication{Rain, Fog, Snow} {
		if r.has(c) {
			weathers++
		}
	}
	units := len(r.crew) + len(r.foes) + r.load
	if r.has(Reinforcements) {
		units++
	}
	return weathers <= 1 && units <= pursuit.MaxVehicles && (!r.has(SetPiece) || len(r.stages()) > 0)
}

// describe adds the two leaders, on whom most depends, and the course.
func (r *road) describe(f features) {
	own := r.crew[0].machine
	f["lead_"+own] = 1
	f["par"] = r.par(own, r.laid.Goal)/10 - 110
	f["hazards"], f["forks"] = len(r.course.Hazards), len(r.laid.Forks)
	if len(r.foes) > 0 {
		first := r.foes[0]
		f["first_"+first.machine] = 1
		f["first_"+first.person+first.grade.ID] = 1
		f["pace"] = (r.par(first.machine, r.laid.Goal) - r.par(own, r.laid.Goal)) / 10
	}
	if r.has(Rain) || r.has(Fog) || r.has(Snow) {
		f["foul_lead_"+own] = 1
		for _, foe := range r.foes {
			f["foul_"+foe.machine]++
			f["foul_"+foe.person+foe.grade.ID]++
		}
	}
}

// par is the time, in hundredths of a round, that a machine takes to a segment of the main road at normal speeds.
func (r *road) par(machine string, to pursuit.SegmentID) (time int) {
	vehicle, _ := r.catalogue.VehicleType(machine)
	m := vehicle.Machine()
	for id := range to {
		time += 100 * segment / max(min(r.laid.Normal(id, &m, 0), m.Top), pursuit.Crawl).Metres()
	}
	return time
}

// roundsTo is the round in which the player's leader should get to a segment, in the weather that there is.
func (r *road) roundsTo(to pursuit.SegmentID, percent int) int {
	slowed := 100
	for _, c := range r.complications {
		slowed += r.game.Slows[c]
	}
	return 1 + r.par(r.crew[0].machine, to)*slowed*percent/1_000_000
}

func (r *road) dueBy() int { return min(r.roundsTo(r.laid.Goal, r.task.Deadline), r.route.Rounds) }

func (r *road) lay() {
	r.route = &mission.Road{Layout: r.course, Rounds: r.task.Rounds, Options: pursuit.AllOptions()}
	r.mission.Road = r.route
	for c, weather := range map[Complication]pursuit.Weather{Rain: pursuit.Rain, Fog: pursuit.Fog, Snow: pursuit.Snow} {
		if r.has(c) {
			r.route.Weather = weather
		}
	}
	if r.has(Dusk) {
		r.route.Light = pursuit.Dusk
	}
	r.place("town", mission.Village, r.townSegment())
	roadTasks[r.Task](r)
	r.setDeadline()
	if r.has(Reinforcements) {
		at := r.straightNear(r.laid.Goal * 3 / 5)
		r.car(lateUnit, mission.Red, r.late, int(at)*segment).Speed = 25
		r.callReinforcements(3, "from_ahead")
	}
	if r.has(SetPiece) {
		r.addSetPiece(lots.Pick(&r.rand, r.stages()))
	}
}

// stages are the set pieces that the course has a place for, with no timetable yet.
func (r *road) stages() (pieces []pursuit.SetPiece) {
	kinds := map[pursuit.Feature]pursuit.SetPieceKind{
		pursuit.Crossing: pursuit.Train, pursuit.Bridge: pursuit.Drawbridge, pursuit.Village: pursuit.Market,
	}
	for id, ground := range r.course.Road {
		if kind := kinds[ground.Feature]; kind != "" && ground.Landmark != "" {
			pieces = append(pieces, pursuit.SetPiece{Kind: kind, Segment: pursuit.SegmentID(id)})
		}
	}
	return pieces
}

// addSetPiece times it for when the player should get there.
func (r *road) addSetPiece(p pursuit.SetPiece) {
	due := r.roundsTo(p.Segment, 90)
	switch p.Kind {
	case pursuit.Train:
		p.Round, p.Every = due, 4
	case pursuit.Drawbridge:
		p.Round = due
	case pursuit.Market:
		p.Length = 3
	}
	r.course.SetPieces = []pursuit.SetPiece{p}
	r.piece = string(p.Kind)
}

// addPrize asks for the town to be passed in good time, or with an enemy to spare for one of them to be wrecked.
func (r *road) addPrize() {
	if spares := r.result.spares; len(spares) > 0 && !r.route.Sporting {
		r.ask("wreck", mission.Objective{Kind: mission.Destroy, Units: slices.Clone(spares), Count: 1, Optional: true})
		return
	}
	round := r.roundsTo(r.townSegment(), 85)
	r.ask("pass", mission.Objective{Kind: mission.Reach, Place: "town", Round: round, Optional: true})
	pass := &r.mission.Objectives[len(r.mission.Objectives)-1]
	pass.Text = fill(pass.Text, "round", r.number(round))
}

// townSegment is the course's village, or else a straight in its middle.
func (r *road) townSegment() pursuit.SegmentID {
	if i := slices.IndexFunc(r.course.Road, func(g pursuit.Ground) bool { return g.Feature == pursuit.Village }); i >= 0 {
		return pursuit.SegmentID(i + 1)
	}
	return r.straightNear(r.laid.Goal / 2)
}

// straightNear is the nearest segment that every way passes, and on which nothing is in the way.
func (r *road) straightNear(wish pursuit.SegmentID) pursuit.SegmentID {
	open := func(id pursuit.SegmentID) bool {
		bypassed := func(f pursuit.Fork) bool { return f.From < id && id < f.To }
		blocked := func(h mission.CourseHazard) bool { return h.Segment == id || h.Segment == id+1 }
		return id > 0 && id < r.laid.Goal && !r.course.Road[id].IsTurn() && r.course.Road[id].Feature == "" &&
			!slices.ContainsFunc(r.laid.Forks, bypassed) && !slices.ContainsFunc(r.course.Hazards, blocked)
	}
	for off := range r.laid.Goal {
		for _, id := range []pursuit.SegmentID{wish + off, wish - off} {
			if open(id) {
				return id
			}
		}
	}
	return wish
}

// place names a spot by the phrase of its id.
func (r *road) place(id string, kind mission.PlaceKind, at pursuit.SegmentID) string {
	r.route.Places = append(r.route.Places,
		mission.RoadPlace{ID: id, Kind: kind, At: at.Middle().Metres(), Name: r.say(id)})
	return id
}

// car adds a vehicle, which can be changed until the next is added.
func (r *road) car(id string, side mission.Side, m member, at int) *mission.RoadUnit {
	u := mission.RoadUnit{
		ID: id, Side: side, Type: m.machine, Driver: m.person, Traits: m.grade.Traits, At: at, Speed: 100,
	}
	if r.route.Weather != "" {
		u.Speed = 50
	}
	r.route.Vehicles = append(r.route.Vehicles, u)
	return &r.route.Vehicles[len(r.route.Vehicles)-1]
}

// team lines the player's cars up with the last at a distance, and returns where the leader is.
func (r *road) team(rear int) int {
	front := rear + (len(r.crew)-1)*carSpacing
	for i, own := range r.crew {
		r.car(r.seat(mission.Blue), mission.Blue, own, front-i*carSpacing)
	}
	return front
}

// enemy lines the foes up likewise.
func (r *road) enemy(rear int) int {
	front := rear + max(len(r.foes)-1, 0)*carSpacing
	for i, foe := range r.foes {
		r.car(r.enlist(i), mission.Red, foe, front-i*carSpacing)
	}
	return front
}
