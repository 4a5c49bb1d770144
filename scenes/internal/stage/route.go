package stage

import (
	"sabreandbullet/game/store"
	"sabreandbullet/rules/battle"
	"sabreandbullet/rules/mission"
	"sabreandbullet/rules/pursuit"
	"sabreandbullet/rules/replay"
)

// Route names a screen and what it needs.
type Route interface{ route() }

// Title leads to the title screen.
type Title struct{}

// Skirmish leads to the set-up of a game.
type Skirmish struct{ Game mission.Game }

// Battle leads into a mission. Only the stage makes one that goes on from a record.
type Battle struct {
	Mission *mission.Mission

	past *replay.Replay
	// id is the save to go on writing; a new one if empty.
	id store.ID
	// series is nil for a battle that stands alone.
	series *Series
}

// Resumed reports whether the battle is taken up in the middle.
func (b Battle) Resumed() bool { return b.past != nil && len(b.past.Steps) > 1 }

// Sky opens a dogfight, with all its events so far.
func (b Battle) Sky() (*battle.Sky, []battle.SkyEvent, error) {
	r, err := b.record()
	if err != nil {
		return nil, nil, err
	}
	return r.Battle().(*battle.Sky), r.Replay().Events().Sky, nil
}

// Road opens a pursuit, with all its events so far.
func (b Battle) Road() (*battle.Road, []pursuit.Event, error) {
	r, err := b.record()
	if err != nil {
		return nil, nil, err
	}
	return r.Battle().(*battle.Road), r.Replay().Events().Road, nil
}

func (b Battle) record() (*replay.Recorder, error) {
	if b.past == nil {
		return replay.Record(b.Mission)
	}
	return b.past.Resume()
}

// Replay leads to the viewer.
type Replay struct {
	Record *replay.Replay
	// Back is where leaving the viewer leads; the list of saves if nil.
	Back Route
}

// Rally leads into a rally that is on its shelf.
type Rally struct{ ID store.ID }

// Career leads into a career that is on its shelf.
type Career struct{ ID store.ID }

// Mission leads to the page from which a mission's file is played.
type Mission struct {
	Name    string
	Mission *mission.Mission
}

// Saves leads to the page of saved games and replays.
type Saves struct{}

// Quit ends the game.
type Quit struct{}

func (Title) route()    {}
func (Skirmish) route() {}
func (Battle) route()   {}
func (Replay) route()   {}
func (Rally) route()    {}
func (Career) route()   {}
func (Mission) route()  {}
func (Saves) route()    {}
func (Quit) route()     {}
