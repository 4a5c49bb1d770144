package campaign

import (
	"slices"

	"sabreandbullet/rules/journey"
	"sabreandbullet/rules/mission"
	"sabreandbullet/rules/reason"
)

// Difficulty changes the opponent's level, numbers and Luck, and never the dice.
type Difficulty string

// The difficulties.
const (
	Easy   Difficulty = "easy"
	Normal Difficulty = "normal"
	Hard   Difficulty = "hard"
)

// Difficulties lists them, the easiest first.
func Difficulties() []Difficulty { return []Difficulty{Easy, Normal, Hard} }

// Terms are what a player chooses for a new career.
type Terms struct {
	// Name is the squadron's, as the player typed it.
	Name       string     `json:"name,omitempty"`
	Difficulty Difficulty `json:"difficulty"`
	// Retries lets a mission be tried again in place of living with it.
	Retries bool  `json:"retries"`
	Seed    int64 `json:"seed"`
}

// Career is one player's war.
type Career struct {
	Terms
	// Pack is nil in the game's own campaign.
	Pack *Origin `json:"pack,omitempty"`
	// Chapter and Step count from 0. Chapter is past the last once the war is over.
	Chapter int `json:"chapter"`
	Step    int `json:"step"`
	// Opened counts the chapters whose openings have been read.
	Opened   int       `json:"opened"`
	Front    int       `json:"front"`
	Supplies Supplies  `json:"supplies"`
	Members  []Member  `json:"members"`
	Machines []Machine `json:"machines"`
	Grudges  []Grudge  `json:"grudges,omitempty"`
	Logbook  []Entry   `json:"logbook,omitempty"`
	// Purchases are those made since the last sortie, which can be undone, the latest first.
	Purchases []Purchase `json:"purchases,omitempty"`
	// Sortie is the operation under way, if any.
	Sortie *Sortie `json:"sortie,omitempty"`
	Mess   Mess    `json:"mess,omitzero"`
	// Tour is nil in the campaign. A tour has a file of its own kind.
	Tour *Tour `json:"-"`

	war *Campaign
}

// Sortie is an operation that has been launched.
type Sortie struct {
	Operation OperationID `json:"operation"`
	Crew      []Seat      `json:"crew"`
	// Attempt counts retries, each of which has other dice.
	Attempt int              `json:"attempt,omitempty"`
	Journey *journey.Journey `json:"journey,omitempty"`
	// Underway is the file of the battle, once that has begun.
	Underway []byte `json:"underway,omitempty"`
}

// Why something cannot be done.
var (
	ErrUnderway   = reason.Errorf("an operation is under way")
	ErrNotOffered = reason.Errorf("that is not on offer")
	ErrSupplies   = reason.Errorf("there are not enough supplies")
	ErrExperience = reason.Errorf("there is not enough experience")
	ErrAtMost     = reason.Errorf("there is nothing more to gain")
	ErrCrew       = reason.Errorf("the crew does not fit the operation")
)

// Begin starts a career.
func (c *Campaign) Begin(terms Terms) *Career {
	career := &Career{Terms: terms, Pack: c.Pack, Supplies: c.Supplies, war: c}
	for _, e := range c.Members {
		career.enlist(e)
	}
	for _, machine := range c.Hangar {
		career.Machines = append(career.Machines, Machine{Type: machine})
	}
	return career
}

// War is the campaign that the career is in.
func (c *Career) War() *Campaign { return c.war }

// Ending is how the war has ended; nil while it goes on.
func (c *Career) Ending() *Ending {
	if c.Tour != nil {
		return c.Tour.ending()
	}
	if c.Chapter < len(c.war.Chapters) {
		return nil
	}
	return c.Prospect()
}

// Prospect is how the war would end with the front where it is.
func (c *Career) Prospect() *Ending {
	if ending := find(c.war.Endings, func(e *Ending) bool { return c.Front >= e.Front }); ending != nil {
		return ending
	}
	return &c.war.Endings[len(c.war.Endings)-1]
}

