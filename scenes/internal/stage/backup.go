package stage

import (
	"sabreandbullet/game/lang"
	"sabreandbullet/game/store"
)

// BackUp hands the player a file with everything in it, and says where it went.
func (s *Stage) BackUp() {
	s.Settle()
	backup, err := s.Store.BackUp()
	switch {
	case err != nil:
		s.Exported("", err)
		return
	case len(backup.Where) > 1:
		s.Tell(Notice{Key: "notice.backed_up_in_parts", Where: backup.Where[0]})
	case backup.Where[0] == "":
		s.Tell(Notice{Key: "notice.backed_up_in_browser"})
	default:
		s.Tell(Notice{Key: "notice.backed_up", Where: backup.Where[0]})
	}
	if backup.LeftOut != nil {
		s.Tell(Notice{Key: "notice.left_out", Cause: backup.LeftOut})
	}
}

// restore takes in a backup, and says what came of it.
func (s *Stage) restore(file store.File) error {
	restored, err := s.Store.Restore(file.Name, file.Data)
	if err != nil {
		return err
	}
	n := Notice{Key: "notice.restored", Counts: []lang.Arg{
		lang.Int("added", restored.Added), lang.Int("same", restored.Same), lang.Int("beside", restored.Beside),
	}}
	if restored.Settings != nil {
		*s.Settings = *restored.Settings
		n.Key += "_with_settings"
	}
	s.Packs.Reread(nil)
	s.LoadMappings()
	s.Tell(n)
	return nil
}
