package pursuit

// Preset is a plan made with one click.
type Preset string

// The presets. Each drives every segment as fast as a certain chance allows.
const (
	Safe    Preset = "safe"
	Brisk   Preset = "brisk"
	FlatOut Preset = "flat_out"
)

// Presets lists the presets, from the slowest.
func Presets() []Preset { return []Preset{Safe, Brisk, FlatOut} }

// need is the highest roll that the preset is content to need.
func (p Preset) need() int {
	switch p {
	case Brisk:
		return 9
	case FlatOut:
		return 12
	}
	return 6
}

// Preset replaces the speeds, drifts and daring of the orders, and keeps the rest.
func (s Seat) Preset(o Orders, p Preset) Orders {
	if s.Class() == Ship {
		return s.Steady(o, telegraph(&s, p))
	}
	o.Dare = false
	return s.Follow(o, s.LimitsWith(o, p.need()))
}

// LimitsWith is Limits for the branch and the height that orders name. A dive is
// flown at a speed that will also do for the echelon below.
func (s Seat) LimitsWith(o Orders, need int) []Limit {
	limits := s.Limits(o.TurnOff, need)
	if o.Height == Dive {
		below, lower := s, *s.vehicle
		below.vehicle, lower.Echelon = &lower, lower.Echelon-1
		for i, limit := range below.Limits(o.TurnOff, need) {
			limits[i].Speed = min(limits[i].Speed, limit.Speed)
		}
	}
	return limits
}

// Limit is how a driver means to take a segment: at no more than Speed, of
// which he may shed up to Drift classes on entry instead of braking before.
type Limit struct {
	Segment SegmentID
	Speed   Speed
	Drift   int
}

// Grip is how a segment suits a driver, leaving out what lasts only a moment:
// pursuit, daring, a drift before it, a squeeze.
type Grip struct {
	Normal Speed
	// Piloting and Stability are skill and modifiers together, at the normal speed.
	Piloting, Stability int
	// Barrier says that he has to pass it at a crawl, for a hazard or a Stop.
	Barrier bool
	// Leap says that it has to be jumped, so that too little speed is a danger too (O3).
	Leap bool
}

// At is what a speed adds to the segment's tests (P2.4).
func (g Grip) At(speed Speed) int {
	if g.Leap {
		return -perClass * int(abs(g.Normal-speed))
	}
	return perClass * int(g.Normal-speed)
}

// Grip judges a segment anywhere on the course.
func (s Seat) Grip(id SegmentID) Grip {
	calm := *s.vehicle
	calm.Motion.Shed, calm.Squeezed, calm.Progress.Pursuit, calm.Progress.Daring = 0, 0, 0, false
	s.vehicle = &calm
	normal := s.state.Course.Normal(id, &s.entrant.Machine, 0)
	var piloting, stability tally
	s.segmentModifiers(&piloting, id, normal, 0, Maneuverability)
	s.segmentModifiers(&stability, id, normal, 0, Stability)
	skill := s.entrant.Skills.Piloting
	return Grip{normal, skill + piloting.sum, skill + stability.sum, s.crawlsAt(id), faces(&s, Drawbridge, id)}
}

// Limits gives each segment ahead the highest speed at which its Grip is
// enough to pass with a roll of need.
func (s Seat) Limits(turnOff bool, need int) []Limit {
	limits := make([]Limit, 0, planMarks/2+1)
	for _, m := range s.marks(turnOff, planMarks) {
		if !m.enters() {
			continue
		}
		limits = append(limits, Limit{Segment: m.Segment, Speed: s.FastestFor(s.Grip(m.Segment), need)})
	}
	return limits
}

// FastestFor is the highest speed at which a Grip is enough to pass with a roll
// of need, but no less than a crawl or the lowest flying speed.
func (s Seat) FastestFor(grip Grip, need int) Speed {
	speed := s.vehicle.Top(&s.entrant.Machine)
	slowest := max(Crawl, s.lowestSpeed())
	if grip.Leap {
		slowest = grip.Normal
	}
	for speed > slowest && need+grip.Piloting+grip.At(speed) < target {
		speed--
	}
	return speed
}

// Follow replaces the speeds and drifts of the orders by the fastest plan that
// keeps to the limits, and that slows for every barrier that the driver knows.
func (s Seat) Follow(o Orders, limits []Limit) Orders {
	if !s.vehicle.Driving() {
		return Orders{}
	}
	marks := s.marks(o.TurnOff, planMarks)
	t := s.throttle(&o)
	var at [planMarks + 1]Limit
	var ceiling [planMarks + 1]Speed
	for i, m := range marks {
		at[i] = Limit{Speed: t.top}
		if i > 0 && m.Along == MarkSpacing {
			at[i].Speed = at[i-1].Speed
		}
		if m.enters() && len(limits) > 0 && limits[0].Segment == m.Segment {
			at[i], limits = limits[0], limits[1:]
		}
		if !m.enters() || !s.state.Course.Segments[m.Segment].IsTurn() {
			at[i].Drift = 0
		}
		ceiling[i] = at[i].Speed
		if m.Along == MarkSpacing && s.crawlsAt(m.Segment) {
			ceiling[i] = min(ceiling[i], Crawl)
		}
	}
	// Going backwards, each mark is lowered to what can still be shed in time.
	leaving := ceiling
	for i := planMarks; i >= 0; i-- {
		for j := i + 1; j <= min(i+1+t.delay, planMarks); j++ {
			leaving[i] = min(leaving[i], ceiling[j]+Speed((j-i)/(1+t.delay)))
		}
		ceiling[i] = leaving[i] + Speed(at[i].Drift)
	}
	for i := range marks {
		if i > 0 {
			t.step(ceiling[i])
		}
		marks[i].Speed = t.speed
		marks[i].Shed = t.drift(min(at[i].Drift, int(t.speed-leaving[i])))
	}
	return s.withMarks(o, marks)
}
