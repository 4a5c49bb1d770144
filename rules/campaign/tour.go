package campaign

import (
	"slices"

	"sabreandbullet/rules/mission"
	"sabreandbullet/rules/reason"
)

// MostDefeats is the number of lost sorties that ends a tour.
const MostDefeats = 2

// ErrNoWorkshop is why nothing can be refitted or bought at most stops of a tour.
var ErrNoWorkshop = reason.Errorf("that needs a workshop")

// TourTerms are what a player chooses for a new tour.
type TourTerms struct {
	Squadron string `json:"squadron"`
	Rank     int    `json:"rank"`
}

// Tour is what a career has in place of the campaign's chapters: a map of its own, and a way across it.
// The rest, from the crew's choice to the debriefing, is the career's.
type Tour struct {
	TourTerms
	Season mission.Season `json:"season"`
	Ace    string         `json:"ace"`
	// Stops come stage by stage, and the last is the finale.
	Stops []Stop `json:"stops"`
	// Way has the stops that are behind the squadron.
	Way []int `json:"way,omitempty"`

	career *Career
}

// TourEnd is how a tour has ended.
type TourEnd string

// The ends.
const (
	TourWon      TourEnd = "won"
	TourRecalled TourEnd = "recalled"
	TourWipedOut TourEnd = "wiped_out"
)

// BeginTour starts a career that is a tour. Whether the player has earned its terms is for a [RecordBook] to say.
func (c *Campaign) BeginTour(terms TourTerms, seed int64) (*Career, error) {
	if err := c.checkTerms(terms); err != nil {
		return nil, err
	}
	t, squadron := &Tour{TourTerms: terms}, c.Tours.Squadron(terms.Squadron)
	t.deal(c, seed)
	career := &Career{Terms: Terms{Difficulty: Normal, Seed: seed}, Supplies: squadron.Supplies}
	t.bind(career, c)
	for i, id := range squadron.Members {
		career.enlist(*c.enlistment(id))
		career.Members[i].Experience = squadron.Experience
	}
	for _, outfit := range squadron.Hangar {
		career.Machines = append(career.Machines, outfit.machine())
	}
	return career, nil
}

func (c *Campaign) checkTerms(terms TourTerms) error {
	switch {
	case c.Tours == nil || c.Tours.Squadron(terms.Squadron) == nil:
		return reason.Errorf("there is no squadron %.40q", terms.Squadron)
	case terms.Rank < 0 || terms.Rank > len(c.Tours.Hardships):
		return reason.Errorf("there is no rank %d", terms.Rank)
	}
	return nil
}

// bind makes a career the tour's, in a war of its own that has the campaign's people, machines and prices.
func (t *Tour) bind(career *Career, c *Campaign) {
	war := *c
	war.tour, war.missions, war.Promotions = t, map[OperationID]*mission.Mission{}, c.Tours.Promotions
	// With no strength to keep up, nobody is called up to fill a gap.
	war.Members, war.Recruits, war.Rescues = nil, c.everybody(), nil
	war.Stock, war.bents, war.Shortages = slices.Clone(c.Stock), nil, 0
	for i := range war.Stock {
		war.Stock[i].Chapter = 0
	}
	war.Mess, war.Operations, war.Chapters = c.scenesOfTours(), nil, []Chapter{{Steps: [][]OperationID{nil}}}
	for i := range t.Stops {
		if !t.Stops[i].Rests() {
			war.Operations = append(war.Operations, t.operation(c.Tours, i))
		}
	}
	t.career, career.Tour, career.war = career, t, &war
}

// twin is the tour of a career's clone.
func (t *Tour) twin(clone *Career) *Tour {
	if t == nil {
		return nil
	}
	twin := *t
	twin.Way, twin.career = slices.Clone(t.Way), clone
	return &twin
}

func (t *Tour) rules() *TourRules { return t.career.war.Tours }

// StopOf is the index of an operation's stop, or -1.
func (t *Tour) StopOf(id OperationID) int {
	for i := range t.Stops {
		if StopOperation(i) == id {
			return i
		}
	}
	return -1
}

// Result is the latest entry of the logbook for a stop, or nil.
func (t *Tour) Result(stop int) *Entry {
	for i, entry := range slices.Backward(t.career.Logbook) {
		if entry.Operation == StopOperation(stop) {
			return &t.career.Logbook[i]
		}
	}
	return nil
}

