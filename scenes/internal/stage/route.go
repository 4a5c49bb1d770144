package stage

import (
	"sabreandbullet/game/store"
	"sabreandbullet/rules/match"
	"sabreandbullet/rules/mission"
	"sabreandbullet/rules/replay"
	"sabreandbullet/scenes/internal/estimate"
)

// Route names a screen and what it needs.
type Route interface{ route() }

// Title leads to the title screen.
type Title struct{}

// Skirmish leads to a page on which skirmishes are set up.
type Skirmish string

// The pages.
const (
	Dogfights Skirmish = "dogfight"
	Pursuits  Skirmish = "pursuit"
	Theatres  Skirmish = "theatres"
)

// Battle leads into a mission. Only the stage makes one that goes on from a record.
type Battle struct {
	Mission *mission.Mission

	// setUp is the page that it was started from; nil for that of its own mission.
	setUp Route
	past  *replay.Replay
	// takesOver makes past the start of a battle of its own.
	takesOver bool
	// id is the save to go on writing; a new one if empty.
	id store.ID
	// series is nil for a battle that stands alone.
	series *Series
}

// Resumed reports whether the battle is taken up in the middle.
func (b Battle) Resumed() bool { return b.past != nil && len(b.past.Steps) > 1 }

// Open begins the battle, or takes it up.
func (b Battle) Open() (*match.Match, error) {
	switch {
	case b.past == nil:
		return match.New(b.Mission)
	case b.takesOver:
		return match.TakeOver(b.past)
	}
	return match.Resume(b.past)
}

// Replay leads to the viewer.
type Replay struct {
	Record *replay.Replay
	// Back is where leaving the viewer leads; the list of saves if nil.
	Back Route
	// Estimate is set if Back leads to the battle's review.
	Estimate *estimate.Estimate
}

// Rally leads into a rally that is on its shelf.
type Rally struct{ ID store.ID }

// Career leads into a career or a tour that is on its shelf.
type Career struct{ ID store.ID }

// Tours leads to the page from which tours begin.
type Tours struct{}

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
func (Tours) route()    {}
func (Mission) route()  {}
func (Saves) route()    {}
func (Quit) route()     {}
