package campaign

import (
	"slices"

	"sabreandbullet/rules/battle"
	"sabreandbullet/rules/mission"
)

// nextLesson is the lesson that is due, or nil.
func (c *Career) nextLesson() *Operation {
	offers := c.Offers()
	if c.Sortie != nil || len(offers) != 1 || c.war.Operation(offers[0]).Lesson == "" {
		return nil
	}
	return c.war.Operation(offers[0])
}

// SkipLessons passes over the lessons that come next. They pay as if won with every objective met,
// but nothing goes on anybody's record.
func (c *Career) SkipLessons() error {
	if c.nextLesson() == nil {
		return ErrNotOffered
	}
	c.skipLessons()
	return nil
}

// LessonsWorth is what [Career.SkipLessons] would bring, with the experience of all members added up.
func (c *Career) LessonsWorth() (Supplies, Experience) { return c.clone().skipLessons() }

func (c *Career) skipLessons() (supplies Supplies, experience Experience) {
	for o := c.nextLesson(); o != nil; o = c.nextLesson() {
		objectives, victims := cleanSweep(c.war.Mission(o.ID))
		entry, crew := c.newEntry(o, battle.Outcome{Winner: mission.Blue}, objectives), c.SuggestCrew(o.ID)
		for i, seat := range crew {
			// The victories are dealt round, from the first seat on.
			earned := entry.earns((victims + len(crew) - 1 - i) / len(crew))
			if m := c.Member(seat.Person); m != nil {
				m.Experience += earned
				experience += earned
			}
		}
		supplies += entry.Supplies
		c.advance()
	}
	c.Supplies += supplies
	return supplies, experience
}

// cleanSweep is a mission's objectives with all of Blue's met, and the number of enemies that those name.
func cleanSweep(m *mission.Mission) (objectives battle.Standings, victims int) {
	var enemies []string
	objectives = battle.NewStandings(m)
	for i, o := range objectives {
		if o.Side != mission.Blue {
			continue
		}
		objectives[i].Status = battle.Met
		if o.Kind.Hostile() {
			enemies = append(enemies, o.Units...)
		}
	}
	slices.Sort(enemies)
	return objectives, len(slices.Compact(enemies))
}