// Defeats counts the sorties that were not won.
func (t *Tour) Defeats() (n int) {
	for _, entry := range t.career.Logbook {
		if !entry.Won {
			n++
		}
	}
	return n
}

// End is empty while the tour goes on.
func (t *Tour) End() TourEnd {
	flies := func(m Member) bool { return m.Role == Pilot && m.Status == Serving }
	switch {
	case t.career.hasWon(StopOperation(len(t.Stops) - 1)):
		return TourWon
	case !slices.ContainsFunc(t.career.Members, flies):
		return TourWipedOut
	case t.Defeats() >= MostDefeats:
		return TourRecalled
	}
	return ""
}

func (t *Tour) ending() *Ending {
	if end := t.End(); end != "" {
		return &Ending{ID: string(end)}
	}
	return nil
}

func (t *Tour) offers() (ids []OperationID) {
	for _, i := range t.Ahead() {
		if !t.Stops[i].Rests() {
			ids = append(ids, StopOperation(i))
		}
	}
	return ids
}

// Hardships are those of the tour's rank.
func (t *Tour) Hardships() []Handicap { return t.rules().Hardships[:t.Rank] }

// Edges are what the ace has left.
func (t *Tour) Edges() []Handicap {
	return slices.DeleteFunc(slices.Clone(t.rules().Edges), func(edge Handicap) bool {
		return slices.ContainsFunc(t.Way, func(i int) bool {
			return t.Stops[i].Reward == Reward{WeakeningReward, edge.ID} && t.career.hasWon(StopOperation(i))
		})
	})
}

// settle ends the debriefing of a sortie, whose entry is the logbook's last. Nobody goes to look for the missing.
func (t *Tour) settle() {
	c := t.career
	entry := &c.Logbook[len(c.Logbook)-1]
	for i := range entry.Crew {
		if s := &entry.Crew[i]; s.Status == Missing {
			s.Status, c.Member(s.Person).Status = Captive, Captive
		}
	}
	stop := t.StopOf(entry.Operation)
	if entry.Won {
		t.reward(stop, entry)
	}
	if entry.Won || t.Stops[stop].Kind != FinaleStop {
		t.Way = append(t.Way, stop)
	}
	if t.rules().Squadron(t.Squadron).Fitters {
		t.mend()
		for i := range entry.Crew {
			entry.Crew[i].Repair, entry.Crew[i].Damaged = 0, false
		}
	}
}

// Pay is the supplies that winning a stop's sortie brings, before those for side objectives.
func (t *Tour) Pay(stop int) Supplies {
	s := &t.Stops[stop]
	pay := basePay(s)
	if s.Reward.Kind == SuppliesReward {
		pay += t.rules().Bounty
	}
	if s.Kind == SortieStop && arms.Of(s.Game).travels() {
		pay += t.rules().Squadron(t.Squadron).Loot
	}
	return pay
}

// basePay is the part of a sortie's pay of which a loss brings half.
func basePay(s *Stop) Supplies {
	if s.Kind == FinaleStop {
		return 0
	}
	return Supplies(s.Danger)
}

func (t *Tour) reward(stop int, entry *Entry) {
	c, reward := t.career, t.Stops[stop].Reward
	bonus := t.Pay(stop) - basePay(&t.Stops[stop])
	entry.Supplies, c.Supplies = entry.Supplies+bonus, c.Supplies+bonus
	switch reward.Kind {
	case PromotionReward:
		t.promoteOne(entry)
	case RecruitReward:
		c.enlist(*c.war.enlistment(reward.Item))
		c.Member(reward.Item).Experience = c.war.Promotions[0]
		entry.Joined = append(entry.Joined, reward.Item)
		t.receive(t.rules().Squadron(t.Squadron).Hangar[0])
	case MachineReward:
		t.receive(*t.rules().Prize(reward.Item))
	default:
	}
}

// Prize finds the machine that a reward names, or returns nil.
func (r *TourRules) Prize(machine string) *Outfit {
	return find(r.Prizes, func(o *Outfit) bool { return o.Type == machine })
}

