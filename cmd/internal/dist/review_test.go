package dist

import (
	"testing"
	"time"

	"sabreandbullet/assets"
	"sabreandbullet/rules/generator"
	"sabreandbullet/rules/match"
	"sabreandbullet/rules/mission"
)

// usualBattle is the file of a generated mission of middling danger, as the veteran played it for the player.
func usualBattle(game mission.Game, seed int64) []byte {
	missions := must(generator.Read(assets.Data, must(mission.ReadCatalogue(assets.Data))))
	m := must(match.New(must(missions.Generate(generator.Request{Game: game, Seed: seed, Danger: 2})).Mission))
	for turn, going := m.Due(); going; turn, going = m.Due() {
		level := turn.Commander
		if !turn.Computer {
			level = mission.Veteran
		}
		must(m.Play(m.ThinkAs(level).Move()))
	}
	return must(m.Saving(time.Time{})())
}

// BenchmarkReview times five battles of the benchmark in rules/review, from the button to the last card's picture.
func BenchmarkReview(b *testing.B) {
	for _, game := range []mission.Game{mission.Dogfight, mission.Pursuit} {
		b.Run(string(game), func(b *testing.B) {
			page := measuredTab(b, thisSite().handler())
			page.visit()
			page.waitForGame()
			var reviews, lengths []instant
			for seed := range int64(5) {
				tasks := page.review(usualBattle(game, seed+1))
				reviews = append(reviews, tasks[len(tasks)-1].end.since(tasks[0].begin))
				for _, t := range tasks {
					lengths = append(lengths, t.length())
				}
			}
			report("review", "%s: %s", game, spread(reviews))
			report("review", "%s, tasks: %s", game, spread(lengths))
		})
	}
}

// review opens a battle's file and its review, and returns the tasks that the review took.
func (b *tab) review(file []byte) []task {
	b.drop("battle.sabre", string(file))
	button := b.reach("review")
	tasks := b.tasksDuring(func() {
		b.click(button)
		b.waitFor(`document.body.dataset.screen == "review/done"`)
	})
	b.press("back", "close")
	return tasks[marked(tasks, "review/working") : marked(tasks, "review/done")+1]
}
