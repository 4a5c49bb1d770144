package dogfight

// flightKey packs a state of flight. From the lowest bit: the straight count, the
// heading, x and y from the middle of a field, the series, and the speed.
type flightKey uint32

const (
	keyHeading = 2
	keyX       = keyHeading + 3
	keyY       = keyX + 6
	keySeries  = keyY + 6
	keySpeed   = keySeries + 2
	keyMiddle  = 32 // added to x and y, which MaxSpeed keeps within their bits
)

func keyOf(p Pose, open series, speed Speed) flightKey {
	return flightKey(p.Straight | int(p.Heading)<<keyHeading | (p.At.X+keyMiddle)<<keyX | (p.At.Y+keyMiddle)<<keyY |
		int(open+1)<<keySeries | int(speed)<<keySpeed)
}

func (k flightKey) straight() int    { return int(k & steadyCount) }
func (k flightKey) heading() Heading { return Heading(k >> keyHeading & (headings - 1)) }
func (k flightKey) series() series   { return series(k>>keySeries&3) - 1 }
func (k flightKey) speed() Speed     { return Speed(k >> keySpeed) }

func (k flightKey) at() Cell {
	return Cell{int(k>>keyX&63) - keyMiddle, int(k>>keyY&63) - keyMiddle}
}

func (k flightKey) withSeries(open series) flightKey {
	return k&^(3<<keySeries) | flightKey(open+1)<<keySeries
}

func (k flightKey) withSpeed(speed Speed) flightKey {
	return k&(1<<keySpeed-1) | flightKey(speed)<<keySpeed
}

// from takes a key that was reached from the middle of the field to where it would be from another's cell.
func (k flightKey) from(start flightKey) flightKey {
	const cell, middle = 1<<keySeries - 1<<keyX, keyMiddle<<keyX + keyMiddle<<keyY
	return k + start&cell - middle
}

// moved is the key so many cells along a heading.
func (k flightKey) moved(h Heading, cells int) flightKey {
	stride := strides[h&(headings-1)]
	return k + flightKey(cells*(stride.X<<keyX+stride.Y<<keyY))
}

// flown is the key after one cell of straight flight.
func (k flightKey) flown() flightKey {
	if k.straight() < steadyCount {
		k++
	}
	return k.moved(k.heading(), 1)
}

// turned is the key after a turn on the spot.
func (k flightKey) turned(side int) flightKey {
	return k&^(1<<keyX-1) | flightKey(k.heading().Turned(side))<<keyHeading
}

// planeSlots is how many slots the keys of one speed and series need.
const planeSlots = 1 << (keySeries - 1)

// slot numbers the keys with a straight count of 0 or 3, the only ones that two
// flights can share. Those of one count lie together, which suits the cache.
func (k flightKey) slot() int32 {
	return int32(k&(1<<keySeries-1))>>keyHeading + int32(k&1)*(planeSlots/2)
}
