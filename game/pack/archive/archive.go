// Package archive takes a pack's files out of a zip or a folder, within limits, and puts them into a zip.
package archive

import (
	"archive/zip"
	"bytes"
	"cmp"
	"errors"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"sabreandbullet/rules/datafile"
	"sabreandbullet/rules/document"
	"sabreandbullet/rules/reason"
)

// The names by which a pack is known.
const (
	Manifest  = "pack.toml"
	Extension = ".zip"
)

// Limits of a pack. Whatever is within them fits a zip of document.MaxBytes again.
const (
	maxBytes = 15 << 20
	maxFiles = 1000
	maxPath  = 200
	// maxEntries also counts folders, and what systems leave in them.
	maxEntries = 4 * maxFiles
)

// File is one of a pack's.
type File struct {
	// Path is within the pack, as it was written.
	Path string
	// Data is nil for a sort of file that no pack has a use for. It is not read, and not passed on.
	Data []byte
}

// Key is the path by which the game finds the file, whatever its letter case.
func (f File) Key() string { return strings.ToLower(f.Path) }

// IsZip reports whether a file's name is that of a zip.
func IsZip(name string) bool { return strings.EqualFold(path.Ext(name), Extension) }

// IsPack reports whether a path on disk is meant as a pack: a folder, a zip, or the manifest in a folder.
func IsPack(place string) bool {
	info, err := os.Stat(place)
	return IsZip(place) || strings.EqualFold(filepath.Base(place), Manifest) || err == nil && info.IsDir()
}

// entry is a file that has yet to be read.
type entry struct {
	path string
	size uint64
	mode fs.FileMode
	open func() (io.ReadCloser, error)
}

// Open reads a folder or a zip on disk. Its error, like the others here, is a *datafile.Error.
func Open(place string) ([]File, error) {
	if info, err := os.Stat(place); err == nil && !info.IsDir() && strings.EqualFold(info.Name(), Manifest) {
		place = filepath.Dir(place)
	} else if err != nil {
		return nil, datafile.At(place, 0, unreadable(err))
	} else if info.Mode().IsRegular() {
		data, err := document.ReadFile(place)
		if err != nil {
			return nil, datafile.At(place, 0, unreadable(err))
		}
		return FromZip(place, data)
	}
	root, err := os.OpenRoot(place)
	if err != nil {
		return nil, datafile.At(place, 0, unreadable(err))
	}
	defer root.Close()
	return FromFolder(place, root.FS())
}

func unreadable(err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	}
	return reason.Errorf("cannot be read: %v", err)
}

func tooLarge() error {
	return reason.Errorf("%w of %d files and %d MB unpacked", document.ErrTooLarge, maxFiles, maxBytes>>20)
}

// FromFolder reads the pack in a folder, or in the one folder within it that has a manifest. The name is for errors.
func FromFolder(name string, folder fs.FS) ([]File, error) {
	var entries []entry
	seen := 0
	err := fs.WalkDir(folder, ".", func(at string, found fs.DirEntry, err error) error {
		seen++
		switch {
		case err != nil:
			return datafile.At(path.Join(name, at), 0, unreadable(err))
		case seen > maxEntries:
			return datafile.At(name, 0, tooLarge())
		case at != "." && isLitter(at) && found.IsDir():
			return fs.SkipDir
		case found.IsDir():
			return nil
		}
		info, err := found.Info()
		if err != nil {
			return datafile.At(path.Join(name, at), 0, unreadable(err))
		}
		open := func() (io.ReadCloser, error) { return folder.Open(at) }
		entries = append(entries, entry{at, uint64(max(info.Size(), 0)), found.Type(), open})
		return nil
	})
	if err != nil {
		return nil, err
	}
	return take(name, entries)
}

