package roadmap

import (
	"slices"

	"sabreandbullet/rules/pursuit"
	"sabreandbullet/scenes/internal/ui"
)

// asideKind marks a place among the events for something that the screen says by itself. Amount is its index.
const asideKind pursuit.EventKind = "aside"

// Asides are what the screen has said by itself. They are no part of the battle's record.
type Asides struct {
	road *Map
	said []aside
}

type aside struct {
	event pursuit.Event
	Aside
}

// Aside is something said of a vehicle in the log and, unless it is Quiet, on the map.
type Aside struct {
	Words func(*ui.Frame) string
	Quiet bool
}

// Say has an aside said once the events so far have been shown.
func (all *Asides) Say(c *Car, a Aside) {
	r := all.road
	e := pursuit.Event{Kind: asideKind, Vehicle: c.ID, Other: pursuit.Nobody, Amount: len(all.said)}
	if len(r.events) > 0 {
		last := r.events[len(r.events)-1]
		e.Round, e.Time = last.Round, last.Time
	}
	all.said = append(all.said, aside{e, a})
	r.Play(e)
}

// among puts the asides back among events that are told anew.
func (all *Asides) among(events []pursuit.Event) []pursuit.Event {
	for _, a := range all.said {
		later := slices.IndexFunc(events, func(e pursuit.Event) bool {
			return e.Round > a.event.Round || e.Round == a.event.Round && e.Time > a.event.Time
		})
		if later < 0 {
			later = len(events)
		}
		events = slices.Insert(slices.Clip(events), later, a.event)
	}
	return events
}

// asideOwner keeps an aside from being replaced by the word for what comes of it.
func (c *Car) asideOwner() string { return c.Name + " aside" }

func (all *Asides) show(f *ui.Frame, c *Car, e pursuit.Event) {
	if told := tellings[asideKind]; !all.said[e.Amount].Quiet {
		all.road.Notes.Remark(c.asideOwner(), c.at, told.icon, all.road.eventText(f, e), told.fill)
	}
}
