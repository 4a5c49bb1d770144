package stage

import (
	"cmp"
	"time"

	"sabreandbullet/game/background"
	"sabreandbullet/game/store"
	"sabreandbullet/rules/match"
	"sabreandbullet/rules/replay"
)

// recording is the record of the battle last entered.
type recording struct {
	route Battle
	// failed ends the saving of a battle that has outgrown its file.
	failed bool
	// coming, unless nil, brings the file that is being made aside.
	coming *background.Job[recorded]
	// rating is nil until it is wanted.
	rating *Rating
}

type recorded struct {
	file []byte
	err  error
}

// Keep saves the battle of the last Battle route, between ticks. A screen calls it on opening and after every move.
func (s *Stage) Keep(m *match.Match) {
	s.settleIfMade()
	s.rate(m)
	r := &s.recording
	if r.failed || s.Series().Practice != nil {
		return
	}
	pack, before := m.Saving(time.Now()), r.coming
	r.coming = background.Start(func() recorded {
		// Files are made one at a time, and this one has all that the last had.
		if before != nil {
			before.Wait()
		}
		file, err := pack()
		return recorded{file, err}
	})
}

func (s *Stage) settleIfMade() {
	if coming := s.recording.coming; coming != nil {
		if _, made := coming.Due(); made {
			s.Settle()
		}
	}
}

// Settle waits for the file of the last Keep, and hands it to the store.
func (s *Stage) Settle() {
	r := &s.recording
	if r.coming == nil {
		return
	}
	made := r.coming.Wait()
	r.coming, r.failed = nil, made.err != nil
	switch {
	case r.failed:
		s.Tell(Notice{Key: "notice.cannot_record", Cause: made.err})
	case r.route.series != nil:
		r.route.series.Keep(made.file)
	default:
		r.route.id = cmp.Or(r.route.id, store.NewID(string(r.route.Mission.Game)))
		s.Store.Battles.Put(r.route.id, made.file)
	}
}

// Continue leads back into a save of any kind, or to a battle's replay if it is over.
func (s *Stage) Continue(id store.ID) {
	for _, shelf := range s.seriesShelves() {
		if shelf.has(id) {
			shelf.playOn(id)
			return
		}
	}
	switch record := s.load(id); {
	case record == nil:
	case record.Outcome != nil:
		s.Go(Replay{Record: record})
	default:
		s.resume(Battle{Mission: record.Mission, past: record, id: id})
	}
}

// Watch leads to the replay of a saved battle, and from there back.
func (s *Stage) Watch(id store.ID, back Route) {
	if record := s.load(id); record != nil {
		s.Go(Replay{Record: record, Back: back})
	}
}

// TakeOver leads into a new battle that begins where a replay ends.
func (s *Stage) TakeOver(record *replay.Replay) {
	s.resume(Battle{Mission: record.Mission, past: record, takesOver: true})
}

func (s *Stage) resume(route Battle) {
	if err := route.past.Resumable(); err != nil {
		s.Refuse(err)
		return
	}
	s.Go(route)
}

func (s *Stage) load(id store.ID) *replay.Replay {
	record, err := s.Store.Battles.Load(id)
	if err != nil {
		s.Refuse(err)
	}
	return record
}
