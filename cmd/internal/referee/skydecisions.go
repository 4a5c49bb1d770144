package referee

import (
	"cmp"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"
	"sync"

	"sabreandbullet/rules/ai"
	"sabreandbullet/rules/battle"
	"sabreandbullet/rules/dogfight"
	"sabreandbullet/rules/mission"
)

// skyDecisions shows whether a turn in the air is a choice. Wins are shares of decided games, and the rest of plans.
type skyDecisions struct {
	Free        float64                     `json:"free"`        // wins of the ace
	Blind       float64                     `json:"blind"`       // of one that ignores marks
	Held        float64                     `json:"held"`        // of one held to the offers
	Habit       float64                     `json:"habit"`       // of the best habit
	HabitKind   ai.SkyOfferKind             `json:"habit_kind"`  // which that is
	FlatOut     float64                     `json:"flat_out"`    // of one that never eases off, on equal terms
	Picks       map[ai.SkyOfferKind]float64 `json:"picks"`       // by the ace held to the offers
	HoldsBack   float64                     `json:"holds_back"`  // the free ace orders less than full throttle
	SpendsLuck  float64                     `json:"spends_luck"` // it puts Luck on the plan
	Maneuvering map[string]float64          `json:"maneuvering"` // four a side
}

// skyKinds are the offers that a skirmish can have.
var skyKinds = []ai.SkyOfferKind{ai.OfferShot, ai.OfferCover, ai.OfferSetUp, ai.OfferSafe}

var maneuverNames = map[dogfight.StepKind]string{
	dogfight.SteepLeft: "steep turn", dogfight.SteepRight: "steep turn",
	dogfight.CombatLeft: "combat turn", dogfight.CombatRight: "combat turn", dogfight.Immelmann: "Immelmann",
	dogfight.SplitS: "Split-S", dogfight.BarrelRoll: "barrel roll", dogfight.Loop: "loop",
}

// flying is a way to choose a plan. Only one that takes an offer gives a kind.
type flying func(view battle.SkyView) (dogfight.Plan, ai.SkyOfferKind)

func flyFreely(view battle.SkyView) (dogfight.Plan, ai.SkyOfferKind) {
	return ai.ThinkSky(view, mission.Ace, 0).Plan(), ""
}

// flyBlind is the ace in a view that shows the enemy unbound.
func flyBlind(view battle.SkyView) (dogfight.Plan, ai.SkyOfferKind) {
	view.State = view.Clone()
	for i := range view.Aircraft {
		if a := &view.Aircraft[i]; a.Side != view.Side {
			a.Profile = new(*a.Profile)
			a.Bound, a.Prey = false, ""
		}
	}
	return flyFreely(view)
}

func flyFlatOut(view battle.SkyView) (dogfight.Plan, ai.SkyOfferKind) {
	plan, _ := flyFreely(view)
	plan.Throttle = view.Moving().Machine.Acceleration
	return plan, ""
}

// flyOffer takes the offer that it likes, or else the first. It puts Luck on it as the ace would.
func flyOffer(likes func(ai.SkyOffer) bool) flying {
	return func(view battle.SkyView) (dogfight.Plan, ai.SkyOfferKind) {
		offers := ai.AdviseSky(view).Offers()
		taken := offers[max(slices.IndexFunc(offers, likes), 0)]
		taken.Plan.Luck = taken.WorthLuck
		return taken.Plan, taken.Kind
	}
}

// skyTrial is some games of one way of flying against the ace, and what was seen in them.
type skyTrial struct {
	fly   flying
	size  int
	equal bool // both sides are bound, and it flies each in turn; otherwise it has a player's seat

	sync.Mutex
	games, wins, losses     int
	plans, heldBack, staked int
	picks                   map[ai.SkyOfferKind]int
	maneuvers               map[string]int
}

func newSkyTrial(fly flying, size int) *skyTrial {
	return &skyTrial{fly: fly, size: size, picks: map[ai.SkyOfferKind]int{}, maneuvers: map[string]int{}}
}

func (t *skyTrial) share() float64 { return shareOf(t.wins, t.wins+t.losses) }

func shareOf(part, whole int) float64 { return rounded(float64(part)/float64(max(whole, 1)), 3) }

// playUntil plays on to so many games. Every trial has the same seeds.
func (t *skyTrial) playUntil(b *balance, games int) error {
	first := t.games
	t.games = games
	_, err := playAll(games-first, newProgress(b.stderr, games-first), func(number int) (played, error) {
		return played{}, t.play(b, first+number)
	})
	return err
}

func (t *skyTrial) play(b *balance, game int) error {
	setup, side := b.catalogue.DefaultSkySetup(t.size), mission.Blue
	setup.Tactics, setup.Commanders = true, [2]mission.Commander{mission.Human, mission.Ace}
	if t.equal {
		setup.Commanders[mission.Blue], side, game = mission.Ace, mission.Side(game%2), game/2
	}
	setup.Seed = gameSeed(b.seed, game)
	m, err := b.catalogue.SkySkirmish(setup)
	if err != nil {
		return err
	}
	sky, _ := battle.NewSky(m)
	for turn, going := sky.Next(); going; turn, going = sky.Next() {
		if _, err := sky.Play(t.move(sky, turn.Side == side && turn.Plans)); err != nil {
			return fmt.Errorf("the computer's move failed in the game with seed %d: %w", m.Seed, err)
		}
	}
	t.Lock()
	defer t.Unlock()
	switch outcome, _ := sky.Outcome(); {
	case outcome.Draw:
	case outcome.Winner == side:
		t.wins++
	default:
		t.losses++
	}
	return nil
}

