package campaign

import (
	"slices"

	"sabreandbullet/rules/battle"
	"sabreandbullet/rules/chronicle"
	"sabreandbullet/rules/mission"
)

// Entry is a page of the logbook: what came of an operation.
type Entry struct {
	Operation OperationID `json:"operation"`
	Chapter   int         `json:"chapter"`
	Won       bool        `json:"won"`
	// GaveUp is set if the squadron broke the battle off, which earns nothing.
	GaveUp bool `json:"gave_up,omitempty"`
	// Tasks counts the side objectives that were met, and that there were.
	Tasks    [2]int    `json:"tasks"`
	Front    int       `json:"front"`
	Supplies Supplies  `json:"supplies"`
	Crew     []Service `json:"crew"`
	// Freed were rescued or exchanged, Taken is a pilot whose rescue failed, and Joined are recruits.
	Freed  []string `json:"freed,omitempty"`
	Taken  string   `json:"taken,omitempty"`
	Joined []string `json:"joined,omitempty"`
	// Replay is whatever name the game keeps the battle's record under.
	Replay string `json:"replay,omitempty"`
	// Account is for the debriefing, and is not kept. Only [Career.Recount] gives one.
	Account []chronicle.Moment `json:"-"`
}

// Service is one seat's part in an operation.
type Service struct {
	Person     string     `json:"person"`
	Type       string     `json:"type"`
	Status     Status     `json:"status"`
	Wounds     int        `json:"wounds,omitempty"`
	Kills      int        `json:"kills,omitempty"`
	Experience Experience `json:"experience"`
	Medals     []string   `json:"medals,omitempty"`
	// MachineLost is true whoever's the machine was.
	MachineLost bool `json:"machine_lost,omitempty"`
	// Damaged is set for a machine that came home the worse, whoever's it was.
	Damaged bool `json:"damaged,omitempty"`

	// What follows is for the debriefing, and is not kept in the logbook.
	// Unit is the seat's id in the mission.
	Unit string `json:"-"`
	// Damage is the state of the machine, and Repair what that costs the squadron: nothing, unless it is its own.
	Damage Machine  `json:"-"`
	Repair Supplies `json:"-"`
	Crash  Crash    `json:"-"`

	aceKills, woundsBefore int
}

// Crash is why somebody who went down with a machine lived or died.
type Crash string

// The crashes. On our own side of the lines somebody is there to pull a member from the wreck, once.
const (
	CrashSurvived    Crash = "survived"
	CrashRepeated    Crash = "repeated"
	CrashBehindLines Crash = "behind_lines"
	CrashOfStandIn   Crash = "stand_in"
	CrashInLesson    Crash = "lesson"
)

// Debrief is the career as it will be if a finished battle of the operation under way is accepted.
// The last entry of its logbook tells what has changed. The career itself stays as it was.
func (c *Career) Debrief(b battle.Battle) *Career {
	outcome, _ := b.Outcome()
	after, o := c.clone(), c.war.Operation(c.Sortie.Operation)
	entry := c.newEntry(o, outcome, b.Objectives())
	results := b.(battle.Engine).Results()
	after.noteAces(results.Sky)
	after.heal()
	after.spendMess(o.ID)
	if c.war.isRescue(o.ID) {
		after.endRescue(&entry)
	}
	var lost []int
	for i, seat := range c.Sortie.Crew {
		service := arms.Of(b.Mission().Game).service(c, results, o.Seats[i])
		service.Unit = o.Seats[i]
		after.apply(&service, seat, o, &entry)
		if entry.Crew = append(entry.Crew, service); service.MachineLost && seat.Machine != Borrowed && o.Lesson == "" {
			lost = append(lost, seat.Machine)
		}
	}
	slices.Sort(lost)
	for _, i := range slices.Backward(lost) {
		after.Machines = slices.Delete(after.Machines, i, i+1)
	}
	if !c.war.isRescue(o.ID) && c.Tour == nil {
		after.advance()
	}
	after.exchangePrisoners(&entry)
	entry.Joined = after.fillGaps()
	after.Front, after.Supplies, after.Sortie, after.Logbook = c.Front+entry.Front, c.Supplies+entry.Supplies, nil, append(after.Logbook, entry)
	if after.Tour != nil {
		after.Tour.settle()
	}
	return after
}

