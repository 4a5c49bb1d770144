package ui

import (
	"io/fs"
	"maps"
	"slices"

	"sabreandbullet/game/lang"
	"sabreandbullet/sprites"
)

// Restock takes the art of other content, and another list of languages by their names.
func (f *Frame) Restock(content fs.FS, names map[lang.Language]string) {
	f.Art, f.Languages = sprites.AtlasOf(content), Languages{slices.Sorted(maps.Keys(names)), names}
}
