package dogfight

import (
	"slices"
	"testing"

	"sabreandbullet/rules/contact"
	"sabreandbullet/rules/dice"
)

func teach(a *Aircraft, talents ...Talent) {
	a.Skill = NewSkill(talents...)
	a.Machine = a.Skill.fit(a.Machine)
}

func knack(k Knack) Talent { return Talent{ID: knackNames[k], Knacks: []Knack{k}} }

// talentedMelee is a melee in which, every other time, the pilots have learnt much.
func talentedMelee(r *dice.Rand) State {
	s := melee(r)
	if r.IntN(2) == 0 {
		teachAtRandom(&s, r)
	}
	return s
}

// teachAtRandom gives every pilot about half of all that talents can do, and the enemies a prey.
func teachAtRandom(s *State, r *dice.Rand) {
	all := []Talent{
		{Maneuvers: []Feat{0, 4}, Flair: Flair{Sure: true}},
		{Maneuvers: []Feat{1, 2, 5}, Flair: Flair{AnySpeed: true}},
		{Bonuses: Bonuses{Held: 2, Strafe: 2, Reach: 2}},
		{Bonuses: Bonuses{Leads: 2, Baits: 2, Slips: 1}},
		{Bonuses: Bonuses{Covers: 2, Pincer: 2}},
	}
	for k := range knacks {
		all = append(all, knack(k))
	}
	for i := range s.Aircraft {
		a := &s.Aircraft[i]
		if !a.Machine.Piloted() {
			continue
		}
		teach(a, slices.DeleteFunc(slices.Clone(all), func(Talent) bool { return r.IntN(2) == 0 })...)
		if a.Side == Red {
			a.Bound, a.Prey = true, s.Aircraft[2*r.IntN(2)].ID
		}
	}
}

func told(t *testing.T, r Result, talent string) {
	t.Helper()
	if !slices.ContainsFunc(r.Events, func(e Event) bool { return e.Kind == TalentUsed && e.Talent == talent }) {
		t.Errorf("no event tells of %s", talent)
	}
}

// always is dice that give the same result for every roll of a kind: checks first, and then damage.
type always struct{ check, damage int }

func (a always) Roll(pool dice.Pool) dice.Result {
	switch {
	case !pool.Explodes:
		return dice.Result{Value: 1}
	case pool.Wild:
		return dice.Result{Value: a.check}
	}
	return dice.Result{Value: a.damage}
}

func flown(t *testing.T, s State, notation string, rolls always) Result {
	t.Helper()
	result, err := s.Begin(0, rolls, nil).State.Fly(plan(t, notation), rolls, nil)
	if err != nil {
		t.Fatal(err)
	}
	return result
}

func TestTalentsOpenPlansThatOthersAreRefused(t *testing.T) {
	cloud := contact.NewClouds(200, 200, []contact.Cloud{{At: [2]int{96, 92}, Size: [2]int{9, 4}}})
	aerobat := Talent{ID: "aerobat", Maneuvers: []Feat{2}, Flair: Flair{AnySpeed: true}}
	for _, c := range []struct {
		talent  Talent
		plan    string
		refusal Problem
		prepare func(*State)
	}{
		{knack(FiresUnsteady), "L G:red F14", AimUnsteady, func(s *State) {
			s.Sky.SteadyAim, s.Aircraft[0].Heading = true, NorthEast
		}},
		{knack(FiresAside), "F9 L G:red F5", OutsideSector, func(*State) {}},
		{knack(SeesInCloud), "G:red F14", HiddenByCloud, func(s *State) { s.Sky.Clouds = cloud }},
		{aerobat, "IM F8", NeedsSpeed, func(*State) {}},
	} {
		s := duel(14)
		c.prepare(&s)
		refused(t, s, c.plan, c.refusal)
		teach(&s.Aircraft[0], c.talent)
		told(t, flown(t, s, c.plan, always{check: 4}), c.talent.ID)
	}
}

func TestAShotAsideMustBeClose(t *testing.T) {
	s := duel(14)
	teach(&s.Aircraft[0], knack(FiresAside))
	refused(t, s, "F8 L G:red F6", OutsideSector)
}

