package pursuit

import "sabreandbullet/rules/dice"

const (
	target     = 11
	botch      = -6
	lowestRoll = 2
	bestRoll   = 20
)

// Roll is a throw of 2d10. The zero Roll has not been thrown.
type Roll [2]int

// Sum is the total of both dice.
func (r Roll) Sum() int { return r[0] + r[1] }

// rollOf is a pair of faces with a given sum.
func rollOf(sum int) Roll { return Roll{sum / 2, sum - sum/2} }

// ways is in how many of 100 throws 2d10 makes a sum.
func ways(sum int) int { return max(10-abs(sum-target), 0) }

// waysAtLeast is in how many of 100 throws 2d10 makes a sum or more.
func waysAtLeast(sum int) int {
	if sum > target {
		n := max(bestRoll+1-sum, 0)
		return n * (n + 1) / 2
	}
	n := max(sum-lowestRoll, 0)
	return 100 - n*(n+1)/2
}

// ChanceOf is the chance to pass a test with so much skill and modifiers together.
func ChanceOf(bonus int) Chance { return percent(waysAtLeast(target - bonus)) }

// TestKind says what a test is for.
type TestKind string

// The kinds of test.
const (
	PilotingTest    TestKind = "piloting"
	StabilityTest   TestKind = "stability"
	ReliabilityTest TestKind = "reliability"
	AwarenessTest   TestKind = "awareness"
	ReflexTest      TestKind = "reflex"
	GunneryTest     TestKind = "gunnery"
	AttackTest      TestKind = "attack"
	ParryTest       TestKind = "parry"
	BlockTest       TestKind = "block"
	OvertakeTest    TestKind = "overtake"
	BreakAwayTest   TestKind = "break_away"
	HoldTest        TestKind = "hold"
	SpottingTest    TestKind = "spotting"
	CommandTest     TestKind = "command"
)

// Test is one test with all that explains it (P1.1).
type Test struct {
	Kind      TestKind   `json:"kind"`
	Roll      Roll       `json:"roll"`
	Skill     int        `json:"skill"`
	Modifiers []Modifier `json:"modifiers,omitempty"`
	// Modifier is the sum of the Modifiers.
	Modifier int `json:"modifier"`
	// Fresh is false when an earlier roll serves again (P3.2).
	Fresh bool `json:"fresh,omitempty"`
	// Reroll marks the test as it stands after a point of Luck.
	Reroll bool `json:"reroll,omitempty"`
}

// Margin is the total less 11.
func (t *Test) Margin() int { return t.Roll.Sum() + t.Skill + t.Modifier - target }

// Passed reports a margin of 0 or more.
func (t *Test) Passed() bool { return t.Margin() >= 0 }

// Botched reports a margin of -6 or worse.
func (t *Test) Botched() bool { return t.Margin() <= botch }

// Chance is the chance that a fresh roll passes.
func (t *Test) Chance() Chance { return ChanceOf(t.Skill + t.Modifier) }

func (c *car) newTally() tally { return tally{listing: c.round.recording} }

func newTest(kind TestKind, skill int, t tally) Test {
	return Test{Kind: kind, Skill: skill, Modifiers: t.list, Modifier: t.sum}
}

// throw rolls afresh for a test.
func (c *car) throw(t *Test) {
	t.Fresh = true
	if b := c.round.branches; b != nil {
		t.Roll = b.roll(target-t.Skill-t.Modifier, t.Kind == PilotingTest)
		return
	}
	result := c.round.roller(c.id).Roll(dice.Plain(2, dice.D10))
	t.Roll = rollOf(result.Value)
	if len(result.Dice) == len(t.Roll) {
		t.Roll = Roll{result.Dice[0].Faces[0], result.Dice[1].Faces[0]}
	}
}

// make rolls a test unless it has a roll already, and offers Luck if it fails.
func (c *car) make(t *Test) bool {
	if t.Roll == (Roll{}) {
		c.throw(t)
	}
	c.reportTest(t)
	if !t.Passed() {
		c.offerLuck(t, 0)
	}
	return t.Passed()
}

// offerLuck lets a driver who needs a better margin roll again and keep the
// better roll (P1.2).
func (c *car) offerLuck(t *Test, needed int) {
	if c.vehicle.Luck == 0 || c.round.branches != nil {
		return
	}
	chance := ChanceOf(t.Skill + t.Modifier - needed)
	if chance == 0 {
		return
	}
	failed := *t
	q := Question{
		Kind: LuckQuestion, Test: &failed, Deadly: t.Kind == StabilityTest && (!c.Class().Flies() || c.atGroundLevel()) || t.Kind == ReflexTest,
		Options: []Option{{Choice: Decline}, {Choice: SpendLuck, Chance: chance}},
	}
	if c.ask(q).Choice != SpendLuck {
		return
	}
	c.vehicle.Luck--
	c.throw(t)
	if t.Roll.Sum() < failed.Roll.Sum() {
		t.Roll = failed.Roll
	}
	t.Reroll = true
	c.reportChange(Event{Kind: LuckSpent})
	c.reportTest(t)
}

func (c *car) reportTest(t *Test) {
	if c.round.recording {
		made := *t
		c.report(Event{Kind: Tested, Test: &made, Private: t.Kind == AwarenessTest || t.Kind == ReflexTest})
	}
}

// opposedChance is the chance that a starter with one bonus passes his test
// and beats the margin of an opponent with another (P1.1, P6).
func opposedChance(starter, opponent int) Chance {
	count := 0
	for roll := max(target-starter, lowestRoll); roll <= bestRoll; roll++ {
		count += ways(roll) * (100 - waysAtLeast(roll+starter-opponent))
	}
	return Certain * Chance(count) / (100 * 100)
}
