package pursuit

import (
	"cmp"
	"fmt"
	"slices"

	"sabreandbullet/rules/datafile"
	"sabreandbullet/rules/reason"
)

// Orders are one vehicle's secret orders for a round (P3.1). The zero value
// holds the present speed.
type Orders struct {
	// Speeds are for the marks after the one that stands. The last is held.
	Speeds  []Speed `json:"speeds,omitempty"`
	Drifts  []Drift `json:"drifts,omitempty"`
	TurnOff bool    `json:"turn_off,omitempty"`
	Precise bool    `json:"precise,omitempty"`
	Action  Action  `json:"action,omitzero"`
	// Predict is empty for no prediction.
	Predict Maneuver `json:"predict,omitempty"`
	// EmergencyAction is the answer that a forecast assumes (P5.2).
	EmergencyAction bool `json:"emergency_action,omitempty"`
	// Height and Circle are for what flies. One that circles stays over the same
	// spot for the round, at the speed that it has.
	Height Height `json:"height,omitempty"`
	Circle bool   `json:"circle,omitempty"`
	// Push buys speed and acceleration with Heat (O1).
	Push bool `json:"push,omitempty"`
	// Dare buys speed on the straights with risk (O4). It is part of the plan, like the speeds.
	Dare bool `json:"dare,omitempty"`
	// Telegraph is the speed that a medium ship is to make for and keep, in later rounds too.
	// It counts only with the Speeds that Steady gives for it.
	Telegraph Speed `json:"telegraph,omitempty"`
}

// Clone is a copy that shares nothing.
func (o Orders) Clone() Orders {
	o.Speeds, o.Drifts = slices.Clone(o.Speeds), slices.Clone(o.Drifts)
	return o
}

// Drift sheds classes at once on entering a turn (P4).
type Drift struct {
	Segment SegmentID `json:"segment" toml:"segment" data:"required"`
	Classes int       `json:"classes" toml:"classes" data:"required"`
}

// Limits of a plan.
const (
	MaxDrift = 3
	maxMarks = 40
)

// DriftAt is how many classes the orders shed on entering a segment.
func (o *Orders) DriftAt(id SegmentID) int {
	for _, d := range o.Drifts {
		if d.Segment == id {
			return d.Classes
		}
	}
	return 0
}

// ActionKind is one of the actions of P6; empty for none.
type ActionKind string

// The actions.
const (
	Block   ActionKind = "block"
	Ram     ActionKind = "ram"
	Squeeze ActionKind = "squeeze"
	Control ActionKind = "control"
	Fire    ActionKind = "fire"
)

// ActionKinds lists every action.
func ActionKinds() []ActionKind { return []ActionKind{Block, Ram, Squeeze, Control, Fire} }

// UnmarshalText reads an action by its name.
func (k *ActionKind) UnmarshalText(text []byte) error {
	return datafile.ReadWord(k, text, ActionKinds()...)
}

// Action is what a driver does to another vehicle when it comes in range.
type Action struct {
	Kind   ActionKind `json:"kind,omitempty"`
	Target VehicleID  `json:"target"`
	// Spare takes a ram's margin off one's own damage, and adds none to the target's.
	Spare bool `json:"spare,omitempty"`
	// Weapon is which of the machine's Weapons to fire.
	Weapon int `json:"weapon,omitempty"`
}

// Reason is why something cannot be ordered; empty if it can.
type Reason string

// The reasons.
const (
	NotDriving     Reason = "not_driving"
	TooManyMarks   Reason = "too_many_marks"
	OneClassAMark  Reason = "one_class_a_mark"
	WornBrakes     Reason = "worn_brakes"
	NoAcceleration Reason = "no_acceleration"
	AboveTopSpeed  Reason = "above_top_speed"
	NotATurn       Reason = "not_a_turn"
	NotAhead       Reason = "not_ahead"
	DriftTooDeep   Reason = "drift_too_deep"
	NoFork         Reason = "no_fork"
	NoGun          Reason = "no_gun"
	Unsporting     Reason = "unsporting"
	NoTarget       Reason = "no_target"
	OutOfReach     Reason = "out_of_reach"
	NotPursuing    Reason = "not_pursuing"
	UnknownOrder   Reason = "unknown_order"

	CannotFly      Reason = "cannot_fly"
	AtCeiling      Reason = "at_ceiling"
	AtFloor        Reason = "at_floor"
	TooLowToCircle Reason = "too_low_to_circle"
	Climbing       Reason = "climbing"
	Circling       Reason = "circling"
	CannotSlow     Reason = "flying_speed"
	OtherEchelon   Reason = "other_echelon"
	NoAmmo         Reason = "no_ammo"
	WrongWeapon    Reason = "wrong_weapon"
	OutOfHeight    Reason = "out_of_height"
	HasGunner      Reason = "crewed"
	TooSharp       Reason = "too_sharp"
	NoDrift        Reason = "no_drift"

	NoHeat   Reason = "no_heat"
	NoDaring Reason = "no_daring"
)

