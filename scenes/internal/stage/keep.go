package stage

import (
	"errors"
	"path/filepath"
	"runtime"
	"time"

	"sabreandbullet/game/store"
	"sabreandbullet/rules/battle"
	"sabreandbullet/rules/document"
	"sabreandbullet/rules/mission"
	"sabreandbullet/rules/replay"
)

// recording is the record of the battle last entered.
type recording struct {
	route    Battle
	recorder *replay.Recorder
	// failed ends the saving of a battle that has outgrown its file.
	failed bool
}

// Keep saves the battle of the last Battle route. A screen calls it on opening and after every move.
func (s *Stage) Keep(b battle.Battle) {
	r := &s.recording
	if r.failed {
		return
	}
	file, err := r.follow(b)
	if r.failed = err != nil; r.failed {
		s.Tell(Notice{Key: "notice.cannot_record", Detail: err.Error()})
		return
	}
	if series := r.route.series; series != nil {
		series.Keep(file)
		return
	}
	if r.route.id == "" {
		r.route.id = store.NewID(string(b.Mission().Game))
	}
	s.Store.Battles.Put(r.route.id, file)
}

func (r *recording) follow(b battle.Battle) (file []byte, err error) {
	if r.recorder == nil {
		if r.recorder, err = r.route.record(); err != nil {
			return nil, err
		}
	}
	if err := r.recorder.Follow(b); err != nil {
		return nil, err
	}
	return r.recorder.File(time.Now())
}

// Review leads to the replay of the battle that Keep was last told of.
func (s *Stage) Review() { s.Go(Replay{Record: s.recording.recorder.Replay()}) }

// Continue leads back into a saved career, rally or battle, or to the battle's replay if it is over.
func (s *Stage) Continue(id store.ID) {
	if s.Store.Careers.Has(id) {
		s.Go(Career{id})
		return
	} else if s.Store.Rallies.Has(id) {
		s.Go(Rally{id})
		return
	}
	switch record := s.load(id); {
	case record == nil:
	case record.Outcome != nil:
		s.Go(Replay{Record: record})
	default:
		s.resume(record, id)
	}
}

// Watch leads to the replay of a saved battle, and from there back.
func (s *Stage) Watch(id store.ID, back Route) {
	if record := s.load(id); record != nil {
		s.Go(Replay{record, back})
	}
}

// TakeOver leads into a new battle that begins where a replay ends. If the
// computer played both sides, both go to the player, which changes nobody's Luck.
func (s *Stage) TakeOver(record *replay.Replay) {
	m := *record.Mission
	if m.Blue != mission.Human && m.Red != mission.Human {
		m.Blue, m.Red = mission.Human, mission.Human
	}
	s.resume(&replay.Replay{Mission: &m, Steps: record.Steps}, "")
}

func (s *Stage) resume(record *replay.Replay, id store.ID) {
	if err := record.Resumable(); err != nil {
		s.Refuse(err)
		return
	}
	s.Go(Battle{Mission: record.Mission, past: record, id: id})
}

func (s *Stage) load(id store.ID) *replay.Replay {
	record, err := s.Store.Battles.Load(id)
	if err != nil {
		s.Refuse(err)
	}
	return record
}

// Refuse tells the player why a file cannot be opened.
func (s *Stage) Refuse(err error) {
	if errors.Is(err, store.ErrSetAside) {
		// The store has a notice of its own for that.
		return
	}
	key := "notice.bad_file"
	if errors.Is(err, document.ErrNewer) {
		key = "notice.newer"
	}
	s.Tell(Notice{Key: key, Detail: err.Error()})
}

// Import takes in a file, and returns the screen that shows it; nil if it was refused.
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
	if store.IsMission(file.Name) {
		m, err := mission.Read(file.Name, file.Data, s.Catalogue)
		if err != nil {
			return nil, err
		}
		return Mission{s.Store.KeepMission(file), m}, nil
	}
	if id, _, err := s.Store.Careers.Import(file.Name, file.Data); !errors.Is(err, document.ErrForeign) {
		return Career{id}, err
	}
	if id, _, err := s.Store.Rallies.Import(file.Name, file.Data); !errors.Is(err, document.ErrForeign) {
		return Rally{id}, err
	}
	_, record, err := s.Store.Battles.Import(file.Name, file.Data)
	return Replay{Record: record}, err
}

// ImportPicked is Import for a file that was asked for: a mission opens, and anything else only joins its list.
func (s *Stage) ImportPicked(file store.File) {
	switch route := s.Import(file).(type) {
	case nil:
	case Mission:
		s.Go(route)
	default:
		s.Tell(Notice{Key: "notice.imported", Where: file.Name, Accept: func() { s.Go(route) }})
	}
}

// Exported tells the player where an export went, unless the browser does.
func (s *Stage) Exported(where string, err error) {
	if err != nil {
		s.Tell(Notice{Key: "notice.cannot_export", Detail: err.Error()})
	} else if where != "" {
		s.Tell(Notice{Key: "notice.exported", Where: where})
	}
}

// Attend takes up what the store has for the player. It is called every tick.
func (s *Stage) Attend() {
	for _, file := range s.Store.Picked() {
		s.ImportPicked(file)
	}
	for _, trouble := range s.Store.Troubles() {
		n := Notice{Key: "notice." + string(trouble.Mishap), Where: trouble.Where}
		if trouble.Cause != nil {
			n.Detail = trouble.Cause.Error()
		}
		switch inBrowser := runtime.GOOS == "js"; {
		case trouble.Mishap == store.FellBack:
			n.Accept = func() { s.Continue(trouble.ID) }
		case trouble.Mishap == store.Crashed:
			n.Accept = func() { s.Exported(s.Store.Export("sabre-report-"+filepath.Base(trouble.Where), trouble.Report)) }
		case trouble.Mishap == store.CannotSave && inBrowser:
			n.Key += "_in_browser"
		}
		s.Tell(n)
	}
}
