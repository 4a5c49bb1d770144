package dogfight

import (
	"math"
	"slices"
	"testing"

	"sabreandbullet/rules/dice"
)

// hunt is a duel in which red is bound and has marked blue's wingman.
func hunt() State {
	s := duel(10)
	join(&s, "wing", Blue, Cell{100, 70}, North)
	s.Find("red").Bound, s.Find("red").Prey = true, "wing"
	return s
}

func TestABoundPilotAttacksOnlyHisPrey(t *testing.T) {
	s := duel(12)
	join(&s, "bandit", Red, Cell{100, 90}, North)
	refused(t, s, "F3 R F9 MARK:red", NotBound)
	s.Moving().Bound = true
	refused(t, s, "G:red F3 R F9", NotThePrey)
	s.Moving().Prey = "bandit"
	refused(t, s, "G:red F3 R F9", NotThePrey)
	refused(t, s, "F3 R F9 MARK:blue", NoSuchEnemy)
	same(t, "a Run on the prey", s.Judge(plan(t, "G:bandit F3 R F9")), nil)
	same(t, "Runs on another", len(s.Runs(Plan{}, "red", 3, Luck{})), 0)
	same(t, "the mark given", turn(t, s, "F3 R F9 mark:RED").State.Moving().Prey, "red")
	s.Moving().Prey, s.Find("bandit").At = "red", Cell{112, 85}
	same(t, "the mark left out", turn(t, s, "F3 R F9").State.Moving().Prey, "bandit")
}

func TestAHunterWhosePreyIsGoneMarksTheNearest(t *testing.T) {
	s := hunt()
	s.Find("wing").Status = Withdrawn
	result := turn(t, s, "F10")
	same(t, "red's prey", result.State.Find("red").Prey, "blue")
	same(t, "told", happened(result, "red", Marked), true)
}

func TestMarksChangeShots(t *testing.T) {
	modifier := func(s State) int {
		trace, err := s.Trace(plan(t, "F9 G:red F1"))
		if err != nil {
			t.Fatal(err)
		}
		return trace.Shots[0].Check.Modifier
	}
	s := hunt()
	same(t, "at one who hunts another", modifier(s), FixedBonus)
	s.Find("red").Prey = "blue"
	same(t, "at one's own hunter", modifier(s), 0)
	s.Moving().Bound, s.Moving().Prey = true, "red"
	same(t, "at one's prey", modifier(s), PreyBonus)
}

func TestAHurtHunterLosesHisPrey(t *testing.T) {
	lost := 0
	for seed := range uint64(200) {
		result := flyOut(t, hunt(), plan(t, "F6 G:red F3 G:red F1"), new(dice.New(seed)))
		red := result.State.Find("red")
		hurt := red.Wounds > 0 || happened(result, "red", Spun, Crashed)
		if hurt != (red.Prey == "") {
			t.Fatalf("seed %d: hurt %v, and the prey is %q", seed, hurt, red.Prey)
		}
		if hurt {
			lost++
		}
	}
	if lost < 50 || lost > 195 {
		t.Errorf("%d of 200 lost the prey", lost)
	}
}

func TestTheEngineHeatsAboveCruisingAndBoils(t *testing.T) {
	s := duel(20)
	begin := func(throttle Speed) (*Aircraft, bool) {
		s.Moving().Throttle = throttle
		promised := s.Moving().NextMP()
		result := s.Begin(0, dice.NewScript(), nil)
		s = result.State
		same(t, "the speed promised", s.Moving().Speed, promised)
		return s.Moving(), happened(result, "blue", EngineBoiled)
	}
	a, _ := begin(0)
	same(t, "heat without the option", a.Heat, 0)
	s.Sky.EngineHeat = true
	for range MaxHeat {
		a, _ = begin(0)
	}
	same(t, "heat", a.Heat, MaxHeat)
	same(t, "the most that a hot engine stands", a.FullThrottle(20), -4)
	a, boiled := begin(-4)
	same(t, "cruising", [3]any{a.Speed, a.Heat, boiled}, [3]any{Speed(16), MaxHeat - 1, false})
	begin(4)
	a, boiled = begin(-3)
	same(t, "pressing on", [3]any{a.Speed, a.Heat, boiled}, [3]any{Speed(10), MaxHeat - 1, true})
}

