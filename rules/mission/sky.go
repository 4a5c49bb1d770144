package mission

import (
	"cmp"
	"slices"

	"sabreandbullet/rules/contact"
	"sabreandbullet/rules/dice"
	"sabreandbullet/rules/dogfight"
)

const (
	drawRounds  = 30 // A11
	placeRadius = 3
)

// Sky is the set-up of a dogfight.
type Sky struct {
	Size      [2]int `toml:"size" data:"required" range:"20..400"`
	SteadyAim bool   `toml:"steady_aim"`
	// The options of A12. Bound lists the sides whose pilots mark their prey.
	Bound      []Side `toml:"bound,omitempty"`
	EngineHeat bool   `toml:"engine_heat,omitempty"`
	PlanLuck   bool   `toml:"plan_luck,omitempty"`
	Signatures bool   `toml:"signatures,omitempty"`

	Rounds   int             `toml:"rounds" range:"1..200"`
	Front    int             `toml:"front,omitempty" range:"1..399"`
	Clouds   []contact.Cloud `toml:"cloud,omitempty"`
	Places   []SkyPlace      `toml:"place,omitempty"`
	Aircraft []SkyUnit       `toml:"aircraft" data:"required"`
	Targets  []SkyTarget     `toml:"target,omitempty"`
}

// SetDefaults sets what a file may leave out.
func (s *Sky) SetDefaults() { s.Rounds, s.SteadyAim = drawRounds, steadyAimByDefault }

// Holder is the side whose ground lies under a cell: blue's is west of the front.
func (s *Sky) Holder(c dogfight.Cell) Side {
	if c.X < cmp.Or(s.Front, s.Size[0]/2) {
		return Blue
	}
	return Red
}

// SkyPlace is a square of the map that objectives and triggers can name.
type SkyPlace struct {
	ID     string    `toml:"id" data:"required,word"`
	At     [2]int    `toml:"at" data:"required"`
	Radius int       `toml:"radius" range:"1..40"`
	Name   Text      `toml:"name,inline,omitempty" data:"word"`
	Kind   PlaceKind `toml:"kind,omitempty"`
}

// SetDefaults sets what a file may leave out.
func (p *SkyPlace) SetDefaults() { p.Radius = placeRadius }

// Centre is the middle of the place.
func (p *SkyPlace) Centre() dogfight.Cell { return cellOf(p.At) }

// Distance counts the steps from a cell into the place; 0 within it.
func (p *SkyPlace) Distance(c dogfight.Cell) int { return max(p.Centre().Distance(c)-p.Radius, 0) }

// Serves reports whether an aircraft that ends its turn in a pose has done at this
// place what a goal asks. A photograph needs level flight and a clear view.
func (p *SkyPlace) Serves(goal Goal, sky dogfight.Sky, pose dogfight.Pose) bool {
	return p.Distance(pose.At) == 0 && (goal != Photograph || pose.Level() && !sky.InCloud(pose.At))
}

// Place finds a place by id.
func (s *Sky) Place(id string) (SkyPlace, bool) {
	return find(s.Places, func(p SkyPlace) bool { return p.ID == id })
}

// SkyUnit is an aircraft as it starts. Type, Pilot, Gunner, Temperament and Talents
// are ids in the catalogue; a seat left empty has somebody ordinary in it.
type SkyUnit struct {
	ID          dogfight.ID      `toml:"id" data:"required,word"`
	Side        Side             `toml:"side" data:"required"`
	Type        string           `toml:"type" data:"required,word"`
	Pilot       string           `toml:"pilot,omitempty" data:"word"`
	Gunner      string           `toml:"gunner,omitempty" data:"word"`
	Name        string           `toml:"name,omitempty"`      // shown in place of the pilot's
	Commander   Commander        `toml:"commander,omitempty"` // in place of its side's
	Temperament string           `toml:"temperament,omitempty" data:"word"`
	Talents     []string         `toml:"talents,omitempty" data:"word"`
	Traits      Training         `toml:"traits,inline,omitempty"`
	Refit       Refit            `toml:"refit,inline,omitempty"`
	Wounds      int              `toml:"wounds,omitempty" range:"0..3"`
	PilotWounds int              `toml:"pilot_wounds,omitempty" range:"0..3"`
	Luck        *int             `toml:"luck,omitempty" range:"0..9"`
	Champion    bool             `toml:"champion,omitempty"`
	At          [2]int           `toml:"at" data:"required"`
	Heading     dogfight.Heading `toml:"heading" data:"required"`
	Speed       dogfight.Speed   `toml:"speed" data:"required" range:"5..30"`
}

