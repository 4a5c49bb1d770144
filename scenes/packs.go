package scenes

import (
	"slices"

	"sabreandbullet/game/lang"
)

// dress gives the frame the words and the art of the language and the packs that are chosen, if those have changed.
func (d *Director) dress() error {
	f, settings, set := d.frame, d.stage.Settings, d.stage.Packs.Set
	repacked := d.dressed == nil || !slices.Equal(set.InPlay, d.dressed.InPlay)
	if repacked && (d.dressed != nil || len(set.InPlay) > 0) {
		names, err := set.Languages()
		if err != nil {
			return err
		}
		f.Restock(set.Art(), names)
	}
	d.dressed = set
	language := settings.Language
	if !slices.Contains(f.Languages.All, language) {
		// Its pack is gone, or is still being read.
		language = lang.English
		if !d.stage.Packs.Busy() {
			settings.Language = language
		}
	}
	if repacked || f.Language() != language {
		words, err := set.Words(language)
		if err != nil {
			return err
		}
		f.Catalog = words
	}
	return nil
}
