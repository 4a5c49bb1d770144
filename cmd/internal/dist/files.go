package dist

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"errors"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"time"
)

// files is a folder in memory, by slash-separated path.
type files map[string]file

type file struct {
	data       []byte
	executable bool
}

// packed is the date of everything in an archive, so that the same source gives the same bytes.
var packed = time.Date(2000, time.January, 1, 0, 0, 0, 0, time.UTC)

func (f file) mode() fs.FileMode {
	if f.executable {
		return 0o755
	}
	return 0o644
}

func (f files) names() []string { return slices.Sorted(maps.Keys(f)) }

// under returns the same files inside a folder.
func (f files) under(folder string) files {
	moved := files{}
	for name, content := range f {
		moved[path.Join(folder, name)] = content
	}
	return moved
}

// write puts the files into dir, and leaves whatever else is there alone.
func (f files) write(dir string) error {
	for _, name := range f.names() {
		target := filepath.Join(dir, name)
		if err := os.MkdirAll(filepath.Dir(target), 0o755); err != nil {
			return err
		}
		if err := os.WriteFile(target, f[name].data, f[name].mode()); err != nil {
			return err
		}
	}
	return nil
}

func (f files) zip() ([]byte, error) {
	var archive bytes.Buffer
	w := zip.NewWriter(&archive)
	for _, name := range f.names() {
		header := &zip.FileHeader{Name: name, Method: zip.Deflate, Modified: packed}
		header.SetMode(f[name].mode())
		entry, err := w.CreateHeader(header)
		if err != nil {
			return nil, err
		}
		if _, err := entry.Write(f[name].data); err != nil {
			return nil, err
		}
	}
	err := w.Close()
	return archive.Bytes(), err
}

func (f files) tarGz() ([]byte, error) {
	var archive bytes.Buffer
	w := tar.NewWriter(&archive)
	for _, name := range f.names() {
		header := &tar.Header{Name: name, Mode: int64(f[name].mode()), Size: int64(len(f[name].data)), ModTime: packed}
		if err := w.WriteHeader(header); err != nil {
			return nil, err
		}
		if _, err := w.Write(f[name].data); err != nil {
			return nil, err
		}
	}
	if err := w.Close(); err != nil {
		return nil, err
	}
	return gzipped(archive.Bytes())
}

func gzipped(data []byte) ([]byte, error) {
	var out bytes.Buffer
	w := gzip.NewWriter(&out)
	_, err := w.Write(data)
	err = errors.Join(err, w.Close())
	return out.Bytes(), err
}