// CommanderOf is who gives an aircraft its orders.
func (m *Mission) CommanderOf(u SkyUnit) Commander { return cmp.Or(u.Commander, m.Commander(u.Side)) }

// Training replaces those of a person's traits that it gives.
type Training struct {
	Ace      *bool    `toml:"ace,omitempty"`
	Piloting dice.Die `toml:"piloting,omitempty"`
	Shooting dice.Die `toml:"shooting,omitempty"`
	Vigor    dice.Die `toml:"vigor,omitempty"`
	Spirit   dice.Die `toml:"spirit,omitempty"`
	Agility  dice.Die `toml:"agility,omitempty"`
	Smarts   dice.Die `toml:"smarts,omitempty"`
}

// Apply gives the traits after the training.
func (t Training) Apply(to dogfight.Traits) dogfight.Traits {
	return dogfight.Traits{
		Ace: *cmp.Or(t.Ace, &to.Ace), Piloting: cmp.Or(t.Piloting, to.Piloting), Shooting: cmp.Or(t.Shooting, to.Shooting),
		Vigor: cmp.Or(t.Vigor, to.Vigor), Spirit: cmp.Or(t.Spirit, to.Spirit), Agility: cmp.Or(t.Agility, to.Agility), Smarts: cmp.Or(t.Smarts, to.Smarts),
	}
}

// Refit is added to the figures of an aircraft's type.
type Refit struct {
	TopSpeed     dogfight.Speed `toml:"top_speed,omitempty" range:"-4..4"`
	Acceleration dogfight.Speed `toml:"acceleration,omitempty" range:"-4..4"`
	Toughness    int            `toml:"toughness,omitempty" range:"-4..6"`
	Handling     int            `toml:"handling,omitempty" range:"-2..2"`
	Ammo         int            `toml:"ammo,omitempty" range:"-99..30"`
	Damage       int            `toml:"damage,omitempty" range:"-1..1"` // dice of the front gun
	Reach        int            `toml:"reach,omitempty" range:"-3..3"`  // each of its ranges
	Size         int            `toml:"size,omitempty" range:"-3..2"`   // added to shots at the aircraft
}

// Plus is two refits together.
func (r Refit) Plus(o Refit) Refit {
	return Refit{
		r.TopSpeed + o.TopSpeed, r.Acceleration + o.Acceleration, r.Toughness + o.Toughness, r.Handling + o.Handling,
		r.Ammo + o.Ammo, r.Damage + o.Damage, r.Reach + o.Reach, r.Size + o.Size,
	}
}

// Apply gives the machine after the refit, within the limits of the rules.
func (r Refit) Apply(m dogfight.Machine) dogfight.Machine {
	m.TopSpeed = min(max(m.TopSpeed+r.TopSpeed, slowestAeroplane), dogfight.MaxSpeed)
	m.Acceleration, m.Toughness = max(m.Acceleration+r.Acceleration, 1), m.Toughness+r.Toughness
	m.Handling, m.Gun.Ammo = min(max(m.Handling+r.Handling, -1), 1), max(m.Gun.Ammo+r.Ammo, 0)
	m.Gun.Damage, m.Size = max(m.Gun.Damage+r.Damage, 1), m.Size+r.Size
	m.Gun = m.Gun.Lengthened(r.Reach)
	return m
}

// SkyTarget is a bomber, an airship, a balloon or something on the ground (A11).
type SkyTarget struct {
	ID      dogfight.ID      `toml:"id" data:"required,word"`
	Side    Side             `toml:"side" data:"required"`
	Type    string           `toml:"type" data:"required,word"`
	Name    string           `toml:"name,omitempty"`
	At      [2]int           `toml:"at" data:"required"`
	Heading dogfight.Heading `toml:"heading"`
	Route   [][2]int         `toml:"route,omitempty"`
}

