// Package generator makes up missions for both games from a seed, with integers only.
//
// A mission is made in three steps. The seed picks the task, the town and, on the road, the course. Then recipes are
// drawn (who flies what against whom, with which complications) until the difficulty score of one suits the danger.
// Where the request leaves the forces open, and there are recipes that play has proven too, one of those is taken.
// Last, the task lays the recipe out as an ordinary mission. What may be drawn, the score's weights, the proven recipes
// and all texts are in data/generator; docs/generator.md says how they are measured.
package generator

import (
	"slices"

	"sabreandbullet/rules/datafile"
	"sabreandbullet/rules/dice"
	"sabreandbullet/rules/internal/lots"
	"sabreandbullet/rules/mission"
	"sabreandbullet/rules/reason"
)

// Task is a kind of mission. No two games share one.
type Task string

// Complication is something that is added to a task.
type Complication string

// The complications. The first three are the air's, and the last five the road's.
const (
	Cloud          Complication = "cloud"
	Flak           Complication = "flak"
	Cables         Complication = "cables"
	Reinforcements Complication = "reinforcements"
	Deadline       Complication = "deadline"
	EnemyAce       Complication = "ace"
	Rain           Complication = "rain"
	Fog            Complication = "fog"
	Snow           Complication = "snow"
	Dusk           Complication = "dusk"
	SetPiece       Complication = "set_piece"
)

// UnmarshalText reads a complication in any letter case.
func (c *Complication) UnmarshalText(text []byte) error {
	return datafile.ReadWord(c, text,
		Cloud, Flak, Cables, Reinforcements, Deadline, EnemyAce, Rain, Fog, Snow, Dusk, SetPiece)
}

// Danger is how hard a mission is, from 1 to MaxDanger.
type Danger int

// MaxDanger is the hardest.
const MaxDanger Danger = 3

// Request says what is wanted. The seed decides whatever is left at zero, but for the Game and the Danger.
type Request struct {
	Game   mission.Game `json:"game"`
	Seed   int64        `json:"seed"`
	Danger Danger       `json:"danger"`
	Task   Task         `json:"task,omitempty"`
	// Seats is how many machines the player leads, up to [Generator.MostSeats].
	Seats int `json:"seats,omitempty"`
	// Ace is a person who leads the enemy. With no Task, the task is to beat that person.
	Ace string `json:"ace,omitempty"`
	// Even asks for two players with equal sides. The Danger then only sets how many complications there are.
	Even bool `json:"even,omitempty"`
	// Stock says that the player will fly the people and machines that the mission gives. Only then can a recipe that
	// was proven with them be taken.
	Stock bool `json:"stock,omitempty"`
}

// Result is a mission, and what went into it.
type Result struct {
	Mission       *mission.Mission
	Task          Task
	Complications []Complication
	// Seats are the ids of the units that a player mans, by side and with the leader first.
	// Red has them only in an even mission.
	Seats [2][]string
	// Ace is the id of the enemy ace's unit.
	Ace string

	// spares are the ids of the enemies that the task can do without.
	spares   []string
	features features
}

// Generate makes a mission. The same request gives the same one on every machine.
func (g *Generator) Generate(request Request) (*Result, error) {
	d, err := g.begin(request)
	if err != nil {
		return nil, err
	}
	open := request.Stock && request.Seats == 0 && request.Ace == ""
	if !open || !d.chooseProven() {
		d.choose(g.tasks.Dangers[request.Danger-1].Score)
	}
	return d.finish()
}

// Tasks lists a game's tasks against the computer, or those for two even sides.
func (g *Generator) Tasks(game mission.Game, even bool) (tasks []Task) {
	for _, t := range g.rules.Of(game).Tasks {
		if t.Even == even {
			tasks = append(tasks, t.ID)
		}
	}
	return tasks
}

// MostSeats is the most that a request may ask for in a game.
func (g *Generator) MostSeats(game mission.Game) int { return len(g.rules.Of(game).Crew) }

// draft is a mission in the making.
type draft struct {
	*Generator
	Request
	recipe
	game  *gameRules
	task  *taskRules
	rand  dice.Rand
	town  town
	arena arena

	mission *mission.Mission
	result  Result
	// wards are the bombers, hangars or lorries that the player looks after.
	wards []string
	// piece is the phrase that tells of the set piece.
	piece string
}

