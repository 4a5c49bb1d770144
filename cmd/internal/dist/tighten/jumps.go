package tighten

import "slices"

// WebAssembly has no goto, and a goroutine must be able to stop and resume, so Go writes each function like this:
//
//	SP = the global stack pointer
//	block                    to its end when the goroutine is put aside
//	  loop                   to here for every jump, having set PC
//	    block … block
//	      br_table PC
//	    end  piece 0  end  piece 1  end  …
//	  end  unreachable
//	end  return 1
//
// The outer block and the loop are left out where nothing needs them.

var (
	getPC, setPC = instruction{op: opLocalGet}, instruction{op: opLocalSet}
	getSP, setSP = instruction{op: opLocalGet, operand: 1}, instruction{op: opLocalSet, operand: 1}

	block  = instruction{op: opBlock, operand: noResult}
	loop   = instruction{op: opLoop, operand: noResult}
	ifThen = instruction{op: opIf, operand: noResult}
	end    = instruction{op: opEnd}
	zero   = instruction{op: opI32Const}
	one    = instruction{op: opI32Const, operand: 1}

	prologue   = []instruction{{op: opGlobalGet}, setSP}
	unwindExit = []instruction{{op: opUnreachable}, end, one, end}
)

// tighten leaves alone the few functions of the runtime that have conventions of their own.
func (f *function) tighten() {
	if len(f.code) <= len(prologue) || !slices.Equal(f.code[:len(prologue)], prologue) {
		return
	}
	f.jumpStraight()
	f.unwindInPlace()
	f.shorten()
	f.foldOffsets()
}

// nesting is what the instruction adds to the number of open blocks.
func (in instruction) nesting() int64 {
	switch in.op {
	case opBlock, opLoop, opIf:
		return 1
	case opEnd:
		return -1
	}
	return 0
}

func endsWith(code []instruction, tail ...instruction) bool {
	return len(code) >= len(tail) && slices.Equal(code[len(code)-len(tail):], tail)
}

// jumpStraight makes each jump forward leave the blocks between, where it went round by the loop and the table.
// PC is then stale, so a function that reads it in any way but Go's usual ones is left as it is.
func (f *function) jumpStraight() {
	head := slices.Index(f.code, loop)
	table := slices.IndexFunc(f.code, func(in instruction) bool { return in.op == opBrTable })
	if head < 0 || table < head || f.code[table-1] != getPC || !onlyBlocks(f.code[head+1:table-1]) ||
		!onlyBlocks(f.code[len(prologue):head]) {
		return
	}
	labels := f.code[table].labels()
	loopDepth, tableDepth := int64(head-len(prologue)+1), int64(table-len(prologue)-1)
	// The table's blocks are open as far down as stillOpen. Any deeper one is a later if.
	depth, stillOpen := tableDepth, tableDepth
	out := slices.Clone(f.code[:table+1])
	for _, in := range f.code[table+1:] {
		depth += in.nesting()
		stillOpen = min(stillOpen, depth)
		switch {
		case in.op == opBrTable, in == getPC && !endsWith(out, setPC, zero):
			return
		case (in.op == opBr || in.op == opBrIf) && depth-in.operand == loopDepth && stillOpen >= loopDepth:
			pc := out[len(out)-2]
			if in.op == opBrIf || !endsWith(out, setPC) || pc.op != opI32Const {
				return
			}
			if target := tableDepth - labels[min(uint64(pc.operand), uint64(len(labels)-1))]; target > loopDepth &&
				target <= stillOpen {
				out, in.operand = out[:len(out)-2], depth-target
			}
		}
		out = append(out, in)
	}
	f.code = out
}

func onlyBlocks(code []instruction) bool {
	return !slices.ContainsFunc(code, func(in instruction) bool { return in != block })
}

// unwindInPlace follows every call with the same few bytes, where each had its own distance to the outer block's end.
func (f *function) unwindInPlace() {
	if f.code[len(prologue)] != block || !endsWith(f.code, unwindExit...) {
		return
	}
	var depth int64
	out := make([]instruction, 0, len(f.code))
	for i, in := range f.code {
		if depth += in.nesting(); depth == 0 && i > len(prologue) && i <= len(f.code)-len(unwindExit) {
			return // The first block is not the one that ends the function.
		}
		if in.op == opBrIf && in.operand == depth-1 {
			out = append(out, ifThen, one, instruction{op: opReturn}, end)
		} else {
			out = append(out, in)
		}
	}
	f.code = out
}
