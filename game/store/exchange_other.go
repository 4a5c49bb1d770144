//go:build !js

package store

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"sabreandbullet/game/pack/archive"
	"sabreandbullet/rules/document"
	"sabreandbullet/rules/reason"
)

type exchange struct{ folder disk }

func (e *exchange) prepare(place Place) {
	if e.folder = disk(place.Exchange); e.folder == "" && place.Data != "" {
		e.folder = disk(filepath.Join(place.Data, "exports"))
	}
}

// export numbers the file sooner than replace another.
func (e *exchange) export(name string, data []byte) (string, error) {
	if e.folder == "" {
		return "", reason.Errorf("there is no folder to export to; name one with --data-dir")
	}
	extension := filepath.Ext(name)
	stem := strings.TrimSuffix(name, extension)
	for n := 2; ; n++ {
		switch there, err := e.folder.read(name); {
		case e.folder.isFolder(name):
		case errors.Is(err, fs.ErrNotExist):
			return e.folder.locate(name), e.folder.write(name, data)
		case err != nil, bytes.Equal(there, data):
			return e.folder.locate(name), err
		}
		name = fmt.Sprintf("%s-%d%s", stem, n, extension)
	}
}

func importable(name string) bool {
	saved := strings.EqualFold(filepath.Ext(name), document.Extension)
	return saved || IsMission(name) || IsBackup(name) || IsChallenge(name) || archive.IsZip(name)
}

func (e *exchange) pick() (folder string, paths []string, err error) {
	entries, err := os.ReadDir(string(e.folder))
	if missing(err) {
		err = nil
	} else if err != nil {
		err = unreadable(string(e.folder), err)
	}
	changed := map[string]time.Time{}
	for _, entry := range entries {
		if info, err := entry.Info(); err == nil && !info.IsDir() && importable(entry.Name()) {
			path := e.folder.locate(entry.Name())
			paths, changed[path] = append(paths, path), info.ModTime()
		}
	}
	slices.SortStableFunc(paths, func(a, b string) int { return changed[b].Compare(changed[a]) })
	return e.folder.locate(""), paths, err
}

func (*exchange) picked() []File { return nil }
