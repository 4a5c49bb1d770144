package tighten

import (
	"encoding/binary"
	"fmt"
	"slices"
)

// instruction is an opcode with its first operand as a number, and any others as they were written.
type instruction struct {
	op      opcode
	operand int64
	rest    string
}

type function struct {
	// locals are the declarations, as they were written.
	locals []byte
	code   []instruction
}

func readFunction(body []byte) (function, error) {
	r := reader{rest: body}
	for n := r.unsigned(); n > 0 && r.err == nil; n-- {
		r.unsigned()
		r.byte()
	}
	f := function{locals: body[:len(body)-len(r.rest)]}
	for len(r.rest) > 0 {
		in, known := r.instruction()
		if !known {
			return f, fmt.Errorf("unknown instruction %#x", byte(in.op))
		}
		f.code = append(f.code, in)
	}
	return f, r.err
}

func (r *reader) instruction() (in instruction, known bool) {
	const lastConversion, memoryCopy, memoryFill = 7, 10, 11
	in.op = opcode(r.byte())
	switch in.op.operand() {
	case unsignedOperand:
		in.operand = int64(r.unsigned())
	case signedOperand:
		in.operand = r.signed()
	case unknownOperand:
		return in, false
	}
	from := r.rest
	switch {
	case in.op == opBrTable:
		for n := in.operand; n >= 0 && r.err == nil; n-- {
			r.unsigned()
		}
	case in.op == opCallIndirect, in.op.loads(), in.op.stores(), in.op == opExtended && in.operand == memoryFill:
		r.unsigned()
	case in.op == opExtended && in.operand == memoryCopy:
		r.take(2)
	case in.op == opExtended && in.operand > lastConversion:
		return in, false
	case in.op == opF32Const:
		r.take(4)
	case in.op == opF64Const:
		r.take(8)
	}
	in.rest = string(from[:len(from)-len(r.rest)])
	return in, true
}

// labels are the targets of a br_table. The last is for every index beyond the others.
func (in instruction) labels() (labels []int64) {
	for r := (reader{rest: []byte(in.rest)}); len(r.rest) > 0; {
		labels = append(labels, int64(r.unsigned()))
	}
	return labels
}

func (f *function) bytes() []byte {
	out := slices.Clone(f.locals)
	for _, in := range f.code {
		out = append(out, byte(in.op))
		switch in.op.operand() {
		case unsignedOperand:
			out = binary.AppendUvarint(out, uint64(in.operand))
		case signedOperand:
			out = appendSigned(out, in.operand)
		}
		out = append(out, in.rest...)
	}
	return out
}
