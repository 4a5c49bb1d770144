package campaign

import "sabreandbullet/rules/mission"

// season is that of the step that the war has come to. A rescue, which can fall at any step, is drawn in it.
func (c *Career) season() mission.Season {
	if c.Tour != nil || c.Chapter >= len(c.war.Chapters) {
		return ""
	}
	return c.war.Mission(c.war.Chapters[c.Chapter].Steps[c.Step][0]).Season
}
