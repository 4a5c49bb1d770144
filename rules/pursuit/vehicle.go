package pursuit

import "sabreandbullet/rules/datafile"

// Status says whether a vehicle is still in the running.
type Status string

// A crashed vehicle runs again after it has lost a round. A disabled one is
// whole, but its driver is out (P1.3). A standing one is fixed, and not destroyed.
// An awaited one is not on the course yet.
const (
	Running  Status = "running"
	Crashed  Status = "crashed"
	Wrecked  Status = "wrecked"
	Disabled Status = "disabled"
	Finished Status = "finished"
	Standing Status = "standing"
	Awaited  Status = "awaited"
)

// System is a part that can be damaged, in the order of the d4 (P5.5).
type System string

// The systems.
const (
	Engine     System = "engine"
	Steering   System = "steering"
	Brakes     System = "brakes"
	Suspension System = "suspension"
)

// Systems lists the systems in the order of the d4.
func Systems() [4]System { return [...]System{Engine, Steering, Brakes, Suspension} }

// UnmarshalText reads a system by its name.
func (s *System) UnmarshalText(text []byte) error {
	return datafile.ReadWord(s, text, Engine, Steering, Brakes, Suspension)
}

// Damage counts how often each system has been hit.
type Damage struct {
	Engine     int `json:"engine,omitempty"`
	Steering   int `json:"steering,omitempty"`
	Brakes     int `json:"brakes,omitempty"`
	Suspension int `json:"suspension,omitempty"`
}

// Of is the count for one system.
func (d Damage) Of(s System) int { return *d.count(s) }

// Add damages a system once more.
func (d *Damage) Add(s System) { *d.count(s)++ }

func (d *Damage) count(s System) *int {
	switch s {
	case Engine:
		return &d.Engine
	case Steering:
		return &d.Steering
	case Brakes:
		return &d.Brakes
	}
	return &d.Suspension
}

// Lane is a position across the road, in hundredths of a lane's width to the
// right of the centre line. Values between the named ones are lane changes.
type Lane int

// The lanes. Centre is the one lane of a narrow road; the verge and its mirror
// on the left serve to crawl round what blocks the road.
const (
	LeftLane  Lane = -50
	Centre    Lane = 0
	RightLane Lane = 50
	Verge     Lane = 120
	offCourse Lane = 200
)

// Vehicle is everything about a vehicle that changes. It is a plain value.
type Vehicle struct {
	Place
	Status Status `json:"status"`
	Caught bool   `json:"caught,omitempty"`
	Across Lane   `json:"across"`
	Hull   int    `json:"hull"`
	Wounds int    `json:"wounds,omitempty"`
	Shock  int    `json:"shock,omitempty"`
	Luck   int    `json:"luck,omitempty"`
	Damage Damage `json:"damage,omitzero"`
	// Driven is the distance covered since the start.
	Driven Distance `json:"driven"`
	// FinishedAt is the moment in its last round at which it reached the goal.
	FinishedAt Time `json:"finished_at,omitempty"`
	// Carry is the bonus from a Precise round (P3.3).
	Carry int `json:"carry,omitempty"`
	// Squeezed comes off the next segment (P6.3).
	Squeezed int `json:"squeezed,omitempty"`
	// Controller has track control over this vehicle, and Engaged is whom it
	// has taken on by its own act (P6.4). Either may be Nobody.
	Controller VehicleID `json:"controller"`
	Engaged    VehicleID `json:"engaged"`

	// Climbed counts the rounds of a climb toward the next Echelon.
	Echelon Echelon `json:"echelon,omitempty"`
	Climbed int     `json:"climbed,omitempty"`
	// Overscale is 1 for a machine whose scale is twice the theatre's.
	Overscale int `json:"overscale,omitempty"`
	// Spent counts each limited weapon's shots, and Dropped their weight.
	Spent   [MaxWeapons]int8 `json:"spent,omitzero"`
	Dropped int              `json:"dropped,omitempty"`
	Order   Order            `json:"order,omitzero"`
	// Passengers have been picked up at Stops.
	Passengers int `json:"passengers,omitempty"`
	// Heat is the engine's, up to MaxHeat (O1).
	Heat int `json:"heat,omitempty"`

	Motion   Motion   `json:"motion"`
	Progress Progress `json:"progress,omitzero"`
	Peril    Peril    `json:"peril,omitzero"`
}

