package campaign

import (
	"errors"
	"fmt"
	"io/fs"
	"slices"

	"sabreandbullet/rules/datafile"
)

// bent is a kind of talent that comes naturally to some people. Each that a promotion gives one of them brings
// a point of ease, so that no talent is the best for everybody.
type bent struct {
	ID      string   `toml:"id" data:"required,word"`
	People  []string `toml:"people" data:"required,word"`
	Talents []string `toml:"talents" data:"required,word"`
}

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
		for _, id := range b.People {
			unknown := datafile.CheckID(id, c.everybody(), func(e Enlistment) string { return e.ID })
			note(fmt.Sprintf("bent.%d.people", i), unknown)
		}
		for _, id := range b.Talents {
			unknown := datafile.CheckID(id, c.teachings(), func(t teaching) string { return t.id })
			note(fmt.Sprintf("bent.%d.talents", i), unknown)
		}
	}
	c.bents = file.Bents
	return errors.Join(faults...)
}

// Bent names the kind of talent that comes naturally to a person; "" if there is none.
func (c *Campaign) Bent(person string) string { return c.bentOf(person).ID }

func (c *Campaign) bentOf(person string) bent {
	if b := find(c.bents, func(b *bent) bool { return slices.Contains(b.People, person) }); b != nil {
		return *b
	}
	return bent{}
}

// Suits reports whether a talent is of a person's bent.
func (c *Campaign) Suits(person, talent string) bool {
	return slices.Contains(c.bentOf(person).Talents, talent)
}

// Naturals are the talents of a member's bent that came by promotion. Any that were bought, before there were
// promotions, stay as they were.
func (c *Campaign) Naturals(m *Member) []string {
	promoted := slices.Clone(m.Talents[max(len(m.Talents)-m.Promotions, 0):])
	return slices.DeleteFunc(promoted, func(talent string) bool { return !c.Suits(m.ID, talent) })
}

// ease is what Naturals add to a machine wherever talents act: a pilot's to an aircraft's Toughness,
// and a driver's to the Maneuverability of a car or a boat.
func (crew crewing) ease(role Role) int {
	if crew.member.Role != role {
		return 0
	}
	return crew.naturals
}
