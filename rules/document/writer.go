package document

import (
	"bytes"
	"compress/flate"
	"encoding/binary"
	"encoding/json"
	"hash/crc32"
	"slices"
	"sync"

	"sabreandbullet/rules/reason"
)

// The bytes that begin a gzip member, and those of an empty last block.
const (
	gzipHeader = "\x1f\x8b\x08\x00\x00\x00\x00\x00\x00\xff"
	lastBlock  = "\x01\x00\x00\xff\xff"
)

// Writer packs each line once, so that a document which grows can be saved again
// and again at the cost of its new lines only. The zero Writer is empty.
type Writer struct {
	packed   bytes.Buffer
	packer   *flate.Writer
	checksum uint32
	length   int
}

// Add appends a value as a line. One that is too long is refused with ErrTooLarge, and changes nothing.
func (w *Writer) Add(value any) error {
	var text bytes.Buffer
	encoder := json.NewEncoder(&text)
	// Escaped, a mission's text could grow sixfold and outgrow its line.
	encoder.SetEscapeHTML(false)
	err := encoder.Encode(value)
	if err != nil {
		return err
	}
	line := text.Bytes()
	if len(line) >= maxLine {
		return reason.Errorf("%w of %d MB a line", ErrTooLarge, maxLine>>20)
	}
	if w.packer == nil {
		if w.packer, err = flate.NewWriter(&w.packed, flate.DefaultCompression); err != nil {
			return err
		}
	}
	w.checksum, w.length = crc32.Update(w.checksum, crc32.IEEETable, line), w.length+len(line)
	_, err = w.packer.Write(line)
	return err
}

// Len is the unpacked length of the lines added so far.
func (w *Writer) Len() int { return w.length }

// Sum is a checksum of the lines added so far. Unlike gzip's, it outlasts unpacking, if the head holds it.
func (w *Writer) Sum() uint32 { return w.checksum }

// heads pack the first line, which is new in every save: a packer takes a megabyte to make.
var heads = sync.Pool{New: func() any { return new(Writer) }}

func (w *Writer) reset() {
	w.checksum, w.length = 0, 0
	if w.packed.Reset(); w.packer != nil {
		w.packer.Reset(&w.packed)
	}
}

// File gives the whole document: the head, and the lines added so far.
func (w *Writer) File(head any) ([]byte, error) {
	first := heads.Get().(*Writer)
	defer heads.Put(first)
	first.reset()
	if err := first.Add(head); err != nil {
		return nil, err
	}
	front, err := first.member()
	if err != nil {
		return nil, err
	}
	rest, err := w.member()
	if err != nil {
		return nil, err
	}
	if len(front)+len(rest) > MaxBytes || first.length+w.length > maxUnpacked {
		return nil, reason.Errorf("%w of %d MB, or %d MB unpacked", ErrTooLarge, MaxBytes>>20, maxUnpacked>>20)
	}
	return append(front, rest...), nil
}

// member ends a copy of the stream as a gzip member. Members that follow one another unpack as one file.
func (w *Writer) member() ([]byte, error) {
	if w.packer == nil {
		return nil, nil
	}
	if err := w.packer.Flush(); err != nil {
		return nil, err
	}
	member := slices.Concat([]byte(gzipHeader), w.packed.Bytes(), []byte(lastBlock))
	member = binary.LittleEndian.AppendUint32(member, w.checksum)
	return binary.LittleEndian.AppendUint32(member, uint32(w.length)), nil
}
