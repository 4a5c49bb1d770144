package settings

import (
	"sabreandbullet/game/input"
	"sabreandbullet/game/store"
	"sabreandbullet/scenes/internal/ui"
)

// motion is a choice about reduced motion, named by the key of its words.
type motion string

const (
	fullMotion    motion = "common.off"
	reducedMotion motion = "common.on"
	systemsMotion motion = "settings.as_system"
)

// motionRow offers to follow the system where that has a setting to follow.
func motionRow(f *ui.Frame, s *store.Settings) *ui.Node {
	chosen, options := fullMotion, []motion{fullMotion, reducedMotion}
	_, systemTells := input.SystemReducesMotion()
	if systemTells {
		options = append(options, systemsMotion)
	}
	if s.ReducedMotion {
		chosen = reducedMotion
	} else if systemTells && !s.FullMotion {
		chosen = systemsMotion
	}
	choices := ui.Segments(f, "reduced_motion", &chosen, options, func(m motion) string { return f.T(string(m)) })
	return row(f, "reduced_motion", choices.OnPress(func() {
		s.ReducedMotion, s.FullMotion = chosen == reducedMotion, chosen == fullMotion
	}))
}
