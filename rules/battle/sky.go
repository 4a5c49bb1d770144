package battle

import (
	"fmt"
	"slices"

	"sabreandbullet/rules/dice"
	"sabreandbullet/rules/dogfight"
	"sabreandbullet/rules/mission"
)

// Sky is a dogfight in progress. It always stands at a decision, or at its end.
type Sky struct {
	mission *mission.Mission
	moves   []Move
	outcome *Outcome
	record  skyRecord

	// The snapshot from which the part of a turn in hand is resolved.
	state dogfight.State
	dice  dice.Rand
	deck  dice.Deck
	turn  int // place in the round's order

	plan    *dogfight.Plan // nil during the checks that begin a turn
	answers []bool
	paused  dogfight.Result // how far that part has got, if it has a Question
}

// Ended is the kind of a battle's last event.
const Ended dogfight.EventKind = "ended"

// SkyEvent is something that happened in a dogfight. Only Ended has an Outcome.
type SkyEvent struct {
	dogfight.Event
	Outcome *Outcome `json:"outcome,omitempty"`
}

// SkyView is all that a side may know. A dogfight has no secrets but its dice.
type SkyView struct {
	dogfight.State
	Objective mission.SkyObjective
	// Side must now answer the Question or, if that is nil, give the mover's plan.
	Side        mission.Side
	Question    *dogfight.Question
	Temperament mission.Temperament // of the pilot who must decide
}

// NewSky starts a dogfight mission and runs it to the first decision.
func NewSky(m *mission.Mission) (*Sky, []SkyEvent) {
	b := &Sky{mission: m, state: m.SkyState(), dice: dice.New(uint64(m.Seed), diceStream)}
	return b, b.run()
}

// ResumeSky rebuilds a dogfight, and gives all its events so far.
func ResumeSky(m *mission.Mission, moves []Move) (*Sky, []SkyEvent, error) {
	b, events := NewSky(m)
	for i, move := range moves {
		more, err := b.Play(move)
		if err != nil {
			return nil, nil, fmt.Errorf("move %d: %w", i+1, err)
		}
		events = append(events, more...)
	}
	return b, events, nil
}

// Fly is the move that flies a plan.
func Fly(p dogfight.Plan) Move { return Move{Order: p.String()} }

// Play makes a move, runs on to the next decision, and returns the new events.
// After an error, such as a *dogfight.Illegal, nothing has changed.
func (b *Sky) Play(move Move) ([]SkyEvent, error) {
	if b.outcome != nil {
		return nil, ErrOver
	}
	unit, asked := string(b.decider().ID), b.paused.Question != nil
	switch {
	case move.Unit != "" && move.Unit != unit:
		return nil, ErrWrongMove
	case asked && move.Order == "" && (move.Answer == Yes || move.Answer == No):
		b.answers = append(b.answers, move.Answer == Yes)
	case !asked && move.Answer == "":
		plan, err := dogfight.ParsePlan(move.Order)
		if err != nil {
			return nil, err
		}
		if err := b.state.Judge(plan); err != nil {
			return nil, err
		}
		b.plan = &plan
	default:
		return nil, ErrWrongMove
	}
	move.Unit = unit
	b.moves = append(b.moves, move)
	return b.run(), nil
}

// run is the turn loop.
func (b *Sky) run() (events []SkyEvent) {
	for {
		if b.turn == len(b.state.Order) {
			events = append(events, b.deal())
		}
		result := b.resolve()
		for _, e := range result.Events[len(b.paused.Events):] {
			b.record.note(&b.state, &e)
			events = append(events, SkyEvent{Event: e})
		}
		if result.Question != nil {
			b.paused = result
			return events
		}
		b.state, b.plan, b.answers, b.paused = result.State, nil, nil, dogfight.Result{}
		if !result.TurnOver {
			return events
		}
		b.turn++
		for b.turn < len(b.state.Order) && b.state.Find(b.state.Order[b.turn].Who).Status != dogfight.Flying {
			b.turn++
		}
		if b.outcome = skyOutcome(&b.state, b.mission.Sky.Objective, b.turn == len(b.state.Order)); b.outcome != nil {
			outcome := *b.outcome
			return append(events, SkyEvent{dogfight.Event{Kind: Ended}, &outcome})
		}
	}
}

func (b *Sky) deal() SkyEvent {
	var draws []dogfight.Draw
	for _, a := range b.state.Aircraft {
		if a.Status == dogfight.Flying {
			draws = append(draws, dogfight.Draw{Who: a.ID})
		}
	}
	for i, card := range b.deck.Deal(&b.dice, len(draws)) {
		draws[i].Card = card
	}
	b.state, b.turn = b.state.NextRound(draws), 0
	return SkyEvent{Event: dogfight.Event{Kind: dogfight.RoundDealt, Round: b.state.Round, Order: slices.Clone(b.state.Order)}}
}

// resolve runs the part in hand from its snapshot. The dice move on only once it is complete.
func (b *Sky) resolve() (result dogfight.Result) {
	rolling := b.dice
	if b.plan == nil {
		result = b.state.Begin(b.state.Index(b.state.Order[b.turn].Who), &rolling, b.answers)
	} else {
		result, _ = b.state.Fly(*b.plan, &rolling, b.answers) // Play has judged the plan
	}
	if result.Question == nil {
		b.dice = rolling
	}
	return result
}

func (b *Sky) now() dogfight.State {
	if b.paused.Question != nil {
		return b.paused.State
	}
	return b.state
}

func (b *Sky) decider() *dogfight.Aircraft {
	if q := b.paused.Question; q != nil {
		return b.paused.State.Find(q.Who)
	}
	return b.state.Moving()
}

// View is the battle as it stands. It is the caller's to keep.
func (b *Sky) View() SkyView {
	unit, _ := b.mission.Sky.Unit(b.decider().ID)
	view := SkyView{
		State: b.now().Clone(), Objective: b.mission.Sky.Objective, Side: unit.Side,
		Temperament: b.mission.Temperament(unit.Side, unit.Pilot, unit.Temperament),
	}
	if q := b.paused.Question; q != nil {
		view.Question = new(*q)
	}
	return view
}

// ThinkingSeed seeds an opponent for the move that is due, the same after a reload.
func (b *Sky) ThinkingSeed() uint64 { return thinkingSeed(b.mission, len(b.moves)) }

// Mission is what the battle started from.
func (b *Sky) Mission() *mission.Mission { return b.mission }

// Moves lists the moves so far.
func (b *Sky) Moves() []Move { return slices.Clone(b.moves) }

// Round counts from 1.
func (b *Sky) Round() int { return b.state.Round }

// Outcome reports false while the battle goes on.
func (b *Sky) Outcome() (Outcome, bool) {
	if b.outcome == nil {
		return Outcome{}, false
	}
	return *b.outcome, true
}

// Hash identifies the whole state, dice included.
func (b *Sky) Hash() string {
	return hashOf(struct {
		State   dogfight.State
		Dice    dice.Rand
		Deck    dice.Deck
		Plan    *dogfight.Plan
		Answers []bool
		Outcome *Outcome
	}{b.now(), b.dice, b.deck, b.plan, b.answers, b.outcome})
}