var reasonTexts = map[Reason]string{
	NotDriving:     "the vehicle cannot drive this round (P5.3)",
	TooManyMarks:   fmt.Sprintf("a plan names at most %d marks (P2.5)", maxMarks),
	OneClassAMark:  "speed changes by at most one class from mark to mark (P2.5)",
	WornBrakes:     "damaged brakes need more marks to shed a class (P5.5)",
	NoAcceleration: "the plan gains more classes than the vehicle's Acceleration (P2.5)",
	AboveTopSpeed:  "the plan passes the vehicle's top speed (P2.5)",
	NotATurn:       "only a turn of over 30 degrees can be drifted (P4.1)",
	NotAhead:       "a drift must be in a segment on the way ahead, and only one there (P4.1)",
	DriftTooDeep:   "a drift sheds 1 to 3 classes, and not to 0 (P4.1)",
	NoFork:         "there is no fork ahead (P3.1)",
	NoGun:          "the vehicle has no gun (P6.5)",
	Unsporting:     "sporting rules bar ramming and shooting (P6)",
	NoTarget:       "the target must be an opponent who is still in the running (P6)",
	OutOfReach:     "the target cannot come in range this round (P6)",
	NotPursuing:    "only a pursuer within 4 segments behind his quarry can predict (P6.1)",
	UnknownOrder:   "there is no such action or prediction (P3.1)",

	CannotFly:      "only aircraft and spacecraft climb, dive or circle (P9)",
	AtCeiling:      "it can climb no higher (P9)",
	AtFloor:        "it can go no lower (P9)",
	TooLowToCircle: "an aircraft cannot circle in the lowest echelon (P9)",
	Climbing:       "an aircraft that climbs takes no action (P9)",
	Circling:       "one that circles takes no action (P9)",
	CannotSlow:     "nothing flies at less than 75 (P9)",
	OtherEchelon:   "a contest needs both to move in one echelon (P9)",
	NoAmmo:         "the weapon is spent (P9)",
	WrongWeapon:    "that weapon is of no use against that target (P9)",
	OutOfHeight:    "that weapon does not reach between those echelons (P9)",
	HasGunner:      "that weapon has a gunner of its own (P9)",
	TooSharp:       "a medium ship turns by at most 60 degrees (P9)",
	NoDrift:        "a medium ship cannot drift (P9)",

	NoHeat:   "only a car or a boat can push its engine, and only where Heat is in play (O1)",
	NoDaring: "only a car or a boat can dare, and only where daring is in play (O4)",
}

// IllegalError is a fault in orders. Mark counts the plan's speeds from 1,
// and is 0 if the fault is elsewhere.
type IllegalError struct {
	Reason Reason
	Mark   int
}

func (e *IllegalError) Error() string {
	if e.Mark > 0 {
		return fmt.Sprintf("mark %d: %s", e.Mark, reasonTexts[e.Reason])
	}
	return reasonTexts[e.Reason]
}

// Explain gives the gist, for a player who meets such orders in a damaged file.
func (e *IllegalError) Explain() error { return reason.Errorf("the orders break the rules") }

