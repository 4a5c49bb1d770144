// Package tighten rewrites the WebAssembly that Go's linker writes into a program that does the same, but gzips
// smaller and takes shorter ways through its functions.
package tighten

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"slices"
)

const (
	header      = "\x00asm\x01\x00\x00\x00"
	codeSection = 10
	dataSection = 11
)

// Module returns the tightened form of a module built with GOARCH=wasm.
func Module(wasm []byte) ([]byte, error) {
	sections, ok := bytes.CutPrefix(wasm, []byte(header))
	if !ok {
		return nil, errors.New("not a WebAssembly module")
	}
	out := []byte(header)
	for r := (reader{rest: sections}); len(r.rest) > 0; {
		id := r.byte()
		content := r.sized()
		err := r.err
		switch {
		case err != nil:
		case id == codeSection:
			content, err = tightenCode(content)
		case id == dataSection:
			content, err = joinSegments(content)
		}
		if err != nil {
			return nil, fmt.Errorf("section %d: %w", id, err)
		}
		out = appendSized(append(out, id), content)
	}
	return out, nil
}

func tightenCode(section []byte) ([]byte, error) {
	r := reader{rest: section}
	count := r.unsigned()
	out := binary.AppendUvarint(nil, count)
	for i := range count {
		f, err := readFunction(r.sized())
		if err != nil {
			return nil, fmt.Errorf("function %d: %w", i, err)
		}
		f.tighten()
		out = appendSized(out, f.bytes())
	}
	return out, r.err
}

// longestGap is the most zeros that are written out between two runs of data.
const longestGap = 4096

// joinSegments undoes the linker's cutting of the data at every eight zeros. Zeros cost gzip next to nothing, and the
// addresses of a hundred thousand pieces cost it much.
func joinSegments(section []byte) ([]byte, error) {
	type segment struct {
		address int
		data    []byte
	}
	var joined []segment
	r, end := reader{rest: section}, 0
	for range r.unsigned() {
		memory, op, address, closing := r.byte(), opcode(r.byte()), int(r.signed()), opcode(r.byte())
		data := r.sized()
		if r.err != nil || memory != 0 || op != opI32Const || closing != opEnd {
			return nil, errors.New("a segment of data has no plain address")
		}
		// A gap is filled only above all that has been written, or its zeros would wipe something out.
		if last := len(joined) - 1; last >= 0 && joined[last].address+len(joined[last].data) == end &&
			address >= end && address-end <= longestGap {
			joined[last].data = append(append(joined[last].data, make([]byte, address-end)...), data...)
		} else {
			joined = append(joined, segment{address, slices.Clone(data)})
		}
		end = max(end, address+len(data))
	}
	out := binary.AppendUvarint(nil, uint64(len(joined)))
	for _, s := range joined {
		out = appendSigned(append(out, 0, byte(opI32Const)), int64(s.address))
		out = appendSized(append(out, byte(opEnd)), s.data)
	}
	return out, r.err
}
