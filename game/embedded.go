package game

import (
	"io/fs"

	"sabreandbullet/assets"
)

func (o Options) content() fs.FS {
	if o.Content == nil {
		return assets.Content
	}
	return o.Content
}
