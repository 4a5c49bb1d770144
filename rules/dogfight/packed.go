package dogfight

// packedProgress has the fields of a progress, from the lowest bit: over, holderFirst,
// due (5 bits), raises (5), ramDice (4), shotTotal (8), aimed (8) and spun.
type packedProgress uint64

const (
	overBit        packedProgress = 1
	holderFirstBit packedProgress = 2
	unsettledBits  packedProgress = (1<<10 - 1) << 2
	spunBits       packedProgress = (1<<MaxAircraft - 1) << 32
)

func (p *progress) pack() packedProgress {
	packed := packedProgress(p.due)<<2 | packedProgress(p.raises)<<7 | packedProgress(p.ramDice)<<12 |
		packedProgress(uint8(p.shotTotal))<<16 | packedProgress(p.aimed)<<24 | packedProgress(p.spun)<<32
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
	p.shotTotal, p.aimed, p.spun = int8(packed>>16), uint8(packed>>24), uint32(packed>>32)
}

func (p packedProgress) hasSpun(who int) bool { return p>>32&(1<<who) != 0 }

// packedCondition is an aircraft's condition in a forecast. From the lowest bit: its attitude
// (heading, straight count and speed), what has befallen its crew, and the index of its airframe.
type packedCondition uint64

// part is some of a condition, as the bits that hold it.
type part = packedCondition

const (
	crewShift     = 12
	seatBits      = 14
	airframeShift = crewShift + 2*seatBits

	attitudePart part = 1<<crewShift - 1
	crewPart     part = 1<<airframeShift - 1<<crewShift
	airframePart      = ^(attitudePart | crewPart) // all the rest
)

// airframes are conditions with no attitude or crew. The first is blank.
type airframes []Condition

func (list *airframes) pack(c, start *Condition, likely packedCondition) packedCondition {
	packed := packedCondition(c.Heading) | packedCondition(c.Straight&steadyCount)<<3 | packedCondition(c.Speed&127)<<5 |
		(c.Crew[Pilot].pack(&start.Crew[Pilot])|c.Crew[Gunner].pack(&start.Crew[Gunner])<<seatBits)<<crewShift
	airframe := *c
	airframe.Heading, airframe.Straight, airframe.Speed, airframe.Crew = 0, 0, 0, [2]Crewman{}
	if (*list)[likely>>airframeShift] == airframe {
		return packed | likely&airframePart
	}
	for i := len(*list) - 1; i >= 0; i-- {
		if known := &(*list)[i]; known.At == c.At && known.Wounds == c.Wounds && *known == airframe {
			return packed | packedCondition(i)<<airframeShift
		}
	}
	*list = append(*list, airframe)
	return packed | packedCondition(len(*list)-1)<<airframeShift
}

func (list airframes) of(packed packedCondition) *Condition { return &list[packed>>airframeShift] }

func (list airframes) unpack(c, start *Condition, packed packedCondition) {
	*c = *list.of(packed)
	c.Heading, c.Straight, c.Speed = Heading(packed&7), int(packed>>3&steadyCount), Speed(packed>>5&127)
	c.Crew[Pilot].unpack(&start.Crew[Pilot], packed>>crewShift)
	c.Crew[Gunner].unpack(&start.Crew[Gunner], packed>>(crewShift+seatBits))
}

// pack gives, from the lowest bit: Shaken, the fate (2 bits), new wounds (3), shots fired (2) and Luck spent (6).
func (c *Crewman) pack(start *Crewman) packedCondition {
	packed := packedCondition(int(c.Fate)<<1 | (c.Wounds-start.Wounds)&7<<3 | (start.Ammo-c.Ammo)&3<<6 | (start.Luck-c.Luck)&63<<8)
	if c.Shaken {
		packed |= 1
	}
	return packed
}

func (c *Crewman) unpack(start *Crewman, packed packedCondition) {
	c.Shaken, c.Fate = packed&1 != 0, Fate(packed>>1&3)
	c.Wounds, c.Ammo, c.Luck = start.Wounds+int(packed>>3&7), start.Ammo-int(packed>>6&3), start.Luck-int(packed>>8&63)
}
