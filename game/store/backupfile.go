package store

import (
	"archive/tar"
	"bufio"
	"bytes"
	"compress/gzip"
	"errors"
	"io"
	"path"
	"strings"

	"sabreandbullet/rules/document"
	"sabreandbullet/rules/reason"
)

// A backup is a tar under gzip: a manifest, and then files under the names that they have in the store.
const (
	backupExtension = ".sabre-backup"
	manifestName    = "backup.json"
	manifest        = `{"sabre":"backup","version":1}` + "\n"

	// Limits of one backup's file. The bytes count packed and unpacked alike.
	backupBytes = 2 * document.MaxBytes
	backupFiles = 2000
	// backupHeadBytes limits the first lines of its documents together, which are unpacked to list them.
	backupHeadBytes = 4 << 20
	// fileOverhead is more than tar and gzip add to a file, short of what they add in proportion.
	fileOverhead = 4 << 10
)

var backupFormat = document.Format{Kind: "backup", Version: 1}

// IsBackup reports whether a file's name is that of a backup.
func IsBackup(name string) bool { return strings.EqualFold(path.Ext(name), backupExtension) }

// inParts shares files out among as many backups as the limits call for.
func inParts(files []File) (parts [][]File) {
	const room = backupBytes - backupBytes/100
	var first, size, heads int
	for i, file := range files {
		head := headLength(file)
		size, heads = size+len(file.Data)+fileOverhead, heads+head
		if i > first && (size > room || heads > backupHeadBytes || i-first == backupFiles) {
			parts = append(parts, files[first:i])
			first, size, heads = i, len(file.Data)+fileOverhead, head
		}
	}
	return append(parts, files[first:])
}

// headLength is how much of a document must be unpacked to list it.
func headLength(file File) (length int) {
	if path.Ext(file.Name) != document.Extension {
		return 0
	}
	lines := bufio.NewReader(io.LimitReader(unpacked(file.Data), backupHeadBytes+1))
	for begun := false; ; {
		line, err := lines.ReadSlice('\n')
		length += len(line)
		begun = begun || bytes.ContainsRune(line, '{')
		if !errors.Is(err, bufio.ErrBufferFull) && (begun || err != nil) {
			return length
		}
	}
}

func packBackup(files []File) ([]byte, error) {
	var packed bytes.Buffer
	// Documents are packed already: gzip is here for its checksum.
	packer, err := gzip.NewWriterLevel(&packed, gzip.BestSpeed)
	if err != nil {
		return nil, err
	}
	archive := tar.NewWriter(packer)
	for _, file := range append([]File{{Name: manifestName, Data: []byte(manifest)}}, files...) {
		if err := archive.WriteHeader(&tar.Header{Name: file.Name, Size: int64(len(file.Data)), Mode: 0o644}); err != nil {
			return nil, err
		}
		if _, err := archive.Write(file.Data); err != nil {
			return nil, err
		}
	}
	err = errors.Join(archive.Close(), packer.Close())
	return packed.Bytes(), err
}

// backupReader reads a backup within its limits.
type backupReader struct {
	name    string
	source  *io.LimitedReader
	archive *tar.Reader
}

// unpackBackup returns all of a backup's files or none. Its errors wrap those of package document.
func unpackBackup(name string, data []byte) (files []File, err error) {
	r := backupReader{name: name, source: &io.LimitedReader{R: unpacked(data), N: backupBytes + 1}}
	r.archive = tar.NewReader(r.source)
	if len(data) > backupBytes {
		return nil, r.tooLarge()
	}
	if err := r.readManifest(); err != nil {
		return nil, err
	}
	names, heads := map[string]bool{}, 0
	for {
		file, err := r.next()
		if errors.Is(err, io.EOF) {
			break
		}
		heads += headLength(file)
		switch {
		case err != nil:
			return nil, err
		case len(files) == backupFiles || heads > backupHeadBytes:
			return nil, r.tooLarge()
		case names[file.Name]:
			return nil, reason.Errorf("%s: %w: it holds %.80q twice", name, document.ErrDamaged, file.Name)
		}
		files, names[file.Name] = append(files, file), true
	}
	// Reading on to the end has the checksum checked.
	if _, err := io.Copy(io.Discard, r.source); err != nil || r.source.N == 0 {
		return nil, r.broken()
	}
	return files, nil
}

func (r backupReader) readManifest() error {
	file, err := r.next()
	if err != nil || file.Name != manifestName {
		return reason.Errorf("%s: %w", r.name, document.ErrForeign)
	}
	_, err = document.Open(r.name, file.Data, backupFormat, &document.Format{})
	return err
}

// next returns io.EOF after the last file.
func (r backupReader) next() (File, error) {
	header, err := r.archive.Next()
	switch {
	case errors.Is(err, io.EOF):
		return File{}, io.EOF
	case err != nil || header.Typeflag != tar.TypeReg:
		return File{}, r.broken()
	case header.Size > r.source.N:
		return File{}, r.tooLarge()
	}
	file, left := File{Name: header.Name, Data: make([]byte, header.Size)}, r.source.N
	// A sparse file would be larger than what was read for it.
	if _, err := io.ReadFull(r.archive, file.Data); err != nil || left-r.source.N != header.Size {
		return File{}, r.broken()
	}
	return file, nil
}

func (r backupReader) tooLarge() error {
	return reason.Errorf("%s: %w of %d MB or %d files in a backup",
		r.name, document.ErrTooLarge, backupBytes>>20, backupFiles)
}

func (r backupReader) broken() error {
	if r.source.N == 0 {
		return r.tooLarge()
	}
	return reason.Errorf("%s: %w: it is cut short, or has changed since it was written", r.name, document.ErrDamaged)
}
