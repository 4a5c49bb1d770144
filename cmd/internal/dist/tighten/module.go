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

const header = "\x00asm\x01\x00\x00\x00"

type sectionID byte

const (
	importSection   sectionID = 2
	functionSection sectionID = 3
	exportSection   sectionID = 7
	startSection    sectionID = 8
	elementSection  sectionID = 9
	codeSection     sectionID = 10
	dataSection     sectionID = 11
)

type section struct {
	id      sectionID
	content []byte
}

// Module returns the tightened form of a module built with GOARCH=wasm. It must have been linked with -s, since
// functions move and their names would not.
func Module(wasm []byte) ([]byte, error) {
	sections, err := readSections(wasm)
	if err != nil {
		return nil, err
	}
	content := func(id sectionID) []byte {
		if i := slices.IndexFunc(sections, func(s section) bool { return s.id == id }); i >= 0 {
			return sections[i].content
		}
		return nil
	}
	imported, err := countImports(content(importSection))
	if err != nil {
		return nil, fmt.Errorf("imports: %w", err)
	}
	functions, err := tightenCode(content(codeSection))
	if err != nil {
		return nil, fmt.Errorf("code: %w", err)
	}
	moves, out := likeWithLike(functions, imported), []byte(header)
	for _, s := range sections {
		switch s.id {
		case functionSection:
			s.content, err = moves.signatures(s.content)
		case exportSection:
			s.content, err = moves.exports(s.content)
		case startSection:
			err = errors.New("a start function was not expected")
		case elementSection:
			s.content, err = moves.table(s.content)
		case codeSection:
			s.content = moves.code(functions)
		case dataSection:
			s.content, err = joinSegments(s.content)
		}
		if err != nil {
			return nil, fmt.Errorf("section %d: %w", s.id, err)
		}
		out = appendSized(append(out, byte(s.id)), s.content)
	}
	return out, nil
}

func readSections(wasm []byte) (sections []section, err error) {
	rest, ok := bytes.CutPrefix(wasm, []byte(header))
	if !ok {
		return nil, errors.New("not a WebAssembly module")
	}
	r := reader{rest: rest}
	for len(r.rest) > 0 {
		sections = append(sections, section{sectionID(r.byte()), r.sized()})
	}
	return sections, r.err
}

func tightenCode(section []byte) (functions []function, err error) {
	r := reader{rest: section}
	for r.unsigned(); len(r.rest) > 0; {
		f, err := readFunction(r.sized())
		if err != nil {
			return nil, fmt.Errorf("function %d: %w", len(functions), err)
		}
		f.tighten()
		functions = append(functions, f)
	}
	return functions, r.err
}

// placement reads where a segment goes, which is plain if it is a constant place in the first memory or table.
func (r *reader) placement() (address int, plain bool) {
	target, op, address, closing := r.byte(), opcode(r.byte()), int(r.signed()), opcode(r.byte())
	return address, target == 0 && op == opI32Const && closing == opEnd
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
		address, plain := r.placement()
		data := r.sized()
		if r.err != nil || !plain {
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
