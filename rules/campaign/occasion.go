package campaign

import (
	"cmp"
	"slices"

	"sabreandbullet/rules/battle"
	"sabreandbullet/rules/chronicle"
	"sabreandbullet/rules/dice"
)

const messStream = 0x6d657373

// Recount is [Career.Debrief] for a battle that has been watched: its entry has the account of the events, its dead
// are to be mourned, and a scene in the mess may follow.
func (c *Career) Recount(b battle.Battle, events battle.Events) *Career {
	after := c.Debrief(b)
	entry := &after.Logbook[len(after.Logbook)-1]
	entry.Account = chronicle.Account(b.Mission(), events)
	after.Mess.Mourning = after.seats(entry, func(s Service, _ *Member) bool { return s.Status == Dead })
	// A tour has the mess as a stop on its map.
	atHome := c.Tour == nil && after.Missing() == nil && after.Ending() == nil
	if atHome && c.war.Operation(entry.Operation).Lesson == "" {
		after.openMess(entry)
	}
	return after
}

// openMess draws one of the scenes that an operation has given occasion for. An evening with a scene is followed by
// a quiet one, unless something is pressing.
func (c *Career) openMess(entry *Entry) {
	var possible []Evening
	for i := range c.war.Mess {
		scene := &c.war.Mess[i]
		evening, castable := c.cast(scene, entry)
		switch {
		case !castable:
		case scene.Pressing:
			c.stage(evening)
			return
		default:
			possible = append(possible, evening)
		}
	}
	if rested := c.Mess.LastAfter == 0 || len(c.Logbook) > c.Mess.LastAfter+1; rested && len(possible) > 0 {
		r := dice.New(uint64(c.Seed), messStream, uint64(len(c.Logbook)))
		c.stage(possible[r.IntN(len(possible))])
	}
}

func (c *Career) stage(e Evening) {
	c.Mess.Due, c.Mess.Seen, c.Mess.LastAfter = &e, append(slices.Clip(c.Mess.Seen), e.Scene), len(c.Logbook)
}

// cast finds the people for a scene, if it can happen now.
func (c *Career) cast(scene *MessScene, entry *Entry) (Evening, bool) {
	if slices.Contains(c.Mess.Seen, scene.ID) || scene.Chapter > c.Chapter+1 {
		return Evening{}, false
	}
	for _, e := range occasions[scene.After](c, entry) {
		e.Scene, e.Other = scene.ID, cmp.Or(scene.With, e.Other, c.companion(e.Who))
		named := scene.Person == "" || scene.Person == e.Who && c.atHand(e.Who)
		if named && (c.atHand(e.Other) || c.war.isAce(e.Other)) && c.bites(scene, e) {
			return e, true
		}
	}
	return Evening{}, false
}

func (c *Career) atHand(person string) bool {
	m := c.Member(person)
	return m != nil && m.Fit() && !c.IsAway(m)
}

// companion is the first other who is at hand in a member's role; "" if there is none.
func (c *Career) companion(person string) string {
	for _, m := range c.Members {
		if m.ID != person && m.Role == c.Member(person).Role && c.atHand(m.ID) {
			return m.ID
		}
	}
	return ""
}

// bites reports whether every price in a scene would be felt.
func (c *Career) bites(scene *MessScene, e Evening) bool {
	absent := func(m *Member) bool { return !c.atHand(m.ID) }
	idle := func(effect Effect) bool {
		return effect.What == OnDamage && c.wholeAircraft() == nil ||
			effect.What == OnAbsence && slices.ContainsFunc(c.party(effect.For, e), absent)
	}
	return !slices.ContainsFunc(scene.Choices, func(o MessChoice) bool { return slices.ContainsFunc(o.Effects, idle) })
}

// Occasion is what a scene follows from.
type Occasion string

// occasion lists whom a scene could be about, after an operation.
type occasion func(c *Career, entry *Entry) []Evening

// lowStores is a shortage.
const lowStores = 3

