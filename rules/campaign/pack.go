package campaign

import (
	"errors"
	"io/fs"
	"iter"
	"slices"

	"sabreandbullet/rules/datafile"
	"sabreandbullet/rules/mission"
	"sabreandbullet/rules/reason"
)

// Origin is the pack that a campaign comes from. A career keeps it, so that it can name a pack that is gone.
type Origin struct {
	ID    mission.PackID `json:"id"`
	Title mission.Text   `json:"title"`
}

// PackError refuses a career that is whole, but whose pack is not there or is not what it was.
type PackError struct {
	Pack Origin
	// Misfit is how the career differs from the pack as that now is; nil if the pack is not there.
	Misfit error
}

func (e *PackError) Error() string { return e.Explain().Error() }

// Explain gives the error in a form that can be translated.
func (e *PackError) Explain() error {
	if e.Misfit == nil {
		return reason.Errorf("the career needs the pack %.40q", e.Pack.ID)
	}
	return reason.Errorf("the pack %.40q has changed since the career began: %w", e.Pack.ID, e.Misfit)
}

// ReadPack reads and checks the whole of a pack's campaign, which is fought on this one's map with the pack's
// catalogue. It has this one's rescues, refits, medals and promotions, unless it gives its own.
// The error joins a *datafile.Error for each mistake. The campaign is then nil.
func (c *Campaign) ReadPack(pack Origin, files fs.FS, catalogue *mission.Catalogue) (*Campaign, error) {
	war := &Campaign{Catalogue: catalogue, Region: c.Region, Pack: &pack, files: files}
	f, misread := war.decode()
	if f == nil {
		return nil, misread
	}
	a := &audit{Campaign: war, file: f, own: len(war.Operations), faults: []error{misread}}
	if a.counts("operation", a.own, 1, mostOperations) {
		a.readMissions()
		a.inherit(c)
		a.checkMess()
		a.checkStory()
	}
	if errors.Join(a.faults...) == nil {
		a.rehearse()
	}
	if err := errors.Join(a.faults...); err != nil {
		return nil, err
	}
	return war, nil
}

// OwnOperations leaves out the rescues that a pack's campaign has from the game's.
func (c *Campaign) OwnOperations() []Operation { return c.Operations[:len(c.Operations)-c.inherited] }

func (a *audit) readMissions() {
	for i, o := range a.Operations {
		if _, err := fs.Stat(a.files, o.ID.File()); err != nil {
			a.fault(keyOf("operation", i, "id"), reason.Errorf("there is no file %s", o.ID.File()))
		} else {
			a.readMission(a.files, o.ID)
		}
	}
}

func (a *audit) readMission(files fs.FS, id OperationID) {
	f, err := datafile.Read(files, id.File())
	if err == nil {
		a.missions[id], err = mission.Decode(f, a.Catalogue)
	}
	if m := a.missions[id]; m != nil && (m.Blue != mission.Human || m.Red == mission.Human) {
		key := "red"
		if m.Blue != mission.Human {
			key = "blue"
		}
		err = f.Errorf(key, "in a campaign the player leads blue, and the computer red")
		delete(a.missions, id)
	}
	a.faults = append(a.faults, err)
}

func (a *audit) inherit(from *Campaign) {
	if !a.file.Has("refit") {
		a.Refits = slices.DeleteFunc(slices.Clone(from.Refits), func(r Refit) bool { return r.Retired })
	}
	if !a.file.Has("medals") {
		a.Medals = from.Medals
	}
	if !a.file.Has("promotions") {
		a.Promotions = from.Promotions
	}
	if a.file.Has("rescues") {
		return
	}
	for _, id := range from.Rescues {
		if i := slices.IndexFunc(a.Operations, func(o Operation) bool { return o.ID == id }); i >= 0 {
			a.fault(keyOf("operation", i, "id"), reason.Errorf("%q is one of the game's rescues; choose another id", id))
			continue
		}
		a.Rescues, a.Operations = append(a.Rescues, id), append(a.Operations, *from.Operation(id))
		a.inherited++
		a.readMission(from.files, id)
	}
}

// rehearse mans each operation in the ways that a career may, and faults those that give no sound mission.
func (a *audit) rehearse() {
	for i, o := range a.OwnOperations() {
		for career, crew := range a.rehearsals(&o) {
			if err := career.Preview(o.ID, crew).Recheck(); err != nil {
				a.fault(keyOf("operation", i, "id"), reason.Errorf("a career on %s can make its mission unsound: %v",
					career.Difficulty, err))
				break
			}
		}
	}
}

// rehearsals put each person and each type of machine in an operation's seats, with each difficulty and past.
func (c *Campaign) rehearsals(o *Operation) iter.Seq2[*Career, []Seat] {
	const variants = 6 // of difficulty and past
	career, posts := c.Begin(Terms{}), c.Posts(o.ID)
	career.Machines = nil
	for _, e := range c.Recruits {
		career.enlist(e)
	}
	for _, s := range c.Stock {
		career.Machines = append(career.Machines, Machine{Type: s.Type})
	}
	for _, ace := range c.Aces {
		career.Grudges = append(career.Grudges, Grudge{ace.ID, make([]string, len(ace.Lessons)), nil, Beaten})
	}
	return func(yield func(*Career, []Seat) bool) {
		for turn := range max(variants, len(career.Members)+1, len(career.Machines)+1) {
			career.Difficulty, career.Logbook = Difficulties()[turn%len(Difficulties())], nil
			for _, link := range o.Links {
				career.Logbook = append(career.Logbook, Entry{Operation: link.After, Won: turn%2 == 0})
			}
			var crew []Seat
			for _, post := range posts {
				people, machines := career.PeopleFor(post, nil), career.MachinesFor(post, nil)
				crew = append(crew, Seat{people[turn%len(people)], machines[turn%len(machines)]})
			}
			if !yield(career, crew) {
				return
			}
		}
	}
}
