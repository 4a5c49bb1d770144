package battle

import (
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
	script  script

	// The snapshot from which the part of a turn in hand is resolved.
	state dogfight.State
	dice  dice.Rand
	swap  swap
	deck  dice.Deck
	turn  int // place in the round's order

	plan    *dogfight.Plan // nil during the checks that begin a turn
	answers []bool
	paused  dogfight.Result // how far that part has got, if it has a Question
}

// The kinds of event that a battle adds to those of the rules.
const (
	Noticed dogfight.EventKind = "notice" // Notice
	Ended   dogfight.EventKind = "ended"  // Outcome; the last event
)

// SkyEvent is something that happened in a dogfight.
type SkyEvent struct {
	dogfight.Event
	Outcome *Outcome `json:"outcome,omitempty"`
	Notice  *Notice  `json:"notice,omitempty"`
}

// SkyView is all that a side may know. A dogfight has no secrets but its dice.
type SkyView struct {
	dogfight.State
	Objectives Standings
	Places     []mission.SkyPlace
	Rounds     int // the last
	// Side must now answer the Question or, if that is nil, give the mover's plan.
	Side        mission.Side
	Commander   mission.Commander // of the unit that must decide
	Question    *dogfight.Question
	Temperament mission.Temperament // of the pilot who must decide
	Hunting     mission.Hunting     // likewise
	Flinches    bool                // that pilot goes home once he is beaten
}

// NewSky starts a dogfight mission and runs it to the first decision.
func NewSky(m *mission.Mission) (*Sky, []SkyEvent) {
	b := &Sky{mission: m, state: m.SkyState(), script: newScript(m), dice: dice.New(uint64(m.Seed), diceStream)}
	return b, b.run()
}

// Fly is the move that flies a plan.
func Fly(p dogfight.Plan) Move { return Move{Order: p.String()} }

// Play makes a move, runs on to the next decision, and returns the new events.
// After an error, such as a *dogfight.Illegal, nothing has changed.
func (b *Sky) Play(move Move) ([]SkyEvent, error) {
	if b.outcome != nil {
		return nil, errOver
	}
	if move.Answer == answerGiveUp {
		events, err := giveUp(b, move)
		return events.Sky, err
	}
	if move.RenewsDice() {
		return nil, renewDice(b, move, &b.dice, &b.moves)
	}
	unit, asked := string(b.decider().ID), b.paused.Question != nil
	switch {
	case move.Unit != "" && move.Unit != unit:
		return nil, errWrongMove
	case asked && move.Order == "" && (move.Answer == answerYes || move.Answer == answerNo):
		b.answers = append(b.answers, move.Answer == answerYes)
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
		return nil, errWrongMove
	}
	move.Unit = unit
	b.moves = append(b.moves, move)
	return b.run(), nil
}

// run is the turn loop.
func (b *Sky) run() (events []SkyEvent) {
	for b.outcome == nil {
		if b.turn == len(b.state.Order) {
			events = append(append(events, b.deal()...), b.settle()...)
			continue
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
		switch {
		case result.TurnOver:
			b.turn++
			events = append(events, b.settle()...)
		case b.state.Moving().Machine.Piloted():
			return events
		default:
			b.plan = new(b.state.Cruise())
		}
	}
	return events
}

// settle follows the mission between two turns, finds who is next, and sees whether it is over.
func (b *Sky) settle() []SkyEvent {
	events := b.follow(b.state.Round, false)
	for b.turn < len(b.state.Order) && b.state.Find(b.state.Order[b.turn].Who).Status != dogfight.Flying {
		b.turn++
	}
	roundOver := b.turn == len(b.state.Order)
	if roundOver {
		events = append(events, b.follow(b.state.Round, true)...)
	}
	if b.outcome = b.judge(roundOver); b.outcome == nil {
		return events
	}
	return append(events, b.end()...)
}

// end closes the objectives of a battle that has its outcome.
func (b *Sky) end() (events []SkyEvent) {
	for _, n := range b.script.close(b.outcome) {
		events = append(events, noticed(n))
	}
	return append(events, SkyEvent{Event: dogfight.Event{Kind: Ended}, Outcome: new(*b.outcome)})
}

// deal begins a round: triggers, reinforcements, cards and flak.
func (b *Sky) deal() []SkyEvent {
	events := append(b.follow(b.state.Round+1, false), b.reinforce()...)
	var draws []dogfight.Draw
	for _, a := range b.state.Aircraft {
		if a.Status == dogfight.Flying && a.Machine.Moves() {
			draws = append(draws, dogfight.Draw{Who: a.ID})
		}
	}
	for i, card := range b.deck.Deal(&b.dice, len(draws)) {
		draws[i].Card = card
	}
	b.state, b.turn = b.state.NextRound(draws).LayPerils(&b.dice), 0
	dealt := dogfight.Event{Kind: dogfight.RoundDealt, Round: b.state.Round, Order: slices.Clone(b.state.Order), Perils: b.state.Perils}
	return append(events, SkyEvent{Event: dealt})
}

// resolve runs the part in hand from its snapshot. The dice move on only once it is complete.
func (b *Sky) resolve() (result dogfight.Result) {
	rolling := cup{dice: b.dice, swap: b.swap}
	if b.plan == nil {
		result = b.state.Begin(b.state.Index(b.state.Order[b.turn].Who), &rolling, b.answers)
	} else {
		result, _ = b.state.Fly(*b.plan, &rolling, b.answers) // Play has judged the plan
	}
	if result.Question == nil {
		b.dice, b.swap = rolling.dice, swap{}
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

// View is the battle as it stands. It is the caller's to keep, but Places are the mission's.
func (b *Sky) View() SkyView {
	unit, _ := b.mission.Sky.Unit(b.decider().ID)
	view := SkyView{
		State: b.now().Clone(), Objectives: b.Objectives(), Places: b.mission.Sky.Places, Rounds: b.mission.Sky.Rounds,
		Side: unit.Side, Commander: b.mission.CommanderOf(unit),
		Temperament: b.mission.Temperament(unit.Side, unit.Pilot, unit.Temperament),
		Hunting:     b.mission.Hunting(unit), Flinches: b.mission.Flinches(unit),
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
		Notices []Notice `json:",omitempty"`
	}{b.now(), b.dice, b.deck, b.plan, b.answers, b.outcome, b.script.notices})
}
