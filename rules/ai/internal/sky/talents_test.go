package sky

import (
	"slices"
	"testing"

	"sabreandbullet/rules/battle"
	"sabreandbullet/rules/dogfight"
	"sabreandbullet/rules/mission"
)

// taught is a skirmish of two a side against a bound enemy, in which blue's pilots have a talent.
func taught(t *testing.T, seed int, talent dogfight.Talent) *mission.Mission {
	m := tactical(t, seed, 2, mission.Human, mission.Veteran)
	for i := range m.Sky.Aircraft[:2] {
		m.Sky.Aircraft[i].Talents = []string{talent.ID}
	}
	return m
}

// acts reports whether an event of a game shows the talent at work.
func acts(talent dogfight.Talent, e *battle.SkyEvent) bool {
	switch {
	case e.Kind == dogfight.TalentUsed:
		return e.Talent == talent.ID
	case e.Kind == dogfight.Survived:
		return e.Who[0] == 'b'
	case e.Kind == dogfight.Fired && talent.Reach > 0:
		return e.Who[0] == 'b' && e.Shot.Band == dogfight.Close && e.Shot.From.Distance(e.Shot.To) > 3
	case e.Kind == dogfight.TurnBegun && talent.Cooling > 0:
		return e.Who[0] == 'b' && e.After.Speed == 20 && e.After.Heat == 0
	case e.Kind == dogfight.Rolled:
		return slices.ContainsFunc(e.Roll.Modifiers, func(m dogfight.Modifier) bool {
			named := slices.Contains([]dogfight.ModifierKind{"leader", "cover", "pincer", "bait"}, m.Kind)
			return named || m.Kind == "luck" && m.Value > dogfight.StakeBonus
		})
	}
	return false
}

func shows(t *testing.T, m *mission.Mission, talent dogfight.Talent) bool {
	b, _ := battle.NewSky(m)
	for _, over := b.Outcome(); !over; _, over = b.Outcome() {
		events, err := b.Play(Think(b.View(), b.View().Commander, b.ThinkingSeed()).Move())
		if err != nil {
			t.Fatal(err)
		}
		if slices.ContainsFunc(events, func(e battle.SkyEvent) bool { return acts(talent, &e) }) {
			return true
		}
	}
	return false
}

// opens reports whether a talent changes what can be done, and does not only add to rolls.
func opens(t dogfight.Talent) bool {
	return len(t.Knacks) > 0 || t.Flair != dogfight.Flair{Checks: t.Checks} || t.Reach+t.Acceleration+t.Cooling > 0
}

func TestTheAcePutsEveryTalentToUse(t *testing.T) {
	const games = 20
	for _, talent := range catalogue(t).Talents {
		wingmen := talent.Leads+talent.Covers+talent.Pincer+talent.Baits+talent.Stake > 0
		if !wingmen && (!opens(talent) || talent.SetsUp) {
			continue // it adds to rolls that are made anyway, or has the test of the figures
		}
		used := false
		for seed := 0; seed < games && !used; seed++ {
			m := taught(t, seed, talent)
			if slices.Contains(talent.Knacks, dogfight.DodgesPerils) {
				flak := mission.SkyTarget{ID: "flak", Side: mission.Red, Type: "flak", At: [2]int{32, 22}}
				m.Sky.Targets = append(m.Sky.Targets, flak)
			}
			if talent.AnySpeed {
				m.Sky.Aircraft[0].Type, m.Sky.Aircraft[0].Speed = "moth", 10
			}
			used = shows(t, m, talent)
		}
		if !used {
			t.Errorf("%s did nothing in %d games", talent.ID, games)
		}
	}
}

func TestHalfOfTheTalentsChangeWhatCanBeDone(t *testing.T) {
	open := slices.DeleteFunc(catalogue(t).Talents, func(talent dogfight.Talent) bool { return talent.Gift != "" })
	opening := slices.DeleteFunc(slices.Clone(open), func(talent dogfight.Talent) bool { return !opens(talent) })
	if len(open) < 24 || 2*len(opening) < len(open) {
		t.Errorf("%d of %d talents", len(opening), len(open))
	}
}