var occasions = map[Occasion]occasion{
	"sortie":  ofSeat(func(s Service, _ *Member) bool { return s.Status == Serving }),
	"victory": ofSeat(func(s Service, _ *Member) bool { return s.Status == Serving && s.Kills > 0 }),
	"first_victory": ofSeat(func(s Service, m *Member) bool {
		return m.Fit() && s.Kills > 0 && s.Kills == m.Deeds[Kills]
	}),
	"hospital": ofSeat(func(s Service, m *Member) bool { return s.Status == Serving && !m.Fit() }),
	"death":    ofSeat(func(s Service, _ *Member) bool { return s.Status == Dead }),

	"rescue":     ofMoment(chronicle.Saved, func(c *Career, saved string) bool { return c.atHand(saved) }),
	"ace_downed": ofMoment(chronicle.Downed, func(c *Career, victim string) bool { return c.war.isAce(victim) }),

	"homecoming": func(_ *Career, entry *Entry) []Evening { return about(entry.Freed) },
	"recruit":    func(_ *Career, entry *Entry) []Evening { return about(entry.Joined) },
	"prisoner":   func(c *Career, _ *Entry) []Evening { return about(c.having(Captive)) },

	"defeat":   ofSquadron(func(c *Career, _ *Entry) bool { return c.streak(false) >= 1 }),
	"losing":   ofSquadron(func(c *Career, _ *Entry) bool { return c.streak(false) >= 2 }),
	"winning":  ofSquadron(func(c *Career, _ *Entry) bool { return c.streak(true) >= 3 }),
	"shortage": ofSquadron(func(c *Career, _ *Entry) bool { return c.Supplies <= lowStores }),
	"machine_lost": ofSquadron(func(_ *Career, entry *Entry) bool {
		return slices.ContainsFunc(entry.Crew, func(s Service) bool { return s.MachineLost })
	}),
}

func about(people []string) (evenings []Evening) {
	for _, person := range people {
		evenings = append(evenings, Evening{Who: person})
	}
	return evenings
}

// ofSeat is something that has come of one member's part in the operation.
func ofSeat(holds func(Service, *Member) bool) occasion {
	return func(c *Career, entry *Entry) []Evening { return about(c.seats(entry, holds)) }
}

// ofMoment is something that a member has done to somebody.
func ofMoment(kind chronicle.Kind, other func(*Career, string) bool) occasion {
	return func(c *Career, entry *Entry) (evenings []Evening) {
		for _, m := range entry.Account {
			if m.Kind == kind && c.atHand(m.By.Person) && other(c, m.Who.Person) {
				evenings = append(evenings, Evening{Who: m.By.Person, Other: m.Who.Person})
			}
		}
		return evenings
	}
}

// ofSquadron is something that concerns everybody.
func ofSquadron(holds func(*Career, *Entry) bool) occasion {
	return func(c *Career, entry *Entry) []Evening {
		if !holds(c, entry) {
			return nil
		}
		return about(c.having(Serving))
	}
}

func (c *Career) seats(entry *Entry, holds func(Service, *Member) bool) (people []string) {
	for _, s := range entry.Crew {
		if m := c.Member(s.Person); m != nil && holds(s, m) {
			people = append(people, m.ID)
		}
	}
	return people
}

func (c *Career) having(status Status) (people []string) {
	for _, m := range c.Members {
		if m.Status == status {
			people = append(people, m.ID)
		}
	}
	return people
}

// streak counts the latest operations that were all won, or all lost, back to the lessons.
func (c *Career) streak(won bool) (n int) {
	for _, entry := range slices.Backward(c.Logbook) {
		if entry.Won != won || c.war.Operation(entry.Operation).Lesson != "" {
			break
		}
		n++
	}
	return n
}

// LastOperation is the entry of a member's latest operation, or nil.
func (c *Career) LastOperation(m *Member) *Entry {
	for i, entry := range slices.Backward(c.Logbook) {
		if slices.ContainsFunc(entry.Crew, func(s Service) bool { return s.Person == m.ID }) {
			return &c.Logbook[i]
		}
	}
	return nil
}
