package pursuit

// Talent is something that a driver has learnt (O5).
type Talent struct {
	ID string `toml:"id" data:"required,word"`
	// Gift is the one person who can have it, if it is not for everybody.
	Gift string `toml:"gift" data:"word"`
	Knack
}

// Knack is what talents do. The zero Knack is the tabletop's driver.
type Knack struct {
	Tricks
	// Night and Mud take so much off the penalties for visibility and for the surface.
	Night int `toml:"night" range:"0..6"`
	Mud   int `toml:"mud" range:"0..9"`
	// These are added to the tests of turns, of daring, of every contest, and of shots.
	Turns    int `toml:"turns" range:"0..6"`
	Daring   int `toml:"daring" range:"0..4"`
	Contests int `toml:"contests" range:"0..6"`
	Gunnery  int `toml:"gunnery" range:"0..6"`
}

// Tricks are the part of a Knack that changes what a driver can do.
type Tricks struct {
	// PushesTurns keeps a push going through turns.
	PushesTurns bool `toml:"pushes_turns"`
	// Slipstreams makes a push free of Heat in a round that begins close behind another vehicle.
	Slipstreams bool `toml:"slipstreams"`
	// Restarts saves the round that a crash would cost.
	Restarts bool `toml:"restarts"`
	// Catches goes on with the plan, unjolted, after an emergency that is saved.
	Catches bool `toml:"catches"`
	// Mends repairs a system at the end of each round.
	Mends bool `toml:"mends"`
	// KnowsRoad knows every hazard from the start, and takes a track as if it were a road.
	KnowsRoad bool `toml:"knows_road"`
	// Tyres comes off the next segment of a car that he hits, and Riposte off that of an attacker whom he parries.
	Tyres   int `toml:"tyres" range:"0..6"`
	Riposte int `toml:"riposte" range:"0..6"`
	// Rifle is the force of the gun that he brings to a car that has none.
	Rifle int `toml:"rifle" range:"0..20"`
}

// Learn gives the driver a talent. Of two that do the same, the better counts.
func (e *Entrant) Learn(t Talent) {
	e.Talents = append(e.Talents, t.ID)
	k := &e.Knack
	k.Night, k.Mud, k.Turns = max(k.Night, t.Night), max(k.Mud, t.Mud), max(k.Turns, t.Turns)
	k.Daring, k.Contests, k.Gunnery = max(k.Daring, t.Daring), max(k.Contests, t.Contests), max(k.Gunnery, t.Gunnery)
	k.Tyres, k.Riposte, k.Rifle = max(k.Tyres, t.Tyres), max(k.Riposte, t.Riposte), max(k.Rifle, t.Rifle)
	k.PushesTurns, k.Slipstreams = k.PushesTurns || t.PushesTurns, k.Slipstreams || t.Slipstreams
	k.Restarts, k.Catches = k.Restarts || t.Restarts, k.Catches || t.Catches
	k.Mends, k.KnowsRoad = k.Mends || t.Mends, k.KnowsRoad || t.KnowsRoad
}

// The modifiers of talents and of fittings.
const (
	NightEyes Cause = "night_eyes"
	Mudlark   Cause = "mudlark"
	Apex      Cause = "apex"
	Daredevil Cause = "daredevil"
	Bruiser   Cause = "bruiser"
	Deadeye   Cause = "deadeye"
	Lamps     Cause = "lamps"
	LitTarget Cause = "lit_target"
	Chains    Cause = "chains"
)

// The events of talents. Those marked * change a vehicle, and have After.
const (
	KnewTheRoad   EventKind = "knew_the_road"   // as the battle begins
	PushedInATurn EventKind = "pushed_in_turn"  // as it is entered
	Slipstreamed  EventKind = "slipstreamed"    // this round's push is free
	CaughtTheSkid EventKind = "caught_the_skid" // * goes on at the planned speed
	Restarted     EventKind = "restarted"       // * in the round of the crash
	Mended        EventKind = "mended"          // * System
	TyreShot      EventKind = "tyre_shot"       // * by Other: Amount comes off the next segment
	Elbowed       EventKind = "elbowed"         // * by Other, who parried: Amount comes off the next segment
)