func TestKnacksChangeWhatBefallsAPilot(t *testing.T) {
	flak := func(s *State) { s.Perils = []Peril{{Cause: CauseFlak, By: "red", At: Cell{100, 97}, Damage: 3}} }
	hunter := func(s *State) {
		join(s, "wing", Blue, Cell{50, 50}, North)
		s.Aircraft[1].Bound, s.Aircraft[1].Prey = true, "wing"
	}
	slow := func(s *State) { s.Aircraft[1].Speed = 5 }
	flying := func(s State) bool { return s.Aircraft[0].Status == Flying }
	for _, c := range []struct {
		knack   Knack
		plan    string
		rolls   always
		prepare func(*State)
		holds   func(State) bool
	}{
		{DodgesPerils, "F14", always{4, 30}, flak, flying},
		{ShrugsOff, "F14", always{1, 10}, flak, flying},
		{PullsOut, "F14", always{1, 14}, flak, flying},
		{ScaresHunters, "G:red F14", always{1, 0}, hunter, func(s State) bool { return s.Aircraft[1].Prey == "" }},
		{HoldsAfterRun, "G:red F14", always{1, 0}, slow, func(s State) bool { return s.Aircraft[0].Hold.Any() }},
		{EarnsLuckByKills, "F9 G:red F5", always{4, 30}, slow, func(s State) bool { return s.Moving().Crew[0].Luck == 1 }},
		{RamsUnharmed, "F12 RAM:red F2", always{4, 30}, func(s *State) { s.Aircraft[1].Wounds = 1 }, flying},
	} {
		s := duel(14)
		c.prepare(&s)
		if c.holds(flown(t, s, c.plan, c.rolls).State) {
			t.Errorf("%s is not needed", knackNames[c.knack])
		}
		teach(&s.Aircraft[0], knack(c.knack))
		result := flown(t, s, c.plan, c.rolls)
		if !c.holds(result.State) {
			t.Errorf("%s did nothing: %s", knackNames[c.knack], rollsOf(result))
		}
		told(t, result, knackNames[c.knack])
	}
}

func TestHeldFireWithKnacksIsWiderAndCostsNoRun(t *testing.T) {
	s := duel(14)
	red := &s.Aircraft[1]
	red.Heading, red.Hold = SouthEast, HoldAll()
	same(t, "an ordinary holder", rollsOf(flown(t, s, "F3 L F11", always{1, 0})), "")
	wide := knack(HoldsWide)
	wide.Held = 2
	teach(red, wide, knack(HoldsAfterRun))
	result := flown(t, s, "F3 L F11", always{1, 0})
	same(t, "a wide holder", rollsOf(result), "red shot-2")
	told(t, result, wide.ID)
	same(t, "his Run", result.State.Begin(1, always{}, nil).State.Moving().Run, RunSoFar{})
}

func TestWingmenAddToEachOthersShotsWhileTheyAreNear(t *testing.T) {
	for name, c := range map[ModifierKind]struct {
		of      ID
		bonuses Bonuses
		value   int
	}{
		"leader": {"wing", Bonuses{Leads: 2}, 2}, "pincer": {"blue", Bonuses{Pincer: 2}, 2},
		"cover": {"bandit", Bonuses{Covers: 2}, -2},
	} {
		for x, want := range map[int]bool{100 + WingRange: true, 101 + WingRange: false} {
			s := duel(14)
			join(&s, "wing", Blue, Cell{x, 94}, North)
			join(&s, "bandit", Red, Cell{x, 90}, North)
			teach(s.Find(c.of), Talent{Bonuses: c.bonuses})
			trace, _ := s.Trace(plan(t, "G:red F14"))
			same(t, string(name), slices.Contains(trace.Shots[0].Check.Modifiers, Modifier{name, c.value}), want)
		}
	}
}

func TestBaitSpoilsHisHuntersAimAndHelpsHisFriends(t *testing.T) {
	s := duel(14)
	teach(join(&s, "wing", Blue, Cell{50, 50}, North), Talent{Bonuses: Bonuses{Baits: 2, Slips: 1}})
	blue, red, wing := s.Find("blue"), s.Find("red"), s.Find("wing")
	red.Bound, red.Prey = true, "wing"
	same(t, "the hunter's shot", s.Support(red, Pilot, wing), PreyBonus-1)
	same(t, "the friend's", s.Support(blue, Pilot, red), FixedBonus+2)
}
