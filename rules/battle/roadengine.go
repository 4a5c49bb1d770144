package battle

import (
	"slices"

	"sabreandbullet/rules/mission"
	"sabreandbullet/rules/pursuit"
)

// Next is the decision that is due. It reports false once the battle is over.
func (b *Road) Next() (Turn, bool) {
	side, id, going := b.Due()
	if !going {
		return Turn{}, false
	}
	turn := Turn{Unit: b.state.Entrants[id].Name, Side: side, Commander: b.mission.Commander(side)}
	q := b.paused.Question
	turn.Interrupts = q != nil
	turn.Plans = q == nil || q.Kind == pursuit.ReplanQuestion
	turn.Secret = turn.Plans || q.Kind == pursuit.ReflexQuestion
	if q != nil && q.Kind == pursuit.LuckQuestion {
		turn.Luck = &LuckOffer{Deadly: q.Deadly, Decline: RoadAnswer(pursuit.Answer{Choice: pursuit.Decline})}
	}
	if q != nil {
		if answer, sure := q.Obvious(); sure {
			turn.Obvious = new(RoadAnswer(answer))
		}
	}
	return turn, true
}

// Make is [Road.Play] for an [Engine].
func (b *Road) Make(move Move) (Events, error) {
	events, err := b.Play(move)
	return Events{Road: events}, err
}

// Seen is [Road.View] for an [Engine].
func (b *Road) Seen(side mission.Side) View { return View{Road: new(b.View(side))} }

// Shared has only the hazards that both sides have seen, and no question.
func (b *Road) Shared() View {
	blue, red := b.View(mission.Blue), b.View(mission.Red)
	shared := RoadView{State: blue.State, Shown: blue.Shown}
	if shared.Options.Duels {
		shared.Temperaments = blue.Temperaments
	}
	shared.Hazards = slices.DeleteFunc(shared.Hazards, func(h pursuit.Hazard) bool {
		return !slices.ContainsFunc(red.Hazards, func(other pursuit.Hazard) bool { return other.Segment == h.Segment })
	})
	for i := range shared.Hazards {
		shared.Hazards[i].Seen = 0
	}
	for id := range shared.Vehicles {
		shared.Vehicles[id].Peril = pursuit.Peril{}
	}
	return View{Road: &shared}
}

// Results is [Road.Reports] for an [Engine].
func (b *Road) Results() Results { return Results{Road: b.Reports()} }

func (b *Road) concede(outcome Outcome, move Move) Events {
	b.outcome, b.moves = &outcome, append(b.moves, move)
	b.orders, b.given = make([]pursuit.Orders, len(b.orders)), [pursuit.MaxVehicles]bool{}
	// The round that was being planned counts as the last.
	b.state.Round++
	return Events{Road: b.end()}
}