// Fittings are what a workshop has added to a car, beyond changing its figures.
type Fittings struct {
	// Lamps take so much off the penalty for visibility, and add as much to shots at the car in the dark.
	Lamps int `toml:"lamps,omitempty" range:"0..6"`
	// Chains take so much off the penalty for the surface.
	Chains int `toml:"chains,omitempty" range:"0..9"`
	// Radiator comes off the Heat of a push.
	Radiator int `toml:"radiator,omitempty" range:"0..1"`
}

// bringKit readies a vehicle, which is about to enter, for its driver's talents.
func (s *State) bringKit(e *Entrant) {
	const rifleReach = 3
	m, id := &e.Machine, VehicleID(len(s.Vehicles))
	if e.Knack.Rifle > 0 && m.Class == Car && m.Gun.Reach == 0 && len(m.Weapons) == 0 {
		m.Gun = Gun{Force: e.Knack.Rifle, Arc: AllRound, Reach: rifleReach}
	}
	if !e.Knack.KnowsRoad {
		return
	}
	m.OffRoad = m.OffRoad || m.Class == Car
	for i := range s.Hazards {
		s.Hazards[i].Seen.Add(id)
	}
}

// visibilityModifiers are the penalty for darkness or weather, and what makes up for it.
func (s *Seat) visibilityModifiers(t *tally) {
	penalty := s.state.Conditions.Visibility()
	if penalty == 0 {
		return
	}
	eyes := min(s.entrant.Knack.Night, -penalty)
	t.add(Visibility, penalty)
	t.add(NightEyes, eyes)
	t.add(Lamps, min(s.entrant.Machine.Lamps, -penalty-eyes))
}

// surfaceModifiers are the penalty for a surface, and what makes up for it.
func (s *Seat) surfaceModifiers(t *tally, surface Surface) {
	penalty := surface.modifier()
	if penalty == 0 {
		return
	}
	skill := min(s.entrant.Knack.Mud, -penalty)
	t.add(RoadSurface, penalty)
	t.add(Mudlark, skill)
	t.add(Chains, min(s.entrant.Machine.Chains, -penalty-skill))
}

// marksmanship is what talents and lamps add to a shot at a target.
func (s *Seat) marksmanship(t *tally, target *Seat) {
	t.add(Deadeye, s.entrant.Knack.Gunnery)
	t.add(LitTarget, min(target.entrant.Machine.Lamps, -s.state.Conditions.Visibility()))
}

// shootTyre unsettles a car that the driver has hit.
func (c *car) shootTyre(other *car) {
	tyres, v := c.entrant.Knack.Tyres, other.vehicle
	if tyres > 0 && other.Class() == Car && v.Driving() && c.Class() != Fixed {
		v.Squeezed = max(v.Squeezed, tyres)
		other.reportChange(Event{Kind: TyreShot, Other: c.id, Amount: tyres})
	}
}

// riposte squeezes an attacker whom the driver has parried.
func (c *car) riposte(attacker *car) {
	if riposte, v := c.entrant.Knack.Riposte, attacker.vehicle; riposte > 0 {
		v.Squeezed, v.Progress.Pinned = max(v.Squeezed, riposte), true
		attacker.reportChange(Event{Kind: Elbowed, Other: c.id, Amount: riposte})
	}
}

// tinker is what a handy driver does as the round ends.
func (c *car) tinker() {
	v, knack := c.vehicle, &c.entrant.Knack
	if knack.Restarts && v.Status == Crashed && !v.Caught {
		v.Status, v.Motion.Idle = Running, 0
		c.reportChange(Event{Kind: Restarted})
	}
	if !knack.Mends || v.Out() {
		return
	}
	for _, system := range Systems() {
		if count := v.Damage.count(system); *count > 0 {
			*count--
			c.reportChange(Event{Kind: Mended, System: system})
			return
		}
	}
}
