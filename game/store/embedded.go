package store

import (
	"sabreandbullet/game/lang"
	"sabreandbullet/rules/campaign"
)

// Open is [OpenWith] the embedded languages.
func Open(place Place, war *campaign.Campaign) *Store { return OpenWith(place, war, lang.All()) }
