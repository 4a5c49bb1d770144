package view

import (
	"cmp"

	"sabreandbullet/game/lang"
	"sabreandbullet/rules/campaign"
	"sabreandbullet/scenes/internal/ui"
)

// SquadronName is the name that a player typed for a career, or the usual one.
func SquadronName(f *ui.Frame, typed string) string { return cmp.Or(typed, f.T("career.squadron")) }

// ChapterName is a chapter's number and title, or says that the war is over.
func ChapterName(f *ui.Frame, war *campaign.Campaign, chapter int) string {
	if chapter >= len(war.Chapters) {
		return f.T("career.the_end")
	}
	return f.T("career.chapter", lang.Int("n", chapter+1)) + " · " + Localized(f, war.Chapters[chapter].Title)
}
