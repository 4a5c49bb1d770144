package pursuit

// EventKind says what happened, and so which fields of an Event are set.
type EventKind string

// The kinds of event. Those marked * change a vehicle, and have After.
const (
	Moved          EventKind = "moved"          // Frames, every tick
	Predicted      EventKind = "predicted"      // Other, Guess, Actual, Success, Turn: it was about one
	Tested         EventKind = "tested"         // Test
	LuckSpent      EventKind = "luck_spent"     // *
	Drifted        EventKind = "drifted"        // Amount: classes shed
	TurnedOff      EventKind = "turned_off"     // onto a side road
	Skidded        EventKind = "skidded"        // a failed segment: the emergency begins
	Recovered      EventKind = "recovered"      // * goes on at the normal speed
	PulledUp       EventKind = "pulled_up"      // * stops by emergency action
	CrashedOut     EventKind = "crashed"        // * slides to a stop and loses a round
	Collided       EventKind = "collided"       // * Force, Amount off the Hull; Obstacle, Hazard or Other
	Jolted         EventKind = "jolted"         // * Force, Amount of Shock
	SystemDamaged  EventKind = "system_damaged" // * System
	HazardSeen     EventKind = "hazard_seen"    // Hazard, Amount: metres away
	Reacted        EventKind = "reacted"        // * Choice (empty: no time), Success; Hazard or Other
	Attacked       EventKind = "attacked"       // Action, Other, Success, Amount: margin, Choice: Parry
	Hindered       EventKind = "hindered"       // * Action (Squeeze or Control) took hold; Other did it
	Blocked        EventKind = "blocked"        // Other tried to pass; Success: the block held
	BrokeAway      EventKind = "broke_away"     // from Other's control; Success
	Overtook       EventKind = "overtook"       // Other
	Fired          EventKind = "fired"          // Other, Success; with a Weapon it has After
	Hit            EventKind = "hit"            // * by Other's gun or Weapon: Force, Amount off the Hull
	KnockedOut     EventKind = "knocked_out"    // * wrecked or disabled
	QuarryCaught   EventKind = "caught"         // * by Other
	ReachedTheGoal EventKind = "finished"       // *
	RoundEnded     EventKind = "round_ended"    // * one for each vehicle

	Spotted        EventKind = "spotted"         // Other, who is following the terrain; Success
	ChangedEchelon EventKind = "changed_echelon" // * Amount: 1 or -1
	Commanded      EventKind = "commanded"       // Success: the new orders were understood
	PlaneMoved     EventKind = "plane_moved"     // by Amount echelons; nobody's

	PickedUp EventKind = "picked_up" // * at the Stop in segment Amount
	Entered  EventKind = "entered"   // * it is Awaited no longer
	Noticed  EventKind = "noticed"   // Note; nobody's

	Pushed    EventKind = "pushed"    // the engine, as the round begins
	Boiled    EventKind = "boiled"    // * a Reliability test follows
	Followed  EventKind = "followed"  // * cooled by following close
	Outwitted EventKind = "outwitted" // its Action has beaten Other's
	Waited    EventKind = "waited"    // * stands before a train until the round ends
)

// Event is something that happened in a round. Events come in order of Time,
// which is the start of their tick.
type Event struct {
	Kind  EventKind `json:"kind"`
	Round int       `json:"round"`
	Time  Time      `json:"time"`
	// Vehicle is whom it happened to, or who did it; Nobody for Moved, PlaneMoved and Noticed.
	Vehicle VehicleID `json:"vehicle"`
	// Other is the second vehicle, for the kinds that have one.
	Other VehicleID `json:"other,omitempty"`
	// Private events would give a hazard away, and are for the vehicle's own team.
	Private bool `json:"private,omitempty"`

	Frames   []Frame    `json:"frames,omitempty"`
	Test     *Test      `json:"test,omitempty"`
	Hazard   *Hazard    `json:"hazard,omitempty"`
	After    *Vehicle   `json:"after,omitempty"`
	Action   ActionKind `json:"action,omitempty"`
	Choice   Choice     `json:"choice,omitempty"`
	Guess    Maneuver   `json:"guess,omitempty"`
	Actual   Maneuver   `json:"actual,omitempty"`
	Obstacle Obstacle   `json:"obstacle,omitempty"`
	System   System     `json:"system,omitempty"`
	Weapon   int        `json:"weapon,omitempty"`
	Force    int        `json:"force,omitempty"`
	Amount   int        `json:"amount,omitempty"`
	Success  bool       `json:"success,omitempty"`
	Turn     bool       `json:"turn,omitempty"`
	Note     *Note      `json:"note,omitempty"`
}

// Note is a step in a mission's story, which the engine only passes on.
type Note struct {
	Kind  string `json:"kind"`
	Index int    `json:"index"`
	Unit  string `json:"unit,omitempty"`
}

// Frame is a key frame of one vehicle's motion. A Moved event has one for each
// vehicle, in order.
type Frame struct {
	Place
	Across Lane  `json:"across"`
	Speed  Speed `json:"speed"`
	// Drift is the classes shed in this segment.
	Drift   int  `json:"drift,omitempty"`
	Sliding bool `json:"sliding,omitempty"`

	Echelon  Echelon `json:"echelon,omitempty"`
	Circling bool    `json:"circling,omitempty"`
	Pushed   bool    `json:"pushed,omitempty"`
}

// Frame is the vehicle's key frame as it is now.
func (v *Vehicle) Frame() Frame {
	m := &v.Motion
	f := Frame{v.Place, v.Across, max(v.Speed(), m.Pace), m.Shed, v.sliding(), v.Echelon, v.Progress.Circling, m.Pushed}
	if v.Progress.Waiting {
		f.Speed, f.Pushed = 0, false
	}
	return f
}

// Tween is the place a fraction of the way from one key frame to the next. It
// is for drawing only.
func (c *Course) Tween(from, to Place, fraction float64) Place {
	d, ok := c.Between(from, to, SegmentLength)
	if !ok {
		return to
	}
	return c.Ahead(from, Distance(float64(d)*fraction), c.Segments[to.Segment].onSideRoad)
}

func (r *round) record(e Event) {
	if r.recording {
		e.Round, e.Time = r.state.Round, r.state.Clock
		r.events = append(r.events, e)
	}
}

func (r *round) recordFrames() {
	if !r.recording {
		return
	}
	frames := make([]Frame, len(r.cars))
	for i := range frames {
		frames[i] = r.state.Vehicles[i].Frame()
	}
	r.record(Event{Kind: Moved, Vehicle: Nobody, Frames: frames})
}

func (c *car) report(e Event) {
	e.Vehicle = c.id
	c.round.record(e)
}

// reportChange reports an event with the state that it has left the vehicle in.
func (c *car) reportChange(e Event) {
	if c.round.recording {
		after := *c.vehicle
		after.Peril = Peril{}
		e.After = &after
		c.report(e)
	}
}
