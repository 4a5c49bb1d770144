package document

import (
	"bytes"
	"compress/flate"
	"encoding/binary"
	"encoding/json"
	"hash/crc32"
	"math"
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
	encoder := json.NewEncoder(lineTaker{w})
	// Escaped, a mission's text could grow sixfold and outgrow its line.
	encoder.SetEscapeHTML(false)
	return encoder.Encode(value)
}

// lineTaker spares a copy of each line, since an Encoder writes a value all at once.
type lineTaker struct{ *Writer }

func (t lineTaker) Write(line []byte) (int, error) { return len(line), t.pack(line) }

func (w *Writer) pack(line []byte) (err error) {
	if len(line) >= maxLine {
		return reason.Errorf("%w of %d MB a line", ErrTooLarge, maxLine>>20)
	}
	if w.packer == nil {
		if w.packer, err = flate.NewWriter(&w.packed, flate.DefaultCompression); err != nil {
			return err
		}
	}
	w.checksum, w.length = crc32.Update(w.checksum, crc32.IEEETable, line), w.length+len(line)
	before, inner, after := cutPacked(line)
	if _, err = w.packer.Write(before); err != nil || inner == nil {
		return err
	}
	if err := w.store(inner); err != nil {
		return err
	}
	_, err = w.packer.Write(after)
	return err
}

// cutPacked finds a long packed file in a line, such as the battle in a career. To pack it again would save a quarter
// of it, and take ten times as long as the rest of a save.
func cutPacked(line []byte) (before, inner, after []byte) {
	// A JSON string of bytes that begin as gzip does.
	const opening, least = `"H4sI`, 4 << 10
	if from := bytes.Index(line, []byte(opening)); from >= 0 {
		if length := bytes.IndexByte(line[from+1:], '"'); length >= least {
			return line[:from], line[from : from+length], line[from+length:]
		}
	}
	return line, nil, nil
}

// store puts bytes into the stream as they are, in deflate's stored blocks.
func (w *Writer) store(data []byte) error {
	if err := w.packer.Flush(); err != nil {
		return err
	}
	for block := range slices.Chunk(data, math.MaxUint16) {
		length := uint16(len(block))
		w.packed.Write([]byte{0, byte(length), byte(length >> 8), byte(^length), byte(^length >> 8)})
		w.packed.Write(block)
	}
	// The packer has not seen them, and must not refer back across them.
	w.packer.Reset(&w.packed)
	return nil
}

// Len is the unpacked length of the lines added so far.
func (w *Writer) Len() int { return w.length }

// Sum is a checksum of the lines added so far. Unlike gzip's, it outlasts unpacking, if the head holds it.
func (w *Writer) Sum() uint32 { return w.checksum }

// spares pack the lines that are new in every save: a packer takes a megabyte to make.
var spares = sync.Pool{New: func() any { return new(Writer) }}

func (w *Writer) reset() {
	w.checksum, w.length = 0, 0
	if w.packed.Reset(); w.packer != nil {
		w.packer.Reset(&w.packed)
	}
}

// File gives the whole document: the head, and the lines added so far.
func (w *Writer) File(head any) ([]byte, error) {
	first := spares.Get().(*Writer)
	defer spares.Put(first)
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
	file := bytes.Join(append(front, rest...), nil)
	if len(file) > MaxBytes || first.length+w.length > maxUnpacked {
		return nil, reason.Errorf("%w of %d MB, or %d MB unpacked", ErrTooLarge, MaxBytes>>20, maxUnpacked>>20)
	}
	return file, nil
}

// member gives the parts of a gzip member of the stream so far. Members that follow one another unpack as one file.
func (w *Writer) member() ([][]byte, error) {
	if w.length == 0 {
		return nil, nil
	}
	if err := w.packer.Flush(); err != nil {
		return nil, err
	}
	end := binary.LittleEndian.AppendUint32([]byte(lastBlock), w.checksum)
	return [][]byte{[]byte(gzipHeader), w.packed.Bytes(), binary.LittleEndian.AppendUint32(end, uint32(w.length))}, nil
}
