// Package stage is what the screens have in common: the things they share, and
// the routes by which one names the next without importing it.
package stage

import (
	"cmp"
	"io/fs"

	"sabreandbullet/game/store"
	"sabreandbullet/rules/campaign"
	"sabreandbullet/rules/dice"
	"sabreandbullet/rules/generator"
	"sabreandbullet/rules/mission"
	"sabreandbullet/scenes/internal/ui"
)

// Scene is one screen.
type Scene interface {
	// Status names the screen and what it waits for, such as "sky/plan".
	Status() string
	// Update advances the screen by one tick.
	Update(f *ui.Frame)
	// Show lays the screen out. It runs once with input and once to draw.
	Show(f *ui.Frame)
	// Close frees the screen's images. A screen that is returned to makes them anew.
	Close()
}

// Stage holds what outlasts a screen.
type Stage struct {
	// Content is the files from which the war, the art and the languages come.
	Content  fs.FS
	Settings *store.Settings
	War      *campaign.Campaign
	// Catalogue has what the packs in play add. That of the War, which the Generator uses too, never does.
	Catalogue *mission.Catalogue
	Packs     Packs
	Store     *store.Store
	Generator *generator.Generator
	Device    store.Device
	Setups

	// Notices wait to be shown, the first on top.
	Notices []Notice
	// Heard are the latest remarks of any battle, which are not to be made again yet.
	Heard []string

	seeds     dice.Rand
	next      Route
	reviews   reviews
	recording recording
	errand    *errand
	// badMapping is the first mistake in the mappings of gamepads that the player has supplied.
	badMapping error
	// givenUp is set once the player has chosen to quit with something unsaved.
	givenUp bool
}

// New returns a stage whose battles get their seeds from the one given.
func New(content fs.FS, settings *store.Settings, war *campaign.Campaign, kept *store.Store, seed uint64) *Stage {
	s := &Stage{
		Content: content, Settings: settings, War: war, Catalogue: war.Catalogue, Store: kept, seeds: dice.New(seed),
	}
	s.Packs.stage = s
	s.Packs.Set = s.Packs.base().Lay()
	return s
}

// NewSeed is the seed for a new battle, short enough to pass on to a friend.
func (s *Stage) NewSeed() int64 { return 1 + int64(s.seeds.IntN(999_999)) }

// Again leads into a mission once more, with other dice.
func (s *Stage) Again(m *mission.Mission) {
	again := *m
	again.Seed = s.NewSeed()
	s.Go(Battle{Mission: &again, setUp: s.recording.route.setUp})
}

// ChangeSetUp leads back to the page that the last battle was started from, or else to one for its mission.
func (s *Stage) ChangeSetUp(m *mission.Mission) {
	s.Go(cmp.Or[Route](s.recording.route.setUp, Mission{Mission: m}))
}

// Go asks for another screen.
func (s *Stage) Go(route Route) { s.next = route }

// Leaving reports whether another screen has been asked for.
func (s *Stage) Leaving() bool { return s.next != nil }

// TakeRoute returns the screen asked for, if any, and forgets it.
func (s *Stage) TakeRoute() Route {
	if s.Leaving() {
		s.Settle()
	}
	route := s.next
	s.next = nil
	s.Packs.greet(route)
	switch next := route.(type) {
	case Battle:
		s.recording = recording{route: next}
	case Return:
		s.recording = next.recording
	}
	return route
}

// Pace is how many seconds of animation pass in one tick.
func (s *Stage) Pace() float64 { return ui.Tick * s.Settings.AnimationSpeed.Factor() }

// Start leads into a mission from the page that has set it up, or tells the player why it could not be made.
func (s *Stage) Start(setUp Route, m *mission.Mission, err error) {
	if err != nil {
		s.Tell(Notice{Key: "notice.bad_mission", Cause: err})
		return
	}
	s.Go(Battle{Mission: m, setUp: setUp})
}