// Unit finds an aircraft by id, or else describes a target as one.
func (s *Sky) Unit(id dogfight.ID) (SkyUnit, bool) {
	if t, found := find(s.Targets, func(t SkyTarget) bool { return t.ID == id }); found {
		return SkyUnit{ID: t.ID, Side: t.Side, Type: t.Type, Name: t.Name, At: t.At, Heading: t.Heading}, true
	}
	return find(s.Aircraft, func(u SkyUnit) bool { return u.ID == id })
}

func (s *Sky) roster() (r roster) {
	for _, u := range s.Aircraft {
		r.units = append(r.units, rosterUnit{string(u.ID), u.Side, true})
	}
	for _, t := range s.Targets {
		r.units = append(r.units, rosterUnit{string(t.ID), t.Side, false})
	}
	for _, p := range s.Places {
		r.places = append(r.places, p.ID)
	}
	return r
}

func cellOf(at [2]int) dogfight.Cell { return dogfight.Cell{X: at[0], Y: at[1]} }

// SkyState is the position in which a dogfight mission starts: its aircraft, then its targets.
func (m *Mission) SkyState() dogfight.State {
	width, height := m.Sky.Size[0], m.Sky.Size[1]
	state := dogfight.State{Sky: dogfight.Sky{
		Width: width, Height: height, SteadyAim: m.Sky.SteadyAim, Clouds: contact.NewClouds(width, height, m.Sky.Clouds),
		EngineHeat: m.Sky.EngineHeat, PlanLuck: m.Sky.PlanLuck,
	}}
	for i := range m.Sky.Aircraft {
		state.Aircraft = append(state.Aircraft, m.aircraft(&m.Sky.Aircraft[i]))
	}
	for i := range m.Sky.Targets {
		state.Aircraft = append(state.Aircraft, m.catalogue.target(&m.Sky.Targets[i]))
	}
	for i := range state.Aircraft {
		if a := &state.Aircraft[i]; m.HeldBack(string(a.ID)) {
			a.Status = dogfight.Awaited
		}
	}
	return state.WithFirstMarks()
}

func (m *Mission) aircraft(u *SkyUnit) dogfight.Aircraft {
	c := m.catalogue
	machine, _ := c.AircraftType(u.Type)
	signature, _ := m.Signature(*u)
	talents := slices.DeleteFunc(slices.Clone(c.Talents), func(t dogfight.Talent) bool {
		return t.ID != signature.ID && !slices.Contains(u.Talents, t.ID)
	})
	a := dogfight.NewAircraft(dogfight.Profile{
		ID: u.ID, Side: u.Side, Machine: u.Refit.Apply(machine), Skill: dogfight.NewSkill(talents...),
		Traits: [2]dogfight.Traits{u.Traits.Apply(c.Traits(u.Pilot)), c.Traits(u.Gunner)},
		Bound:  slices.Contains(m.Sky.Bound, u.Side), Champion: u.Champion,
	}, cellOf(u.At), u.Heading, u.Speed)
	for seat, traits := range a.Traits {
		if traits.Ace {
			a.Crew[seat].Luck = *cmp.Or(u.Luck, new(m.Luck(u.Side)))
		}
	}
	a.Crew[dogfight.Pilot].Luck += a.Skill.Bonuses().Luck
	a.Wounds, a.Crew[dogfight.Pilot].Wounds = u.Wounds, u.PilotWounds
	return a
}

func (c *Catalogue) target(t *SkyTarget) dogfight.Aircraft {
	machine, _ := c.targetType(t.Type)
	profile := dogfight.Profile{ID: t.ID, Side: t.Side, Machine: machine, Traits: [2]dogfight.Traits{dogfight.Ordinary(), dogfight.Ordinary()}}
	for _, waypoint := range t.Route {
		profile.Route = append(profile.Route, cellOf(waypoint))
	}
	return dogfight.NewAircraft(profile, cellOf(t.At), t.Heading, machine.TopSpeed)
}
