package lettering

import "sabreandbullet/assets"

// New is [Read] from the embedded fonts.
func New() (*Press, error) { return Read(assets.Fonts) }
