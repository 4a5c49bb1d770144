package stage

import (
	"runtime"
	"testing"

	"sabreandbullet/assets"
	"sabreandbullet/game/background"
	"sabreandbullet/game/store"
	"sabreandbullet/rules/campaign"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func TestNoTickWaitsForASaveAndTheLastMoveIsKeptOnLeaving(t *testing.T) {
	const moves = 5
	war := must(campaign.Read(assets.Data))
	s := New(assets.Data, new(store.Settings), war, store.Open(store.Place{}, war), 1)
	s.Go(Battle{Mission: must(war.Catalogue.SkySkirmish(war.Catalogue.DefaultSkySetup(3)))})
	m := must(s.TakeRoute().(Battle).Open())
	slow := make(chan struct{})
	s.recording.coming = background.Start(func() recorded { <-slow; return recorded{} })
	for range moves {
		must(m.Play(m.Advise().Move()))
		s.Keep(m)
		runtime.Gosched()
		s.Attend()
	}
	if saves := s.Store.Battles.Entries(); len(saves) > 0 {
		t.Fatalf("%d files were made beside the one in hand", len(saves))
	}
	close(slow)
	s.Go(Title{})
	s.TakeRoute()
	if saves := s.Store.Battles.Entries(); len(saves) != 1 || saves[0].Summary.Moves != moves {
		t.Errorf("the saves are %+v", saves)
	}
}
