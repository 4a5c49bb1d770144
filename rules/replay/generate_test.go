package replay

import (
	"fmt"
	"slices"
	"strings"

	"sabreandbullet/rules/ai"
	"sabreandbullet/rules/battle"
	"sabreandbullet/rules/datafile"
	"sabreandbullet/rules/dice"
	"sabreandbullet/rules/dogfight"
	"sabreandbullet/rules/mission"
	"sabreandbullet/rules/pursuit"
)

// table is a part of a mission's file.
type table map[string]any

// author writes random missions, most of which are valid.
type author struct {
	dice.Rand
	// large missions go to the limits in all but their rounds.
	large bool
	ids   []string
}

func oneOf[T any](a *author, options ...T) T { return options[a.IntN(len(options))] }

func (a *author) between(least, most int) int { return least + a.IntN(most-least+1) }

func (a *author) count(least, usual, limit int) int {
	if a.large {
		return limit
	}
	return a.between(least, usual)
}

// text has what TOML, JSON and the reader of people's files each treat specially.
func (a *author) text() table {
	var text strings.Builder
	for range a.IntN(12) {
		text.WriteString(oneOf(a, "a", " ", "Ж", "'", "'''", `"`, `\`, "\n", "\r", "\t", "\x01", "\x7f", "<&>", "#", "[[",
			"\u00a0", "\u2028", "\ufeff", "𝒜"))
	}
	return table{oneOf(a, "en", "RU", "pt-BR", "a b", "ы"): text.String()}
}

func (a *author) newID() string {
	id := fmt.Sprint(oneOf(a, "u", "Ю", "7", strings.Repeat("𝒜", 38)), len(a.ids))
	a.ids = append(a.ids, id)
	return id
}

func (a *author) list(length int, entry func(i int) table) []table {
	entries := make([]table, length)
	for i := range entries {
		entries[i] = entry(i)
	}
	return entries
}

// mission gives the first of its drafts that is valid.
func (a *author) mission(game mission.Game, rounds int) *mission.Mission {
	var err error
	for range 1000 {
		a.ids = nil
		file := table{"version": 1, "game": game, "seed": int64(a.Uint64()), "title": a.text(), "briefing": a.text()}
		if game == mission.Dogfight {
			file["sky"] = a.sky(rounds)
		} else {
			file["road"] = a.road(rounds)
		}
		file["objective"] = a.list(a.count(0, 2, 12), a.objective)
		file["trigger"] = a.list(a.count(0, 4, 40), func(int) table { return a.trigger(rounds) })
		var m *mission.Mission
		if m, err = mission.Read("draft", must(datafile.Marshal(file)), catalogue()); err == nil {
			return m
		}
	}
	panic(err)
}

func side(i int) mission.Side { return mission.Side(i % 2) }

func (a *author) objective(i int) table {
	unit := a.IntN(len(a.ids))
	o := table{"id": fmt.Sprint("o", i), "kind": "protect", "side": side(unit), "units": a.ids[unit : unit+1]}
	o["optional"], o["text"] = i > 0 || a.IntN(2) == 0, a.text()
	switch a.IntN(3) {
	case 0:
		o["kind"], o["side"] = "destroy", side(unit+1)
	case 1:
		o["kind"], o["place"], o["units"], o["side"], o["leave"] = "reach", "p0", a.ids[:1], side(0), a.IntN(2) == 0
	}
	return o
}

func (a *author) trigger(rounds int) table {
	t := table{"round": a.between(1, rounds), "message": a.text()}
	if effect := oneOf(a, "arrive", "destroy", "hurt", "lost", "", "", "", "", "", ""); effect != "" {
		t[effect] = []string{oneOf(a, a.ids...)}
	}
	return t
}

func (a *author) sky(rounds int) table {
	size, units := a.count(40, 90, 400), a.count(2, 8, dogfight.MaxAircraft)
	cell := func() [2]int { return [2]int{a.IntN(size), a.IntN(size)} }
	unit := func(kind string) table {
		at := [2]int{size/2 + a.between(-18, 18), size/2 + a.between(-18, 18)}
		heading := dogfight.Heading(a.IntN(8))
		return table{"side": side(len(a.ids)), "id": a.newID(), "type": kind, "at": at, "heading": heading}
	}
	aircraft := a.list(a.between(max(units/2, 2), units), func(int) table {
		u := unit(oneOf(a, catalogue().Aircraft...).Type)
		u["speed"], u["luck"], u["wounds"] = a.between(5, 12), a.IntN(10), a.IntN(4)
		u["traits"], u["talents"] = table{"ace": a.IntN(2) == 0}, []string{oneOf(a, catalogue().Talents...).ID}
		u["refit"] = table{"top_speed": a.between(0, 4), "ammo": a.between(-20, 30)}
		return u
	})
	targets := a.list(units-len(aircraft), func(int) table {
		kind := oneOf(a, "bomber", "airship", "lorries", "barrage", "flak", "nest", "bridge")
		u := unit(kind)
		if kind == "bomber" || kind == "lorries" {
			u["route"] = slices.Repeat([][2]int{cell(), cell()}, a.count(0, 2, 10))
		}
		return u
	})
	return table{
		"size": [2]int{size, size}, "rounds": rounds, "aircraft": aircraft, "target": targets, "steady_aim": a.IntN(2) == 0,
		"cloud": a.list(a.count(0, 3, 100), func(int) table { return table{"at": cell(), "size": [2]int{5, 3}} }),
		"place": a.list(a.count(1, 3, 20), func(i int) table {
			return table{"id": fmt.Sprint("p", i), "at": cell(), "radius": a.between(1, 40), "name": a.text()}
		}),
	}
}

func (a *author) road(rounds int) table {
	theatre := must(catalogue().ChooseTheatre(oneOf(a, "road", "road", "air", "jets", "river", "sea", "space")))
	moving, segments := a.count(2, 4, pursuit.MaxVehicles), a.count(40, 80, pursuit.MaxSegments)
	vehicles := a.list(moving+a.count(0, 2, pursuit.MaxUnits-moving), func(i int) table {
		return a.vehicle(theatre, i, i >= moving)
	})
	layout := table{
		"road": a.list(segments, func(i int) table {
			turn := []int{0, 20, 0, -20, -20, 0, 20}[i%7]
			return table{"turn": turn, "narrow": a.IntN(20) == 0, "offroad": a.IntN(20) == 0}
		}),
		"hazard": a.list(a.count(0, 5, 100), func(i int) table {
			return table{"kind": oneOf(a, "cart", "gate", "mine"), "segment": 12 + 5*i, "chance": a.IntN(101), "sight": 0}
		}),
	}
	return table{
		"theatre": theatre.ID, "rounds": rounds, "vehicle": vehicles, "layout": layout, "quarry": oneOf(a, "", a.ids[1]),
		"weather": oneOf(a, pursuit.Weathers()...), "light": oneOf(a, pursuit.Lights()...),
		"place": a.list(a.count(1, 3, 5000), func(i int) table {
			return table{"id": fmt.Sprint("p", i), "at": a.between(600, 1900)}
		}),
	}
}

func (a *author) vehicle(theatre mission.Theatre, i int, fixed bool) table {
	kinds := slices.DeleteFunc(slices.Concat(catalogue().Vehicles, catalogue().Craft), func(v mission.Vehicle) bool {
		return !slices.Contains(theatre.Classes, v.Machine().Class) || (v.Class == pursuit.Fixed) != fixed
	})
	kind := oneOf(a, kinds...)
	u := table{"id": a.newID(), "side": side(i), "type": kind.ID, "at": 25 * i, "speed": min(kind.TopSpeed, 75)}
	u["luck"], u["load"], u["hull_lost"], u["wounds"] = a.IntN(10), oneOf(a, 0, 400), oneOf(a, 0, 0, 999), a.IntN(6)
	u["broken"] = slices.Repeat([]pursuit.System{pursuit.Brakes}, oneOf(a, 0, 0, 0, 1, 20_000/(1+i*i)))
	if kind.Class.Flies() {
		u["echelon"] = a.between(0, int(kind.Ceiling))
	}
	return u
}

// move is a legal move that costs little thought. Random plans find the rare events: figures, spins and rams.
func (a *author) move(b battle.Battle) battle.Move {
	if road, driving := b.(*battle.Road); driving {
		return a.drive(road)
	}
	view := b.(*battle.Sky).View()
	if view.Question != nil {
		return battle.Answer(a.IntN(2) == 0)
	}
	var plan dogfight.Plan
	for range 60 {
		legal := slices.DeleteFunc(must(view.Options(plan)).Steps, func(o dogfight.Option) bool { return o.Illegal != nil })
		if len(legal) == 0 {
			break
		}
		plan = plan.Then(oneOf(a, legal[0], legal[len(legal)-1], oneOf(a, legal...)).Step)
	}
	if plan.Throttle = 1; view.Judge(plan) != nil {
		return battle.Fly(view.Cruise())
	}
	return battle.Fly(plan)
}

func (a *author) drive(b *battle.Road) battle.Move {
	side, id, _ := b.Due()
	view := b.View(side)
	if q := view.Question; q != nil && len(q.Options) > 0 {
		return battle.RoadAnswer(pursuit.Answer{Choice: oneOf(a, q.Options...).Choice})
	}
	seat := view.Seat(id)
	orders := seat.Preset(pursuit.Orders{}, oneOf(a, pursuit.Presets()...))
	if view.Question != nil || a.IntN(3) == 0 || seat.Check(orders) != nil {
		return ai.ThinkRoad(view, id, mission.Greedy, b.ThinkingSeed()).Move()
	}
	return view.Drive(id, orders)
}