// FromZip reads a zip. The name is for errors.
func FromZip(name string, data []byte) ([]File, error) {
	if len(data) > document.MaxBytes {
		return nil, datafile.At(name, 0, reason.Errorf("%w of %d MB", document.ErrTooLarge, document.MaxBytes>>20))
	}
	r, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	switch {
	case r == nil:
		return nil, datafile.At(name, 0, reason.Errorf("this is not a zip, or it is cut short"))
	case err != nil && !errors.Is(err, zip.ErrInsecurePath): // take names those
		return nil, datafile.At(name, 0, unreadable(err))
	case len(r.File) > maxEntries:
		return nil, datafile.At(name, 0, tooLarge())
	}
	var entries []entry
	for _, file := range r.File {
		const encrypted = 1
		if file.Flags&encrypted != 0 {
			return nil, datafile.At(name, 0, reason.Errorf("it has a password; zip it again without one"))
		}
		// Some of Windows' tools write its own separator, and the old code pages for names.
		at := strings.ToValidUTF8(strings.ReplaceAll(file.Name, `\`, "/"), "_")
		mode := file.Mode().Type()
		if strings.HasSuffix(at, "/") {
			mode = fs.ModeDir
		}
		entries = append(entries, entry{at, file.UncompressedSize64, mode, file.Open})
	}
	return take(name, entries)
}

// isLitter knows what systems and tools leave in folders.
func isLitter(at string) bool {
	return slices.ContainsFunc(strings.Split(strings.ToLower(at), "/"), func(part string) bool {
		return strings.HasPrefix(part, ".") || strings.HasSuffix(part, "~") ||
			slices.Contains([]string{"__macosx", "thumbs.db", "desktop.ini", "icon\r"}, part)
	})
}

func leaves(at string) bool {
	first, _, _ := strings.Cut(at, "/")
	return path.IsAbs(at) || strings.Contains(first, ":") || slices.Contains(strings.Split(at, "/"), "..")
}

// take refuses a pack for its list of entries before it reads any.
func take(name string, entries []entry) (files []File, err error) {
	if entries, err = sift(entries); err == nil {
		entries, err = rooted(entries)
	}
	if err != nil {
		return nil, datafile.At(name, 0, err)
	}
	left := int64(maxBytes)
	for _, e := range entries {
		file := File{Path: e.path}
		if slices.Contains([]string{".toml", ".svg", ".png", ".txt", ".md", ""}, path.Ext(file.Key())) {
			if file.Data, err = e.read(left); err != nil {
				return nil, datafile.At(path.Join(name, e.path), 0, err)
			}
		}
		files, left = append(files, file), left-int64(len(file.Data))
	}
	return files, nil
}

// sift leaves the files that somebody meant.
func sift(entries []entry) (kept []entry, err error) {
	var size uint64
	for _, e := range entries {
		if leaves(e.path) {
			return nil, reason.Errorf("the path %.80q leads out of the pack", e.path)
		}
		e.path = path.Clean(e.path)
		switch {
		case e.mode.IsDir() || isLitter(e.path):
			continue
		case !e.mode.IsRegular():
			return nil, reason.Errorf("%.80q is a link or a device; a pack holds only files and folders", e.path)
		case len(e.path) > maxPath:
			return nil, reason.Errorf("the path %.80q is longer than the limit of %d bytes", e.path, maxPath)
		case e.size > maxBytes-size || len(kept) == maxFiles:
			return nil, tooLarge()
		}
		kept, size = append(kept, e), size+e.size
	}
	return kept, nil
}

// rooted leaves the entries in the manifest's folder, in order and by their paths from there.
func rooted(entries []entry) (within []entry, err error) {
	depth := func(e entry) int { return strings.Count(e.path, "/") }
	manifests := slices.DeleteFunc(slices.Clone(entries), func(e entry) bool {
		return !strings.EqualFold(path.Base(e.path), Manifest)
	})
	slices.SortStableFunc(manifests, func(a, b entry) int { return depth(a) - depth(b) })
	switch {
	case len(manifests) == 0:
		return nil, reason.Errorf("there is no pack.toml in it")
	case len(manifests) > 1 && depth(manifests[0]) == depth(manifests[1]):
		return nil, reason.Errorf("it holds two packs, %.80q and %.80q", manifests[0].path, manifests[1].path)
	}
	root, _ := path.Split(manifests[0].path)
	for _, e := range entries {
		var inside bool
		if e.path, inside = strings.CutPrefix(e.path, root); inside {
			within = append(within, e)
		}
	}
	byKey := func(a, b entry) int { return cmp.Compare(strings.ToLower(a.path), strings.ToLower(b.path)) }
	slices.SortStableFunc(within, byKey)
	for i := 1; i < len(within); i++ {
		if byKey(within[i-1], within[i]) == 0 {
			return nil, reason.Errorf("%.80q and %.80q are one file, since letter case does not count",
				within[i-1].path, within[i].path)
		}
	}
	return within, nil
}

// read does not trust the size that was listed.
func (e entry) read(most int64) ([]byte, error) {
	source, err := e.open()
	if errors.Is(err, zip.ErrAlgorithm) {
		return nil, reason.Errorf("it is packed in an unusual way; zip it again with Deflate")
	} else if err != nil {
		return nil, unreadable(err)
	}
	defer source.Close()
	data, err := io.ReadAll(io.LimitReader(source, most+1))
	if _, ofSystem := errors.AsType[*fs.PathError](err); ofSystem {
		return nil, unreadable(err)
	} else if err != nil {
		return nil, reason.Errorf("%w: %w", document.ErrDamaged, document.ErrAltered)
	}
	if int64(len(data)) > most {
		return nil, tooLarge()
	}
	return data, nil
}

// Zip packs some files. The same files give the same bytes.
func Zip(files []File) ([]byte, error) {
	var packed bytes.Buffer
	w := zip.NewWriter(&packed)
	for _, file := range files {
		if file.Data == nil {
			continue
		}
		into, err := w.Create(file.Path)
		if err == nil {
			_, err = into.Write(file.Data)
		}
		if err != nil {
			return nil, err
		}
	}
	err := w.Close()
	return packed.Bytes(), err
}
