package store

import (
	"bytes"
	"path"
)

// setAside moves a damaged file out of the way, and puts the one before in its place if sound accepts that.
// It returns where the damaged one went. A file that is gone is given as nil.
func (f *files) setAside(name string, damaged []byte, sound func([]byte) bool) (where string, fellBack bool) {
	f.abandon(name)
	_, place := f.find(name)
	aside := path.Join("damaged", timestamp()+"-"+path.Base(place))
	before := f.before(name)
	fellBack = before != nil && sound(before)
	edits := []edit{
		{name: aside, data: damaged}, {name: aside + previous, data: before}, {name: place + previous}, {name: place},
	}
	if fellBack {
		edits = []edit{{name: aside, data: damaged}, {name: place, data: before}}
	}
	err := f.medium.update(place, func(there []byte) []edit {
		if !bytes.Equal(there, damaged) {
			// Another window has seen to it.
			return nil
		}
		return edits
	})
	switch {
	case err == nil && damaged == nil:
		return f.medium.locate(aside + previous), fellBack
	case err == nil:
		return f.medium.locate(aside), fellBack
	}
	f.fail(err)
	if name != settingsName {
		f.hide(name)
		if fellBack {
			f.put(name, before)
		}
	}
	return f.medium.locate(place), fellBack
}

// abandon forgets what this window had for a file.
func (f *files) abandon(name string) {
	f.flush()
	f.mutex.Lock()
	defer f.mutex.Unlock()
	delete(f.changes, name)
	delete(f.bases, name)
}

// hide leaves a file that cannot be moved as it is, and sends what is written under its name to a new one.
func (f *files) hide(name string) {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	f.hidden[f.divert(name)] = true
}
