package tighten

type opcode byte

const (
	opUnreachable   opcode = 0x00
	opNop           opcode = 0x01
	opBlock         opcode = 0x02
	opLoop          opcode = 0x03
	opIf            opcode = 0x04
	opElse          opcode = 0x05
	opEnd           opcode = 0x0b
	opBr            opcode = 0x0c
	opBrIf          opcode = 0x0d
	opBrTable       opcode = 0x0e
	opReturn        opcode = 0x0f
	opCall          opcode = 0x10
	opCallIndirect  opcode = 0x11
	opDrop          opcode = 0x1a
	opSelect        opcode = 0x1b
	opLocalGet      opcode = 0x20
	opLocalSet      opcode = 0x21
	opLocalTee      opcode = 0x22
	opGlobalGet     opcode = 0x23
	opGlobalSet     opcode = 0x24
	opFirstLoad     opcode = 0x28
	opFirstStore    opcode = 0x36
	opLastStore     opcode = 0x3e
	opMemoryGrow    opcode = 0x40
	opI32Const      opcode = 0x41
	opI64Const      opcode = 0x42
	opF32Const      opcode = 0x43
	opF64Const      opcode = 0x44
	opI32Eqz        opcode = 0x45
	opI64Eqz        opcode = 0x50
	opI32Add        opcode = 0x6a
	opI64Add        opcode = 0x7c
	opI32WrapI64    opcode = 0xa7
	opI64ExtendI32U opcode = 0xad
	opLastNumeric   opcode = 0xc4
	opExtended      opcode = 0xfc

	// noResult is the type of a block that leaves nothing on the stack.
	noResult = -0x40
)

type operandKind int

const (
	noOperand operandKind = iota
	unsignedOperand
	signedOperand
	unknownOperand
)

func (op opcode) operand() operandKind {
	switch op {
	case opBlock, opLoop, opIf, opI32Const, opI64Const:
		return signedOperand
	case opBr, opBrIf, opBrTable, opCall, opCallIndirect, opExtended:
		return unsignedOperand
	case opUnreachable, opNop, opElse, opEnd, opReturn, opDrop, opSelect:
		return noOperand
	}
	switch {
	case op >= opLocalGet && op <= opGlobalSet, op >= opFirstLoad && op <= opMemoryGrow:
		return unsignedOperand
	case op >= opF32Const && op <= opLastNumeric:
		return noOperand
	}
	return unknownOperand
}

func (op opcode) loads() bool  { return op >= opFirstLoad && op < opFirstStore }
func (op opcode) stores() bool { return op >= opFirstStore && op <= opLastStore }

// arity is how many values the instruction takes, if it is one that gives a single value and goes on to the next.
func (op opcode) arity() (taken int, ok bool) {
	within := func(first, last opcode) bool { return op >= first && op <= last }
	switch {
	case op == opLocalGet, op == opGlobalGet, within(opI32Const, opF64Const):
		return 0, true
	case op == opLocalTee, op.loads(), op == opI32Eqz, op == opI64Eqz,
		within(0x67, 0x69), within(0x79, 0x7b), // counting bits
		within(0x8b, 0x91), within(0x99, 0x9f), // abs to sqrt
		within(opI32WrapI64, opLastNumeric):
		return 1, true
	}
	return 2, within(opI32Eqz, opLastNumeric)
}
