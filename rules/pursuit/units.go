package pursuit

// Distance is a length along the road. Its unit is so small that any speed
// with any margin covers a whole number of units in a millisecond.
type Distance int

// The lengths that the rules name, at the scale of the road.
const (
	Metre         Distance = 12000
	MarkSpacing            = 25 * Metre
	SegmentLength          = 50 * Metre
	carLength              = 5 * Metre
	AttackRange            = 10 * Metre
	pursuitRange           = 4 * SegmentLength
)

// Metres is the distance to the nearest metre.
func (d Distance) Metres() int {
	if d < 0 {
		return -(-d).Metres()
	}
	return int((d + Metre/2) / Metre)
}

// Time counts milliseconds from the start of a round.
type Time int

// RoundTime is the length of a round, and tickTime the step in which vehicles
// take notice of one another.
const (
	RoundTime Time = 6000
	tickTime  Time = 200
)

// Speed is a class of speed (P2.1), from 0 for standing to MaxSpeed.
type Speed int

// Crawl is the speed at which a driver can pick his way round anything.
const (
	Crawl    Speed = 2
	MaxSpeed Speed = 8
)

var classMetres = [MaxSpeed + 1]int{0, 25, 50, 75, 100, 150, 200, 300, 400}

// SpeedOf finds the class that covers so many metres in a round.
func SpeedOf(metres int) (Speed, bool) {
	for class, m := range classMetres {
		if m == metres {
			return Speed(class), true
		}
	}
	return 0, false
}

// Metres is the distance covered in a round.
func (s Speed) Metres() int { return classMetres[s] }

// kmh is the speed in kilometres an hour.
func (s Speed) kmh() int { return s.Metres() * 6 / 10 }

// force is the force of a jolt or a collision at this speed (P5.3).
func (s Speed) force() int { return s.kmh() / 10 }

// Chance is a probability in whole numbers, so that the computer's choices
// are the same on every machine.
type Chance int64

// Certain is a chance of one.
const Certain Chance = 1 << 30

// Float is the chance from 0 to 1, for display.
func (c Chance) Float() float64 { return float64(c) / float64(Certain) }

func (c Chance) times(other Chance) Chance { return c * other >> 30 }

func percent(n int) Chance { return Certain * Chance(n) / 100 }

func abs[T ~int | ~int64](n T) T { return max(n, -n) }
