// Package document is the envelope of what the game stores for a player: lines of
// JSON under gzip, whose checksum shows any damage. The first line says what the
// file is, and can be read without the rest.
package document

import (
	"bufio"
	"bytes"
	"compress/gzip"
	"encoding/json"
	"errors"
	"hash/crc32"
	"io"
	"time"

	"sabreandbullet/rules/document/internal/bounded"
	"sabreandbullet/rules/reason"
)

// Extension ends the name of every document's file.
const Extension = ".sabre"

// Limits of any document, in bytes.
const (
	MaxBytes    = 16 << 20
	maxUnpacked = 64 << 20
	maxLine     = 4 << 20
	// The game's own lines take under three times their length once they are decoded.
	maxDecoded     = 4 * maxUnpacked
	maxDecodedLine = 6 * maxLine
)

// maxLines counts the blank ones too.
const maxLines = 1_000_000

// Why a document is refused. Every error of a Reader wraps one of these.
var (
	ErrForeign  = reason.Errorf("not a saved game or replay of Sabre & Bullet")
	ErrNewer    = reason.Errorf("made by a newer release of the game")
	ErrDamaged  = reason.Errorf("damaged")
	ErrTooLarge = reason.Errorf("larger than the limit")
)

// ErrAltered is the damage that a checksum shows.
var ErrAltered = reason.Errorf("its contents have changed since it was written")

// Format names a kind of document and a version of its layout.
type Format struct {
	Kind    string `json:"sabre"`
	Version int    `json:"version"`
}

// Head begins a document's first line. A kind embeds it in a summary of its own.
type Head struct {
	Format
	Saved time.Time `json:"saved"`
}

// SavedAt is when the document was written.
func (h Head) SavedAt() time.Time { return h.Saved }

// Reader reads a document line by line.
type Reader struct {
	name   string
	source *io.LimitedReader
	lines  *bufio.Scanner
	line   int
	// searched is how much of the next line is known to hold no end.
	searched int
	// decoded is the memory that the lines so far have taken.
	decoded  int
	checksum uint32
}

// Open reads a document's first line into head. It accepts any version of the
// format up to the one given, packed or not. The name is for errors.
func Open[Summary any](name string, data []byte, newest Format, head *Summary) (*Reader, error) {
	if len(data) > MaxBytes {
		return nil, reason.Errorf("%s: %w of %d MB", name, ErrTooLarge, MaxBytes>>20)
	}
	r := &Reader{name: name, source: &io.LimitedReader{R: bytes.NewReader(data), N: maxUnpacked + 1}}
	if bytes.HasPrefix(data, []byte(gzipHeader[:2])) {
		unpacked, err := gzip.NewReader(r.source.R)
		if err != nil {
			return nil, r.broken(err)
		}
		r.source.R = unpacked
	}
	r.lines = bufio.NewScanner(r.source)
	r.lines.Buffer(nil, maxLine)
	r.lines.Split(r.split)
	first, err := r.scan()
	if err != nil {
		return nil, err
	}
	var format Format
	switch {
	case r.decode(first, &format) != nil || format.Kind != newest.Kind:
		return nil, reason.Errorf("%s: %w", name, ErrForeign)
	case format.Version > newest.Version:
		return nil, reason.Errorf("%s: %w: its format is version %d, and this release reads up to %d",
			name, ErrNewer, format.Version, newest.Version)
	case format.Version < 1:
		return nil, r.Damaged(reason.Errorf("the format has no version"))
	}
	return r, r.decode(first, head)
}

// Next reads a line into the value that into points to, and reports false after the last.
func (r *Reader) Next(into any) (bool, error) {
	line, err := r.scan()
	if line == nil {
		return false, err
	}
	r.checksum = crc32.Update(crc32.Update(r.checksum, crc32.IEEETable, line), crc32.IEEETable, []byte("\n"))
	return true, r.decode(line, into)
}

// Sum is what [Writer.Sum] was after the lines that Next has read.
func (r *Reader) Sum() uint32 { return r.checksum }

// Decoded is about how many bytes of memory the lines so far take, if all are kept.
func (r *Reader) Decoded() int { return r.decoded }

// Damaged is the error for something wrong in the line just read.
func (r *Reader) Damaged(cause error) error {
	return reason.Errorf("%s:%d: %w: %w", r.name, r.line, ErrDamaged, cause)
}

func (r *Reader) decode(line []byte, into any) error {
	spent, err := bounded.Unmarshal(line, into, min(5*len(line)+1<<20, maxDecodedLine, maxDecoded-r.decoded))
	r.decoded += spent
	if errors.Is(err, bounded.ErrOverBudget) {
		return r.Damaged(reason.Errorf("it lists more than any game could have written"))
	}
	if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		// The kind of value is the library's word, and is translated as its errors are.
		err = reason.Errorf("%q cannot be %.40s", mismatch.Field, errors.New(mismatch.Value))
	}
	if err != nil {
		return r.Damaged(err)
	}
	return nil
}

// split is [bufio.ScanLines], which by itself searches a long line from its start for each piece that is unpacked.
func (r *Reader) split(data []byte, atEnd bool) (advance int, line []byte, err error) {
	if !atEnd && bytes.IndexByte(data[r.searched:], '\n') < 0 {
		r.searched = len(data)
		return 0, nil, nil
	}
	r.searched = 0
	return bufio.ScanLines(data, atEnd)
}

// scan returns the next line that is not blank, or nil.
func (r *Reader) scan() ([]byte, error) {
	for r.lines.Scan() && r.lines.Err() == nil && r.source.N > 0 && r.line < maxLines {
		r.line++
		if line := bytes.TrimSpace(bytes.TrimPrefix(r.lines.Bytes(), []byte("\ufeff"))); len(line) > 0 {
			return line, nil
		}
	}
	switch err := r.lines.Err(); {
	case r.source.N <= 0:
		return nil, reason.Errorf("%s: %w of %d MB unpacked", r.name, ErrTooLarge, maxUnpacked>>20)
	case r.line == maxLines:
		return nil, reason.Errorf("%s: %w of %d lines", r.name, ErrTooLarge, maxLines)
	case errors.Is(err, bufio.ErrTooLong):
		return nil, reason.Errorf("%s:%d: %w of %d MB a line", r.name, r.line+1, ErrTooLarge, maxLine>>20)
	case err != nil:
		return nil, r.broken(err)
	}
	return nil, nil
}

func (r *Reader) broken(err error) error {
	if errors.Is(err, io.ErrUnexpectedEOF) {
		return reason.Errorf("%s: %w: the file is cut short", r.name, ErrDamaged)
	}
	return reason.Errorf("%s: %w: %w", r.name, ErrDamaged, ErrAltered)
}
