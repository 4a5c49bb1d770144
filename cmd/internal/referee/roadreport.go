package referee

import (
	"fmt"
	"io"

	"sabreandbullet/rules/pursuit"
)

type roadReport struct {
	Units  map[string]roadUnit `json:"units"`
	Checks []roadCheck         `json:"checks"`
	// Plane is the echelon of space with most ships, as the file counts echelons.
	Plane pursuit.Echelon `json:"plane"`

	order []string
	log   []string
}

type roadUnit struct {
	Status pursuit.Status `json:"status"`
	// At is the starting place plus the metres driven.
	At      int               `json:"at"`
	Segment pursuit.SegmentID `json:"segment"`
	Speed   int               `json:"speed"`
	Hull    int               `json:"hull"`
	Wounds  int               `json:"wounds"`
	Shock   int               `json:"shock"`
	Damaged []pursuit.System  `json:"damaged"`
	Luck    int               `json:"luck"`
	Caught  bool              `json:"caught"`
	Echelon pursuit.Echelon   `json:"echelon"`
	// KMH is the speed at the vehicle's own scale, where Speed is at the road's.
	KMH  int `json:"kmh"`
	Heat int `json:"heat,omitempty"`
}

type roadCheck struct {
	By       string           `json:"by"`
	Kind     pursuit.TestKind `json:"kind"`
	Modifier int              `json:"modifier"`
}

func (t *roadTable) report() roadReport {
	r := roadReport{Units: map[string]roadUnit{}, Checks: []roadCheck{}, order: t.names(), Plane: t.state.Plane}
	damaged := make([][]pursuit.System, len(t.Vehicles))
	for id, v := range t.Vehicles {
		damaged[id] = append([]pursuit.System{}, v.Damaged...)
	}
	for _, e := range t.events {
		switch e.Kind {
		case pursuit.Moved, pursuit.RoundEnded:
			continue
		case pursuit.PlaneMoved:
			r.log = append(r.log, fmt.Sprintf("round %d: the plane with most ships moves by %+d", e.Round, e.Amount))
			continue
		case pursuit.Tested:
			r.Checks = append(r.Checks, roadCheck{r.order[e.Vehicle], e.Test.Kind, e.Test.Modifier})
		case pursuit.SystemDamaged:
			r.Checks = append(r.Checks, roadCheck{By: r.order[e.Vehicle], Kind: "system"})
			damaged[e.Vehicle] = append(damaged[e.Vehicle], e.System)
		default:
		}
		r.log = append(r.log, fmt.Sprintf("round %d, %.1f s, %s: %s", e.Round, float64(e.Time)/1000, r.order[e.Vehicle], describeRoadEvent(e)))
	}
	for id, v := range t.state.Vehicles {
		r.Units[r.order[id]] = roadUnit{
			Status: v.Status, At: t.Vehicles[id].At + (v.Driven + v.Rest().Along - v.Along).Metres(), Segment: v.Segment,
			Speed: v.Speed().Metres(), Hull: v.Hull, Wounds: v.Wounds, Shock: v.Shock, Damaged: damaged[id], Luck: v.Luck, Caught: v.Caught,
			Echelon: v.Echelon, KMH: t.state.Seat(pursuit.VehicleID(id)).KMH(v.Speed()), Heat: v.Heat,
		}
	}
	return r
}

func describeRoadEvent(e pursuit.Event) string {
	words := spaced(e.Kind)
	outcome := either(e.Success, "succeeds", "fails")
	switch e.Kind {
	case pursuit.Tested:
		t := e.Test
		words = fmt.Sprintf("%s %d, skill %+d", t.Kind, t.Roll.Sum(), t.Skill)
		for _, m := range t.Modifiers {
			words += fmt.Sprintf(", %s %+d", m.Cause, m.Value)
		}
		return fmt.Sprintf("%s: margin %d", spaced(words), t.Margin())
	case pursuit.Predicted:
		return fmt.Sprintf("predicted %s, and it was %s", e.Guess, e.Actual)
	case pursuit.Collided, pursuit.Hit:
		return fmt.Sprintf("%s with force %d, %d off the Hull", words, e.Force, e.Amount)
	case pursuit.Jolted:
		return fmt.Sprintf("jolted with force %d, %d Shock", e.Force, e.Amount)
	case pursuit.SystemDamaged:
		return string(e.System) + " damaged"
	case pursuit.HazardSeen:
		return fmt.Sprintf("sees the %s at %d m", e.Hazard.Kind, e.Amount)
	case pursuit.Attacked:
		return fmt.Sprintf("the %s %s", e.Action, outcome)
	case pursuit.Blocked:
		return "the block " + outcome
	case pursuit.BrokeAway:
		return "breaking away " + outcome
	case pursuit.Fired:
		return "the shot " + outcome
	case pursuit.Spotted:
		return "spotting " + outcome
	case pursuit.Commanded:
		return "the Command test " + outcome
	case pursuit.ChangedEchelon:
		return fmt.Sprintf("now in echelon %d", e.After.Echelon)
	case pursuit.Reacted:
		if e.Choice == "" {
			return "no time to react"
		}
		return fmt.Sprintf("reflex action: %s", e.Choice)
	default:
		return words
	}
}

