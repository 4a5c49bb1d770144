package generator

import (
	"cmp"
	"math"
	"slices"
	"strconv"

	"sabreandbullet/rules/dice"
	"sabreandbullet/rules/internal/lots"
	"sabreandbullet/rules/mission"
)

// recipe is all that is drawn before a mission is laid out, and all that its score depends on but the course.
type recipe struct {
	level mission.Commander
	crew  []member
	// foes are there from the start, and late comes as reinforcements.
	foes []member
	late member
	// load is how much there is to do, in the task's own measure. margin is how kind the start is, from 0 to 2.
	load, margin  int
	complications []Complication
	side          sideObjective
}

// member is a machine with a named person in it, or else somebody of a grade.
type member struct {
	machine, person string
	grade           grade
}

const mostMargin = 2

// unfit is the miss of a recipe that cannot be laid out.
const unfit = math.MaxInt - 1

func (r *recipe) has(c Complication) bool { return slices.Contains(r.complications, c) }

// ace is the person who leads the enemy, if anybody does.
func (r *recipe) ace() string {
	for _, foe := range r.foes {
		if foe.person != "" {
			return foe.person
		}
	}
	return ""
}

// choose draws recipes until one scores near enough to the target, or else keeps the nearest.
func (d *draft) choose(target int) {
	const tries = 600
	var best recipe
	nearest := math.MaxInt
	for try := 0; try < tries && nearest > d.tasks.Tolerance; try++ {
		d.draw()
		miss := d.miss(target)
		if miss < nearest {
			best, nearest = d.recipe, miss
		}
	}
	d.recipe = best
}

// chooseProven takes one of the recipes that have been played and found to suit the danger, if the course admits any.
func (d *draft) chooseProven() bool {
	proven := d.proven.Tasks[d.Task][d.Danger-1]
	for _, number := range some(&d.rand, proven, len(proven)) {
		d.drawNumbered(number)
		if d.miss(0) < unfit {
			return true
		}
	}
	return false
}

// drawNumbered draws the seats and the recipe that a number stands for, whatever the mission's seed.
func (d *draft) drawNumbered(number int) {
	own := d.rand
	d.rand = dice.New(uint64(number), generatorStream)
	d.Seats = lots.Pick(&d.rand, d.task.Seats)
	d.draw()
	d.rand = own
}

// miss is how far the recipe's score is from a target.
func (d *draft) miss(target int) int {
	switch {
	case !d.arena.admits() || !sideObjectives[d.side].fits(d):
		return unfit
	case d.Even:
		return 0
	}
	off := d.features().score(d.weights.Tasks[d.Task]) - target
	return max(off, -off)
}

func (d *draft) draw() {
	r, danger := &d.rand, d.tasks.Dangers[d.Danger-1]
	d.recipe = recipe{
		level: lots.Pick(r, danger.Levels), load: between(r, d.task.Load[0], d.task.Load[1]),
		margin: r.IntN(mostMargin + 1), side: lots.Pick(r, d.task.Sides),
		complications: some(r, d.task.Complications, between(r, danger.Complications[0], danger.Complications[1])),
	}
	if d.Ace != "" && d.Task != d.game.Finale && !d.has(EnemyAce) {
		d.complications = append(d.complications, EnemyAce)
	}
	slices.Sort(d.complications)
	people := d.game.Crew
	if d.game.Shuffle {
		people = some(r, people, d.Seats)
	}
	for _, person := range people[:min(d.Seats, len(people))] {
		d.crew = append(d.crew, member{machine: lots.Pick(r, d.task.Machines), person: person})
	}
	if d.Even {
		d.level = mission.Human
		return
	}
	d.drawFoes()
}

func (d *draft) drawFoes() {
	r := &d.rand
	somebody := func() member { return member{machine: lots.Pick(r, d.game.Foes), grade: lots.Pick(r, d.tasks.Grades)} }
	for range between(r, d.task.Foes[0], d.Seats+d.task.Foes[1]) {
		d.foes = append(d.foes, somebody())
	}
	if d.has(Reinforcements) {
		d.late = somebody()
	}
	ace := member{machine: lots.Pick(r, d.game.Foes), person: cmp.Or(d.Ace, lots.Pick(r, d.game.Aces))}
	if d.has(EnemyAce) || d.Task == d.game.Finale {
		d.foes = append([]member{ace}, d.foes[min(1, len(d.foes)):]...)
	}
	if len(d.task.Quarries) == 0 {
		return
	}
	if d.Task != d.game.Finale {
		d.foes = append([]member{somebody()}, d.foes...)
	}
	d.foes[0].machine = lots.Pick(r, d.task.Quarries)
}

// rival is the person of the other line-up who equals one of the crew.
func (d *draft) rival(person string) string { return d.game.Rivals[slices.Index(d.game.Crew, person)] }

// enlist gives an id to an enemy, and notes in the result what he is.
func (d *draft) enlist(i int) string {
	id := "red" + strconv.Itoa(i+1)
	switch {
	case d.foes[i].person != "":
		d.result.Ace = id
	case i > 0:
		d.result.spares = append(d.result.spares, id)
	}
	return id
}

// seat gives an id to one of a player's units.
func (d *draft) seat(side mission.Side) string {
	id := side.String() + strconv.Itoa(len(d.result.Seats[side])+1)
	d.result.Seats[side] = append(d.result.Seats[side], id)
	return id
}

// lateUnit is the id of the reinforcements.
const lateUnit = "late"

// callReinforcements has them arrive as a round begins.
func (d *draft) callReinforcements(round int, phrase string) {
	d.result.spares = append(d.result.spares, lateUnit)
	d.mission.Triggers = append(d.mission.Triggers,
		mission.Trigger{Round: round, Arrive: []string{lateUnit}, Message: d.say(phrase)})
}