// newEntry is what an outcome does for the front and the stores.
func (c *Career) newEntry(o *Operation, outcome battle.Outcome, objectives battle.Standings) Entry {
	entry := Entry{Operation: o.ID, Chapter: c.Chapter, Front: -o.Stakes}
	for _, standing := range objectives {
		if standing.Optional && standing.Side == mission.Blue {
			entry.Tasks[1]++
			if standing.Status == battle.Met {
				entry.Tasks[0]++
			}
		}
	}
	switch {
	case !outcome.Draw && outcome.Winner == mission.Blue:
		entry.Won, entry.Supplies, entry.Front = true, o.Supplies+Supplies(entry.Tasks[0]), o.Stakes
	case outcome.Why == battle.GaveUp:
		entry.GaveUp, entry.Tasks[0] = true, 0
	default:
		entry.Supplies = o.Supplies / 2
	}
	return entry
}

// earns is the experience of one who took part, with so many victories.
func (e *Entry) earns(kills int) Experience {
	if e.GaveUp {
		return 0
	}
	earned := forTakingPart + forAKill*Experience(kills) + forASideTask*Experience(e.Tasks[0])
	if e.Won {
		earned += forWinning
	}
	return earned
}

// heal takes a wound off everybody who stayed at home.
func (c *Career) heal() {
	for i := range c.Members {
		if m := &c.Members[i]; m.Status != Dead && !slices.ContainsFunc(c.Sortie.Crew, func(s Seat) bool { return s.Person == m.ID }) {
			m.Wounds = max(m.Wounds-1, 0)
		}
	}
}

func (c *Career) endRescue(entry *Entry) {
	if m := c.Missing(); entry.Won {
		m.Status, entry.Freed = Serving, []string{m.ID}
	} else {
		m.Status, entry.Taken = Captive, m.ID
	}
}

// exchangePrisoners frees the captives when a chapter ends in a win. Those still missing when the war ends are captives.
func (c *Career) exchangePrisoners(entry *Entry) {
	for i := range c.Members {
		m := &c.Members[i]
		if m.Status == Missing && c.Ending() != nil {
			m.Status = Captive
		}
		if m.Status == Captive && entry.Won && c.Chapter > entry.Chapter {
			m.Status, entry.Freed = Serving, append(entry.Freed, m.ID)
		}
	}
}

// bringHome leaves a seat's machine as the battle has. A lesson harms nobody and nothing.
func (c *Career) bringHome(s *Service, seat Seat, o *Operation) {
	if o.Lesson != "" {
		if s.MachineLost {
			s.Crash = CrashInLesson
		}
		s.Damaged = s.MachineLost || s.Damage.RepairPrice() > 0
		s.Status, s.Wounds, s.MachineLost = Serving, 0, false
		return
	}
	s.Damaged = !s.MachineLost && s.Damage.RepairPrice() > 0
	if !s.MachineLost && seat.Machine != Borrowed {
		m := &c.Machines[seat.Machine]
		m.Wounds, m.Wear, s.Repair = s.Damage.Wounds, s.Damage.Wear, s.Damage.RepairPrice()
	}
}

// apply gives a seat's member and machine what has come of an operation.
func (c *Career) apply(s *Service, seat Seat, o *Operation, entry *Entry) {
	s.Wounds = min(s.Wounds, mostWounds)
	c.bringHome(s, seat, o)
	m := c.Member(seat.Person)
	if m == nil {
		if s.Status == Missing {
			s.Status = Captive
		}
		return
	}
	deeds := map[Deed]int{Sorties: 1, Kills: s.Kills, AceKills: s.aceKills}
	for deed, done := range map[Deed]bool{
		Flawless: entry.Won && entry.Tasks[0] == entry.Tasks[1] && entry.Tasks[0] > 0 && o.Lesson == "",
		Rescues:  entry.Won && c.war.isRescue(o.ID), Wounded: s.Wounds > m.Wounds, Crashes: s.Crash == CrashSurvived,
	} {
		if done {
			deeds[deed] = 1
		}
	}
	s.Experience, s.woundsBefore = entry.earns(s.Kills), m.Wounds
	m.Status, m.Wounds, m.Experience, s.Medals = s.Status, s.Wounds, m.Experience+s.Experience, c.credit(m, deeds)
}
