package campaign

import (
	"slices"

	"sabreandbullet/rules/battle"
	"sabreandbullet/rules/dogfight"
	"sabreandbullet/rules/mission"
	"sabreandbullet/rules/pursuit"
)

// Entry is a page of the logbook: what came of an operation.
type Entry struct {
	Operation OperationID `json:"operation"`
	Chapter   int         `json:"chapter"`
	Won       bool        `json:"won"`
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

	aceKills int
	crashed  bool
	machine  Machine
}

// Debrief is the career as it will be if a finished battle of the operation under way is accepted.
// The last entry of its logbook tells what has changed. The career itself stays as it was.
func (c *Career) Debrief(b battle.Battle) *Career {
	after, o := c.clone(), c.war.Operation(c.Sortie.Operation)
	outcome, _ := b.Outcome()
	entry := Entry{Operation: o.ID, Chapter: c.Chapter, Won: !outcome.Draw && outcome.Winner == mission.Blue, Supplies: o.Supplies / 2, Front: -o.Stakes}
	for _, standing := range b.Objectives() {
		if standing.Optional && standing.Side == mission.Blue {
			if entry.Tasks[1]++; standing.Status == battle.Met {
				entry.Tasks[0]++
			}
		}
	}
	if entry.Won {
		entry.Supplies, entry.Front = o.Supplies+Supplies(entry.Tasks[0]), o.Stakes
	}
	if sky, ok := b.(*battle.Sky); ok {
		after.noteAces(sky.Reports())
	}
	after.heal()
	if c.war.isRescue(o.ID) {
		after.endRescue(&entry)
	}
	var lost []int
	for i, seat := range c.Sortie.Crew {
		service := c.serviceOf(b, o.Seats[i])
		after.apply(&service, seat, o, &entry)
		if entry.Crew = append(entry.Crew, service); service.MachineLost && seat.Machine != Borrowed && o.Lesson == "" {
			lost = append(lost, seat.Machine)
		}
	}
	slices.Sort(lost)
	for _, i := range slices.Backward(lost) {
		after.Machines = slices.Delete(after.Machines, i, i+1)
	}
	if !c.war.isRescue(o.ID) {
		after.advance()
	}
	after.exchangePrisoners(&entry)
	entry.Joined = after.fillGaps()
	after.Front, after.Supplies, after.Sortie, after.Logbook = c.Front+entry.Front, c.Supplies+entry.Supplies, nil, append(after.Logbook, entry)
	return after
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

func (c *Career) serviceOf(b battle.Battle, unit string) Service {
	if road, ok := b.(*battle.Road); ok {
		return serviceOnRoad(road, unit)
	}
	reports := b.(*battle.Sky).Reports()
	r := find(reports, func(r *battle.SkyReport) bool { return string(r.ID) == unit })
	pilot := r.Crew[dogfight.Pilot]
	s := Service{Person: r.Pilot, Type: r.Type, Status: Serving, Wounds: pilot.Wounds, MachineLost: r.Status == dogfight.Down, machine: Machine{Wounds: r.Damage}}
	for _, victim := range reports {
		if s.Kills = r.Kills; slices.Contains(r.Victims, victim.ID) && c.war.isAce(victim.Pilot) {
			s.aceKills++
		}
	}
	switch survived := pilot.Fate == dogfight.BailedOut; {
	case !s.MachineLost:
	case survived && r.BehindLines:
		s.Status = Missing
	case !survived && r.BehindLines:
		s.Status = Dead
	case !survived:
		// On our own side of the lines somebody is there to pull a pilot from the wreck, once.
		if s.Wounds = mostWounds; c.Member(r.Pilot) == nil || c.Member(r.Pilot).Deeds[Crashes] > 0 {
			s.Status = Dead
		}
		s.crashed = true
	}
	return s
}

func serviceOnRoad(b *battle.Road, unit string) Service {
	r := b.Reports()[b.Mission().Road.UnitID(unit)]
	s := Service{
		Person: r.Driver, Type: r.Type, Status: Serving, Wounds: r.Wounds, Kills: r.Kills, MachineLost: r.Status == pursuit.Wrecked || r.Caught,
		machine: Machine{Wear: mission.WearOf(r.HullLost, 0, r.Damage)},
	}
	if r.Caught {
		s.Status = Captive
	} else if s.MachineLost {
		s.Wounds = max(s.Wounds, 1)
	}
	return s
}

// apply gives a seat's member and machine what has come of an operation. A lesson harms nobody.
func (c *Career) apply(s *Service, seat Seat, o *Operation, entry *Entry) {
	if s.Wounds = min(s.Wounds, mostWounds); o.Lesson != "" {
		s.Status, s.Wounds, s.MachineLost, s.crashed = Serving, 0, false, false
	} else if seat.Machine != Borrowed {
		c.Machines[seat.Machine].Wounds, c.Machines[seat.Machine].Wear = s.machine.Wounds, s.machine.Wear
	}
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
		Rescues:  entry.Won && c.war.isRescue(o.ID), Wounded: s.Wounds > m.Wounds, Crashes: s.crashed,
	} {
		if done {
			deeds[deed] = 1
		}
	}
	if s.Experience = forTakingPart + forAKill*Experience(s.Kills) + forASideTask*Experience(entry.Tasks[0]); entry.Won {
		s.Experience += forWinning
	}
	m.Status, m.Wounds, m.Experience, s.Medals = s.Status, s.Wounds, m.Experience+s.Experience, c.credit(m, deeds)
}
