package view

import (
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
