package campaign

import (
	"slices"
	"strconv"

	"sabreandbullet/rules/datafile"
	"sabreandbullet/rules/dice"
	"sabreandbullet/rules/generator"
	"sabreandbullet/rules/internal/lots"
	"sabreandbullet/rules/mission"
)

const (
	tourStream = 0x746f7572
	// mostAbreast is how many stops a stage may have, which is as many as fit across a phone.
	mostAbreast = 3
	// mostDanger is that of the hardest sorties.
	mostDanger = int(generator.MaxDanger)
)

// StopKind is what happens at a stop.
type StopKind string

// The kinds of stop.
const (
	SortieStop   StopKind = "sortie"
	WorkshopStop StopKind = "workshop"
	MessStop     StopKind = "mess"
	FinaleStop   StopKind = "finale"
)

// UnmarshalText reads a kind in any letter case.
func (k *StopKind) UnmarshalText(text []byte) error {
	return datafile.ReadWord(k, text, SortieStop, WorkshopStop, MessStop, FinaleStop)
}

// RewardKind is what winning a sortie brings.
type RewardKind string

// The kinds of reward, each with what its Item is.
const (
	SuppliesReward  RewardKind = "supplies"
	PromotionReward RewardKind = "promotion" // for the first of the crew who can have one
	RecruitReward   RewardKind = "recruit"   // a pilot, who brings an aircraft
	MachineReward   RewardKind = "machine"   // the type of a prize
	WeakeningReward RewardKind = "weakening" // an edge that the ace loses
)

// UnmarshalText reads a kind in any letter case.
func (k *RewardKind) UnmarshalText(text []byte) error {
	return datafile.ReadWord(k, text, SuppliesReward, PromotionReward, RecruitReward, MachineReward, WeakeningReward)
}

// Reward is what a sortie brings if it is won.
type Reward struct {
	Kind RewardKind `json:"kind"`
	Item string     `json:"item,omitempty"`
}

// Stop is a place on a tour's map.
type Stop struct {
	Kind StopKind `json:"kind"`
	// Stage counts from 0. Next are the indexes of the stops that this one leads to.
	Stage int   `json:"stage"`
	Next  []int `json:"next,omitempty"`

	// What follows is for sorties.
	Game   mission.Game   `json:"game,omitempty"`
	Task   generator.Task `json:"task,omitempty"`
	Seed   int64          `json:"seed,omitempty"`
	Danger int            `json:"danger,omitempty"`
	Reward Reward         `json:"reward,omitzero"`
}

// Rests reports whether there is no battle at the stop.
func (s *Stop) Rests() bool { return s.Kind == WorkshopStop || s.Kind == MessStop }

// StopOperation names the operation at a stop, by the stop's index.
func StopOperation(stop int) OperationID { return OperationID("stop_" + strconv.Itoa(stop)) }

// dealer lays a map out. Each of its decks is shuffled once, so that nothing comes twice.
type dealer struct {
	dice.Rand
	items map[RewardKind][]string
	tasks map[mission.Game][]generator.Task
	war   *Campaign
	// danger is what the rank adds.
	danger int
}

// deal gives a tour its season, its ace and its map, which depend on the seed alone but for the pilots who may join.
func (t *Tour) deal(c *Campaign, seed int64) {
	d := dealer{Rand: dice.New(uint64(seed), tourStream), items: map[RewardKind][]string{}, war: c}
	t.Season, t.Ace = lots.Pick(&d.Rand, mission.Seasons()), lots.Pick(&d.Rand, c.Tours.Finales).Ace
	d.danger = c.Tours.addedDanger(t.Rank)
	for _, edge := range lots.Shuffled(&d.Rand, c.Tours.Edges) {
		d.items[WeakeningReward] = append(d.items[WeakeningReward], edge.ID)
	}
	for _, prize := range lots.Shuffled(&d.Rand, c.Tours.Prizes) {
		d.items[MachineReward] = append(d.items[MachineReward], prize.Type)
	}
	for _, e := range lots.Shuffled(&d.Rand, c.everybody()) {
		if e.Role == Pilot && !slices.Contains(c.Tours.Squadron(t.Squadron).Members, e.ID) {
			d.items[RecruitReward] = append(d.items[RecruitReward], e.ID)
		}
	}
	d.tasks = map[mission.Game][]generator.Task{}
	for i, stage := range c.Tours.Stages {
		t.add(&d, d.stage(i, stage))
	}
	finale := Stop{Kind: FinaleStop, Stage: len(c.Tours.Stages), Game: mission.Dogfight, Danger: mostDanger}
	finale.Seed = d.seed()
	t.add(&d, []Stop{finale})
}

