package referee

import (
	"errors"
	"fmt"

	"sabreandbullet/rules/datafile"
	"sabreandbullet/rules/dice"
	"sabreandbullet/rules/pursuit"
)

// roadTable plays a file's rounds.
type roadTable struct {
	*roadFile
	state  pursuit.State
	events []pursuit.Event
}

// playRoadFile reads a file and plays all its rounds but the last few.
func playRoadFile(source *datafile.File, leaving int) (*roadTable, error) {
	f, state, err := readRoadFile(source)
	if err != nil {
		return nil, err
	}
	if len(f.Rounds) < leaving {
		return nil, source.Errorf("round", "odds needs a [[round]] to forecast")
	}
	t := &roadTable{roadFile: f, state: state}
	for round := range len(f.Rounds) - leaving {
		if err := t.play(round); err != nil {
			return nil, err
		}
	}
	return t, nil
}

func roundPath(round int, vehicle, key string) string {
	return fmt.Sprintf("round.%d.%s.%s", round, vehicle, key)
}

func (t *roadTable) illegal(round int, vehicle, key string, cause error) error {
	return illegalError{t.source.Errorf(roundPath(round, vehicle, key), "round %d (%s) is illegal: %v", round+1, vehicle, cause)}
}

func (t *roadTable) legalOrders(round int) ([]pursuit.Orders, error) {
	orders, err := t.orders(round, &t.state)
	for id, o := range orders {
		if err := t.state.Seat(pursuit.VehicleID(id)).Check(o); err != nil {
			return nil, t.illegal(round, t.Vehicles[id].ID, "speeds", err)
		}
	}
	return orders, err
}

func (t *roadTable) play(round int) error {
	orders, err := t.legalOrders(round)
	if err != nil {
		return err
	}
	scripts, rollers := make([]*dice.Script, len(orders)), make([]dice.Roller, len(orders))
	for id, v := range t.Vehicles {
		scripts[id] = dice.NewScript(t.Rounds[round][v.ID].Rolls...)
		rollers[id] = scripts[id]
	}
	var lastAsked string
	result, err := pursuit.Resolve(&t.state, pursuit.Round{
		Orders: orders, Dice: rollers,
		Policy: func(_ *pursuit.State, q *pursuit.Question) pursuit.Answer {
			lastAsked = t.Vehicles[q.Vehicle].ID
			written := t.Rounds[round][lastAsked]
			return written.answer(q)
		},
	})
	if _, ok := errors.AsType[*pursuit.IllegalError](err); ok {
		return t.illegal(round, lastAsked, "replan", err)
	} else if err != nil {
		return err
	}
	// A missing roll sends the round astray, so it is named before any left over.
	for _, fault := range []func(*dice.Script) error{(*dice.Script).Err, (*dice.Script).Finish} {
		for id, script := range scripts {
			if err := fault(script); err != nil {
				name := t.Vehicles[id].ID
				return t.source.Errorf(roundPath(round, name, "rolls"), "round %d (%s): %v", round+1, name, err)
			}
		}
	}
	t.state, t.events = result.State, append(t.events, result.Events...)
	return nil
}

func playRoad(source *datafile.File) (report, error) {
	t, err := playRoadFile(source, 0)
	if err != nil {
		return nil, err
	}
	return t.report(), nil
}

func oddsRoad(source *datafile.File) (report, error) {
	t, err := playRoadFile(source, 1)
	if err != nil {
		return nil, err
	}
	last := len(t.Rounds) - 1
	orders, err := t.legalOrders(last)
	if err != nil {
		return nil, err
	}
	r := roadOddsReport{Units: map[string]roadOdds{}, order: t.names()}
	for id, v := range t.Vehicles {
		if len(t.Rounds[last][v.ID].Rolls) > 0 {
			return nil, source.Errorf(roundPath(last, v.ID, "rolls"), "the round to forecast has no rolls")
		}
		seat := t.state.Seat(pursuit.VehicleID(id))
		if seat.Class() == pursuit.Fixed {
			r.order = r.order[:id]
			break
		}
		outlook := seat.Outlook(orders[id])
		odds := oddsOf(outlook.Right)
		if orders[id].Predict != "" && seat.Pursuing() {
			odds.IfWrong = new(oddsOf(outlook.Wrong))
		}
		odds.addFire(seat.Exchange(orders[id]))
		r.Units[v.ID] = odds
	}
	return r, nil
}
