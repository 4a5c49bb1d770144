package referee

import (
	"fmt"
	"io"
	"strings"

	"sabreandbullet/rules/dogfight"
)

type skyPlayReport struct {
	Units  map[dogfight.ID]skyUnit `json:"units"`
	Checks []skyCheck              `json:"checks"`

	state  dogfight.State
	events []dogfight.Event
}

type skyUnit struct {
	Status      dogfight.Status  `json:"status"`
	At          dogfight.Cell    `json:"at"`
	Heading     dogfight.Heading `json:"heading"`
	Speed       dogfight.Speed   `json:"speed"`
	Order       dogfight.Speed   `json:"order"`
	Wounds      int              `json:"wounds"`
	Ammo        int              `json:"ammo"`
	Shaken      bool             `json:"shaken"`
	PilotWounds int              `json:"pilot_wounds"`
	Prey        dogfight.ID      `json:"prey,omitempty"`
	Heat        int              `json:"heat,omitempty"`
}

type skyCheck struct {
	By       dogfight.ID       `json:"by"`
	Kind     dogfight.RollKind `json:"kind"`
	Modifier int               `json:"modifier"`
}

func newSkyPlayReport(state dogfight.State, events []dogfight.Event) skyPlayReport {
	r := skyPlayReport{Units: map[dogfight.ID]skyUnit{}, Checks: []skyCheck{}, state: state, events: events}
	for _, a := range state.Aircraft {
		pilot := a.Crew[dogfight.Pilot]
		r.Units[a.ID] = skyUnit{
			a.Status, a.At, a.Heading, a.Speed, a.Throttle, a.Wounds, pilot.Ammo, pilot.Shaken, pilot.Wounds, a.Prey, a.Heat,
		}
	}
	for _, e := range events {
		if e.Kind == dogfight.Rolled {
			r.Checks = append(r.Checks, skyCheck{e.Who, e.Roll.Kind, e.Roll.Modifier})
		}
	}
	return r
}

func (r skyPlayReport) writeText(w io.Writer) {
	turn := 0
	for _, e := range r.events {
		if e.Kind == dogfight.TurnBegun {
			turn++
			fmt.Fprintf(w, "Turn %d: %s at speed %d\n", turn, e.Who, e.After.Speed)
		} else if line := narrate(e); line != "" {
			fmt.Fprintf(w, "  %s %s\n", e.Who, line)
		}
	}
	for _, a := range r.state.Aircraft {
		u := r.Units[a.ID]
		if u.Status == dogfight.Down {
			fmt.Fprintf(w, "%s: down\n", a.ID)
			continue
		}
		fmt.Fprintf(w, "%s: %v at [%d, %d] heading %v, speed %d, order %+d, wounds %d, ammunition %d, pilot's wounds %d",
			a.ID, u.Status, u.At.X, u.At.Y, u.Heading, u.Speed, u.Order, u.Wounds, u.Ammo, u.PilotWounds)
		fmt.Fprintln(w, either(u.Shaken, ", Shaken", ""))
	}
}

func either(condition bool, yes, no string) string {
	if condition {
		return yes
	}
	return no
}

func spaced[T ~string](id T) string { return strings.ReplaceAll(string(id), "_", " ") }

// narrate says what an aircraft did, or "" for what the plan already tells.
func narrate(e dogfight.Event) string {
	switch e.Kind {
	case dogfight.PlanBegun:
		return "flies " + e.Plan
	case dogfight.Rolled:
		return narrateRoll(e.Roll)
	case dogfight.Fired:
		return fmt.Sprintf("%s %s at %v range (%s)", either(e.Shot.Hit, "hits", "misses"), e.Shot.Target, e.Shot.Band, spaced(e.Shot.Aspect))
	case dogfight.Rammed:
		return either(e.Hit, "rams ", "fails to ram ") + string(e.Other)
	case dogfight.Damaged:
		return fmt.Sprintf("is damaged; new wounds: %d", e.Wounds)
	case dogfight.CrewHit:
		return fmt.Sprintf("has its %v %s; new wounds: %d", e.Seat, either(e.After.Crew[e.Seat].Shaken, "Shaken", "put out"), e.Wounds)
	case dogfight.Recovered:
		return fmt.Sprintf("has its %v recover", e.Seat)
	case dogfight.CrewBailed:
		return fmt.Sprintf("has its %v bail out", e.Seat)
	case dogfight.CrewLost:
		return fmt.Sprintf("takes its %v down with it", e.Seat)
	case dogfight.Marked:
		return "marks " + string(e.Other)
	case dogfight.PulledOut:
		return fmt.Sprintf("pulls out heading %v", e.After.Heading)
	default:
		return map[dogfight.EventKind]string{
			dogfight.Shaken: "has its pilot Shaken", dogfight.BlackedOut: "has its pilot black out", dogfight.Stalled: "stalls",
			dogfight.Spun: "spins", dogfight.Crashed: "goes down", dogfight.HasWithdrawn: "withdraws",
			dogfight.LostPrey: "loses its prey", dogfight.EngineBoiled: "boils its engine", dogfight.Survived: "hangs on",
		}[e.Kind]
	}
}

func narrateRoll(roll *dogfight.Roll) string {
	harmful := roll.Kind == dogfight.DamageRoll || roll.Kind == dogfight.CrewDamageRoll
	line := fmt.Sprintf("%s %s (%s, %v): %d", either(harmful, "takes", "rolls"), spaced(roll.Kind), spaced(roll.Why), roll.Pool, roll.Value)
	for _, m := range roll.Modifiers {
		line += fmt.Sprintf(" %+d %s", m.Value, spaced(m.Kind))
	}
	if len(roll.Modifiers) > 0 {
		line += fmt.Sprintf(" = %d", roll.Total)
	}
	switch {
	case harmful:
		return line + fmt.Sprintf(" against Toughness %d", roll.Need)
	case roll.Opposed:
		return line + either(roll.Success, ", wins", ", loses")
	case roll.Raises > 0:
		return line + fmt.Sprintf(", success; raises: %d", roll.Raises)
	case roll.Need > 0:
		return line + either(roll.Success, ", success", ", failure")
	}
	return line
}

type skyOdds struct {
	Spin float64 `json:"spin"`
	Down float64 `json:"down"`
}

type skyOddsReport struct {
	Units map[dogfight.ID]skyOdds `json:"units"`
	state dogfight.State
}

func (r skyOddsReport) writeText(w io.Writer) {
	for _, a := range r.state.Aircraft {
		fmt.Fprintf(w, "%s: spins %.1f%%, goes down %.1f%%\n", a.ID, 100*r.Units[a.ID].Spin, 100*r.Units[a.ID].Down)
	}
}

type skyMovesReport struct {
	Moves int `json:"moves"`
}

func (r skyMovesReport) writeText(w io.Writer) {
	fmt.Fprintf(w, "%d distinct ends of the turn\n", r.Moves)
}
