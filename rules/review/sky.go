package review

import (
	"slices"

	"sabreandbullet/rules/ai"
	"sabreandbullet/rules/battle"
	"sabreandbullet/rules/dogfight"
	"sabreandbullet/rules/mission"
)

// weighSky gives the figures that the battle screen shows for a plan.
func weighSky(view battle.View, order battle.Move, pause func()) figures {
	state := view.Sky.Pausing(pause)
	plan, err := dogfight.ParsePlan(order.Order)
	if err != nil {
		return figures{}
	}
	offer, err := ai.WeighSky(state, plan)
	if err != nil {
		return figures{}
	}
	attack, danger := Figure{Unit: string(offer.Target), Chance: offer.Hurt}, Figure{Chance: offer.Reply.Hurt}
	if len(offer.Reply.By) > 0 {
		danger.Unit = string(offer.Reply.By[0])
	}
	f := figures{friend: string(offer.Friend), of: map[Topic]Figure{
		Attack: attack, Danger: danger, Risk: {Chance: offer.Forecast[state.Mover].Hurt},
	}}
	if offer.Friend != "" {
		f.of[Cover] = attack
	}
	if place, has := errandOf(view.Sky); has {
		trace, _ := state.Trace(plan) // it has been judged
		f.of[Errand] = Figure{Distance: place.Distance(trace.End.At)}
	}
	return f
}

// errandOf is the place that a main objective sends the mover to.
func errandOf(view *battle.SkyView) (*mission.SkyPlace, bool) {
	for _, o := range view.Objectives {
		i := slices.IndexFunc(view.Places, func(p mission.SkyPlace) bool { return p.ID == o.Place })
		if i >= 0 && o.Status == battle.Open && !o.Optional && slices.Contains(o.Units, string(view.Moving().ID)) {
			return &view.Places[i], true
		}
	}
	return nil, false
}

func skyUpshots(view battle.View, side mission.Side, events battle.Events) (upshots []Upshot) {
	for _, e := range events.Sky {
		a := view.Sky.Find(e.Who)
		if a == nil {
			continue
		}
		unit, own := string(a.ID), a.Side == side
		switch {
		case e.Kind == dogfight.Crashed:
			upshots = append(upshots, befalls(unit, own, Lost, Downed))
		case e.Kind == dogfight.Spun:
			upshots = append(upshots, befalls(unit, own, Slipped, EnemySlipped))
		case (e.Kind == dogfight.Damaged || e.Kind == dogfight.CrewHit) && e.Wounds > 0:
			upshots = append(upshots, befalls(unit, own, Hurt, Hit))
		case e.Kind == dogfight.Fired && own:
			upshots = append(upshots, Upshot{Missed, string(e.Shot.Target)})
		case e.Kind == dogfight.Rammed && own:
			upshots = append(upshots, Upshot{Missed, string(e.Other)})
		}
	}
	return upshots
}

func nothingRolled(events battle.Events) bool {
	return !slices.ContainsFunc(events.Sky, func(e battle.SkyEvent) bool {
		return e.Kind == dogfight.Rolled || e.Kind == dogfight.RoundDealt
	})
}
