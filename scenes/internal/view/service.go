package view

import (
	"slices"
	"strings"

	"sabreandbullet/game/lang"
	"sabreandbullet/rules/campaign"
	"sabreandbullet/scenes/internal/ui"
)

// MemberFate is what an operation has left of the person in a seat.
func MemberFate(f *ui.Frame, service campaign.Service) string {
	if service.Status == campaign.Serving && service.Wounds > 0 {
		return f.N("common.wounds", service.Wounds)
	}
	return f.T("career.status." + string(service.Status))
}

// CrashNote says why somebody who went down with a machine lived or died; empty for anybody else.
func CrashNote(f *ui.Frame, service campaign.Service) string {
	if service.Crash == "" {
		return ""
	}
	return f.T("career.crash."+string(service.Crash), lang.With("name", Person{ID: service.Person}.Short(f)))
}

// Damage lists what is the matter with a machine; it is empty for one that is whole.
func Damage(f *ui.Frame, m *campaign.Machine) string {
	var parts []string
	if m.Wounds > 0 {
		parts = append(parts, f.N("common.wounds", m.Wounds))
	}
	if m.Wear.HullLost > 0 {
		parts = append(parts, f.T("road.state.hull")+" "+ui.Signed(-m.Wear.HullLost))
	}
	for _, system := range m.Wear.Broken {
		parts = append(parts, f.T("road.state."+string(system)))
	}
	return strings.Join(slices.Compact(parts), ", ")
}
