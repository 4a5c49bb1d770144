package store

import (
	"bufio"
	"bytes"
	"cmp"
	"compress/gzip"
	"hash/maphash"
	"io"
	"path"
	"regexp"
	"strings"
)

// digest stands for a file's contents, within this run of the game. Each save takes three, so it must be quick.
type digest uint64

var digestSeed = maphash.MakeSeed()

func digestOf(data []byte) digest { return digest(maphash.Bytes(digestSeed, data)) }

// base is the contents that this window's next write to a file goes on from.
type base struct {
	digest digest
	// opened is set from the opening of the file until that write.
	opened bool
}

// sharing keeps windows from writing over one another. A write goes through only if the file is still as this window
// left it. If it is not, the file forks: its name here comes to mean a new file, and the other window's gets a spare
// name. So a screen goes on with the name that it has. On the medium nothing is renamed.
type sharing struct {
	bases map[string]base
	// places gives the names on the medium of the files that have forked.
	places map[string]string
	// rivals gives the spare name of each fork's original, until the player chooses the fork.
	rivals map[string]string
	// hidden files are damaged, and could not be moved away.
	hidden  map[string]bool
	clashes []clash
}

// clash is a change that another window had overtaken. A removal has no rival.
type clash struct{ name, rival string }

func newSharing() sharing {
	return sharing{
		bases: map[string]base{}, places: map[string]string{}, rivals: map[string]string{}, hidden: map[string]bool{},
	}
}

func (s *sharing) place(name string) string { return cmp.Or(s.places[name], name) }

// name is the reverse of place.
func (s *sharing) name(place string) string {
	for name, at := range s.places {
		if at == place {
			return name
		}
	}
	return place
}

// divert gives a name a new file, and returns the name under which its old one is known from now on.
func (s *sharing) divert(name string) (spare string) {
	spare = path.Join(path.Dir(name), string(NewID("copy"))+path.Ext(name))
	s.places[spare] = s.place(name)
	s.places[name] = spare
	delete(s.bases, name)
	return spare
}

func (s *sharing) fork(name string) {
	s.rivals[name] = s.divert(name)
	s.clashes = append(s.clashes, clash{name, s.rivals[name]})
}

// open reads a file that this window means to go on from.
func (f *files) open(name string) ([]byte, error) {
	waiting, _ := f.find(name)
	data, err := f.read(name)
	if err == nil && waiting == nil {
		f.mutex.Lock()
		defer f.mutex.Unlock()
		f.bases[name] = base{digestOf(data), true}
	}
	return data, err
}

// meet notes the contents of a file that is new to this window.
func (f *files) meet(name string, contents digest) {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	if _, known := f.bases[name]; !known && f.changes[name] == nil {
		f.bases[name] = base{digest: contents}
	}
}

func (f *files) takeClashes() []clash {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	clashes := f.clashes
	f.clashes = nil
	return clashes
}

// verdict is what becomes of a change.
type verdict struct {
	edits []edit
	// left is what the file then holds.
	left      digest
	overtaken bool
}

func judge(place string, there []byte, from base, c *change) verdict {
	found := digestOf(there)
	// Settings and mappings of gamepads are no progress: the last to be chosen stand.
	ours := there == nil || found == from.digest || place == settingsName || place == GamepadsName
	switch {
	case c.data == nil && (ours || found == c.shown):
		// The one before goes first, or it could be taken for the rest of a lost save.
		return verdict{edits: []edit{{name: place + previous}, {name: place}}}
	case c.data == nil:
		return verdict{overtaken: true}
	case there == nil:
		return verdict{edits: []edit{{name: place, data: c.data}}, left: digestOf(c.data)}
	case (from.opened || !ours) && momentOf(there) == momentOf(c.data):
		// Merely opening a save must not overtake the window that is playing it.
		return verdict{left: found}
	case !ours:
		return verdict{overtaken: true}
	}
	edits := []edit{{name: place + previous, data: there, twin: place}, {name: place, data: c.data}}
	return verdict{edits: edits, left: digestOf(c.data)}
}

var savedField = regexp.MustCompile(`"saved":"[^"]*"`)

// momentOf stands for all of a document but the time at which it was saved.
func momentOf(data []byte) digest {
	const mostUnpacked = 256 << 20
	source := &io.LimitedReader{R: unpacked(data), N: mostUnpacked}
	lines, sum := bufio.NewReader(source), new(maphash.Hash)
	sum.SetSeed(digestSeed)
	// What is too long a line for the buffer is hashed with the rest.
	head, _ := lines.ReadSlice('\n')
	sum.Write(savedField.ReplaceAll(head, nil))
	if _, err := lines.WriteTo(sum); err != nil || source.N == 0 {
		return digestOf(data)
	}
	return digest(sum.Sum64())
}

// unpacked reads a document, packed or not.
func unpacked(data []byte) io.Reader {
	if r, err := gzip.NewReader(bytes.NewReader(data)); err == nil {
		return r
	}
	return bytes.NewReader(data)
}

// idOf is the ID of the document in a file.
func idOf(name string) ID { return ID(strings.TrimSuffix(path.Base(name), path.Ext(name))) }
