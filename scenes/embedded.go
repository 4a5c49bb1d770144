package scenes

import (
	"io/fs"

	"sabreandbullet/assets"
)

func (s Setup) content() fs.FS {
	if s.Content == nil {
		return assets.Content
	}
	return s.Content
}
