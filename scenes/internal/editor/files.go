package editor

import (
	"cmp"

	"sabreandbullet/game/lang"
	"sabreandbullet/game/store"
	"sabreandbullet/rules/draft"
	"sabreandbullet/scenes/internal/stage"
	"sabreandbullet/scenes/internal/ui"
)

func (s *Scene) fileName() string { return cmp.Or(s.draft.Name, draft.FileName(s.draft.Now().Mission)) }

// save writes the mission among the player's own, and then goes on. It asks before it replaces another's work.
func (s *Scene) save(then func()) {
	d, kept := s.draft, s.stage.Store
	saved := func(name string) {
		d.Saved(name)
		then()
	}
	beside := func() { saved(kept.KeepMission(store.File{Name: s.fileName(), Data: d.File()})) }
	replace := func() {
		kept.ReplaceMission(store.File{Name: d.Name, Data: d.File()})
		saved(d.Name)
	}
	switch there := kept.OpenMission(d.Name); {
	case d.Name == "" || there.Err != nil:
		beside()
	case d.MayReplace(there.Data):
		replace()
	default:
		s.stage.Tell(stage.Notice{Key: "notice.by_hand", Where: d.Name, Choices: []stage.Choice{
			{ID: "copy", Do: beside}, {ID: "replace", Do: replace}, {ID: "not_now"},
		}})
	}
}

func (s *Scene) saveAndSay(f *ui.Frame) {
	s.save(func() { s.tell(f, f.T("editor.saved", lang.With("name", s.draft.Name))) })
}

func (s *Scene) leave() {
	leave := func() { s.stage.Go(stage.Mission{Name: s.draft.Name}) }
	if !s.draft.Unsaved() {
		leave()
		return
	}
	s.stage.Tell(stage.Notice{Key: "notice.unsaved_draft", Choices: []stage.Choice{
		{ID: "save", Do: func() { s.save(leave) }},
		{ID: "keep", Do: func() { s.stage.Go(stage.Editor{}) }},
		{ID: "stay"},
	}})
}

// play leads into a battle that is not saved, and from there back.
func (s *Scene) play() {
	m := *s.draft.Now().Playable
	m.Seed = cmp.Or(m.Seed, s.stage.NewSeed())
	s.stage.Enter(&m, stage.Series{Keep: func([]byte) {}, Next: stage.Return{Scene: s}, Rehearsal: true})
}
