package dogfight

import "sabreandbullet/rules/dice"

// resolver is the one implementation of what happens in a turn. It is written
// as a series of beats, and what one beat leaves for the next is kept in progress.
// In play a beat runs once; a forecast runs it in every world that is still
// possible, once for each class of outcome, and merges equal worlds afterwards.
type resolver struct {
	State
	progress
	chance       chance
	start        []Aircraft // as they were before the first beat
	plan         flight
	step         int  // index of the step being flown
	pose         Pose // the mover's, unless the turn is over
	attacker     int  // who caused the harm being settled, or nobody
	attackerSeat Seat
	met          []int   // the perils that the mover has flown into
	bursts       []burst // those that the shot in hand may be
	victors      []int   // who has made each kill, while recording
	recording    bool
	events       []Event
}

const nobody = -1

// progress is the part of a world that is not an aircraft.
type progress struct {
	spun        uint32 // by aircraft index
	due         due
	aimed       uint8 // the burst, while a shot is due
	raises      int8  // of the shot being settled
	shotTotal   int8  // its modifiers, while it has raises
	ramDice     int8
	holderFirst bool
	over        bool // the mover's turn has ended early
}

// due is what must come next in the harm being settled.
type due uint8

const (
	dueShot due = 1 << iota
	dueDamage
	dueControl
	dueSpin
	dueBlackout
)

// chance decides everything that the plan does not.
type chance interface {
	// each runs a beat about the mover and one other aircraft, unless the turn is over, and
	// reports whether any harm is left to settle. The beat may neither change nor depend
	// on the condition of any third aircraft, nor on parts of the two that it does not name.
	each(other int, movers, others part, beat func()) bool
	// follow is each for a beat that settles the harm which the one before it left. It is about
	// one of the two, and only the parts that it needs, unless it brings that one down or spins it.
	follow(who int, needs part, about topic, beat func())
	// meets announces a shot or a ram, and reports false if it is known to come to nothing.
	meets(e encounter) bool
	// collided announces that what a ram does to its target has been settled.
	collided(target int)
	// check is a check with its rerolls. Like roll, it may return any result between the same borders.
	check(t throw, b borders) int
	// roll may return any result that lies between the same borders as the true one.
	roll(t throw, b borders) dice.Result
	oppose(starter, other throw) (dice.Result, dice.Result)
	spendsLuck(t throw, offer Offer, odds float64) bool
}

// topic names a beat together with all that it depends on outside the world, so that a forecast
// can use what it did once again at the next shot.
type topic struct {
	beat       beatKind
	dice, with uint8
}

type beatKind uint8

const (
	onceOnly beatKind = iota
	damageBeat
	crewBeat
	controlBeat
	spinBeat
)

func topicOf(beat beatKind, count int, with bool) topic {
	if with {
		return topic{beat, uint8(count), 1}
	}
	return topic{beat, uint8(count), 0}
}

// borders are the results at which a roll's effect changes, rising; the rest are 0.
type borders [FatalWounds + 1]int

func newResolver(s State) *resolver {
	return &resolver{State: s.Clone(), start: s.Aircraft, attacker: nobody}
}

func (r *resolver) meets(encounter) bool { return true }
func (r *resolver) collided(int)         {}

// alone runs a beat about the mover and nobody else.
func (r *resolver) alone(needs part, beat func()) bool {
	return r.chance.each(r.Mover, needs, needs, beat)
}

// once is each for a single world.
func (r *resolver) once(beat func()) bool {
	if !r.over {
		beat()
	}
	return r.unsettled()
}

func (p *progress) unsettled() bool { return p.due != 0 || p.raises != 0 }

func (r *resolver) emit(who int, e Event) {
	if r.recording {
		e.Who = r.Aircraft[who].ID
		r.events = append(r.events, e)
	}
}

// changed emits an event with the aircraft's new condition.
func (r *resolver) changed(who int, e Event) {
	if r.recording {
		after := r.Aircraft[who].Condition
		e.After = &after
		r.emit(who, e)
	}
}

func (r *resolver) roll(t *throw, b borders, reroll bool) int {
	result := r.chance.roll(*t, b)
	if r.recording {
		roll := r.record(t, result)
		roll.Reroll = reroll
		if t.need > 0 {
			grade := t.grade(result.Value)
			roll.Success, roll.Raises = grade >= 0, max(grade, 0)
		}
	}
	return result.Value
}

func (r *resolver) record(t *throw, result dice.Result) *Roll {
	roll := &Roll{Check: r.describe(t), Dice: result.Dice, Value: result.Value, Total: result.Value + t.mods.sum()}
	r.emit(t.who, Event{Kind: Rolled, Roll: roll})
	return roll
}

// check makes a check, offering Luck for as long as it fails, and returns the best result.
func (r *resolver) check(t throw, b borders) int {
	value, lowest := r.roll(&t, b, false), t.lowest(0)
	for value < lowest && r.buys(&t, OfferReroll, t.chance()) {
		value = max(value, r.roll(&t, b, true))
	}
	return value
}

func (r *resolver) passes(t throw) bool {
	lowest := t.lowest(0)
	return r.chance.check(t, borders{lowest}) >= lowest
}

// buys offers a point of Luck, if there is one, and takes it if the answer is yes.
func (r *resolver) buys(t *throw, offer Offer, odds float64) bool {
	crewman := &r.Aircraft[t.who].Crew[t.seat]
	if crewman.Luck == 0 || !r.chance.spendsLuck(*t, offer, odds) {
		return false
	}
	crewman.Luck--
	r.changed(t.who, Event{Kind: LuckSpent, Seat: t.seat})
	return true
}

func winChance(starter, other *throw) float64 {
	return distOf(starter.pool).Beats(distOf(other.pool), starter.mods.sum()-other.mods.sum())
}

// wins makes an opposed check (A1.5). Whoever is losing may reroll with Luck.
func (r *resolver) wins(starter, other throw) bool {
	starter.need, other.need = 0, 0
	first, second := r.chance.oppose(starter, other)
	lead := starter.mods.sum() - other.mods.sum()
	won := first.Value+lead > second.Value
	if r.recording {
		odds := winChance(&starter, &other)
		r.recordOpposed(&starter, first, odds, won)
		r.recordOpposed(&other, second, 1-odds, !won)
	}
	for {
		loser, kept, winning := &starter, &first, second.Value-lead+1
		if won {
			loser, kept, winning = &other, &second, first.Value+lead
		}
		odds := distOf(loser.pool).AtLeast(winning)
		if !r.buys(loser, OfferReroll, odds) {
			return won
		}
		again := r.chance.roll(*loser, borders{winning})
		r.recordOpposed(loser, again, odds, again.Value >= winning).Reroll = true
		kept.Value = max(kept.Value, again.Value)
		won = first.Value+lead > second.Value
	}
}

func (r *resolver) recordOpposed(t *throw, result dice.Result, odds float64, won bool) *Roll {
	roll := r.record(t, result)
	roll.Opposed, roll.Chance, roll.Success = true, odds, won
	return roll
}