// arena is one game's part in a draft.
type arena interface {
	// admits reports whether the draft's recipe can be laid out.
	admits() bool
	// describe adds what only this game knows of the recipe's difficulty.
	describe(f features)
	// lay puts the recipe's units, places, main objectives and complications into the mission.
	lay()
	// dueBy is the round by which a hurried task must be done.
	dueBy() int
	// addPrize sets out something to destroy on the side.
	addPrize()
}

const generatorStream = 0x736f72746965

func (g *Generator) begin(request Request) (*draft, error) {
	d := &draft{Generator: g, Request: request, game: g.rules.Of(request.Game)}
	if err := d.checkRequest(); err != nil {
		return nil, err
	}
	d.rand = dice.New(uint64(request.Seed), generatorStream, uint64(request.Danger))
	// Both are drawn in any case, so that asking for what the seed would give changes nothing.
	task := lots.Pick(&d.rand, g.Tasks(d.Game, d.Even))
	switch {
	case d.Task != "":
	case d.Ace != "":
		d.Task = d.game.Finale
	default:
		d.Task = task
	}
	d.task = &d.game.Tasks[slices.IndexFunc(d.game.Tasks, func(t taskRules) bool { return t.ID == d.Task })]
	seats := lots.Pick(&d.rand, d.task.Seats)
	if d.Seats == 0 {
		d.Seats = seats
	}
	d.town = lots.Pick(&d.rand, g.texts.towns(d.task.Ground))
	d.arena = arenas.Of(d.Game).open(d)
	return d, nil
}

func (d *draft) checkRequest() error {
	switch most := d.MostSeats(d.Game); {
	case d.Danger < 1 || d.Danger > MaxDanger:
		return reason.Errorf("the danger is from 1 to %d, not %d", MaxDanger, d.Danger)
	case d.Seats < 0 || d.Seats > most:
		return reason.Errorf("this game has from 1 to %d seats, not %d", most, d.Seats)
	case d.Even && d.Ace != "":
		return reason.Errorf("even sides have no enemy ace")
	}
	if d.Ace != "" {
		if err := datafile.CheckID(d.Ace, d.texts.Aces, func(a ace) string { return a.ID }); err != nil {
			return err
		}
	}
	if d.Task == "" {
		return nil
	}
	return datafile.CheckID(string(d.Task), d.Tasks(d.Game, d.Even), func(t Task) string { return string(t) })
}

// finish lays the recipe out. The mission is written and read back, so it is what its file would give.
func (d *draft) finish() (*Result, error) {
	d.mission = &mission.Mission{Version: 1, Game: d.Game, Seed: d.Seed, Blue: mission.Human, Red: d.level}
	d.arena.lay()
	sideObjectives[d.side].add(d)
	d.setScene()
	d.brief()
	text, err := d.mission.Write()
	if err != nil {
		return nil, err
	}
	d.result.Task, d.result.Complications, d.result.features = d.Task, d.complications, d.features()
	d.result.Mission, err = mission.Read(string(d.Task)+".toml", text, d.catalogue)
	if err != nil {
		return nil, err
	}
	return &d.result, nil
}

// setScene picks a season and an hour that agree with the weather.
func (d *draft) setScene() {
	m := d.mission
	m.Season = lots.Pick(&d.rand, mission.Seasons())
	m.Hour = lots.Pick(&d.rand, []mission.Hour{mission.Dawn, mission.Morning, mission.Noon, mission.Evening})
	switch {
	case d.has(Snow):
		m.Season = mission.Winter
	case d.has(Rain) && m.Season == mission.Winter:
		m.Season = mission.Autumn
	case d.has(Fog):
		m.Hour = mission.Dawn
	}
	if d.has(Dusk) {
		m.Hour = mission.Dusk
	}
}

func between(r *dice.Rand, least, most int) int { return least + r.IntN(max(most-least, 0)+1) }

// some picks so many different entries, or all that there are, in any order.
func some[T any](r *dice.Rand, from []T, count int) []T {
	picked := slices.Clone(from)
	count = min(count, len(picked))
	for i := range count {
		j := between(r, i, len(picked)-1)
		picked[i], picked[j] = picked[j], picked[i]
	}
	return picked[:count]
}