func (t *skyTrial) move(sky *battle.Sky, onTrial bool) battle.Move {
	if !onTrial {
		return ai.Think(sky, mission.Ace).Move()
	}
	view := sky.View()
	plan, kind := t.fly(view)
	t.note(view, plan, kind)
	return battle.Fly(plan)
}

func (t *skyTrial) note(view battle.SkyView, plan dogfight.Plan, kind ai.SkyOfferKind) {
	options, _ := view.Options(plan) // an illegal plan fails when it is played
	t.Lock()
	defer t.Unlock()
	t.plans++
	t.picks[kind]++
	if plan.Throttle < options.MaxThrottle {
		t.heldBack++
	}
	if plan.Luck {
		t.staked++
	}
	flown := map[string]bool{}
	for _, step := range plan.Steps {
		flown[maneuverNames[step.Kind]] = true
	}
	for name := range flown {
		t.maneuvers[name]++
	}
}

// bestHabit tries always taking each kind of offer on a quarter of the games, and the best on them all.
func (b *balance) bestHabit() (*skyTrial, ai.SkyOfferKind, error) {
	var best *skyTrial
	var bestKind ai.SkyOfferKind
	for _, kind := range skyKinds {
		habit := newSkyTrial(flyOffer(func(o ai.SkyOffer) bool { return o.Kind == kind }), 3)
		if err := habit.playUntil(b, (b.games+3)/4); err != nil {
			return nil, "", err
		}
		if best == nil || habit.share() > best.share() {
			best, bestKind = habit, kind
		}
	}
	return best, bestKind, best.playUntil(b, b.games)
}

func (b *balance) skyDecisions(r *balanceReport) error {
	free, blind, flatOut := newSkyTrial(flyFreely, 3), newSkyTrial(flyBlind, 3), newSkyTrial(flyFlatOut, 3)
	held, four := newSkyTrial(flyOffer(func(o ai.SkyOffer) bool { return o.Advised }), 3), newSkyTrial(flyFreely, 4)
	flatOut.equal = true
	for _, trial := range []*skyTrial{free, blind, held, flatOut} {
		if err := trial.playUntil(b, b.games); err != nil {
			return err
		}
	}
	if err := four.playUntil(b, (b.games+3)/4); err != nil {
		return err
	}
	habit, kind, err := b.bestHabit()
	if err != nil {
		return err
	}
	d := &skyDecisions{
		Free: free.share(), Blind: blind.share(), Held: held.share(), Habit: habit.share(), HabitKind: kind,
		FlatOut: flatOut.share(), HoldsBack: shareOf(free.heldBack, free.plans), SpendsLuck: shareOf(free.staked, free.plans),
		Picks: map[ai.SkyOfferKind]float64{}, Maneuvering: map[string]float64{},
	}
	for _, kind := range skyKinds {
		d.Picks[kind] = shareOf(held.picks[kind], held.plans)
	}
	for _, name := range maneuverNames {
		d.Maneuvering[name] = shareOf(four.maneuvers[name], four.plans)
	}
	r.SkyDecisions = d
	return nil
}

func (d *skyDecisions) write(w io.Writer) {
	versus := func(a, b float64) string {
		return fmt.Sprintf("%+.1f points: %.1f%% to %.1f%%", 100*(a-b), 100*a, 100*b)
	}
	writeTableHead(w, "in the air", "target", "measured")
	writeTableRow(w, "the offers that the ace picks", "none over 55%; three at least 15%", listShares(d.Picks))
	writeTableRow(w, "that ace, over the best habit (`"+string(d.HabitKind)+"`)", "+10 points", versus(d.Held, d.Habit))
	writeTableRow(w, "that ace, against one that may fly anything", "-8 points at worst", versus(d.Held, d.Free))
	writeTableRow(w, "the ace that reads marks, over one that ignores them", "+10 points", versus(d.Free, d.Blind))
	writeTableRow(w, "always flat out, against the ace on equal terms", "45% at most", percentCell(d.FlatOut))
	writeTableRow(w, "plans in which the ace holds speed back", "20%", percentCell(d.HoldsBack))
	writeTableRow(w, "plans with each maneuver, four a side", "2%", listShares(d.Maneuvering))
	writeTableRow(w, "plans on which the ace puts Luck", "", percentCell(d.SpendsLuck))
}

// listShares writes the greatest first.
func listShares[Name ~string](shares map[Name]float64) string {
	names := slices.Sorted(maps.Keys(shares))
	slices.SortStableFunc(names, func(a, b Name) int { return cmp.Compare(shares[b], shares[a]) })
	var cells []string
	for _, name := range names {
		cells = append(cells, fmt.Sprintf("%s %.1f%%", spaced(name), 100*shares[name]))
	}
	return strings.Join(cells, ", ")
}