func TestLuckOnAPlanIsPaidAndAddsToItsChecks(t *testing.T) {
	s, staked := duel(10), "BR F3 G:red F1 LUCK"
	refused(t, s, staked, NoPlanLuck)
	s.Sky.PlanLuck = true
	refused(t, s, staked, NoLuckLeft)
	s.Moving().Crew[Pilot].Luck = 1
	result := turn(t, s, staked, 2, 1)
	same(t, "rolls", rollsOf(result), "blue piloting+2, blue shot+2")
	after := result.State.Moving()
	same(t, "afterwards", [2]any{after.Crew[Pilot].Luck, after.Staked}, [2]any{0, false})
	same(t, "the state that was given", s.Moving().Crew[Pilot].Luck, 1)
	whole, _ := s.ForecastTurn(0, plan(t, staked), Luck{})
	begun, _ := s.Forecast(plan(t, staked), Luck{})
	same(t, "a forecast from before the turn", alike(whole[0], begun[0]) && alike(whole[1], begun[1]), true)
}

func TestAChampionSurvivesATurnThatFindsHimUnhurt(t *testing.T) {
	s, run := duel(10), plan(t, "G:red F6 G:red F3 G!:red F1")
	s.Find("red").Champion = true
	forecast, _ := s.Forecast(run, Luck{})
	if red := forecast[1]; red.Down != 0 || red.Hurt < 0.3 {
		t.Errorf("unhurt, he is forecast %+v", red)
	}
	survived := 0
	for seed := range uint64(300) {
		result := flyOut(t, s, run, new(dice.New(seed)))
		same(t, "his status", result.State.Find("red").Status, Flying)
		if happened(result, "red", Survived) {
			survived++
		}
	}
	s.Find("red").Wounds = 1
	if forecast, _ = s.Forecast(run, Luck{}); forecast[1].Down < 0.1 || survived == 0 {
		t.Errorf("hurt, he is forecast %+v; unhurt, he was spared %d times", forecast[1], survived)
	}
}

func TestTheReplyComesOnlyFromThoseWhoMayAttack(t *testing.T) {
	s := hunt()
	s.Find("red").Heading = South
	reply := func(notation string) Reply {
		forecast, _ := s.Forecast(plan(t, notation), Luck{})
		r, err := s.Reply(plan(t, notation), forecast, Luck{})
		if err != nil {
			t.Fatal(err)
		}
		return r
	}
	same(t, "from one who hunts another", reply("F3 R F7").Hurt, 0)
	s.Find("red").Prey = "blue"
	quiet, firing := reply("F3 R F7"), reply("G:red F3 R F7")
	if quiet.Down <= 0 || quiet.Hurt <= firing.Hurt || !slices.Equal(quiet.By, []ID{"red"}) {
		t.Errorf("the reply is %+v, and after a shot %+v", quiet, firing)
	}
}

func meleeWithOptions(r *dice.Rand) State {
	s := melee(r)
	s.Sky.PlanLuck = true
	for i := range s.Aircraft {
		if a := &s.Aircraft[i]; a.Machine.Piloted() {
			a.Bound, a.Champion = r.IntN(3) > 0, r.IntN(2) == 0
			a.Wounds, a.Crew[Pilot].Wounds = r.IntN(2), 0
		}
	}
	return s.WithFirstMarks()
}

func TestTheForecastIsExactWithEveryOption(t *testing.T) {
	const trials = 1000
	near := func(seen int, chance float64) bool {
		return math.Abs(float64(seen)/trials-chance) <= 4.5*math.Sqrt(chance*max(1-chance, 0)/trials)+2.0/trials
	}
	for seed := range uint64(sample(30)) {
		r := dice.New(seed)
		s := meleeWithOptions(&r)
		p := anyPlan(s, &r)
		p.Luck = s.MayStake() == nil
		forecast, _ := s.Forecast(p, Luck{LuckWhenDeadly, LuckWhenDeadly})
		var hurt, down [4]int
		for range trials {
			result := flyOut(t, s, p, &r)
			for i, a := range result.State.Aircraft {
				if a.Wounds > s.Aircraft[i].Wounds || happened(result, a.ID, Spun, Crashed) {
					hurt[i]++
				}
				if a.Status == Down {
					down[i]++
				}
			}
		}
		for i, odds := range forecast {
			if !near(hurt[i], odds.Hurt) || !near(down[i], odds.Down) {
				t.Errorf("seed %d: %v: %d was forecast %+v, hurt %d times and downed %d", seed, p, i, odds, hurt[i], down[i])
			}
		}
	}
}

func TestMarksAndLuckInTheNotation(t *testing.T) {
	same(t, "written", plan(t, "luck F3 mark : red -2").String(), "F3 -2 MARK:red LUCK")
	for _, bad := range []string{"F3 MARK", "F3 MARK:a MARK:b", "F3 LUCK LUCK"} {
		if _, err := ParsePlan(bad); err == nil {
			t.Errorf("%q is read", bad)
		}
	}
}
