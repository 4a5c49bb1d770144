package generator

import "sabreandbullet/rules/mission"

// roadTasks each line the cars up, and ask for the main objectives.
var roadTasks = map[Task]func(*road){
	"courier": (*road).courier, "capture": (*road).capture, "holdup": (*road).holdup, "convoy": (*road).convoy,
	"rescue": (*road).rescue, "race": (*road).race, "manhunt": (*road).manhunt,
	"sprint": (*road).sprint, "scramble": (*road).scramble,
}

// flee makes the player's leader the quarry, and returns it.
func (r *road) flee() []string {
	r.route.Quarry = r.result.Seats[mission.Blue][0]
	return []string{r.route.Quarry}
}

func (r *road) courier() {
	r.team(r.enemy(0) + 45 + 30*r.margin)
	r.ask("goal", mission.Objective{Kind: mission.Reach, Units: r.flee(), Place: mission.CourseEnd})
}

// hunt puts the first of the enemy ahead as the quarry, with his escort between.
func (r *road) hunt(goal mission.Goal) {
	r.enemy(r.team(0) + 170 - 30*r.margin)
	quarry := &r.route.Vehicles[len(r.crew)]
	r.route.Quarry, quarry.Load = quarry.ID, r.task.Cargo
	units := []string{quarry.ID}
	r.ask("goal", mission.Objective{Kind: goal, Units: units})
	r.ask("theirs", mission.Objective{Side: mission.Red, Kind: mission.Reach, Units: units, Place: mission.CourseEnd})
}

func (r *road) capture() { r.hunt(mission.Capture) }

func (r *road) holdup() { r.hunt(mission.Destroy) }

func (r *road) manhunt() { r.hunt(mission.Destroy) }

func (r *road) convoy() {
	front := r.team(r.enemy(0) + 40 + 25*r.margin)
	for i := range r.load {
		lorry := r.car(numbered("lorry", i), mission.Blue, member{machine: "truck"}, front+(r.load-i)*2*carSpacing)
		lorry.Load = r.task.Cargo
		r.wards = append(r.wards, lorry.ID)
	}
	r.route.Quarry = r.wards[0]
	r.ask("goal", mission.Objective{Kind: mission.Reach, Units: r.wards, Place: mission.CourseEnd})
}

// rescue has the enemy far enough behind to arrive as the player gets going again.
func (r *road) rescue() {
	r.team(r.enemy(0) + 100 + 35*r.margin)
	car, place := r.flee(), r.place("farm", mission.Farm, r.straightNear(r.laid.Goal*2/5))
	r.ask("pick_up", mission.Objective{ID: "aboard", Kind: mission.PickUp, Units: car, Place: place})
	r.ask("goal", mission.Objective{Kind: mission.Reach, Units: car, Place: mission.CourseEnd, After: "aboard"})
}

// A race has no main objective: the rules see who is first, even within a round.
func (r *road) race() {
	r.route.Sporting = true
	r.team(0)
	r.enemy(40 * (mostMargin - r.margin))
	for i := range r.foes {
		r.route.Vehicles[len(r.crew)+i].LeftLane = true
	}
}

func (r *road) sprint() {
	r.scramble()
	r.route.Sporting = true
}

func (r *road) scramble() {
	r.team(0)
	left := r.rand.IntN(2) == 0
	for i, own := range r.crew {
		r.route.Vehicles[i].LeftLane = left
		own.person = r.rival(own.person)
		r.car(r.seat(mission.Red), mission.Red, own, r.route.Vehicles[i].At).LeftLane = !left
	}
}
