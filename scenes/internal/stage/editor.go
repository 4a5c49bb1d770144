package stage

import (
	"sabreandbullet/game/store"
	"sabreandbullet/rules/attempt"
	"sabreandbullet/rules/draft"
	"sabreandbullet/rules/mission"
)

// Editor leads into a draft, or into the one on the shelf under an ID, or with neither to the editor's first page.
type Editor struct {
	Draft *draft.Draft
	ID    store.ID
}

func (Editor) route() {}

// Edit leads into a draft, or tells the player why it could not be made.
func (s *Stage) Edit(d *draft.Draft, err error) {
	if err != nil {
		s.Refuse(err)
		return
	}
	s.Go(Editor{Draft: d})
}

// EditCopy leads into a draft that begins as a mission, and can name all that the player's own missions can.
func (s *Stage) EditCopy(m *mission.Mission) {
	text, err := m.Write()
	if err != nil {
		s.Refuse(err)
		return
	}
	s.Edit(draft.Open("", text, s.Catalogue))
}

// ShareMission offers to send a mission's file as a link or as it is.
func (s *Stage) ShareMission(name string, file []byte) {
	export := func() { s.Exported(s.Store.Export(name, file)) }
	link := func() {
		text, err := attempt.MissionCode(file)
		if err != nil {
			s.Tell(Notice{Key: "notice.mission_too_long", Cause: err, Accept: export})
			return
		}
		copied := Notice{Key: "notice.mission_code_copied"}
		if address := s.Device.Address(); address != "" {
			text, copied.Key = address+"#"+text, "notice.mission_link_copied"
		}
		s.copyOr(text, export, copied)
	}
	s.Tell(Notice{Key: "notice.share", Choices: []Choice{{"link", link}, {"file", export}, {ID: "not_now"}}})
}

// PasteMission leads to the mission on the clipboard.
func (s *Stage) PasteMission() {
	s.paste(func(text string) {
		if !s.openMissionCode(text) {
			s.Tell(Notice{Key: "notice.no_mission_code"})
		}
	})
}

// openMissionCode keeps the mission in a text among the player's own, and leads to it. It reports whether the text
// has the code of one, whole or not.
func (s *Stage) openMissionCode(text string) bool {
	file, found, err := attempt.ReadMissionCode(text)
	if !found {
		return false
	}
	var m *mission.Mission
	if err == nil {
		m, err = s.TakeMission("mission", file)
	}
	if err != nil {
		s.Tell(Notice{Key: "notice.bad_mission_code", Cause: err})
	} else {
		s.Go(Mission{s.Store.KeepMission(store.File{Name: draft.FileName(m), Data: file}), m})
	}
	return true
}
