package sprites

import (
	"image"

	"sabreandbullet/assets"
)

// NewAtlas is [AtlasOf] the embedded drawings.
func NewAtlas() *Atlas { return AtlasOf(assets.Art) }

// AppIcon is [AppIconOf] the embedded drawings.
func AppIcon(px int) image.Image { return AppIconOf(assets.Art, px) }
