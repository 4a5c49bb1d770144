package editor

import (
	"sabreandbullet/game/background"
	"sabreandbullet/rules/draft"
	"sabreandbullet/scenes/internal/games"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/scenes/internal/view"
)

// land is the scenery under a draft. It is made anew in the background whenever an edit changes it.
type land struct {
	view.Scenery
	// shown is what the scenery is of, and wanted what it should be.
	shown, wanted landKey
	of            *draft.Version
	outline       view.Outline
	coming        background.Latest[landKey, view.Scenery]
}

// landKey tells apart scenery, and the part of it that is not cloud. It is zero where there can be none.
type landKey struct{ all, terrain string }

func (l *land) forget() {
	l.Close()
	l.coming.Drop()
	*l = land{}
}

// stale reports whether the scenery is not that of the draft.
func (l *land) stale() bool { return l.Terrain == nil || l.shown.terrain != l.wanted.terrain }

// draw leaves the land's own names out where they would crowd it. letters is their size in the world's units.
func (l *land) draw(f *ui.Frame, camera *view.Camera, letters float64) {
	if letters*camera.Zoom() >= 7 {
		l.DrawLand(f, camera, letters)
		return
	}
	l.Terrain.SetPlain(f.HighContrast)
	l.Terrain.Show(f.Pen, camera.View(f))
}

func (l *land) follow(now *draft.Version) {
	if l.of != now {
		l.of, l.wanted = now, landKey{}
		if ground := now.Ground(); ground != nil {
			l.outline = games.Of(now.Game).Outline(ground)
			l.wanted = landKey{l.outline.Land(), looks.Of(now.Game).terrain(ground, l.outline)}
		}
	}
	if l.wanted == l.shown || l.wanted == (landKey{}) {
		return
	}
	outline := l.outline
	fresh, ready := l.coming.Ask(l.wanted, func(func()) view.Scenery { return outline.Scenery() })
	if !ready {
		return
	}
	if !l.stale() {
		// Moving a cloud does not have the land painted again.
		l.Terrain, fresh.Terrain = fresh.Terrain, l.Terrain
	}
	l.Close()
	l.coming.Drop()
	l.Scenery, l.shown = fresh, l.wanted
}
