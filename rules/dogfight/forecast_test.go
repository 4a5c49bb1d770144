package dogfight

import (
	"math"
	"slices"
	"testing"

	"sabreandbullet/rules/contact"
	"sabreandbullet/rules/dice"
)

// onePath takes a forecast's classes of rolls through a whole turn, in one world that hides nothing.
type onePath struct{ *worlds }

func (p onePath) each(_ int, _, _ part, beat func()) bool    { return p.once(beat) }
func (p onePath) meets(encounter) bool                       { return true }
func (p onePath) collided(int)                               {}
func (p onePath) check(t throw, b borders) int               { return p.resolver.check(t, b) }
func (p onePath) follow(_ int, _ part, _ topic, beat func()) { p.once(beat) }

func (p onePath) spendsLuck(t throw, _ Offer, _ float64) bool { return p.policyOf(t.who).spends(t.why) }

func (p onePath) roll(t throw, b borders) dice.Result {
	if t.kind != HeadingRoll || t.who == p.Mover {
		return p.worlds.roll(t, b)
	}
	// A d8 has more classes than a fork, so it is thrown as three coins.
	value := 0
	for range 3 {
		value = 2*value + p.worlds.roll(throw{pool: dice.Plain(1, dice.D2)}, borders{2}).Value - 1
	}
	return dice.Result{Value: value + 1}
}

// sumOfPaths is a forecast made without merging any worlds, unless that takes too many paths.
func sumOfPaths(s State, p Plan, luck Luck, mostPaths int) (Forecast, bool) {
	w, sum := newWorlds(s, luck), make(Forecast, len(s.Aircraft))
	w.plan, _ = s.walk(p)
	w.chance = onePath{w}
	for range mostPaths {
		copy(w.Aircraft, s.Aircraft)
		w.progress, w.met, w.depth = progress{}, nil, 0
		w.fly(p.Steps)
		weight := 1.0
		for _, f := range w.trail {
			weight *= f.classes[f.taken].chance
		}
		for i, a := range w.Aircraft {
			if w.spun&(1<<i) != 0 {
				sum[i].Spin += weight
			}
			if w.spun&(1<<i) != 0 || a.Status == Down || a.Wounds > s.Aircraft[i].Wounds {
				sum[i].Hurt += weight
			}
			if was := &s.Aircraft[i]; a.Status == Down {
				sum[i].Down += weight
			} else {
				sum[i].Wounds += weight * float64(a.Wounds-was.Wounds)
				sum[i].PilotWounds += weight * float64(a.Crew[Pilot].Wounds-was.Crew[Pilot].Wounds)
				sum[i].LuckSpent += weight * float64(was.Crew[Pilot].Luck-a.Crew[Pilot].Luck)
			}
		}
		if !w.backtrack() {
			return sum, true
		}
	}
	return nil, false
}

func alike(a, b Odds) bool {
	return math.Abs(a.Spin-b.Spin)+math.Abs(a.Down-b.Down)+math.Abs(a.Wounds-b.Wounds)+
		math.Abs(a.Hurt-b.Hurt)+math.Abs(a.PilotWounds-b.PilotWounds)+math.Abs(a.LuckSpent-b.LuckSpent) < 1e-9
}

// A beat that looks at more than it says it needs fails here.
func TestTheForecastIsTheSumOfEveryPath(t *testing.T) {
	attacks := 0
	for seed := range uint64(sample(200)) {
		r := dice.New(seed)
		s := talentedMelee(&r)
		p, luck := anyPlan(s, &r), Luck{LuckPolicy(r.IntN(3)), LuckPolicy(r.IntN(3))}
		want, summed := sumOfPaths(s, p, luck, 2000)
		got, _ := s.Forecast(p, luck)
		for i := range want {
			if !alike(got[i], want[i]) {
				t.Errorf("seed %d: %v: %s was forecast %+v, and its paths add up to %+v", seed, p, s.Aircraft[i].ID, got[i], want[i])
			}
		}
		if summed && p.Target() != "" {
			attacks++
		}
	}
	if attacks < 15 {
		t.Errorf("only %d attacks were compared", attacks)
	}
}

func TestAForecastKnowsThatCablesFallWithTheirBalloon(t *testing.T) {
	s, run := duel(15), plan(t, "G:red F15")
	s.Aircraft[1].Machine = Machine{Class: Balloon, Toughness: 6, Hull: 1, Size: 2, Cables: Barrage{Radius: 2, Damage: 4}}
	s = s.LayPerils(nil)
	got, _ := s.Forecast(run, Luck{})
	cables := PerilOdds(&s.Perils[0], s.Moving(), NoLuck)
	if want := (1 - got[1].Down) * cables.Down; got[1].Down == 0 || math.Abs(got[0].Down-want) > 1e-9 {
		t.Errorf("the balloon goes down in %v, and the attacker in %v, not %v", got[1].Down, got[0].Down, want)
	}
}

