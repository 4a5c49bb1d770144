package dogfight

// packedProgress has the fields of a progress, from the lowest bit: over, holderFirst,
// due (5 bits), raises (5), ramDice (4), shotTotal (8), aimed (8) and spun.
type packedProgress uint64

const (
	overBit        packedProgress = 1
	holderFirstBit packedProgress = 2
	unsettledBits  packedProgress = (1<<10 - 1) << 2
	raisesBits     packedProgress = (1<<5 - 1) << 7
	ramDiceBits    packedProgress = (1<<4 - 1) << 12
	shotBits                      = raisesBits | (1<<8-1)<<16
	dueSpinBit                    = packedProgress(dueSpin) << 2
	spunBits       packedProgress = (1<<MaxAircraft - 1) << spunShift

	spunShift = 32
)

func (p *progress) pack() packedProgress {
	packed := packedProgress(p.due)<<2 | packedProgress(p.raises)<<7 | packedProgress(p.ramDice)<<12 |
		packedProgress(uint8(p.shotTotal))<<16 | packedProgress(p.aimed)<<24 | packedProgress(p.spun)<<spunShift
	if p.over {
		packed |= overBit
	}
	if p.holderFirst {
		packed |= holderFirstBit
	}
	return packed
}

func (p *progress) unpack(packed packedProgress) {
	p.over, p.holderFirst = packed&overBit != 0, packed&holderFirstBit != 0
	p.due, p.raises, p.ramDice = due(packed>>2&31), int8(packed>>7&31), int8(packed>>12&15)
	p.shotTotal, p.aimed, p.spun = int8(packed>>16), uint8(packed>>24), uint32(packed>>spunShift)
}

func spunBit(who int) packedProgress { return 1 << (spunShift + who) }

func (p packedProgress) hasSpun(who int) bool { return p&spunBit(who) != 0 }

// packedCondition is an aircraft's condition in a forecast. From the lowest bit: its attitude (heading,
// straight count and speed), its new wounds, its pilot, his purse, its gunner, and the index of its airframe.
type packedCondition uint64

// part is some of a condition, as the bits that hold it.
type part = packedCondition

const (
	woundsShift   = 13
	pilotShift    = woundsShift + 4
	purseShift    = pilotShift + 6
	gunnerShift   = purseShift + 18
	airframeShift = gunnerShift + 6

	attitudePart part = 1<<woundsShift - 1
	woundsPart   part = 1<<pilotShift - 1<<woundsShift
	pilotPart    part = 1<<purseShift - 1<<pilotShift
	pursePart    part = 1<<gunnerShift - 1<<purseShift
	gunnerPart   part = 1<<airframeShift - 1<<gunnerShift
	airframePart part = 1<<64 - 1<<airframeShift // all the rest

	headingPart part = 15
	gunnersFate part = 3 << (gunnerShift + 1)
	placeParts       = attitudePart | airframePart
	allParts         = ^part(0)
)

// anyHeading stands for all eight after a spin, until the worlds are tidied.
const anyHeading Heading = headings

// checkParts are what a check by one of the crew depends on.
func checkParts(seat Seat) part {
	if seat == Gunner {
		return airframePart | woundsPart | gunnerPart
	}
	return airframePart | woundsPart | pilotPart | pursePart
}

func (c packedCondition) newWounds() int { return int(c & woundsPart >> woundsShift) }

func (c packedCondition) purse() purse { return purse(c & pursePart >> purseShift) }

// airframes are conditions with none of the other parts. The first is blank.
type airframes []Condition

// pack leaves the purse empty.
func (list *airframes) pack(c, start *Condition, likely packedCondition) packedCondition {
	packed := packedCondition(int(c.Heading)|c.Straight&steadyCount<<4|int(c.Speed)&127<<6) |
		packedCondition(c.Wounds-start.Wounds)<<woundsShift |
		c.Crew[Pilot].pack(&start.Crew[Pilot])<<pilotShift | c.Crew[Gunner].pack(&start.Crew[Gunner])<<gunnerShift
	airframe := *c
	airframe.Heading, airframe.Straight, airframe.Speed, airframe.Wounds = 0, 0, 0, 0
	airframe.Crew = [2]Crewman{Pilot: {Ammo: c.Crew[Pilot].Ammo}}
	if *list.of(likely) == airframe {
		return packed | likely&airframePart
	}
	for i := len(*list) - 1; i >= 0; i-- {
		if known := &(*list)[i]; known.At == c.At && *known == airframe {
			return packed | packedCondition(i)<<airframeShift
		}
	}
	*list = append(*list, airframe)
	return packed | packedCondition(len(*list)-1)<<airframeShift
}

func (list airframes) of(packed packedCondition) *Condition { return &list[packed>>airframeShift] }

// unpack gives the crew the Luck that they started with, and the gunner, who fires but once, his ammunition.
func (list airframes) unpack(c, start *Condition, packed packedCondition) {
	*c = *list.of(packed)
	c.Heading, c.Straight, c.Speed = Heading(packed&headingPart), int(packed>>4&steadyCount), Speed(packed>>6&127)
	c.Wounds = start.Wounds + packed.newWounds()
	c.Crew[Pilot].unpack(&start.Crew[Pilot], packed>>pilotShift)
	c.Crew[Gunner].unpack(&start.Crew[Gunner], packed>>gunnerShift)
	c.Crew[Gunner].Ammo = start.Crew[Gunner].Ammo
}

// pack gives, from the lowest bit: Shaken, the fate (2 bits) and new wounds (3).
func (c *Crewman) pack(start *Crewman) packedCondition {
	packed := packedCondition(int(c.Fate)<<1 | (c.Wounds-start.Wounds)&7<<3)
	if c.Shaken {
		packed |= 1
	}
	return packed
}

func (c *Crewman) unpack(start *Crewman, packed packedCondition) {
	c.Shaken, c.Fate = packed&1 != 0, Fate(packed>>1&3)
	c.Wounds, c.Luck = start.Wounds+int(packed>>3&7), start.Luck
}