func (r roadReport) writeText(w io.Writer) {
	for _, line := range r.log {
		fmt.Fprintln(w, line)
	}
	for _, name := range r.order {
		u := r.Units[name]
		fmt.Fprintf(w, "%s is %s at %d m, speed %d: Hull %d, wounds %d, Shock %d", name, u.Status, u.At, u.Speed, u.Hull, u.Wounds, u.Shock)
		for _, system := range u.Damaged {
			fmt.Fprintf(w, ", %s damaged", system)
		}
		if u.Echelon != 0 {
			fmt.Fprintf(w, ", echelon %d", u.Echelon)
		}
		if u.Caught {
			fmt.Fprint(w, ", caught")
		}
		fmt.Fprintln(w)
	}
}

type roadOddsReport struct {
	Units map[string]roadOdds `json:"units"`
	order []string
}

// roadOdds are for a right prediction, where one is made.
type roadOdds struct {
	Clean   float64   `json:"clean"`
	Skid    float64   `json:"skid"`
	Crash   float64   `json:"crash"`
	Wreck   float64   `json:"wreck"`
	Finish  float64   `json:"finish"`
	Metres  float64   `json:"metres"`
	IfWrong *roadOdds `json:"if_wrong,omitempty"`
	// Attack and UnderFire are for theatres.
	Attack    *fireOdds `json:"attack,omitempty"`
	UnderFire *fireOdds `json:"under_fire,omitempty"`
}

// fireOdds are the chances of a hit and of a kill, and the Hull that goes on average.
type fireOdds struct {
	Hit  float64 `json:"hit"`
	Kill float64 `json:"kill"`
	Hull float64 `json:"hull"`
}

func (o *roadOdds) addFire(x pursuit.Exchange) {
	odds := func(hit, kill pursuit.Chance, hull float64) *fireOdds {
		return &fireOdds{rounded(hit.Float(), 5), rounded(kill.Float(), 5), rounded(hull, 3)}
	}
	if a := x.Attack; a != nil {
		o.Attack = odds(a.Hits, a.Destroys, a.Hull)
	}
	if len(x.Threats) > 0 {
		o.UnderFire = odds(x.Hit, x.Downed, x.Hull)
	}
}

func (o *fireOdds) write(w io.Writer, title string) {
	if o != nil {
		fmt.Fprintf(w, "  %s: hit %.1f%%, kill %.1f%%; %.1f Hull expected\n", title, 100*o.Hit, 100*o.Kill, o.Hull)
	}
}

func oddsOf(f pursuit.Forecast) roadOdds {
	chance := func(c pursuit.Chance) float64 { return rounded(c.Float(), 5) }
	return roadOdds{
		Clean: chance(f.Clean), Skid: chance(f.Skid), Crash: chance(f.Crash), Wreck: chance(f.Wreck), Finish: chance(f.Finish),
		Metres: rounded(float64(f.Distance)/float64(pursuit.Metre), 1),
	}
}

func (o roadOdds) String() string {
	return fmt.Sprintf("clean run %.1f%%, skid %.1f%%, crash %.1f%%, wreck %.1f%%; %.0f m expected", 100*o.Clean, 100*o.Skid, 100*o.Crash, 100*o.Wreck, o.Metres)
}

func (r roadOddsReport) writeText(w io.Writer) {
	for _, name := range r.order {
		odds := r.Units[name]
		fmt.Fprintf(w, "%s: %v\n", name, odds)
		if odds.IfWrong != nil {
			fmt.Fprintf(w, "  if the prediction is wrong: %v\n", *odds.IfWrong)
		}
		odds.Attack.write(w, "its attack")
		odds.UnderFire.write(w, "under fire")
	}
}
