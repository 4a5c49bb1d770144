package referee

import (
	"fmt"
	"maps"
	"slices"

	"sabreandbullet/rules/datafile"
	"sabreandbullet/rules/mission"
	"sabreandbullet/rules/pursuit"
)

// roadFileRound has the orders of each vehicle, by its id.
type roadFileRound map[string]roadFileOrders

type roadFileOrders struct {
	Speeds  []mission.RoadSpeed `toml:"speeds"`
	Rolls   []int               `toml:"rolls"`
	Style   string              `toml:"style" data:"word"`
	Drift   *pursuit.Drift      `toml:"drift"`
	Drifts  []pursuit.Drift     `toml:"drifts"`
	TurnOff bool                `toml:"turn_off"`
	Quarry  string              `toml:"quarry" data:"word"`
	Predict pursuit.Maneuver    `toml:"predict"`
	Action  pursuit.ActionKind  `toml:"action"`
	Target  string              `toml:"target" data:"word"`
	Spare   bool                `toml:"spare"`
	Weapon  int                 `toml:"weapon" range:"0..3"`
	Height  pursuit.Height      `toml:"height"`
	Circle  bool                `toml:"circle"`
	Push    bool                `toml:"push"`
	Dare    bool                `toml:"dare"`

	// The rest answer the round's questions.
	EmergencyAction bool                `toml:"emergency_action"`
	Parry           *bool               `toml:"parry"`
	Reflex          string              `toml:"reflex" data:"word"`
	Luck            bool                `toml:"luck"`
	Replan          []mission.RoadSpeed `toml:"replan"`
}

// orders reads a round's orders, and tells the state who pursues whom in it.
// A vehicle that cannot drive loses whatever was written for it.
func (f *roadFile) orders(round int, state *pursuit.State) ([]pursuit.Orders, error) {
	for _, name := range slices.Sorted(maps.Keys(f.Rounds[round])) {
		if _, err := datafile.Choose(name, f.names()...); err != nil {
			return nil, f.source.Errorf(fmt.Sprintf("round.%d.%s", round, name), "%v", err)
		}
	}
	state.Entrants = slices.Clone(state.Entrants)
	orders := make([]pursuit.Orders, len(f.Vehicles))
	for i, v := range f.Vehicles {
		written, path := f.Rounds[round][v.ID], fmt.Sprintf("round.%d.%s", round, v.ID)
		o, err := f.ordersOf(written, path, i)
		if err != nil {
			return nil, err
		}
		if written.Quarry != "" {
			if state.Entrants[i].Quarry, err = f.other(path+".quarry", written.Quarry, i); err != nil {
				return nil, err
			}
		}
		if state.Vehicles[i].Driving() {
			orders[i] = o
		}
	}
	return orders, nil
}

func (f *roadFile) ordersOf(w roadFileOrders, path string, self int) (o pursuit.Orders, err error) {
	o = pursuit.Orders{
		Speeds: speedClasses(w.Speeds), Drifts: w.Drifts, TurnOff: w.TurnOff, Precise: w.Style == "precise",
		Predict: w.Predict, EmergencyAction: w.EmergencyAction, Action: pursuit.Action{Kind: w.Action, Spare: w.Spare, Weapon: w.Weapon},
		Height: w.Height, Circle: w.Circle, Push: w.Push, Dare: w.Dare,
	}
	if w.Drift != nil {
		o.Drifts = append([]pursuit.Drift{*w.Drift}, w.Drifts...)
	}
	if _, err := datafile.Choose(w.Style, "fast", "precise"); err != nil && w.Style != "" {
		return o, f.source.Errorf(path+".style", "%v", err)
	}
	if _, err := datafile.Choose(w.Reflex, string(pursuit.Brake), string(pursuit.Swerve), string(pursuit.Brace)); err != nil && w.Reflex != "" {
		return o, f.source.Errorf(path+".reflex", "%v", err)
	}
	if (w.Action == "") != (w.Target == "") {
		return o, f.source.Errorf(path, "an action and its target go together")
	}
	o.Action.Target, err = f.other(path+".target", w.Target, self)
	return o, err
}

// answer is how written orders settle a question.
func (w *roadFileOrders) answer(q *pursuit.Question) pursuit.Answer {
	choice := pursuit.Decline
	switch q.Kind {
	case pursuit.ReplanQuestion:
		if w.Replan == nil {
			return pursuit.Answer{}
		}
		return pursuit.Answer{Orders: &pursuit.Orders{Speeds: speedClasses(w.Replan), TurnOff: w.TurnOff, Dare: w.Dare}}
	case pursuit.ReflexQuestion:
		choice = pursuit.Choice(w.Reflex)
	case pursuit.EmergencyQuestion:
		if w.EmergencyAction {
			choice = pursuit.PullUp
		}
	case pursuit.ParryQuestion:
		if w.Parry == nil || *w.Parry {
			choice = pursuit.Parry
		}
	case pursuit.LuckQuestion:
		if w.Luck {
			choice = pursuit.SpendLuck
		}
	}
	if !slices.ContainsFunc(q.Options, func(o pursuit.Option) bool { return o.Choice == choice }) {
		return q.Default()
	}
	return pursuit.Answer{Choice: choice}
}

func speedClasses(speeds []mission.RoadSpeed) []pursuit.Speed {
	classes := make([]pursuit.Speed, len(speeds))
	for i, speed := range speeds {
		classes[i] = speed.Class()
	}
	return classes
}
