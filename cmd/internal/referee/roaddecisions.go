package referee

import (
	"cmp"
	"io"
	"slices"
	"sync"

	"sabreandbullet/rules/ai"
	"sabreandbullet/rules/battle"
	"sabreandbullet/rules/match"
	"sabreandbullet/rules/mission"
	"sabreandbullet/rules/pursuit"
)

// roadDecisions says whether the rounds of a pursuit are choices. All its figures are shares.
type roadDecisions struct {
	// Trades are the orders in which one pace goes 10 m farther than another for 5 points more risk.
	Trades float64 `json:"trades"`
	// Picks are the paces that the ace takes when it is held to them.
	Picks map[pursuit.Preset]float64 `json:"picks"`
	// NeverPushing and AlwaysPushing are wins against the ace.
	NeverPushing  float64 `json:"never_pushing"`
	AlwaysPushing float64 `json:"always_pushing"`
	// Habits are the wins of one pace throughout against the ace that is held to the paces.
	// All but the best are from a fifth of the games.
	Habits map[pursuit.Preset]float64 `json:"habits"`
	// Contests are of those that the ace orders.
	Contests map[pursuit.ActionKind]float64 `json:"contests"`
	// Late are the chases whose quarry reaches the last third of the course, and Open those in which
	// a pursuer is within 200 m or ahead as some round begins there.
	Late   float64 `json:"late"`
	Open   float64 `json:"open"`
	Caught float64 `json:"caught"`
}

// census counts things in games that are played at once.
type census[T comparable] struct {
	sync.Mutex
	counts map[T]int
	total  int
}

func (c *census[T]) add(thing T) {
	c.Lock()
	defer c.Unlock()
	if c.counts == nil {
		c.counts = map[T]int{}
	}
	c.counts[thing]++
	c.total++
}

func (c *census[T]) share(thing T) float64 { return shareOf(c.counts[thing], c.total) }

func (c *census[T]) shares(things []T) map[T]float64 {
	shares := map[T]float64{}
	for _, thing := range things {
		shares[thing] = c.share(thing)
	}
	return shares
}

// aceGame is one of the skirmishes of sim between two aces. Two games in a row have the same seed.
func (b *balance) aceGame(game int) (*mission.Mission, error) {
	aces := [2]mission.Commander{mission.Ace, mission.Ace}
	return roadSkirmish(b.catalogue, pairing{seed: gameSeed(b.seed, game/2), size: 1, levels: aces, tactics: new(true)})
}

// against is the share of games won by an ace with one oversight against an ace with another, on each side in turn.
// watch, if there is one, is shown the second one's orders.
func (b *balance) against(own, theirs ai.Oversight, watch func(*battle.RoadView, pursuit.Orders)) (float64, error) {
	var wins census[bool]
	_, err := playAll(b.games, newProgress(b.stderr, b.games), func(game int) (played, error) {
		m, err := b.aceGame(game)
		if err != nil {
			return played{}, err
		}
		var run roadRun
		side := mission.Side(game % 2)
		run.overlooks[side], run.overlooks[side.Other()] = own, theirs
		if watch != nil {
			run.watch = func(view *battle.RoadView, o pursuit.Orders) {
				if view.Side != side {
					watch(view, o)
				}
			}
		}
		result, err := run.play(m)
		wins.add(!result.outcome.Draw && result.outcome.Winner == side)
		return result, err
	})
	return wins.share(true), err
}

func (b *balance) roadDecisions(r *balanceReport) error {
	r.RoadDecisions = &roadDecisions{}
	for _, part := range []func(*roadDecisions) error{b.betweenAces, b.pushing, b.pacing} {
		if err := part(r.RoadDecisions); err != nil {
			return err
		}
	}
	return nil
}