// receive puts a machine in the hangar or, if that is full, breaks it up.
func (t *Tour) receive(o Outfit) {
	c, machine := t.career, o.machine()
	if len(c.Machines) < mostMachines {
		c.Machines = append(c.Machines, machine)
	} else {
		c.Supplies += c.Salvage(&machine)
	}
}

// promoteOne gives the first of a crew who can use it the experience for one promotion more than was earned.
func (t *Tour) promoteOne(entry *Entry) {
	c := t.career
	for i, s := range entry.Crew {
		m := c.Member(s.Person)
		if m == nil || m.Status != Serving {
			continue
		}
		earned := c.earned(m)
		if next := find(c.war.Promotions, func(e *Experience) bool { return *e > earned }); next != nil {
			m.Experience += *next - earned
			entry.Crew[i].Experience += *next - earned
			return
		}
	}
}

func (t *Tour) mend() {
	for i := range t.career.Machines {
		m := &t.career.Machines[i]
		m.Wounds, m.Wear = 0, mission.Wear{}
	}
}

// Rest takes the squadron to a workshop, which mends every machine, or to the mess, which heals every wound,
// brings a point of Luck for the next sortie and has a scene. Purchases before it can no longer be undone.
func (t *Tour) Rest(stop int) error {
	c := t.career
	switch {
	case c.Sortie != nil:
		return ErrUnderway
	case !slices.Contains(t.Ahead(), stop) || !t.Stops[stop].Rests():
		return ErrNotOffered
	}
	t.Way, c.Purchases, c.Mess.Due = append(t.Way, stop), nil, nil
	if t.Stops[stop].Kind == WorkshopStop {
		t.mend()
		return nil
	}
	for i := range c.Members {
		if m := &c.Members[i]; m.Status == Serving {
			m.Wounds = 0
		}
	}
	c.Mess.Luck++
	t.openMess()
	return nil
}

// AtWorkshop reports whether machines can be refitted and bought.
func (t *Tour) AtWorkshop() bool {
	return len(t.Way) > 0 && t.Stops[t.Way[len(t.Way)-1]].Kind == WorkshopStop
}

// Want is something that a crew lacks, and that the supplies in hand would pay for.
type Want string

// The wants.
const (
	WantsRepair  Want = "repair"
	WantsMachine Want = "machine"
)

// Wants is the first thing that could be done for a crew before it sets out; "" if there is none.
func (t *Tour) Wants(crew []Seat) Want {
	c := t.career
	affordable := slices.ContainsFunc(c.war.Stock, func(s Stock) bool {
		return c.war.roleFor(s.Type) == Pilot && c.WhyNotBuy(s) == nil
	})
	pilots := slices.DeleteFunc(c.having(Serving), func(id string) bool { return c.Member(id).Role != Pilot })
	// The last of the machines for a post is a borrowed one.
	if affordable && len(c.MachinesFor(Post{role: Pilot}, nil))-1 < len(pilots) {
		return WantsMachine
	}
	for _, seat := range crew {
		if seat.Machine == Borrowed {
			continue
		}
		if price := c.Machines[seat.Machine].RepairPrice(); price > 0 && price <= c.Supplies {
			return WantsRepair
		}
	}
	return ""
}

// lacksWorkshop is false in the campaign, which always has one.
func (t *Tour) lacksWorkshop() bool { return t != nil && !t.AtWorkshop() }

// openMess draws a scene that the latest sortie has given occasion for.
func (t *Tour) openMess() {
	if c := t.career; len(c.Logbook) > 0 {
		// The account is not saved, and a scene must not depend on whether the game was closed in between.
		entry := c.Logbook[len(c.Logbook)-1]
		entry.Account, c.Mess.LastAfter = nil, 0
		c.openMess(&entry)
	}
}

// scenesOfTours leaves out those that speak of the front, or that would undo a loss.
func (c *Campaign) scenesOfTours() (scenes []MessScene) {
	unfit := func(e Effect) bool { return e.What == OnFront || e.What == OnRelease }
	for _, scene := range slices.Concat(c.Mess, c.Tours.Scenes) {
		if !slices.ContainsFunc(scene.Choices, func(o MessChoice) bool { return slices.ContainsFunc(o.Effects, unfit) }) {
			scene.Chapter = 0
			scenes = append(scenes, scene)
		}
	}
	return scenes
}