// Motion is how a vehicle is moving between two marks.
type Motion struct {
	// Last is the speed at the mark behind, or at the one where it is.
	Last Speed `json:"last"`
	// Next is the speed at the mark ahead, and Pace the speed up to there.
	// Both are 0 at a mark.
	Next Speed `json:"next,omitempty"`
	Pace Speed `json:"pace,omitempty"`
	// Steady counts marks since the speed changed, for damaged brakes.
	Steady int `json:"steady,omitempty"`
	// Margin, Precise and Shed last to the end of the segment.
	Margin  int  `json:"margin,omitempty"`
	Precise bool `json:"precise,omitempty"`
	Shed    int  `json:"shed,omitempty"`
	// Pushed and Daring speed it up as far as the next mark (O1, O4).
	Pushed bool `json:"pushed,omitempty"`
	Daring bool `json:"daring,omitempty"`
	// Lane is the one that it is making for.
	Lane Lane `json:"lane"`
	// Idle counts the ends of rounds until a crashed vehicle runs again.
	Idle int `json:"idle,omitempty"`
}

// Progress is what a vehicle has done in the round being played.
type Progress struct {
	// Marks of the plan have been used, and Gained classes gained.
	Marks  int `json:"marks,omitempty"`
	Gained int `json:"gained,omitempty"`
	// Roll is the Piloting roll that serves, or nothing if a fresh one is due.
	Roll       Roll `json:"roll,omitzero"`
	Pursuit    int  `json:"pursuit,omitempty"`
	FreshShock int  `json:"fresh_shock,omitempty"`
	Cutting    bool `json:"cutting,omitempty"`
	Failed     bool `json:"failed,omitempty"`
	Recovering bool `json:"recovering,omitempty"`
	Halted     bool `json:"halted,omitempty"`
	Pinned     bool `json:"pinned,omitempty"`
	// Stalled is Halted for what cannot stop, and Spun says that a crash did it.
	Stalled  bool `json:"stalled,omitempty"`
	Spun     bool `json:"spun,omitempty"`
	Circling bool `json:"circling,omitempty"`
	// Waiting is for a train to pass (O3), and Pushing is of the engine (O1).
	Waiting bool `json:"waiting,omitempty"`
	Pushing bool `json:"pushing,omitempty"`
	Daring  bool `json:"daring,omitempty"`
	// Towed says that the push is made in a slipstream (O5).
	Towed bool `json:"towed,omitempty"`
}

// Peril is a collision that a driver can no longer avoid (P7.2): with the
// hazard of a segment, or with a vehicle that has crashed.
type Peril struct {
	Active  bool      `json:"active,omitempty"`
	Hazard  SegmentID `json:"hazard,omitempty"`
	Vehicle VehicleID `json:"vehicle,omitempty"`
	Braced  bool      `json:"braced,omitempty"`
}

// Speed is how fast the vehicle is going, margin apart.
func (v *Vehicle) Speed() Speed { return max(v.Motion.Last, v.Motion.Next) }

// Stopped reports whether the vehicle stands still.
func (v *Vehicle) Stopped() bool { return v.Motion.Pace == 0 && v.Motion.Last == 0 }

// Out reports whether the vehicle has no more part in this battle.
func (v *Vehicle) Out() bool {
	return v.Caught || v.Status != Running && v.Status != Crashed && v.Status != Standing
}

// Driving reports whether the vehicle takes orders.
func (v *Vehicle) Driving() bool { return v.Status == Running && !v.Caught }

// sliding reports whether the vehicle has lost its speed and is coming to rest
// at the next mark.
func (v *Vehicle) sliding() bool {
	return v.Motion.Pace > 0 && v.Motion.Last == 0 && v.Motion.Next == 0
}

// Rest is where a sliding vehicle will stand, and otherwise where it is.
func (v *Vehicle) Rest() Place {
	if v.sliding() {
		return Place{v.Segment, v.Along + v.toMark()}
	}
	return v.Place
}

// TimeToMark is how long a moving vehicle takes to the next mark.
func (v *Vehicle) TimeToMark() Time {
	rate := v.rate()
	return Time((v.toMark() + rate - 1) / rate)
}

// Top is the machine's top speed with this vehicle's engine.
func (v *Vehicle) Top(m *Machine) Speed {
	if m.Class.Flies() {
		return max(m.Top-Speed(v.Damage.Engine), FlyingSpeed)
	}
	return max(m.Top-Speed(v.Damage.Engine), 1)
}

// toMark is the distance to the next mark ahead.
func (v *Vehicle) toMark() Distance { return MarkSpacing - v.Along%MarkSpacing }

// rate is the distance covered in a millisecond (P3.3, P6.1).
func (v *Vehicle) rate() Distance {
	const (
		segmentMetres = int(SegmentLength / Metre)
		cutRate       = MarkSpacing / Distance(RoundTime)
	)
	covered := segmentMetres
	if !v.Motion.Precise {
		covered += v.Motion.Margin
	}
	rate := Distance(v.Motion.Pace.Metres()*covered) * Metre / Distance(segmentMetres*int(RoundTime))
	rate += rate * Distance(boost(v.Motion.Pushed, v.Motion.Daring)) / 100
	if v.Progress.Cutting && rate > 0 {
		rate += cutRate
	}
	return v.scaled(rate)
}
