package campaign

import (
	"os"
	"slices"
	"testing"

	"sabreandbullet/rules/mission"
)

// TestWinRatesFallFromChapterToChapter gives the table in docs/campaign.md when it is run whole.
func TestWinRatesFallFromChapterToChapter(t *testing.T) {
	games, slack := 3, 30
	if os.Getenv("SABRE_FULL") != "" {
		games, slack = 100, 7
	}
	rate := func(id OperationID) int {
		wins, rounds := 0, 0
		for seed := range games {
			b := playOut(alone(id, 1000+seed), mission.Veteran)
			if rounds += b.Round(); won(b) {
				wins++
			}
		}
		t.Logf("%s: %d%%, %.1f rounds", id, 100*wins/games, float64(rounds)/float64(games))
		return 100 * wins / games
	}
	for i, want := range []int{90, 75, 60, 45} {
		ids, sum := slices.Concat(war.Chapters[i].Steps...), 0
		for _, id := range ids {
			sum += rate(id)
		}
		if mean := sum / len(ids); mean < want-slack || mean > want+slack {
			t.Errorf("chapter %d is won %d%% of the time, want about %d%%", i+1, mean, want)
		}
	}
	if rate(war.Rescues[0])+rate(war.Rescues[1])+rate(war.Rescues[2]) < 3*(60-slack) {
		t.Error("too few rescues succeed")
	}
}