// betweenAces measures what is on offer, what is ordered, and how the chases end.
func (b *balance) betweenAces(d *roadDecisions) error {
	var trades, late, open, caught census[bool]
	var contests census[pursuit.ActionKind]
	_, err := playAll(b.games, newProgress(b.stderr, b.games), func(game int) (played, error) {
		m, err := b.aceGame(2 * game)
		if err != nil {
			return played{}, err
		}
		var chase chaseWatch
		result, err := playOut(m, observer{
			before: func(b *match.Match, turn match.Turn, _ ai.Thinker) {
				if chase.planning = !turn.Interrupts; chase.planning {
					view := b.View(turn.Side).Road
					trades.add(offersTrade(view.Seat(m.Road.UnitID(turn.Unit)).Paces(pursuit.Orders{})))
					chase.look(&view.State, m.Road.QuarryID())
				}
			},
			after: func(thinker ai.Thinker, _ battle.Events) {
				if !chase.planning {
					return
				}
				if kind := thinker.(*ai.RoadThinker).Orders().Action.Kind; kind != "" && kind != pursuit.Fire {
					contests.add(kind)
				}
			},
		})
		if m.Road.Kind() == mission.Chase {
			late.add(chase.late)
			open.add(chase.open)
			caught.add(!result.outcome.Draw && result.outcome.Winner == mission.Blue)
		}
		return result, err
	})
	kinds := pursuit.Contests()
	d.Trades, d.Contests = trades.share(true), contests.shares(kinds[:])
	d.Late, d.Open, d.Caught = late.share(true), open.share(true), caught.share(true)
	return err
}

func offersTrade(paces []pursuit.Pace) bool {
	safest, boldest := paces[0].Forecast, paces[len(paces)-1].Forecast
	return boldest.Distance-safest.Distance >= 10*pursuit.Metre && boldest.Risk()-safest.Risk() >= pursuit.Certain/20
}

// chaseWatch follows a chase of one vehicle by another from round to round.
type chaseWatch struct{ planning, late, open bool }

func (w *chaseWatch) look(s *pursuit.State, quarry pursuit.VehicleID) {
	if quarry == pursuit.Nobody || s.ToGo(quarry) > s.Course.Length()/3 {
		return
	}
	pursuer := 1 - quarry
	w.late = true
	w.open = w.open || !s.Vehicles[pursuer].Out() && s.ToGo(pursuer)-s.ToGo(quarry) <= 200*pursuit.Metre
}

func (b *balance) pushing(d *roadDecisions) (err error) {
	if d.NeverPushing, err = b.against(ai.Pushing, "", nil); err == nil {
		d.AlwaysPushing, err = b.against(ai.Cooling, "", nil)
	}
	return err
}

func (b *balance) pacing(d *roadDecisions) (err error) {
	var picks census[pursuit.Preset]
	watch := func(view *battle.RoadView, o pursuit.Orders) {
		// There is one vehicle a side, in the order of the sides.
		offered := pursuit.Orders{TurnOff: o.TurnOff, Push: o.Push, Predict: o.Predict}
		for _, pace := range view.Seat(pursuit.VehicleID(view.Side)).Paces(offered) {
			plan := pace.Orders
			if slices.Equal(plan.Speeds, o.Speeds) && slices.Equal(plan.Drifts, o.Drifts) && plan.Dare == o.Dare {
				picks.add(pace.Preset)
			}
		}
	}
	// A fifth of the games finds the best habit, which then plays them all.
	heats := *b
	heats.games, d.Habits = (b.games+4)/5, map[pursuit.Preset]float64{}
	for _, preset := range pursuit.Presets() {
		if d.Habits[preset], err = heats.against(ai.Oversight(preset), ai.Tuning, nil); err != nil {
			return err
		}
	}
	best := slices.MaxFunc(pursuit.Presets(), func(p, q pursuit.Preset) int {
		return cmp.Compare(d.Habits[p], d.Habits[q])
	})
	d.Habits[best], err = b.against(ai.Oversight(best), ai.Tuning, watch)
	d.Picks = picks.shares(pursuit.Presets())
	return err
}

func (d *roadDecisions) write(w io.Writer) {
	row := func(what, target string, share float64) { writeTableRow(w, what, target, percentCell(share)) }
	writeTableHead(w, "on the road", "target", "measured")
	row("orders in which one pace goes 10 m farther than another for 5 points more risk", "70%", d.Trades)
	for _, preset := range pursuit.Presets() {
		row("the ace, held to the paces, picks "+string(preset), "15 to 55%", d.Picks[preset])
	}
	row("never pushing wins against the ace", "at most 35%", d.NeverPushing)
	row("always pushing wins against the ace", "at most 35%", d.AlwaysPushing)
	for _, preset := range pursuit.Presets() {
		row(string(preset)+" throughout wins against the ace held to the paces", "at most 40%", d.Habits[preset])
	}
	for _, kind := range pursuit.Contests() {
		row(string(kind)+", of the contests that the ace orders", "8%", d.Contests[kind])
	}
	row("chases that reach the last third of the course", "60%", d.Late)
	row("chases that are still within 200 m there", "", d.Open)
	row("chases that the pursuer wins", "35 to 65%", d.Caught)
}
