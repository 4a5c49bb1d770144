// Package uitest gives tests a frame without a window.
package uitest

import (
	"image"
	"testing"

	"sabreandbullet/assets"
	"sabreandbullet/audio"
	"sabreandbullet/game/input"
	"sabreandbullet/game/lang"
	"sabreandbullet/scenes/internal/ui"
)

// BlindFrame is a frame of 1600 by 900 that draws nothing.
func BlindFrame(t testing.TB, language lang.Language) *ui.Frame {
	t.Helper()
	f, err := ui.NewFrame(assets.Content, input.New(), audio.Silent())
	if err != nil {
		t.Fatal(err)
	}
	if f.Catalog, err = lang.Load(language); err != nil {
		t.Fatal(err)
	}
	f.Resize(image.Pt(1600, 900), 1, 1)
	return f
}
