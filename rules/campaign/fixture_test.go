package campaign

import (
	"slices"
	"time"

	"sabreandbullet/assets"
	"sabreandbullet/rules/ai"
	"sabreandbullet/rules/battle"
	"sabreandbullet/rules/mission"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func check(err error) { must(0, err) }

var (
	war       = must(Read(assets.Data))
	armistice = time.Date(1919, 11, 11, 11, 0, 0, 0, time.UTC)
)

// at is a new career that has come to an operation.
func at(id OperationID, difficulty Difficulty) *Career {
	c := war.Begin(Terms{Difficulty: difficulty, Retries: true, Seed: 1})
	if i := slices.Index(war.Rescues, id); i >= 0 {
		c.Member("tarn").Status, c.Logbook = Missing, slices.Repeat([]Entry{{Operation: id}}, i)
	}
	for !slices.Contains(c.Offers(), id) {
		c.advance()
	}
	return c
}

// launched is a new career with an operation under way.
func launched(id OperationID) *Career {
	c := at(id, Normal)
	check(c.Launch(id, c.SuggestCrew(id)))
	return c
}

func travel(c *Career) {
	for j := c.Sortie.Journey; j != nil && j.Due() != nil; {
		must(j.Play(ai.Travel(j, mission.Ace)))
	}
}

// playOut has the computer fight a battle, with blue at the level given.
func playOut(m *mission.Mission, blue mission.Commander) battle.Battle {
	b := must(battle.Resume(m, nil))
	level := func(side mission.Side) mission.Commander { return []mission.Commander{blue, m.Red}[side] }
	for _, over := b.Outcome(); !over; _, over = b.Outcome() {
		if road, ok := b.(*battle.Road); ok {
			must(road.Play(ai.Decide(b, level)))
		} else {
			must(b.(*battle.Sky).Play(ai.Decide(b, level)))
		}
	}
	return b
}

func won(b battle.Battle) bool {
	outcome, over := b.Outcome()
	return over && !outcome.Draw && outcome.Winner == mission.Blue
}

// reread is a career after a save.
func reread(c *Career) *Career { return must(war.ReadCareer("career", must(c.File(armistice)))) }

// manage spends what a career has earned, plainly: repairs, enough machines, then promotions and dice.
func manage(c *Career) {
	for i := range c.Machines {
		if c.WhyNotPay(c.Machines[i].RepairPrice()) == nil {
			check(c.Repair(&c.Machines[i]))
		}
	}
	for _, want := range []struct {
		machine string
		count   int
	}{{"tourer", 2}, {"kestrel", 4}} {
		stock := *find(war.Stock, func(s *Stock) bool { return s.Type == want.machine })
		if len(c.MachinesFor(Post{role: war.roleFor(want.machine)}, nil)) <= want.count && c.WhyNotBuy(stock) == nil {
			check(c.Buy(stock))
		}
	}
	for i := range c.Machines {
		refit := c.Quote(war.RefitsFor(c.Machines[i].Type)[0])
		if c.Supplies > 8 && c.WhyNotRefit(&c.Machines[i], refit) == nil {
			check(c.Refit(&c.Machines[i], refit))
		}
	}
	for i := range c.Members {
		m := &c.Members[i]
		if offer := c.Promotion(m); offer != nil {
			check(c.Promote(m, offer[0]))
		}
		for _, trait := range []Trait{"piloting", "shooting"} {
			if c.WhyNotRaise(m, trait) == nil && m.Die(trait) < 10 {
				check(c.Raise(m, trait))
			}
		}
	}
}
