package hud

import (
	"cmp"

	"sabreandbullet/game/lang"
	"sabreandbullet/rules/mission"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/scenes/internal/view"
)

// MissionTitle is a mission's own title in the player's language or another, or else the name of its game.
func MissionTitle(f *ui.Frame, m *mission.Mission) string {
	return cmp.Or(view.Localized(f, m.Title), f.T("game."+string(m.Game)))
}

// Briefing is a mission's briefing, which speaks to Blue, with a word for a player who has Red.
func Briefing(f *ui.Frame, m *mission.Mission, red mission.Commander) string {
	text := view.Localized(f, m.Briefing)
	if text == "" || red != mission.Human {
		return text
	}
	return f.T("objective.briefing_for_red", lang.With("briefing", text))
}
