package store

import (
	"bytes"
	"slices"
	"strings"
)

const (
	// historyName lists the documents' files, the last played first. No clock has a say in it.
	historyName = "played.txt"
	// longestHistory is how many it lists. The rest go by their dates.
	longestHistory = 200
)

// history is what this window has yet to add to that list.
type history struct {
	mentions []mention
	// fresh is set if there are mentions that the writer has not tried.
	fresh bool
}

// mention puts a file at the head of the history, or else at its foot unless it is there already.
type mention struct {
	name string
	head bool
}

func (m mention) apply(names []string) []string {
	at := slices.Index(names, m.name)
	switch {
	case m.head && at >= 0:
		names = slices.Insert(slices.Delete(names, at, at+1), 0, m.name)
	case m.head:
		names = slices.Insert(names, 0, m.name)
	case at < 0:
		names = append(names, m.name)
	}
	return names[:min(len(names), longestHistory)]
}

func (f *files) mention(m mention) {
	f.mutex.Lock()
	f.mentions = append(slices.DeleteFunc(f.mentions, func(old mention) bool { return old == m }), m)
	f.fresh = true
	f.mutex.Unlock()
	f.retry()
}

// placedMentions are the waiting mentions by their names on the medium. A fork stays behind its original.
func (f *files) placedMentions() (placed []mention) {
	for _, m := range f.mentions {
		placed = append(placed, mention{f.place(m.name), m.head})
		if rival, forked := f.rivals[m.name]; forked {
			placed = append(placed, mention{f.place(rival), m.head})
		}
	}
	return placed
}

func amended(text []byte, mentions []mention) []string {
	var names []string
	for line := range strings.Lines(string(text)) {
		names = mention{name: strings.TrimSpace(line)}.apply(names)
		if len(names) == longestHistory {
			break
		}
	}
	for _, m := range mentions {
		names = m.apply(names)
	}
	return names
}

// writeHistory reports false if it had nothing to try. The mutex is held, and let go meanwhile.
func (f *files) writeHistory() bool {
	if !f.fresh {
		return false
	}
	f.fresh = false
	mentions := f.placedMentions()
	f.mutex.Unlock()
	err := f.medium.update(historyName, func(there []byte) []edit {
		text := []byte(strings.Join(amended(there, mentions), "\n") + "\n")
		if bytes.Equal(text, there) {
			return nil
		}
		return []edit{{name: historyName, data: text}}
	})
	f.fail(err)
	f.mutex.Lock()
	if err == nil && !f.fresh {
		f.mentions = nil
	}
	return true
}

// readHistory gives the names of the files that any window has played, the last first.
func (f *files) readHistory() []string {
	f.mutex.Lock()
	mentions := f.placedMentions()
	f.mutex.Unlock()
	// Without the list, documents go by their dates.
	text, _ := f.medium.read(historyName)
	names := amended(text, mentions)
	f.mutex.Lock()
	defer f.mutex.Unlock()
	for i, place := range names {
		names[i] = f.name(place)
	}
	return names
}

// Recency is greater for a document that was played later, and zero for one that can go only by its date.
func (s *Store) Recency(id ID) int { return s.recency[id] }

// Choose makes a document the one last played.
func (s *Store) Choose(id ID) {
	for _, shelf := range s.shelves() {
		if shelf.Has(id) {
			s.files.mutex.Lock()
			delete(s.files.rivals, shelf.path(id))
			s.files.mutex.Unlock()
			s.mention(mention{shelf.path(id), true})
		}
	}
}

func (s *Store) mention(m mention) {
	s.files.mention(m)
	s.setHistory(m.apply(s.history))
}

func (s *Store) setHistory(names []string) {
	s.history = names
	clear(s.recency)
	for i, name := range names {
		s.recency[idOf(name)] = len(names) - i
	}
}
