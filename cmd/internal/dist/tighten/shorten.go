package tighten

import "encoding/binary"

var (
	i32Add = instruction{op: opI32Add}
	i64Add = instruction{op: opI64Add}
	i32Eqz = instruction{op: opI32Eqz}
	i64Eqz = instruction{op: opI64Eqz}
	narrow = instruction{op: opI32WrapI64}
	widen  = instruction{op: opI64ExtendI32U}
)

// shorten replaces runs of instructions by shorter ones. Most come of Go's 64-bit pointers into a 32-bit memory.
func (f *function) shorten() {
	out := f.code[:0]
	for _, in := range f.code {
		if in.op != opNop {
			out = shortenTail(append(out, in))
		}
	}
	f.code = out
}

func shortenTail(code []instruction) []instruction {
	back := func(n int) instruction { return code[max(len(code)-n, 0)] }
	replace := func(n int, with ...instruction) []instruction { return append(code[:len(code)-n], with...) }
	narrowed := func(in instruction) instruction {
		return instruction{op: opI32Const, operand: int64(int32(in.operand))}
	}
	switch last, before := back(1), back(2); {
	case last == end && before.op == opBr && before.operand > 0 && back(3) == ifThen:
		return replace(3, instruction{op: opBrIf, operand: before.operand - 1})
	case last == narrow && before == widen:
		return replace(2)
	case last == narrow && before.op == opI64Const:
		return replace(2, narrowed(before))
	case last == narrow && before == i64Add && back(3).op == opI64Const && back(4) == widen:
		return replace(4, narrowed(back(3)), i32Add)
	case last == i64Eqz && before == widen:
		return replace(2, i32Eqz)
	case last == ifThen && before == i32Eqz && back(3) == i32Eqz:
		return replace(3, ifThen)
	}
	return code
}

// foldOffsets moves the k of an address SP+k into the load or store that uses it. The two differ only if the sum
// passes 4 GB, which no place in a stack frame does.
func (f *function) foldOffsets() {
	const noOffset = "\x00"
	out := make([]instruction, 0, len(f.code))
	for i, in := range f.code {
		if k := len(out) - 1; in == i32Add && out[k].op == opI32Const && out[k].operand >= 0 && out[k-1] == getSP {
			if access := accessAt(f.code[i+1:]); access != nil && access.rest == noOffset {
				access.rest = string(binary.AppendUvarint(nil, uint64(out[k].operand)))
				out = out[:k]
				continue
			}
		}
		out = append(out, in)
	}
	f.code = out
}

// accessAt finds the load or store whose address is on top of the stack before the code, if only arithmetic intervenes.
func accessAt(code []instruction) *instruction {
	above := 0
	for i, in := range code {
		if above == 0 && in.op.loads() || above == 1 && in.op.stores() {
			return &code[i]
		}
		taken, isArithmetic := in.op.arity()
		if !isArithmetic || taken > above {
			break
		}
		above += 1 - taken
	}
	return nil
}
