package editor

import (
	"io/fs"
	"strconv"
	"testing"

	"sabreandbullet/assets"
	"sabreandbullet/game/lang"
	"sabreandbullet/rules/draft"
	"sabreandbullet/rules/mission"
	"sabreandbullet/scenes/internal/ui"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// withEverything has a thing of each kind that its game has.
func withEverything(game mission.Game, c *mission.Catalogue) (d *draft.Draft, things []draft.Path) {
	d = must(draft.New(game, c, 1))
	for i, tool := range d.Tools() {
		at := draft.Point{X: float64(10 + 5*i), Y: 5}
		if game == mission.Pursuit {
			// Inside the loop.
			at = draft.Point{X: 480, Y: -60}
		}
		must(0, d.Add(tool, at))
		if d.Now().Playable == nil {
			d.Undo()
		} else {
			things = append(things, d.Picked)
		}
	}
	must(0, d.AddObjective(mission.Reach))
	must(0, d.AddTrigger())
	return d, append(things, "", draft.Objectives.Item(0), draft.Triggers.Item(0))
}

func TestEveryFieldAndChoiceHasItsWordsInEveryLanguage(t *testing.T) {
	c, seen := must(mission.ReadCatalogue(assets.Data)), map[draft.Thing]bool{}
	var frames []*ui.Frame
	for _, language := range lang.All() {
		frames = append(frames, &ui.Frame{Catalog: must(lang.Load(language))})
	}
	check := func(d *draft.Draft, things ...draft.Path) {
		s := &Scene{draft: d}
		s.board.Scene = s
		for _, d.Picked = range things {
			seen[d.Picked.Thing()] = true
			for _, field := range d.Form() {
				choices := d.Now().Choices(field, func() {})
				for _, f := range frames {
					s.checkWords(t, f, field, choices)
				}
			}
		}
	}
	for _, game := range []mission.Game{mission.Dogfight, mission.Pursuit} {
		d, things := withEverything(game, c)
		check(d, things...)
	}
	flown := must(draft.Open("", must(fs.ReadFile(assets.Data, "data/scenarios/raid.toml")), c))
	check(flown, "", "road.vehicle.0", "road.layout.road.0")
	for _, thing := range []draft.Thing{
		draft.Aircraft, draft.Target, draft.Cloud, draft.Place, draft.Vehicle, draft.Stretch, draft.Hazard,
		draft.SetPiece,
	} {
		if !seen[thing] {
			t.Errorf("no %s was checked", thing)
		}
	}
	for _, f := range frames {
		if missing := f.Missing(); len(missing) > 0 {
			t.Errorf("%s lacks %v", f.Language(), missing)
		}
	}
}

func (s *Scene) checkWords(t *testing.T, f *ui.Frame, field draft.Field, choices []string) {
	f.T(labelKey(f, field))
	if field.Input != draft.OneOf && field.Input != draft.SomeOf {
		return
	}
	for _, word := range choices {
		_, err := strconv.Atoi(word)
		if s.wording(f, field, word) == word && err != nil && field.Vocabulary != draft.PlaceNames {
			t.Errorf("%s: %s has no words for %q", f.Language(), field.Path, word)
		}
	}
}
