package mission

import (
	"io/fs"
	"maps"
	"testing/fstest"

	"sabreandbullet/rules/datafile"
	"sabreandbullet/rules/reason"
)

// Sources are the files that a catalogue was read from: their text by their path.
type Sources map[string]string

// Sources gives the catalogue's files. A saved battle carries them, so that it
// stays the same battle when a later release changes a figure.
func (c *Catalogue) Sources() Sources { return maps.Clone(c.sources) }

// maxBroughtValues is several times what the data of any release hold.
const maxBroughtValues = 16_000

// With reads the catalogue again with the given files in place of its own.
func (c *Catalogue) With(sources Sources) (*Catalogue, error) {
	merged := c.Sources()
	maps.Copy(merged, sources)
	if maps.Equal(merged, c.sources) {
		return c, nil
	}
	files, values := fstest.MapFS{}, 0
	for path, text := range merged {
		files[path] = &fstest.MapFile{Data: []byte(text)}
		if text != c.sources[path] {
			values += datafile.Values(files[path].Data)
		}
	}
	if values > maxBroughtValues {
		return nil, reason.Errorf("its data files hold more than the limit of %d values", maxBroughtValues)
	}
	return ReadCatalogue(files)
}

// copying notes the text of each file that is opened.
type copying struct {
	fs.FS
	into Sources
}

func (c copying) Open(path string) (fs.File, error) {
	if text, err := fs.ReadFile(c.FS, path); err == nil {
		c.into[path] = string(text)
	}
	return c.FS.Open(path)
}
