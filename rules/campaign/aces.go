package campaign

import (
	"slices"

	"sabreandbullet/rules/battle"
	"sabreandbullet/rules/dogfight"
	"sabreandbullet/rules/mission"
)

// Grudge is what an enemy ace remembers of the squadron.
type Grudge struct {
	Ace string `json:"ace"`
	// DownedBy and Victims are members, in order; "" is anybody else.
	DownedBy []string `json:"downed_by,omitempty"`
	Victims  []string `json:"victims,omitempty"`
	Last     Meeting  `json:"last"`
}

// Meeting is how a fight with an ace went for him.
type Meeting string

// The meetings.
const (
	Beaten Meeting = "beaten"
	Victor Meeting = "victor"
	Parted Meeting = "parted"
)

// Grudge is an ace's memory; nil if he has not been met.
func (c *Career) Grudge(ace string) *Grudge {
	return find(c.Grudges, func(g *Grudge) bool { return g.Ace == ace })
}

// Lessons are the talents that an ace has learnt from being shot down.
func (c *Career) Lessons(ace Ace) []string {
	if g := c.Grudge(ace.ID); g != nil {
		return ace.Lessons[:min(len(g.DownedBy), len(ace.Lessons))]
	}
	return nil
}

// remember gives the aces in a dogfight what they have learnt, and something to say about the last time.
func (flight) remember(c *Career, m *mission.Mission) {
	for _, ace := range c.war.Aces {
		g := c.Grudge(ace.ID)
		if g == nil {
			continue
		}
		u := find(m.Sky.Aircraft, func(u *mission.SkyUnit) bool { return u.Pilot == ace.ID })
		if u == nil {
			continue
		}
		u.Talents = slices.Compact(slices.Sorted(slices.Values(slices.Concat(u.Talents, c.Lessons(ace)))))
		words := map[Meeting]mission.Text{Beaten: ace.Beaten, Victor: ace.Victor, Parted: ace.Again}[g.Last]
		greeting := mission.Trigger{Round: 1}
		if arrival := find(m.Triggers, func(t *mission.Trigger) bool { return slices.Contains(t.Arrive, string(u.ID)) }); arrival != nil {
			greeting = *arrival
		}
		greeting.ID, greeting.Arrive, greeting.Destroy, greeting.Speaker, greeting.Message = "", nil, nil, ace.ID, words
		m.Triggers = append(m.Triggers, greeting)
	}
}

// noteAces has each ace who took part remember it.
func (c *Career) noteAces(reports []battle.SkyReport) {
	memberIn := func(id dogfight.ID) string {
		if r := find(reports, func(r *battle.SkyReport) bool { return r.ID == id }); r != nil && c.Member(r.Pilot) != nil {
			return r.Pilot
		}
		return ""
	}
	for _, r := range reports {
		if !c.war.isAce(r.Pilot) || r.Status == dogfight.Awaited {
			continue
		}
		if c.Grudge(r.Pilot) == nil {
			c.Grudges = append(c.Grudges, Grudge{Ace: r.Pilot})
		}
		g := c.Grudge(r.Pilot)
		g.Last = Parted
		for _, victim := range r.Victims {
			g.Victims, g.Last = append(g.Victims, memberIn(victim)), Victor
		}
		if r.Status == dogfight.Down {
			g.DownedBy, g.Last = append(g.DownedBy, memberIn(r.DownedBy)), Beaten
		}
	}
}

func (c *Campaign) isAce(person string) bool {
	return slices.ContainsFunc(c.Aces, func(a Ace) bool { return a.ID == person })
}
