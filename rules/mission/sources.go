package mission

import (
	"cmp"
	"io/fs"
	"maps"
	"strings"
	"testing/fstest"

	"sabreandbullet/rules/datafile"
	"sabreandbullet/rules/reason"
)

// Sources are the files that a catalogue was read from: their text by their path.
type Sources map[string]string

// Sources gives the catalogue's files, without those of packs.
func (c *Catalogue) Sources() Sources { return maps.Clone(c.sources) }

// Sources are those of the mission's catalogue, and what it has [Mission.Brought]. A saved battle carries them, so
// that it stays the same battle when a later release changes a figure, or a pack is gone.
func (m *Mission) Sources() Sources {
	sources := m.catalogue.Sources()
	maps.Copy(sources, m.Brought())
	return sources
}

// maxBroughtValues is several times what the data of any release hold.
const maxBroughtValues = 16_000

// With reads the catalogue again with the given files in place of its own. Of packs it has only what they bring.
func (c *Catalogue) With(sources Sources) (*Catalogue, error) {
	c = cmp.Or(c.bare, c)
	merged := c.Sources()
	maps.Copy(merged, sources)
	files, values, changed := fstest.MapFS{}, 0, false
	for path, text := range merged {
		files[path] = &fstest.MapFile{Data: []byte(text)}
		if own, has := c.sources[path]; !has || text != own {
			values += datafile.Values(files[path].Data)
			changed = changed || !strings.HasPrefix(path, packsFolder)
		}
	}
	if values > maxBroughtValues {
		return nil, reason.Errorf("its data files hold more than the limit of %d values", maxBroughtValues)
	}
	if changed {
		var err error
		if c, err = ReadCatalogue(files); err != nil {
			return nil, err
		}
	}
	return c.withBrought(sources)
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
