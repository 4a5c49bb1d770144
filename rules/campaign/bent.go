package campaign

import (
	"errors"
	"fmt"
	"io/fs"
	"slices"

	"sabreandbullet/rules/datafile"
)

// bent is a kind of talent, which comes naturally to some People and goes against the grain of those who are Averse.
// So no talent is the best for everybody.
type bent struct {
	ID      string   `toml:"id" data:"required,word"`
	People  []string `toml:"people" data:"word"`
	Averse  []string `toml:"averse" data:"word"`
	Talents []string `toml:"talents" data:"required,word"`
}

// Ease is how well somebody's promotions suit them. Each point makes a pilot's aircraft 1 harder to hit and 1 tougher
// in dogfights, and adds 1 to the Maneuverability of a driver's car or boat. Below 0 it does the opposite.
type Ease int

// MostEase is the limit either way.
const MostEase Ease = 2

// readBents leaves a campaign that has no such file without bents.
func (c *Campaign) readBents(fsys fs.FS) error {
	const name = "campaign/bents.toml"
	if _, err := fs.Stat(fsys, name); errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	f, err := datafile.Read(fsys, name)
	if err != nil {
		return err
	}
	var file struct {
		Version int    `toml:"version" data:"required"`
		Bents   []bent `toml:"bent"`
	}
	faults := []error{f.CheckVersion(campaignVersion), f.Decode(&file)}
	note := func(path string, cause error) {
		if cause != nil {
			faults = append(faults, f.Errorf(path, "%v", cause))
		}
	}
	for i, b := range file.Bents {
		note(fmt.Sprintf("bent.%d.people", i), c.checkEnlisted(b.People))
		note(fmt.Sprintf("bent.%d.averse", i), c.checkEnlisted(b.Averse))
		for _, id := range b.Talents {
			unknown := datafile.CheckID(id, c.teachings(), func(t teaching) string { return t.id })
			note(fmt.Sprintf("bent.%d.talents", i), unknown)
		}
	}
	c.bents = file.Bents
	return errors.Join(faults...)
}

func (c *Campaign) checkEnlisted(people []string) error {
	for _, id := range people {
		if err := datafile.CheckID(id, c.everybody(), func(e Enlistment) string { return e.ID }); err != nil {
			return err
		}
	}
	return nil
}

// bentWhere is the first that matches, or an empty one.
func (c *Campaign) bentWhere(match func(*bent) bool) bent {
	if b := find(c.bents, match); b != nil {
		return *b
	}
	return bent{}
}

// Bent names the kind of talent that comes naturally to a person; "" if there is none.
func (c *Campaign) Bent(person string) string {
	return c.bentWhere(func(b *bent) bool { return slices.Contains(b.People, person) }).ID
}

// Aversion names the kind of talent that goes against a person's grain; "" if there is none.
func (c *Campaign) Aversion(person string) string {
	return c.bentWhere(func(b *bent) bool { return slices.Contains(b.Averse, person) }).ID
}

// KindOf names a talent's kind; "" if it has none.
func (c *Campaign) KindOf(talent string) string {
	return c.bentWhere(func(b *bent) bool { return slices.Contains(b.Talents, talent) }).ID
}

// Grain is 1 for a talent of a person's bent, -1 for one of their aversion, and otherwise 0.
func (c *Campaign) Grain(person, talent string) Ease {
	switch c.KindOf(talent) {
	case "":
	case c.Bent(person):
		return 1
	case c.Aversion(person):
		return -1
	}
	return 0
}

// Ease adds up the Grain of a member's promotions, and of any talents more. Those that were bought count for nothing.
func (c *Campaign) Ease(m *Member, more ...string) (sum Ease) {
	for _, talent := range slices.Concat(m.Promoted(), more) {
		sum += c.Grain(m.ID, talent)
	}
	return min(max(sum, -MostEase), MostEase)
}

// easeAs is 0 where a person's talents do not act, as a pilot's do not in the theatres.
func (crew crewing) easeAs(role Role) int {
	if crew.member.Role != role {
		return 0
	}
	return int(crew.ease)
}
