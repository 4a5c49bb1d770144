package hud

import (
	"slices"

	"sabreandbullet/rules/campaign"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/scenes/internal/view"
)

// InCareer has a result say of each person what the debriefing will, since a career is kinder than a battle.
func (res *Result) InCareer(f *ui.Frame, crew []campaign.Service, aces []campaign.Ace) {
	for _, side := range res.Sides {
		for i := range side.Rows {
			row := &side.Rows[i]
			if row.Lost && slices.ContainsFunc(aces, func(a campaign.Ace) bool { return a.ID == row.Person }) {
				row.Crew = f.T("career.ace_returns")
			}
			if seat := slices.IndexFunc(crew, func(s campaign.Service) bool { return s.Unit == row.Unit }); seat >= 0 {
				res.serve(f, row, crew[seat])
			}
		}
	}
}

// Spare has a result say that all who were lost survive.
func (res *Result) Spare(f *ui.Frame) {
	for _, side := range res.Sides {
		for i := range side.Rows {
			if row := &side.Rows[i]; row.Lost {
				row.Crew = f.T("career.ace_returns")
			}
		}
	}
}

func (res *Result) serve(f *ui.Frame, row *ResultRow, service campaign.Service) {
	if row.Lost || service.Wounds > 0 {
		row.Crew = view.MemberFate(f, service)
	}
	if note := view.CrashNote(f, service); note != "" {
		res.Notes = append(res.Notes, note)
	}
}