func TestTheForecastOfATurnThatMayStallMeetsTheFireOnItsWay(t *testing.T) {
	s, ahead := duel(StallSpeed), plan(t, "F5")
	s.Aircraft[1].At.Y = 92
	addGunner(&s.Aircraft[1])
	flying, _ := s.ForecastTurn(0, ahead, Luck{})
	s.Aircraft[0].Speed--
	stalling, _ := s.ForecastTurn(0, ahead, Luck{})
	want := CheckChance(dice.Trait(dice.D8, true), 0, 0) * flying[0].Wounds
	if want == 0 || math.Abs(stalling[0].Wounds-want) > 1e-9 {
		t.Errorf("the gunner does %v wounds on average, not %v", stalling[0].Wounds, want)
	}
}

func TestTheThreatInCloudCountsAllThatTheShotWould(t *testing.T) {
	s := duel(15)
	s.Sky.Clouds = contact.NewClouds(200, 200, []contact.Cloud{{At: [2]int{96, 97}, Size: [2]int{9, 7}}})
	blue, red := &s.Aircraft[0], &s.Aircraft[1]
	blue.Machine.Size, red.Heading, red.Skill = -2, South, NewSkill(Talent{Bonuses: Bonuses{Close: 1}})
	threat := s.Threats(Luck{}).At(End{Pose: blue.Pose, Speed: blue.Speed, Rolling: true})
	blue.Rolling, s.Mover = true, 1
	if run, err := s.Forecast(plan(t, "F9 G!:blue"), Luck{}); err != nil || math.Abs(threat-run[0].Down) > 1e-9 {
		t.Errorf("the threat is %v, and the Run gives %+v; %v", threat, run, err)
	}
}

func TestTheForecastCountsTheSpinsThatEndOffTheMap(t *testing.T) {
	const trials = 4000
	corner, edge := duel(12), duel(12)
	corner.Aircraft[0].Pose = Pose{Cell{0, 0}, NorthWest, steadyCount}
	// A spin in the enemy's cell drifts out of it, unless the ram has brought the enemy down.
	edge.Aircraft[0].At, edge.Aircraft[1].At, edge.Aircraft[1].Heading = Cell{0, 100}, Cell{0, 94}, South
	for notation, s := range map[string]State{"CR F4": corner, "F6 RAM:red F6": edge} {
		p, r, left := plan(t, notation), dice.New(1), 0.0
		for range trials {
			if result := flyOut(t, s, p, &r); happened(result, "blue", Spun) && happened(result, "blue", HasWithdrawn) {
				left += 1.0 / trials
			}
		}
		forecast, _ := s.Forecast(p, Luck{})
		if chance := forecast[0].OffMap; chance == 0 || math.Abs(left-chance) > 4*math.Sqrt(chance/trials) {
			t.Errorf("%s was forecast to spin off the map in %v, and did in %v", notation, chance, left)
		}
	}
}

func TestPuttingTheTargetAsideChangesNoFigure(t *testing.T) {
	for policies := range LuckPolicy(9) {
		s, p, luck := ambush(2, 1), plan(t, "F6 G:red F3 G:red F3 RAM:red F6"), Luck{policies / 3, policies % 3}
		s.Sky.Width = 101 // a spin in red's cell drifts off the map, unless red is down
		with := func(asideFrom int) []float64 {
			w := newWorlds(s, luck)
			judged, _ := s.walk(p)
			w.asideFrom = asideFrom
			w.follows(judged, p.Steps)
			odds := w.tally()
			return append(figuresOf(odds), odds[0].OffMap, odds[0].Hurt, odds[1].Hurt)
		}
		always, never := with(0), with(math.MaxInt)
		if !slices.EqualFunc(always, never, func(a, b float64) bool { return math.Abs(a-b) < 1e-12 }) {
			t.Errorf("with %v the figures are %v, not %v", luck, always, never)
		}
	}
}

// With +7 every result but a 1 has a raise, and a 1 still misses.
func TestAShotThatCanHardlyMissStillMissesOnAOne(t *testing.T) {
	s := duel(15)
	blue, red := &s.Aircraft[0], &s.Aircraft[1]
	red.Machine.Toughness, red.Skill = 999, NewSkill(knack(PullsOut))
	shot, want := blue.Traits[Pilot].Piloting, 0.0
	for result := 2; result < 80; result++ {
		dist := dice.Trait(shot, true).Dist()
		raises := dice.Damage((result + 7 - checkTarget) / raiseStep)
		want += (dist.AtLeast(result) - dist.AtLeast(result+1)) * raises.Dist().AtLeast(red.Traits[Pilot].toughness())
	}
	if got := ShotOdds(blue, Pilot, red, 7, false, Luck{}).Stopped; math.Abs(got-want) > 1e-6 {
		t.Errorf("the pilot is hit in %v, not %v", got, want)
	}
}
