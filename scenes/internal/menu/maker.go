package menu

import (
	"sabreandbullet/rules/draft"
	"sabreandbullet/scenes/internal/ui"
)

// fileActions edit, share and delete a mission. Of one that is not among the player's own, they take a copy.
func (p *missionsPage) fileActions(f *ui.Frame, file missionFile) *ui.Node {
	l, st, kept := f.Layout(), p.stage, file.kept
	row := l.Row().Gap(6).Wrap().AlignY(ui.End)
	if kept != nil {
		edit := func() { st.Edit(draft.Open(kept.Name, kept.Data, st.Catalogue)) }
		row.Add(smallButton(f, "missions", "edit", "pencil", edit))
	} else if file.mission != nil {
		row.Add(smallButton(f, "missions", "edit_copy", "pencil", func() { st.EditCopy(file.mission) }))
	}
	if file.mission != nil {
		row.Add(smallButton(f, "missions", "share", "upload", func() { p.share(file) }))
	}
	if kept != nil {
		b := ui.Button{Control: ui.Control{ID: "delete", Label: f.T("saves.delete")}, Icon: "trash", Size: 14}
		b.IconOnly = !f.Compact
		row.Add(l.Button(b).OnPress(func() { p.deleting = true }))
	}
	return row
}

func (p *missionsPage) share(file missionFile) {
	if kept := file.kept; kept != nil {
		p.stage.ShareMission(kept.Name, kept.Data)
	} else if text, err := file.mission.Write(); err != nil {
		p.stage.Refuse(err)
	} else {
		p.stage.ShareMission(draft.FileName(file.mission), text)
	}
}
