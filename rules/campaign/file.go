package campaign

import (
	"cmp"
	"errors"
	"maps"
	"slices"
	"time"

	"sabreandbullet/rules/document"
	"sabreandbullet/rules/mission"
	"sabreandbullet/rules/reason"
)

var format = document.Format{Kind: "career", Version: 2}

// Summary is the first line of a career's file: enough to list it.
type Summary struct {
	document.Head
	Terms
	Chapter int `json:"chapter"`
	Flown   int `json:"flown"`
	Won     int `json:"won"`
	// Ending is empty while the war goes on.
	Ending string `json:"ending,omitempty"`
	// Pack is nil in the game's own campaign.
	Pack *Origin `json:"pack,omitempty"`
}

// File gives the career's file.
func (c *Career) File(saved time.Time) ([]byte, error) {
	if c.Tour != nil {
		return c.Tour.file(saved)
	}
	summary := Summary{Head: document.Head{Format: format, Saved: saved}, Terms: c.Terms, Chapter: c.Chapter, Flown: len(c.Logbook)}
	summary.Pack = c.Pack
	for _, entry := range c.Logbook {
		if entry.Won {
			summary.Won++
		}
	}
	if ending := c.Ending(); ending != nil {
		summary.Ending = ending.ID
	}
	return document.Write(summary, c)
}

// ReadSummary reads only the first line of a file.
func ReadSummary(name string, data []byte) (summary Summary, err error) {
	lines, err := document.Open(name, data, format, &summary)
	if err == nil && (summary.Chapter < 0 || !slices.Contains(Difficulties(), summary.Difficulty)) {
		err = lines.Damaged(reason.Errorf("the summary is incomplete"))
	}
	return summary, err
}

// ReadCareer reads a file. Its errors name the file and wrap one of package document's, or are a [*PackError].
func (c *Campaign) ReadCareer(name string, data []byte) (*Career, error) {
	return Wars{c}.ReadCareer(name, data)
}

// Wars are the campaigns that can be played.
type Wars []*Campaign

// Of is the campaign of a pack, or the game's own for nil. It is nil if there is no such.
func (w Wars) Of(pack *Origin) *Campaign {
	for _, war := range w {
		if (war.Pack == nil) == (pack == nil) && (pack == nil || war.Pack.ID == pack.ID) {
			return war
		}
	}
	return nil
}

// ReadCareer reads a career in whichever of the campaigns it is.
func (w Wars) ReadCareer(name string, data []byte) (*Career, error) {
	career := &Career{}
	// A career that does not fit its pack is not damaged: it is the pack that may have changed.
	var unfit error
	err := document.Read(name, data, format, career, func() error {
		switch career.war = w.Of(career.Pack); {
		case career.Pack == nil && career.war != nil:
			return career.check()
		case career.Pack == nil:
			unfit = reason.Errorf("%s: %w", name, document.ErrForeign)
		case career.war == nil:
			unfit = &PackError{Pack: *career.Pack}
		default:
			if err := career.check(); err != nil {
				unfit = &PackError{*career.Pack, err}
			}
		}
		return nil
	})
	return career, cmp.Or(err, unfit)
}

const mostEntries = 1000

// check refuses a stored career that names what the campaign does not have, and readies its journey.
func (c *Career) check() error {
	chapters := c.war.Chapters
	switch {
	case !slices.Contains(Difficulties(), c.Difficulty):
		return reason.Errorf("there is no difficulty %.40q", c.Difficulty)
	case c.Chapter < 0 || c.Chapter > len(chapters) || c.Step < 0 || c.Chapter < len(chapters) && c.Step >= len(chapters[c.Chapter].Steps):
		return reason.Errorf("the campaign has no step %d of chapter %d", c.Step+1, c.Chapter+1)
	case len(c.Machines) > mostMachines || len(c.Logbook) > mostEntries || len(c.Members) == 0 || len(c.Members) > len(c.war.Members)+len(c.war.Recruits):
		return reason.Errorf("it has more machines, people or operations than a career can, or no people")
	}
	if !c.countsFit() {
		return reason.Errorf("it counts more than a career can")
	}
	var faults []error
	for _, m := range c.Members {
		faults = append(faults, c.checkMember(m))
	}
	faults = append(faults, c.checkMachines(), c.checkMess())
	for _, entry := range c.Logbook {
		if c.war.Operation(entry.Operation) == nil {
			faults = append(faults, reason.Errorf("there is no operation %.40q", entry.Operation))
		}
	}
	if err := errors.Join(faults...); err != nil {
		return err
	}
	if err := c.checkPurchases(); err != nil || c.Sortie == nil {
		return err
	}
	return c.checkSortie()
}