// Check returns an *IllegalError if the orders break a rule. Orders that
// merely come to nothing, such as ramming someone far away, are legal.
func (s Seat) Check(o Orders) error {
	if err := s.checkPlan(&o); err != nil {
		return err
	}
	if o.Predict != "" && !slices.Contains(Maneuvers(), o.Predict) {
		return &IllegalError{Reason: UnknownOrder}
	}
	if o.Predict != "" && s.entrant.Quarry == Nobody {
		return &IllegalError{Reason: NotPursuing}
	}
	why := s.WhyNotHeight(o.Height)
	if o.Circle {
		why = cmp.Or(why, s.WhyNotCircle())
	}
	if o.Push {
		why = cmp.Or(why, s.WhyNotPush())
	}
	if o.TurnOff {
		if _, fork := s.NextFork(); fork == TooSharp {
			why = cmp.Or(why, fork)
		}
	}
	if o.Action.Kind != "" {
		why = cmp.Or(why, s.WhyNotAttack(o), s.WhyNot(o.Action))
	}
	if why != "" && why != OutOfReach {
		return &IllegalError{Reason: why}
	}
	return nil
}

// WhyNot is the reason why an action cannot be taken this round, if any.
func (s Seat) WhyNot(a Action) Reason {
	weapons := s.entrant.Machine.Weapons
	switch {
	case !slices.Contains(ActionKinds(), a.Kind):
		return UnknownOrder
	case !s.vehicle.Driving():
		return NotDriving
	case a.Kind == Fire && s.entrant.Machine.Gun.Reach == 0 && len(weapons) == 0,
		a.Weapon < 0, a.Weapon > 0 && (a.Kind != Fire || a.Weapon >= len(weapons)):
		return NoGun
	case s.state.Sporting && (a.Kind == Ram || a.Kind == Fire):
		return Unsporting
	case a.Target < 0 || int(a.Target) >= len(s.state.Vehicles),
		s.state.Entrants[a.Target].Team == s.entrant.Team, s.state.Vehicles[a.Target].Out():
		return NoTarget
	}
	target := s.state.Seat(a.Target)
	lead := s.state.ToGo(s.id) - s.state.ToGo(a.Target)
	chaser := s
	if lead < 0 {
		chaser = target
	}
	reach := AttackRange
	switch {
	case a.Kind != Fire && target.Class() == Fixed:
		return NoTarget
	case a.Kind != Fire && !s.sharesWay(&target):
		return OtherEchelon
	case a.Kind != Fire:
	case len(weapons) == 0:
		reach = Distance(s.entrant.Machine.Gun.Reach) * SegmentLength
	case weapons[a.Weapon].Crewed:
		return HasGunner
	default:
		if why := s.whyNotShoot(a.Weapon, &target); why != "" {
			return why
		}
		reach = s.reach(a.Weapon)
	}
	if abs(lead) > reach+chaser.farthest() {
		return OutOfReach
	}
	return ""
}

// farthest is about the most that the vehicle can cover in a round.
func (s Seat) farthest() Distance {
	m := &s.entrant.Machine
	most := Distance(min(s.vehicle.Speed()+Speed(m.Acceleration), m.Top).Metres()) * Metre * 5 / 4
	most += most * Distance(boost(s.WhyNotPush() == "", s.WhyNotDare() == "")) / 100
	return s.vehicle.scaled(most)
}

// Targets lists those against whom an action can be taken, nearest first. If
// there are none it gives the reason.
func (s Seat) Targets(kind ActionKind) (targets []VehicleID, why Reason) {
	why = NoTarget
	for id := range VehicleID(len(s.state.Vehicles)) {
		switch reason := s.WhyNot(Action{Kind: kind, Target: id}); reason {
		case "":
			targets = append(targets, id)
		case NoTarget:
		default:
			why = reason
		}
	}
	if len(targets) == 0 {
		return nil, why
	}
	own := s.state.ToGo(s.id)
	slices.SortStableFunc(targets, func(a, b VehicleID) int {
		return int(abs(s.state.ToGo(a)-own) - abs(s.state.ToGo(b)-own))
	})
	return targets, ""
}

// NextFork is the fork that this round's plan can reach, or else NoFork or TooSharp.
func (s Seat) NextFork() (Fork, Reason) {
	c := s.state.Course
	for _, f := range c.Forks {
		_, near := c.Between(s.vehicle.Place, Place{f.From, SegmentLength}, s.farthest()+2*SegmentLength)
		if near && c.bars(s.Class(), f.First) {
			return Fork{}, TooSharp
		} else if near {
			return f, ""
		}
	}
	return Fork{}, NoFork
}
