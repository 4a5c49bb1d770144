package campaign

import (
	"cmp"
	"slices"

	"sabreandbullet/rules/mission"
)

// Borrowed stands for a machine that is not the squadron's: the mission's own, worn out unless it is issued.
const Borrowed = -1

// Seat is who takes one of an operation's units, and in what.
type Seat struct {
	// Person is a member's id, or "" for somebody ordinary from the depot.
	Person string `json:"person"`
	// Machine is an index in the career's Machines, or Borrowed.
	Machine int `json:"machine"`
}

// Post is one of an operation's seats as its file has it.
type Post struct {
	unit, Type, person string
	role               Role
	Issued             bool
}

// Posts describes an operation's seats.
func (c *Campaign) Posts(id OperationID) (posts []Post) {
	o, m := c.Operation(id), c.Mission(id)
	for _, unit := range o.Seats {
		u := find(m.Units(), func(u *mission.Unit) bool { return u.ID == unit })
		p := Post{unit: unit, Type: u.Type, person: u.Person, Issued: slices.Contains(o.Issued, unit)}
		p.role = c.roleFor(p.Type)
		posts = append(posts, p)
	}
	return posts
}

// PeopleFor lists who could take a post, given the other seats. The last is always somebody from the depot.
func (c *Career) PeopleFor(post Post, others []Seat) (ids []string) {
	for _, m := range c.Members {
		seated := slices.ContainsFunc(others, func(s Seat) bool { return s.Person == m.ID })
		if m.Role == post.role && c.atHand(m.ID) && !seated {
			ids = append(ids, m.ID)
		}
	}
	return append(ids, "")
}

// MachinesFor lists what a post could use, given the other seats. The last is always Borrowed.
func (c *Career) MachinesFor(post Post, others []Seat) (indexes []int) {
	for i, m := range c.Machines {
		if !post.Issued && c.war.roleFor(m.Type) == post.role && !slices.ContainsFunc(others, func(s Seat) bool { return s.Machine == i }) {
			indexes = append(indexes, i)
		}
	}
	return append(indexes, Borrowed)
}

// SuggestCrew fills the seats with the unhurt, and with whole machines, as like the file's as it can.
func (c *Career) SuggestCrew(id OperationID) (crew []Seat) {
	unsuited := func(unlike bool, harm int) int {
		if unlike {
			return 2*harm + 1
		}
		return 2 * harm
	}
	for _, post := range c.war.Posts(id) {
		seat := Seat{Machine: Borrowed}
		if people := c.PeopleFor(post, crew); len(people) > 1 {
			seat.Person = slices.MinFunc(people[:len(people)-1], func(a, b string) int {
				return cmp.Compare(unsuited(a != post.person, c.Member(a).Wounds), unsuited(b != post.person, c.Member(b).Wounds))
			})
		}
		if machines := c.MachinesFor(post, crew); len(machines) > 1 {
			rate := func(i int) int { return unsuited(c.Machines[i].Type != post.Type, int(c.Machines[i].RepairPrice())) }
			seat.Machine = slices.MinFunc(machines[:len(machines)-1], func(a, b int) int { return cmp.Compare(rate(a), rate(b)) })
		}
		crew = append(crew, seat)
	}
	return crew
}

func (c *Career) fits(id OperationID, crew []Seat) bool {
	posts := c.war.Posts(id)
	if len(crew) != len(posts) {
		return false
	}
	for i, seat := range crew {
		if !slices.Contains(c.PeopleFor(posts[i], crew[:i]), seat.Person) || !slices.Contains(c.MachinesFor(posts[i], crew[:i]), seat.Machine) {
			return false
		}
	}
	return true
}