// Offers are the operations to choose from. A missing pilot comes before all else.
func (c *Career) Offers() []OperationID {
	switch {
	case c.Ending() != nil:
		return nil
	case c.Tour != nil:
		return c.Tour.offers()
	case c.Missing() != nil:
		past := slices.DeleteFunc(slices.Clone(c.Logbook), func(e Entry) bool { return !c.war.isRescue(e.Operation) })
		return []OperationID{c.war.Rescues[len(past)%len(c.war.Rescues)]}
	}
	return c.war.Chapters[c.Chapter].Steps[c.Step]
}

// Missing is the first pilot who is waiting to be rescued, or nil.
func (c *Career) Missing() *Member {
	return find(c.Members, func(m *Member) bool { return m.Status == Missing })
}

// hasWon reports whether an operation was won.
func (c *Career) hasWon(id OperationID) bool {
	return slices.ContainsFunc(c.Logbook, func(e Entry) bool { return e.Operation == id && e.Won })
}

// Changes are what earlier operations have made of one.
func (c *Career) Changes(id OperationID) (changes []Change) {
	for _, link := range c.war.Operation(id).Links {
		if c.hasWon(link.After) {
			changes = append(changes, link.Won)
		} else {
			changes = append(changes, link.Otherwise)
		}
	}
	return changes
}

// Launch begins an operation that is on offer.
func (c *Career) Launch(id OperationID, crew []Seat) error {
	switch {
	case c.Sortie != nil:
		return ErrUnderway
	case !slices.Contains(c.Offers(), id):
		return ErrNotOffered
	case !c.fits(id, crew):
		return ErrCrew
	}
	c.Sortie, c.Purchases = &Sortie{Operation: id, Crew: slices.Clone(crew)}, nil
	c.Mess.Due = nil
	c.setOut()
	return nil
}

func (c *Career) setOut() {
	if o := c.war.Operation(c.Sortie.Operation); o.Journey != nil {
		c.Sortie.Journey = c.war.Region.Begin(*o.Journey, c.manned(c.Sortie), o.Seats[0])
	}
}

// Retry forgets the battle under way, so that the operation can be launched again with other dice.
func (c *Career) Retry() error {
	if c.Sortie == nil {
		return ErrNotOffered
	}
	return c.RetryWith(c.Sortie.Crew)
}

// RetryWith is [Career.Retry] with any crew that could have been sent the first time.
func (c *Career) RetryWith(crew []Seat) error {
	switch {
	case !c.Retries || c.Sortie == nil:
		return ErrNotOffered
	case !c.fits(c.Sortie.Operation, crew):
		return ErrCrew
	}
	c.Sortie.Crew, c.Sortie.Attempt, c.Sortie.Underway = slices.Clone(crew), c.Sortie.Attempt+1, nil
	c.setOut()
	return nil
}

// Battle is the mission of the operation under way, as its journey has left it.
func (c *Career) Battle() *mission.Mission {
	m := c.manned(c.Sortie)
	if j := c.Sortie.Journey; j != nil {
		return j.Arrive(m)
	}
	return m
}

// Preview is the mission that an operation would be with a crew.
func (c *Career) Preview(id OperationID, crew []Seat) *mission.Mission {
	return c.manned(&Sortie{Operation: id, Crew: crew})
}

// GiveUp leaves the missing pilot to be taken prisoner.
func (c *Career) GiveUp() error {
	if c.Sortie != nil || c.Missing() == nil {
		return ErrNotOffered
	}
	c.Missing().Status = Captive
	c.fillGaps()
	return nil
}

func (c *Career) advance() {
	if c.Step++; c.Step == len(c.war.Chapters[c.Chapter].Steps) {
		c.Chapter, c.Step = c.Chapter+1, 0
	}
}
