package bench

import (
	"slices"
	"strings"

	"sabreandbullet/assets"
	"sabreandbullet/game"
	"sabreandbullet/game/input"
	"sabreandbullet/rules/mission"
	"sabreandbullet/scenes"
)

// skirmish makes a battle between a player and the veteran.
type skirmish func(c *mission.Catalogue, seed int64) (*mission.Mission, error)

func sixASide(c *mission.Catalogue, seed int64) (*mission.Mission, error) {
	setup := c.DefaultSkySetup(6)
	setup.Seed = seed
	return c.SkySkirmish(setup)
}

func eightCars(c *mission.Catalogue, seed int64) (*mission.Mission, error) {
	setup := c.DefaultRoadSetup(4)
	setup.Seed = seed
	return c.RoadSkirmish(setup)
}

// robot plays skirmishes one after another, as a player would who always takes the ace's advice.
type robot struct {
	game.Remote
	skirmishes []skirmish
	// hasty skips playback, and does not stop to look at a plan.
	hasty bool
	// watches has it sit through playback all the same.
	watches bool
	// dawdles is for how many more ticks it stays on the title screen.
	dawdles int

	catalogue *mission.Catalogue
	begun     int
	status    string
	// waited counts the ticks in this status, and looked those for which advice has been on the screen.
	waited, looked int
}

// act decides what to press in the next tick.
func (r *robot) act() error {
	if r.dawdles > 0 {
		r.dawdles--
		return nil
	}
	if r.begun == 0 {
		return r.begin()
	}
	seen := r.Describe()
	if r.waited++; seen.Status != r.status {
		r.status, r.waited, r.looked = seen.Status, 0, 0
	}
	shows := func(id string) bool {
		return slices.ContainsFunc(seen.Controls, func(c scenes.Control) bool { return c.ID == id })
	}
	pause := 45
	if r.hasty {
		pause = 1
	}
	switch _, phase, _ := strings.Cut(seen.Status, "/"); {
	case phase == "playback" && r.hasty && !r.watches:
		r.Ask(input.Commit)
	case phase == "result" && r.waited == pause:
		return r.begin()
	case phase == "question" && r.waited%pause == 0:
		r.Ask(input.Slot(1))
	case phase != "plan":
	case shows("confirm.yes"):
		r.Ask(input.Slot(1))
	case r.waited == pause:
		r.Ask(input.Advice)
	case r.waited > pause && (shows("hint.bulb") || shows("hint.warning")):
		if r.looked++; r.looked >= pause {
			r.Ask(input.Commit)
		}
	}
	return nil
}

func (r *robot) begin() (err error) {
	if r.catalogue == nil {
		if r.catalogue, err = mission.ReadCatalogue(assets.Data); err != nil {
			return err
		}
	}
	m, err := r.skirmishes[r.begun%len(r.skirmishes)](r.catalogue, int64(r.begun+1))
	if err == nil {
		r.begun++
		r.Start(m)
	}
	return err
}
