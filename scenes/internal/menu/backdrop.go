package menu

import (
	"sabreandbullet/game/background"
	"sabreandbullet/rules/ai"
	"sabreandbullet/rules/battle"
	"sabreandbullet/rules/match"
	"sabreandbullet/rules/mission"
	"sabreandbullet/scenes/internal/hud"
	"sabreandbullet/scenes/internal/stage"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/scenes/internal/view/skymap"
)

const (
	backdropFlight = 3
	// backdropSeed picks the land behind the title; the dice differ each time.
	backdropSeed = 1919
	// backdropPace is slow, so that the menu stays the chief thing.
	backdropPace = 0.7
)

// backdrop is a dogfight between two computers.
type backdrop struct {
	mission *mission.Mission
	match   *match.Match
	view    *skymap.Map
	thought *background.Sliced[ai.Thinker]
	bouts   int64
	// panel is where the title hides the map.
	panel ui.Rect
}

func (b *backdrop) start(catalogue *mission.Catalogue) {
	setup := catalogue.DefaultSkySetup(backdropFlight)
	setup.Commanders, setup.Seed = [2]mission.Commander{mission.Veteran, mission.Veteran}, backdropSeed
	for side, flight := range setup.Flights {
		for i := range flight {
			flight[i].Type = catalogue.Aircraft[(side*backdropFlight+i)%len(catalogue.Aircraft)].Type
		}
	}
	var err error
	if b.mission, err = catalogue.SkySkirmish(setup); err != nil {
		panic("menu: the catalogue refuses a skirmish of its own aircraft: " + err.Error())
	}
	// The flights start close enough for both to be in the first picture.
	for i, middle := 0, b.mission.Sky.Size[0]/2; i < len(b.mission.Sky.Aircraft); i++ {
		at := &b.mission.Sky.Aircraft[i].At
		at[0] = middle + (at[0]-middle)*2/5
	}
	b.view = skymap.New(b.mission)
	b.view.Quiet, b.view.Camera.MinZoom = true, 26
	b.view.Camera.World = ui.R(0, 0, float64(b.mission.Sky.Size[0]), float64(b.mission.Sky.Size[1]))
}

func (b *backdrop) nextBout() {
	bout := *b.mission
	b.bouts++
	bout.Seed += b.bouts
	var events battle.Events
	b.match, events = match.Simulate(&bout)
	b.view.Rewind()
	b.view.Play(events.Sky...)
}

func (b *backdrop) update(f *ui.Frame, st *stage.Stage) {
	if b.view == nil {
		b.start(st.Catalogue)
		b.nextBout()
	}
	b.view.Calm = st.Settings.Calm()
	port := f.Bounds
	b.view.Camera.Covered = 0
	if port.H > port.W {
		// With as much again above the window as the panel hides, the middle of the port is that of what shows.
		hidden := port.H - b.panel.Y
		port.Y, port.H = -hidden, port.H+hidden
	} else if b.panel.Right() < port.W*2/3 {
		b.view.Camera.Covered = b.panel.Right()
	}
	if b.view.Calm {
		b.view.Update(f, port, 0)
		return
	}
	if f.Liveliness() == 0 {
		return
	}
	b.view.Update(f, port, ui.Tick*backdropPace*f.Liveliness())
	switch _, ended := b.match.Outcome(); {
	case b.view.Busy():
	case ended:
		b.nextBout()
	case b.thought == nil:
		b.thought = background.InSlices(b.match.Think())
	case b.thought.Ready():
		events, err := b.match.Play(b.thought.Work.Move())
		b.view.Play(events.Sky...)
		if b.thought = nil; err != nil {
			b.nextBout()
		}
	}
}

func (b *backdrop) draw(f *ui.Frame) {
	b.view.DrawGround(f, f.Bounds)
	b.view.DrawAircraft(f)
	hud.Neatline(f, f.Bounds)
}

func (b *backdrop) close() {
	if b.view != nil {
		b.view.Close()
	}
}