// stage deals a stage's stops. Of two sorties or more, just one is on the road.
func (d *dealer) stage(number int, stage Stage) (stops []Stop) {
	games := []mission.Game{mission.Dogfight, mission.Pursuit, mission.Dogfight}
	for _, plan := range lots.Shuffled(&d.Rand, stage.Stops) {
		stop := Stop{Kind: plan.Kind, Stage: number}
		if plan.Kind == SortieStop {
			stop.Game, games = games[0], games[1:]
			stop.Task, stop.Seed = d.task(stop.Game), d.seed()
			stop.Danger = min(plan.Danger+d.danger, mostDanger)
			stop.Reward = d.reward(lots.Pick(&d.Rand, plan.Rewards))
		}
		stops = append(stops, stop)
	}
	return lots.Shuffled(&d.Rand, stops)
}

func (d *dealer) seed() int64 { return 1 + int64(d.IntN(999_999)) }

func (d *dealer) task(game mission.Game) generator.Task {
	if len(d.tasks[game]) == 0 {
		d.tasks[game] = lots.Shuffled(&d.Rand, d.war.tasks(game))
	}
	task := d.tasks[game][0]
	d.tasks[game] = d.tasks[game][1:]
	return task
}

// reward falls back on supplies once a deck is empty.
func (d *dealer) reward(kind RewardKind) Reward {
	deck := d.items[kind]
	switch {
	case kind == PromotionReward:
		return Reward{Kind: kind}
	case len(deck) == 0:
		return Reward{Kind: SuppliesReward}
	}
	d.items[kind] = deck[1:]
	return Reward{kind, deck[0]}
}

// add puts a stage on the map, with ways to it from the one before.
func (t *Tour) add(d *dealer, stage []Stop) {
	before, first := t.Abreast(stage[0].Stage-1), len(t.Stops)
	t.Stops = append(t.Stops, stage...)
	for from, rows := range d.ways(len(before), len(stage)) {
		for _, row := range rows {
			t.Stops[before[from]].Next = append(t.Stops[before[from]].Next, first+row)
		}
	}
}

// ways lists, for each of some stops abreast, the rows of the next stage that it leads to. No two ways cross.
func (d *dealer) ways(from, to int) [][]int {
	ways := make([][]int, from)
	for i := range ways {
		for j := range to {
			// The two stops are no more than half the map's breadth apart.
			if apart := i*(to-1) - j*(from-1); 2*max(apart, -apart) <= (from-1)*(to-1) {
				ways[i] = append(ways[i], j)
			}
		}
	}
	for i := 1; i < from && from == to; i++ {
		if d.IntN(2) == 0 {
			ways[i-1] = slices.DeleteFunc(ways[i-1], func(j int) bool { return j == i })
		} else {
			ways[i] = slices.DeleteFunc(ways[i], func(j int) bool { return j == i-1 })
		}
	}
	return ways
}

// Abreast lists the indexes of a stage's stops.
func (t *Tour) Abreast(stage int) (stops []int) {
	for i := range t.Stops {
		if t.Stops[i].Stage == stage {
			stops = append(stops, i)
		}
	}
	return stops
}

// Stages is how many stops a whole tour takes.
func (t *Tour) Stages() int { return t.Stops[len(t.Stops)-1].Stage + 1 }

// Ahead lists the stops that the squadron may go to now.
func (t *Tour) Ahead() []int {
	switch {
	case t.End() != "":
		return nil
	case len(t.Way) == 0:
		return t.Abreast(0)
	}
	return t.Stops[t.Way[len(t.Way)-1]].Next
}

// Reaches reports whether some way from here still leads to a stop.
func (t *Tour) Reaches(stop int) bool { return t.leads(t.Ahead(), stop) }

func (t *Tour) leads(from []int, to int) bool {
	return slices.ContainsFunc(from, func(i int) bool { return i == to || i < to && t.leads(t.Stops[i].Next, to) })
}
