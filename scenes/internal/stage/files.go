package stage

import (
	"errors"
	"path/filepath"
	"runtime"

	"sabreandbullet/game/pack/archive"
	"sabreandbullet/game/store"
	"sabreandbullet/rules/document"
)

// Refuse tells the player why a file cannot be opened.
func (s *Stage) Refuse(err error) {
	if errors.Is(err, store.ErrSetAside) {
		// The store has a notice of its own for that.
		return
	}
	if s.refusePack(err) {
		return
	}
	key := "notice.bad_file"
	if errors.Is(err, document.ErrNewer) {
		key = "notice.newer"
	}
	s.Tell(Notice{Key: key, Cause: err})
}

// Import takes in a file, and returns the screen that shows it; nil if it was refused, or is a pack, which
// is read aside and leads on by itself.
func (s *Stage) Import(file store.File) Route {
	route, err := s.routeTo(file)
	if err != nil {
		s.Refuse(err)
		return nil
	}
	return route
}

func (s *Stage) routeTo(file store.File) (Route, error) {
	if file.Err != nil {
		return nil, file.Err
	}
	if store.IsBackup(file.Name) {
		return Saves{}, s.restore(file)
	}
	if archive.IsZip(file.Name) {
		s.Packs.take(file)
		return nil, nil
	}
	if store.IsChallenge(file.Name) {
		return s.TakeChallenge(string(file.Data)), nil
	}
	if store.IsMission(file.Name) {
		m, err := s.TakeMission(file.Name, file.Data)
		if err != nil {
			return nil, err
		}
		return Mission{s.Store.KeepMission(file), m}, nil
	}
	for _, shelf := range s.seriesShelves() {
		if route, err := shelf.take(file); !errors.Is(err, document.ErrForeign) {
			return route, err
		}
	}
	_, record, err := s.Store.Battles.Import(file.Name, file.Data)
	return Replay{Record: record}, err
}

// ImportPicked is Import for a file that was asked for: a mission opens, and anything else is shown in its list.
func (s *Stage) ImportPicked(file store.File) {
	switch route := s.Import(file).(type) {
	case nil:
	case Mission, Saves, Challenge:
		s.Go(route)
	default:
		s.Go(Saves{})
		s.Tell(Notice{Key: "notice.imported", Where: file.Name, Accept: func() { s.Go(route) }})
	}
}

// PlayOn is Continue for a save that the player has picked, which is from then on the one last played.
func (s *Stage) PlayOn(id store.ID) {
	s.Store.Choose(id)
	s.Continue(id)
}

// Exported tells the player where an export went, unless the browser does.
func (s *Stage) Exported(where string, err error) {
	if err != nil {
		s.Tell(Notice{Key: "notice.cannot_export", Cause: err})
	} else if where != "" {
		s.Tell(Notice{Key: "notice.exported", Where: where})
	}
}

// Attend takes up what the store has for the player. It is called every tick.
func (s *Stage) Attend() {
	s.settleIfMade()
	s.attendReviews()
	s.attendClipboard()
	s.Packs.attend()
	for _, file := range s.Store.Picked() {
		s.ImportPicked(file)
	}
	for _, trouble := range s.Store.Troubles() {
		n := Notice{Key: "notice." + string(trouble.Mishap), Cause: trouble.Cause, Where: trouble.Where}
		switch inBrowser := runtime.GOOS == "js"; {
		case trouble.Mishap == store.FellBack, trouble.Mishap == store.Recovered:
			n.Accept = func() { s.PlayOn(trouble.ID) }
		case trouble.Mishap == store.Overtaken:
			n.Choices = []Choice{{"other", func() { s.PlayOn(trouble.ID) }}, {"stay", func() { s.Store.Choose(trouble.Copy) }}}
		case trouble.Mishap == store.Crashed:
			n.Accept = func() { s.Exported(s.Store.Export("sabre-report-"+filepath.Base(trouble.Where), trouble.Report)) }
		case trouble.Mishap == store.CannotSave && inBrowser:
			n.Key += "_in_browser"
		}
		s.Tell(n)
	}
}
