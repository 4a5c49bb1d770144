package referee

import (
	"strings"
	"testing"

	"sabreandbullet/rules/pursuit"
)

func TestRoadDecisionsAreWritten(t *testing.T) {
	code, out, errs := call("balance", "--part", "decisions", "--game", "pursuit", "--games", "1")
	if code != 0 || !strings.Contains(out, "| chases that the pursuer wins | 35 to 65% |") {
		t.Errorf("exit %d: %s%s", code, out, errs)
	}
}

func TestRoundsOnTheRoadAreChoices(t *testing.T) {
	needsFullRun(t)
	// The slack is the 95% interval of a share of 300 games.
	const slack = 0.055
	d := roadFigures[balanceReport](t, "balance --part decisions --game pursuit --games 300").RoadDecisions
	if d.Trades < 0.7 || max(d.NeverPushing, d.AlwaysPushing) > 0.35+slack {
		t.Errorf("paces or Heat are no choice: %+v", d)
	}
	if d.Late < 0.6 || d.Caught < 0.35-slack || d.Caught > 0.65+slack {
		t.Errorf("chases are one-sided: %+v", d)
	}
	for _, preset := range pursuit.Presets() {
		if d.Picks[preset] < 0.15 || d.Picks[preset] > 0.55 {
			t.Errorf("%s is picked %v of the time", preset, d.Picks[preset])
		}
	}
	// The bolder habits miss this target: see docs/road-balance.md.
	if d.Habits[pursuit.Safe] > 0.4 {
		t.Errorf("Safe throughout wins %v", d.Habits[pursuit.Safe])
	}
	for _, kind := range pursuit.Contests() {
		if d.Contests[kind] < 0.08 {
			t.Errorf("%s is only %v of the contests", kind, d.Contests[kind])
		}
	}
}
