package review

import (
	"cmp"
	"math"
	"slices"

	"sabreandbullet/rules/battle"
	"sabreandbullet/rules/mission"
)

// Kind is the judgement on a turning point.
type Kind string

// The kinds. An order is sound if it is about as good as the ace's.
const (
	BetterThanAce Kind = "better_than_ace"
	WellPlayed    Kind = "well_played" // sound
	Unlucky       Kind = "unlucky"     // sound or better, and the dice were bad
	Lucky         Kind = "lucky"       // sound, and the dice were good
	Outguessed    Kind = "outguessed"  // sound, and the enemy's secret orders spoilt it
	Mistake       Kind = "mistake"
	GotAway       Kind = "got_away" // a mistake that the dice made good
)

// Point is a turning point. Its Swing is that of the whole turn, or on the road of the whole round.
type Point struct {
	Swing
	// Move is the order's index among the record's steps, and Last that of the last step that came of it.
	Move, Last int
	// From counts the moves before the turn or round, for trying it again.
	From int
	Unit string
	// View is what the side could see when it gave the order.
	View        battle.View
	Played, Ace battle.Move
	Same        bool
	// Edge is the chance that the order gained over the ace's, or lost if negative.
	Edge   float64
	Kind   Kind
	Why    Why
	Upshot Upshot
}

const (
	mostPoints = 3
	// secondLooks is how many of a side's bouts are judged again. Only those can be its turning points.
	secondLooks = 4
	// margin is the least difference that counts as one. It is about twice the error of a second look.
	margin = 0.03
	// A lesson is worth more than the dice's doing, or than what anybody would have done.
	fortuneWeight, soundWeight = 0.35, 0.6
	// repeatWeight is what is left of a point's weight once another of its kind has been picked.
	repeatWeight = 0.5
)

// candidate is the order that a bout would be shown for.
type candidate struct {
	bout   *bout
	order  int
	swing  Swing
	kind   Kind
	weight float64
}

// candidates has one for each bout in which a side gave an order. If it has a player, only his units count.
func (r *Review) candidates(side mission.Side) (all []candidate) {
	led := r.record.Mission.Commander(side) == mission.Human
	for _, b := range r.bouts {
		c, most := candidate{bout: b}, -1.0
		for i, t := range b.turns[:len(b.advice)] {
			own := t.Side == side && (!led || r.units[t.Unit].Commander == mission.Human)
			if own && b.limit == Whole && math.Abs(t.edge()) > most {
				c.order, most = i, math.Abs(t.edge())
			}
		}
		if most >= 0 {
			c.swing = swingOf(b.turns, side)
			c.kind, c.weight = kindOf(b.turns[c.order].edge(), b.merit(side), c.swing)
			all = append(all, c)
		}
	}
	return all
}

// merit is what a side's orders gained in a bout, less what anybody's would have.
func (b *bout) merit(side mission.Side) (sum float64) {
	for i, v := range b.verdicts {
		if b.turns[i].Side == side {
			sum += gain(v.merit, side)
		}
	}
	return sum
}

// kindOf judges an order, and weighs how much it is worth showing. Praise and blame weigh alike.
func kindOf(edge, merit float64, s Swing) (Kind, float64) {
	switch {
	case edge <= -margin && s.Dice > -edge && s.After > s.Before:
		return GotAway, -edge
	case edge <= -margin:
		return Mistake, -edge
	case edge >= margin && s.Dice < -edge && s.After < s.Before:
		return Unlucky, max(edge, -fortuneWeight*s.Dice)
	case edge >= margin:
		return BetterThanAce, edge
	case s.Enemy <= -margin && s.Enemy < s.Dice && s.After < s.Before:
		return Outguessed, -fortuneWeight * s.Enemy
	case s.Dice <= -margin && s.After < s.Before:
		return Unlucky, -fortuneWeight * s.Dice
	case s.Dice >= margin && fortuneWeight*s.Dice > soundWeight*merit:
		return Lucky, fortuneWeight * s.Dice
	}
	return WellPlayed, soundWeight * (merit + min(edge, 0))
}

// pick takes so many of the weightiest candidates, and prefers kinds that it has not yet taken.
func pick(all []candidate, count int) (picked []candidate) {
	for len(picked) < count && len(all) > 0 {
		best := slices.MaxFunc(all, func(a, b candidate) int { return cmp.Compare(a.weight, b.weight) })
		picked, all = append(picked, best), slices.DeleteFunc(all, func(c candidate) bool { return c.bout == best.bout })
		for i := range all {
			if all[i].kind == best.kind && all[i].weight > 0 {
				all[i].weight *= repeatWeight
			}
		}
	}
	return picked
}

// lookAgain judges more closely the likeliest turning point of a side that has had only one look.
func (r *Review) lookAgain(side mission.Side) {
	for _, c := range pick(r.candidates(side), secondLooks) {
		if !c.bout.sure[side] {
			c.bout.sure[side] = true
			r.judge(c.bout, secondLook, only(side))
			return
		}
	}
}

func (r *Review) turningPoints(side mission.Side) (points []Point) {
	sure := slices.DeleteFunc(r.candidates(side), func(c candidate) bool { return !c.bout.sure[side] })
	for _, c := range pick(sure, mostPoints) {
		// The bout has been judged from there.
		if b, err := r.standing(c.bout.from); err == nil {
			points = append(points, r.point(c, side, b.Seen(side)))
		}
	}
	slices.SortFunc(points, func(a, b Point) int { return cmp.Compare(a.Move, b.Move) })
	return points
}

func (r *Review) point(c candidate, side mission.Side, view battle.View) Point {
	t, g := c.bout.turns[c.order], games.Of(r.record.Mission.Game)
	p := Point{
		Swing: c.swing, Move: t.Move, Last: c.bout.last, From: c.bout.from, Unit: t.Unit, View: view,
		Played: r.record.Steps[t.Move].Move, Ace: c.bout.advice[c.order], Edge: t.edge(), Kind: c.kind,
	}
	p.Same = p.Played == p.Ace
	var upshots []Upshot
	for _, step := range r.record.Steps[c.bout.from+1 : c.bout.last+1] {
		upshots = append(upshots, g.upshots(view, side, battle.Events(step.Events))...)
	}
	p.Upshot = chief(upshots, p.Dice >= 0)
	played := g.weigh(view, p.Played, r.pause)
	ace := played
	if !p.Same {
		ace = g.weigh(view, p.Ace, r.pause)
	}
	p.Why = why(&p, played, ace)
	return p
}
