package tighten

import (
	"encoding/binary"
	"errors"
)

var errCutShort = errors.New("it is cut short")

// reader takes WebAssembly's numbers off the front of some bytes. After a failure it gives zeros.
type reader struct {
	rest []byte
	err  error
}

func (r *reader) take(n uint64) (taken []byte) {
	if n > uint64(len(r.rest)) {
		r.rest, r.err = nil, errCutShort
		return nil
	}
	taken, r.rest = r.rest[:n], r.rest[n:]
	return taken
}

func (r *reader) byte() byte {
	if b := r.take(1); b != nil {
		return b[0]
	}
	return 0
}

func (r *reader) sized() []byte { return r.take(r.unsigned()) }

// digits reads a number in base 128, and tells how many bits it was written in.
func (r *reader) digits() (n uint64, bits int) {
	for {
		b := r.byte()
		n |= uint64(b&0x7f) << bits
		if bits += 7; b < 0x80 {
			return n, bits
		}
	}
}

func (r *reader) unsigned() uint64 {
	n, _ := r.digits()
	return n
}

func (r *reader) signed() int64 {
	n, bits := r.digits()
	spare := max(64-bits, 0)
	return int64(n) << spare >> spare
}

func appendSigned(out []byte, n int64) []byte {
	for ; n < -0x40 || n >= 0x40; n >>= 7 {
		out = append(out, byte(n)|0x80)
	}
	return append(out, byte(n)&0x7f)
}

func appendSized(out, content []byte) []byte {
	return append(binary.AppendUvarint(out, uint64(len(content))), content...)
}
