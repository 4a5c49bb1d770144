package campaign

// Bill is what an operation has cost the squadron. People are ids, with "" for a stand-in.
type Bill struct {
	// The Absent are missing or taken.
	Killed, Absent, Wounded []string
	// Machines counts those lost, and Repairs is the price of mending the rest.
	Machines int
	Repairs  Supplies
}

// Bill adds up an entry that has just been made.
func (e *Entry) Bill() (b Bill) {
	for _, s := range e.Crew {
		switch {
		case s.Status == Dead:
			b.Killed = append(b.Killed, s.Person)
		case s.Status != Serving:
			b.Absent = append(b.Absent, s.Person)
		case s.Wounds > s.woundsBefore:
			b.Wounded = append(b.Wounded, s.Person)
		}
		if s.MachineLost {
			b.Machines++
		}
		b.Repairs += s.Repair
	}
	return b
}

// Fate names what became of a member once the war is over: "dead", "captive", or else the id of the ending.
func (c *Career) Fate(m *Member) string {
	if m.Status == Serving {
		return c.Prospect().ID
	}
	if m.Status == Dead {
		return string(Dead)
	}
	return string(Captive)
}