// countsFit reports whether the numbers that screens count out are such as a war can give.
func (c *Career) countsFit() bool {
	const most = 100_000
	counts := []int{c.Front, int(c.Supplies), c.Opened}
	for _, m := range c.Members {
		counts = slices.AppendSeq(append(counts, int(m.Experience)), maps.Values(m.Deeds))
	}
	for _, entry := range c.Logbook {
		if entry.Chapter < 0 || entry.Chapter > len(c.war.Chapters) {
			return false
		}
		counts = append(counts, entry.Front, int(entry.Supplies), entry.Tasks[0], entry.Tasks[1])
	}
	return slices.Min(counts) >= -most && slices.Max(counts) <= most
}

func (c *Career) checkMachines() error {
	var faults []error
	for _, m := range c.Machines {
		const mostDamage = 3
		if !c.war.stocks(m.Type) || m.Wounds < 0 || m.Wounds > mostDamage || !m.Wear.Sound() {
			faults = append(faults, reason.Errorf("the squadron cannot have a %.40q like that", m.Type))
		}
	}
	return errors.Join(faults...)
}

func (c *Career) checkMember(m Member) error {
	sound := slices.Contains(slices.Concat(c.war.Members, c.war.Recruits), m.Enlistment) && m.Wounds >= 0 && m.Wounds <= mostWounds &&
		slices.Contains([]Status{Serving, Missing, Captive, Dead}, m.Status) && len(m.Talents) <= MostTalents
	sound = sound && m.Promotions >= 0 && m.Promotions <= len(m.Talents)
	for _, trait := range Traits() {
		sound = sound && m.Die(trait).IsTrait()
	}
	if !sound || slices.ContainsFunc(m.Talents, func(id string) bool { return !c.war.teaches(m.Role, id) }) {
		return reason.Errorf("%.40q cannot be in the squadron like that", m.ID)
	}
	return nil
}

func (c *Career) checkSortie() error {
	s := c.Sortie
	if !slices.Contains(c.Offers(), s.Operation) || !c.fits(s.Operation, s.Crew) {
		return reason.Errorf("the operation %.40q cannot be under way with that crew", s.Operation)
	}
	m := c.manned(s)
	if s.Journey == nil {
		return nil
	} else if !arms.Of(m.Game).travels() {
		return reason.Errorf("a dogfight has no journey")
	}
	return c.war.Region.Adopt(s.Journey, m)
}

// CheckBattle refuses a battle that is not of the operation under way, and so cannot be debriefed.
func (c *Career) CheckBattle(m *mission.Mission) error {
	o, units := c.war.Operation(c.Sortie.Operation), m.Units()
	unseated := func(seat string) bool {
		return !slices.ContainsFunc(units, func(u mission.Unit) bool { return u.ID == seat })
	}
	if m.Game != c.war.Mission(o.ID).Game || slices.ContainsFunc(o.Seats, unseated) {
		return reason.Errorf("%w: its battle is not that of the operation %.40q", document.ErrDamaged, o.ID)
	}
	return nil
}

// clone is a copy that can be changed freely, apart from its Sortie.
func (c *Career) clone() *Career {
	twin := *c
	twin.Tour = c.Tour.twin(&twin)
	twin.Members, twin.Machines, twin.Grudges = slices.Clone(c.Members), cloneMachines(c.Machines), slices.Clone(c.Grudges)
	twin.Logbook, twin.Purchases = slices.Clone(c.Logbook), slices.Clone(c.Purchases)
	for i := range twin.Members {
		m := &twin.Members[i]
		m.Talents, m.Medals, m.Deeds = slices.Clone(m.Talents), slices.Clone(m.Medals), maps.Clone(m.Deeds)
	}
	for i := range twin.Grudges {
		g := &twin.Grudges[i]
		g.DownedBy, g.Victims = slices.Clone(g.DownedBy), slices.Clone(g.Victims)
	}
	return &twin
}
