package stage

import (
	"time"

	"sabreandbullet/game/store"
	"sabreandbullet/rules/battle"
	"sabreandbullet/rules/campaign"
	"sabreandbullet/rules/match"
	"sabreandbullet/rules/mission"
	"sabreandbullet/rules/replay"
	"sabreandbullet/rules/stars"
	"sabreandbullet/scenes/internal/ui"
)

// Series is the rally or the career that a battle is part of.
type Series struct {
	// Keep saves the battle's file as part of the series.
	Keep func(file []byte)
	// Next is where the battle's result leads.
	Next Route
	// Lesson names the prompts that teach the player, if the language has any by that name.
	Lesson string
	// Standings, unless nil, shows how the series stands, and reports whether the player has put that away.
	Standings func(*ui.Frame) bool
	// Unaided bars advice, and handing units over.
	Unaided bool
	// Career is nil in a rally.
	Career *campaign.Career
	// Bloodless is set where everybody comes back for the next battle.
	Bloodless bool
	// Rehearsal is set where the battle may be left for Next at any moment.
	Rehearsal bool
	// Stars, unless empty, is the mission whose stars the battle can earn.
	Stars stars.Key
	// Practice is nil unless the battle is a second try at a turn. Then there is no Keep.
	Practice *Practice
}

// Series is that of the battle last entered; zero if it stands alone.
func (s *Stage) Series() Series {
	if series := s.recording.route.series; series != nil {
		return *series
	}
	return Series{}
}

// Enter leads into the next battle of a series.
func (s *Stage) Enter(m *mission.Mission, series Series) { s.Go(Battle{Mission: m, series: &series}) }

// Fought is a battle of a series that is over.
type Fought struct {
	battle.Battle
	Record *replay.Replay
	Stars  stars.Result
}

// Rejoin takes up the file of a series' battle. It returns the battle if that is over, and else leads back into it.
func (s *Stage) Rejoin(file []byte, series Series) (*Fought, error) {
	record, err := replay.Read("its battle", file, s.Catalogue)
	if err != nil {
		return nil, err
	}
	if record.Outcome == nil {
		s.Go(Battle{Mission: record.Mission, past: record, series: &series})
		return nil, nil
	}
	over, err := match.Resume(record)
	if err != nil {
		return nil, err
	}
	if over.Finished() == nil {
		// Today's rules make something else of its last moves.
		s.Go(Battle{Mission: record.Mission, past: record, series: &series})
		return nil, nil
	}
	return &Fought{over.Finished(), record, stars.Rate(over.Finished(), over.Aided())}, nil
}

// Archive puts the file of a finished battle among the replays.
func (s *Stage) Archive(game mission.Game, file []byte) store.ID {
	id := store.NewID(string(game))
	s.Store.Battles.Put(id, file)
	return id
}

// KeepIn saves a rally or a career with its shelf's Put.
func (s *Stage) KeepIn(put func(store.ID, []byte), id store.ID, file func(time.Time) ([]byte, error)) {
	data, err := file(time.Now())
	if err != nil {
		s.Tell(Notice{Key: "notice.cannot_record", Cause: err})
		return
	}
	put(id, data)
}
