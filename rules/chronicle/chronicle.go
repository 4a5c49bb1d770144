// Package chronicle reads a battle's events as its people would: who hit whom, who fell, who was saved.
//
// A reader turns the events of either game into the same few kinds of [Moment]. [Account] keeps those that a
// debriefing tells, and a [Prompter] picks who remarks on the rest. Nothing here changes a battle.
package chronicle

import (
	"slices"

	"sabreandbullet/rules/battle"
	"sabreandbullet/rules/mission"
)

// Element is what a unit moves in.
type Element string

// The elements. What is Unmanned has nobody in it to speak or to be mourned.
const (
	Air      Element = "air"
	Road     Element = "road"
	Water    Element = "water"
	Unmanned Element = "unmanned"
)

// Actor is a unit of the battle. The zero Actor is nobody.
type Actor struct {
	Unit string
	Side mission.Side
	// Type and Person are ids in the catalogue. Person is empty for somebody ordinary.
	Type, Person string
	Element      Element
}

// Kind says what has happened to a moment's Who.
type Kind string

// The kinds of moment.
const (
	SetOut    Kind = "set_out"   // the battle begins; nobody's
	Hurt      Kind = "hurt"      // By an enemy
	Missed    Kind = "missed"    // a shot of Who's
	Hunted    Kind = "hunted"    // By an enemy, who has marked Who
	Saved     Kind = "saved"     // By a friend, From an enemy
	Downed    Kind = "downed"    // By an enemy, or by nobody
	Caught    Kind = "caught"    // By a pursuer
	Bailed    Kind = "bailed"    // the pilot is under a parachute
	Recovered Kind = "recovered" // from a spin or a skid
	Boiled    Kind = "boiled"    // the engine
	Passed    Kind = "passed"    // By an enemy
	Drifted   Kind = "drifted"
	Bumped    Kind = "bumped" // into something that is no enemy
	PickedUp  Kind = "picked_up"
	Arrived   Kind = "arrived"
)

// Moment is something that people would speak of.
type Moment struct {
	Kind          Kind
	Round         int
	Who, By, From Actor
}

// reader follows a battle from its start.
type reader struct {
	read  func(*reader, battle.Events)
	cast  []role
	round int
	// moments are those of the events being read.
	moments []Moment
}

// role is an actor, and what must be remembered of it. Other units are indexes in the cast.
type role struct {
	Actor
	absent, out, hurt bool
	// prey is whom it has marked.
	prey int
	// target is whom it last attacked, and attackedIn the round.
	target, attackedIn int
	// struckBy is the enemy whose blow is being resolved.
	struckBy int
}

const nobody = -1

func newRole(m *mission.Mission, a Actor) role {
	return role{Actor: a, absent: m.HeldBack(a.Unit), prey: nobody, target: nobody, struckBy: nobody}
}

// newReader is ready for a mission's first events.
func newReader(m *mission.Mission) *reader {
	game := games.Of(m.Game)
	return &reader{read: game.read, cast: game.cast(m)}
}

// Read takes the next events, one or many, and returns their moments.
func (r *reader) Read(events battle.Events) []Moment {
	r.moments = nil
	r.read(r, events)
	return r.moments
}

// Account is what a debriefing tells of a whole battle: who went down, and who was saved.
func Account(m *mission.Mission, events battle.Events) []Moment {
	return slices.DeleteFunc(newReader(m).Read(events), func(m Moment) bool {
		return m.Kind != Downed && m.Kind != Caught && m.Kind != Saved
	})
}

func (r *reader) actor(i int) Actor {
	if i == nobody {
		return Actor{}
	}
	return r.cast[i].Actor
}

func (r *reader) note(kind Kind, who, by int) {
	r.moments = append(r.moments, Moment{Kind: kind, Round: r.round, Who: r.actor(who), By: r.actor(by)})
}

func (r *reader) beginRound(round int) {
	first := r.round == 0 && round > 0
	r.round = max(r.round, round)
	if first {
		r.note(SetOut, nobody, nobody)
	}
}

func (r *reader) opposed(a, b int) bool {
	return a != nobody && b != nobody && r.cast[a].Side != r.cast[b].Side
}

func (r *reader) attack(who, target int) {
	r.cast[who].target, r.cast[who].attackedIn = target, r.round
}

// threatened is whom a unit has attacked in this round or the last, or else the wounded prey that it is hunting.
func (r *reader) threatened(who int) int {
	switch c := &r.cast[who]; {
	case c.target != nobody && r.round <= c.attackedIn+1:
		return c.target
	case c.prey != nobody && r.cast[c.prey].hurt:
		return c.prey
	}
	return nobody
}

// foil notes that an enemy has been stopped, which saves whomever else it was after.
func (r *reader) foil(enemy, by int) {
	friend := r.threatened(enemy)
	r.cast[enemy].target, r.cast[enemy].prey = nobody, nobody
	if r.opposed(enemy, by) && r.opposed(enemy, friend) && friend != by && !r.cast[friend].out {
		r.note(Saved, friend, by)
		r.moments[len(r.moments)-1].From = r.actor(enemy)
	}
}

// putOut notes a unit's end, once.
func (r *reader) putOut(kind Kind, who, by int) {
	if !r.cast[who].out {
		r.cast[who].out = true
		r.note(kind, who, by)
		r.foil(who, by)
	}
}
