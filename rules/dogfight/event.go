package dogfight

import "sabreandbullet/rules/dice"

// EventKind says what happened, and so which fields of an Event are set.
type EventKind string

// The kinds of event. All but RoundDealt have Who.
const (
	RoundDealt   EventKind = "round"       // Round, Order, Perils
	Entered      EventKind = "entered"     // After; a reinforcement
	TurnBegun    EventKind = "turn"        // After: the throttle has taken effect
	PlanBegun    EventKind = "plan"        // Plan
	Flew         EventKind = "flew"        // Leg of one cell, After
	Turned       EventKind = "turned"      // Leg of a plain or steep turn, After
	FlewFigure   EventKind = "figure"      // Leg, After; its checks come before it
	Rolled       EventKind = "roll"        // Roll
	Fired        EventKind = "shot"        // Shot, After (the shooter); follows the shot's roll
	Damaged      EventKind = "damaged"     // Cause, Wounds (new ones; perhaps 0), After; damage reached Toughness
	CrewHit      EventKind = "crew_hit"    // Seat, Wounds (new ones; perhaps 0), After; Shaken or Lost now
	Shaken       EventKind = "shaken"      // Cause, After; the pilot, by strain or on coming round
	BlackedOut   EventKind = "blacked_out" // the pilot
	Recovered    EventKind = "recovered"   // Seat, After; no longer Shaken
	Stalled      EventKind = "stalled"     // After; the check follows
	Spun         EventKind = "spun"        // Cause, After; the final check follows
	PulledOut    EventKind = "pulled_out"  // After: new heading, speed and perhaps cell
	Crashed      EventKind = "crashed"     // Cause, Other (who gets the kill, if anybody), After
	CrewBailed   EventKind = "bailed_out"  // Seat, After
	CrewLost     EventKind = "crew_lost"   // Seat, After; failed to bail out
	Rammed       EventKind = "ram"         // Other (the target), Hit
	LuckSpent    EventKind = "luck"        // Seat, After
	HasWithdrawn EventKind = "withdrawn"   // After
	TurnEnded    EventKind = "turn_ended"  // After: with its throttle order and held fire

	Marked       EventKind = "marked"        // Other (the prey), After
	LostPrey     EventKind = "lost_prey"     // After; he is hurt, or has no enemy left
	EngineBoiled EventKind = "engine_boiled" // follows TurnBegun, which has the speed that is left
	LuckStaked   EventKind = "luck_staked"   // After; follows PlanBegun
	Survived     EventKind = "survived"      // a champion is spared a fatal wound, or a spin's last check
	TalentUsed   EventKind = "talent"        // Talent, After; it has set a rule aside
)

// Event is one thing that happened. After is the condition of Who afterwards.
type Event struct {
	Kind   EventKind  `json:"kind"`
	Who    ID         `json:"who,omitempty"`
	Other  ID         `json:"other,omitempty"`
	Seat   Seat       `json:"seat,omitempty"`
	Cause  Cause      `json:"cause,omitempty"`
	Wounds int        `json:"wounds,omitempty"`
	Hit    bool       `json:"hit,omitempty"`
	Round  int        `json:"round,omitempty"`
	Order  []Draw     `json:"order,omitempty"`
	Perils []Peril    `json:"perils,omitempty"`
	Plan   string     `json:"plan,omitempty"`
	Talent string     `json:"talent,omitempty"`
	Leg    *Leg       `json:"leg,omitempty"`
	Roll   *Roll      `json:"roll,omitempty"`
	Shot   *Shot      `json:"shot,omitempty"`
	After  *Condition `json:"after,omitempty"`
}

// Leg is the path of one step. A failed one ends at the midpoint, where it spins.
type Leg struct {
	Step   Step   `json:"step"`
	From   Pose   `json:"from"`
	To     Pose   `json:"to"`
	Cells  []Cell `json:"cells,omitempty"` // those entered, in order
	Failed bool   `json:"failed,omitempty"`
}

// Roll is a check and how it fell. Value is the result before modifiers.
type Roll struct {
	Check
	Dice    []dice.Thrown `json:"dice,omitempty"`
	Value   int           `json:"value"`
	Total   int           `json:"total"`
	Success bool          `json:"success"`
	Raises  int           `json:"raises,omitempty"`
	Reroll  bool          `json:"reroll,omitempty"` // bought with Luck
}

// Shot is one burst.
type Shot struct {
	By         ID     `json:"by"`
	Seat       Seat   `json:"seat"`
	Target     ID     `json:"target"`
	From       Cell   `json:"from"`
	To         Cell   `json:"to"`
	Band       Band   `json:"band"`
	Aspect     Aspect `json:"aspect"`
	Held       bool   `json:"held,omitempty"`
	PointBlank bool   `json:"point_blank,omitempty"`
	Hit        bool   `json:"hit"`
	Raises     int    `json:"raises,omitempty"`
}

// Offer is what a point of Luck would buy (A1.7).
type Offer string

// The offers.
const (
	OfferReroll    Offer = "reroll"
	OfferEndShaken Offer = "end_shaken"
)

// Question asks whether a crew member spends a point of Luck on the roll just failed.
type Question struct {
	Offer  Offer   `json:"offer"`
	Who    ID      `json:"who"`
	Seat   Seat    `json:"seat"`
	Luck   int     `json:"luck"` // points in hand
	Failed Roll    `json:"failed"`
	Chance float64 `json:"chance"` // that the point saves it
	Deadly bool    `json:"deadly"` // failing loses the aircraft or a life
}

// LuckPolicy answers questions of Luck in a forecast.
type LuckPolicy uint8

// The policies. None of them rerolls an opposed check.
const (
	NoLuck LuckPolicy = iota
	LuckWhenDeadly
	LuckAlways
)

func (p LuckPolicy) spends(why Cause) bool {
	return p == LuckWhenDeadly && why.deadly() || p == LuckAlways && why != CauseHeadOn && why != CauseRam
}
