package tighten

import (
	"cmp"
	"encoding/binary"
	"errors"
	"slices"
)

// shape is the order of a function's branches and calls. Instances of one generic function, and the compiler's
// wrappers, share theirs.
func (f *function) shape() string {
	var ops []byte
	for _, in := range f.code {
		if in.op <= opCallIndirect && in.op != opBlock && in.op != opEnd {
			ops = append(ops, byte(in.op))
		}
	}
	return string(ops)
}

// reordering moves functions. Go knows them by their places in the table, which stay as they were.
type reordering struct {
	// imported functions come first, and do not move.
	imported uint64
	// order lists the others as they will come, and places is its inverse.
	order, places []int
}

// likeWithLike has each function follow the first of its shape, since gzip looks back only 32 KB.
func likeWithLike(functions []function, imported uint64) reordering {
	r := reordering{imported: imported, places: make([]int, len(functions))}
	firstOfShape, first := map[string]int{}, make([]int, len(functions))
	for i := range functions {
		shape := functions[i].shape()
		if _, seen := firstOfShape[shape]; !seen {
			firstOfShape[shape] = i
		}
		first[i], r.order = firstOfShape[shape], append(r.order, i)
	}
	slices.SortStableFunc(r.order, func(a, b int) int { return cmp.Compare(first[a], first[b]) })
	for place, i := range r.order {
		r.places[i] = place
	}
	return r
}

// index is a function's new number.
func (r reordering) index(old uint64) uint64 {
	if old < r.imported || old-r.imported >= uint64(len(r.places)) {
		return old
	}
	return r.imported + uint64(r.places[old-r.imported])
}

func (r reordering) code(functions []function) []byte {
	out := binary.AppendUvarint(nil, uint64(len(functions)))
	for _, i := range r.order {
		f := &functions[i]
		for k, in := range f.code {
			if in.op == opCall {
				f.code[k].operand = int64(r.index(uint64(in.operand)))
			}
		}
		out = appendSized(out, f.bytes())
	}
	return out
}

func (r reordering) signatures(section []byte) ([]byte, error) {
	in := reader{rest: section}
	if in.unsigned() != uint64(len(r.order)) {
		return nil, errors.New("the functions and their signatures differ in number")
	}
	types := make([]uint64, len(r.order))
	for i := range types {
		types[r.places[i]] = in.unsigned()
	}
	out := binary.AppendUvarint(nil, uint64(len(types)))
	for _, t := range types {
		out = binary.AppendUvarint(out, t)
	}
	return out, in.err
}

const functionKind = 0

func (r reordering) exports(section []byte) ([]byte, error) {
	in := reader{rest: section}
	out := binary.AppendUvarint(nil, in.unsigned())
	for len(in.rest) > 0 {
		name, kind, index := in.sized(), in.byte(), in.unsigned()
		if kind == functionKind {
			index = r.index(index)
		}
		out = binary.AppendUvarint(append(appendSized(out, name), kind), index)
	}
	return out, in.err
}

func (r reordering) table(section []byte) ([]byte, error) {
	in := reader{rest: section}
	segments := in.unsigned()
	if _, plain := in.placement(); segments != 1 || !plain {
		return nil, errors.New("the table is not filled in one piece")
	}
	in.unsigned()
	out := slices.Clone(section[:len(section)-len(in.rest)])
	for len(in.rest) > 0 {
		out = binary.AppendUvarint(out, r.index(in.unsigned()))
	}
	return out, in.err
}

func countImports(section []byte) (uint64, error) {
	in := reader{rest: section}
	count := in.unsigned()
	for len(in.rest) > 0 {
		_, _, kind, _ := in.sized(), in.sized(), in.byte(), in.unsigned()
		if kind != functionKind {
			return 0, errors.New("it imports something other than a function")
		}
	}
	return count, in.err
}
