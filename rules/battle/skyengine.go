package battle

import "sabreandbullet/rules/mission"

// Next is the decision that is due. It reports false once the battle is over.
func (b *Sky) Next() (Turn, bool) {
	if b.outcome != nil {
		return Turn{}, false
	}
	unit, _ := b.mission.Sky.Unit(b.decider().ID)
	turn := Turn{Unit: string(unit.ID), Side: unit.Side, Commander: b.mission.CommanderOf(unit), Plans: true}
	if q := b.paused.Question; q != nil {
		turn.Interrupts, turn.Plans = true, false
		turn.Luck = &LuckOffer{Deadly: q.Deadly, Decline: Answer(false)}
	}
	return turn, true
}

// Make is [Sky.Play] for an [Engine].
func (b *Sky) Make(move Move) (Events, error) {
	events, err := b.Play(move)
	return Events{Sky: events}, err
}

// Seen is the same for both sides.
func (b *Sky) Seen(mission.Side) View { return b.Shared() }

// Shared is the whole battle but its dice.
func (b *Sky) Shared() View { return View{Sky: new(b.View())} }

// Results is [Sky.Reports] for an [Engine].
func (b *Sky) Results() Results { return Results{Sky: b.Reports()} }

func (b *Sky) concede(outcome Outcome, move Move) Events {
	b.outcome, b.moves = &outcome, append(b.moves, move)
	return Events{Sky: b.end()}
}
