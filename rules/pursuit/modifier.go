package pursuit

// Cause names a modifier.
type Cause string

// The causes of modifiers.
const (
	Maneuverability Cause = "maneuverability"
	Stability       Cause = "stability"
	Wounds          Cause = "wounds"
	Shock           Cause = "shock"
	Load            Cause = "load"
	Visibility      Cause = "visibility"
	BlindRise       Cause = "blind_rise"
	RoadSurface     Cause = "surface"
	SpeedForRoad    Cause = "speed"
	AfterDrift      Cause = "drift"
	Pursuing        Cause = "pursuit"
	Precision       Cause = "precision"
	Squeezed        Cause = "squeezed"
	Obstruction     Cause = "obstruction"
	EmergencyAction Cause = "emergency_action"
	ForcingContest  Cause = "forcing_contest"
	Range           Cause = "range"

	Altitude          Cause = "height"
	CloseSurroundings Cause = "strip_close"
	ShortStrip        Cause = "strip_short"
	Crosswind         Cause = "crosswind"
	EchelonsBetween   Cause = "echelons_between"
	Diving            Cause = "diving"
	FromAbove         Cause = "from_above"
	HuggingGround     Cause = "hugging_ground"
	WeaponsAim        Cause = "weapon"
	Advantage         Cause = "advantage"
	// These two call for a Command test, and add nothing to it.
	TwoOrders Cause = "two_orders"
	InTrouble Cause = "in_trouble"

	Boiling   Cause = "boiling"
	UpperHand Cause = "upper_hand"
	Leaping   Cause = "leap"
	Daring    Cause = "daring"
)

// Modifier is one named term of a test.
type Modifier struct {
	Cause Cause `json:"cause"`
	Value int   `json:"value"`
}

const (
	perClass       = 3
	shockPerPoint  = 3
	standardHurdle = -3
)

// tally adds up modifiers. It lists them only when someone will read the list.
type tally struct {
	sum     int
	listing bool
	list    []Modifier
}

func (t *tally) add(cause Cause, value int) {
	t.sum += value
	if t.listing && value != 0 {
		t.list = append(t.list, Modifier{cause, value})
	}
}

// personalModifiers are on every test that the driver makes (P1.3).
func (v *Vehicle) personalModifiers(t *tally) {
	t.add(Wounds, -v.Wounds)
	t.add(Shock, -(v.Shock / shockPerPoint))
}

// pilotingModifiers are on every Piloting test made on a segment. The handling
// is Maneuverability, or Stability in an emergency (P1.4).
func (s *Seat) pilotingModifiers(t *tally, g *Ground, handling Cause) {
	v, m := s.vehicle, &s.entrant.Machine
	if handling == Stability {
		t.add(Stability, m.Stability-v.Damage.Suspension)
	} else {
		t.add(Maneuverability, m.Maneuverability-v.Damage.Steering)
	}
	s.vehicle.personalModifiers(t)
	t.add(Load, loadModifier(s.Load()))
	s.visibilityModifiers(t)
	s.footingModifiers(t, g)
	t.add(Precision, v.Carry)
}

// segmentModifiers are for entering a segment at a speed, after shedding so
// many classes there. The vehicle's own Shed is still the last segment's.
func (s *Seat) segmentModifiers(t *tally, id SegmentID, speed Speed, shed int, handling Cause) {
	v, course := s.vehicle, s.state.Course
	g := &course.Segments[id].Ground
	grip := Grip{Normal: course.Normal(id, &s.entrant.Machine, shed), Leap: faces(s, Drawbridge, id)}
	t.add(SpeedForRoad, grip.At(max(speed, s.lowestSpeed())))
	if grip.Leap {
		t.add(Leaping, standardHurdle)
	}
	if v.dares(g) {
		t.add(Daring, DaringModifier)
		t.add(Daredevil, s.entrant.Knack.Daring)
	}
	if g.IsTurn() {
		t.add(Apex, s.entrant.Knack.Turns)
	}
	s.pilotingModifiers(t, g, handling)
	if g.Feature == Rise && !s.Class().Flies() {
		t.add(BlindRise, standardHurdle)
	}
	t.add(AfterDrift, -v.Motion.Shed)
	if handling != Stability {
		// In an emergency a driver forgets his quarry.
		t.add(Pursuing, v.Progress.Pursuit)
	}
	t.add(Squeezed, -v.Squeezed)
	if h := s.knownHazard(id); h != nil && h.Lanes != LeftOnly {
		t.add(Obstruction, standardHurdle)
	}
}

// poise is what a Precise segment adds to parries, blocks, reflexes and shots (P3.3).
func (v *Vehicle) poise(t *tally) {
	if m := &v.Motion; m.Precise {
		t.add(Precision, m.Margin/2)
	}
}
