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
	// backdropFade is how many seconds the land takes to come up through the paper.
	backdropFade = 0.3
)

// backdrop is a dogfight between two computers. It is plain paper until its land has been laid out aside.
type backdrop struct {
	coming *background.Job[*skymap.Map]
	// view is nil until the time that it came.
	view    *skymap.Map
	came    float64
	match   *match.Match
	thought *background.Sliced[ai.Thinker]
	bouts   int64
	// panel is where the title hides the map.
	panel ui.Rect
}

func layOutBackdrop(catalogue *mission.Catalogue, plain bool) *skymap.Map {
	setup := catalogue.DefaultSkySetup(backdropFlight)
	setup.Commanders, setup.Seed = [2]mission.Commander{mission.Veteran, mission.Veteran}, backdropSeed
	for side, flight := range setup.Flights {
		for i := range flight {
			flight[i].Type = catalogue.Aircraft[(side*backdropFlight+i)%len(catalogue.Aircraft)].Type
		}
	}
	m, err := catalogue.SkySkirmish(setup)
	if err != nil {
		panic("menu: the catalogue refuses a skirmish of its own aircraft: " + err.Error())
	}
	// The flights start close enough for both to be in the first picture.
	for i, middle := 0, m.Sky.Size[0]/2; i < len(m.Sky.Aircraft); i++ {
		at := &m.Sky.Aircraft[i].At
		at[0] = middle + (at[0]-middle)*2/5
	}
	view := skymap.New(m)
	view.Scenery.Warm(plain)
	view.Quiet, view.Camera.MinZoom = true, 26
	view.Camera.World = ui.R(0, 0, float64(m.Sky.Size[0]), float64(m.Sky.Size[1]))
	return view
}

// arrived reports whether the map is there.
func (b *backdrop) arrived(f *ui.Frame, catalogue *mission.Catalogue) bool {
	if b.view != nil {
		return true
	}
	if plain := f.HighContrast; b.coming == nil {
		b.coming = background.Start(func() *skymap.Map { return layOutBackdrop(catalogue, plain) })
	}
	if b.view, _ = b.coming.Due(); b.view == nil {
		return false
	}
	b.came = f.Time
	b.nextBout()
	f.Stir()
	return true
}

func (b *backdrop) nextBout() {
	bout := *b.view.Mission
	b.bouts++
	bout.Seed += b.bouts
	var events battle.Events
	b.match, events = match.Simulate(&bout)
	b.view.Rewind()
	b.view.Play(events.Sky...)
}

func (b *backdrop) update(f *ui.Frame, st *stage.Stage) {
	if !b.arrived(f, st.Catalogue) {
		return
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
	paper := 1.0
	if b.view != nil {
		b.view.DrawGround(f, f.Bounds)
		b.view.DrawAircraft(f)
		if paper -= (f.Time - b.came) / backdropFade; b.view.Calm {
			paper = 0
		}
	}
	if paper > 0 {
		f.Fill(f.Bounds.Inset(-1, -1).Corners(), ui.Fade(ui.PaperShade, paper))
	}
	hud.Neatline(f, f.Bounds)
}

func (b *backdrop) close() {
	if b.view != nil {
		b.view.Close()
	}
}
