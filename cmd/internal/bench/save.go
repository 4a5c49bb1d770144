package bench

import (
	"cmp"
	"fmt"
	"path/filepath"
	"strings"
	"time"

	"sabreandbullet/assets"
	"sabreandbullet/game/store"
	"sabreandbullet/rules/battle"
	"sabreandbullet/rules/campaign"
	"sabreandbullet/rules/match"
	"sabreandbullet/rules/mission"
)

const (
	// The usual battle is four a side for so many rounds, and the long one lasts ten times as many.
	usualRounds = 12
	circlers    = 8
	savesTimed  = 60
)

// shelving hands a battle's file to the store.
type shelving func(id store.ID, file []byte) error

// circling is a dogfight in which nobody meets, and which can therefore be of any length.
type circling struct {
	*match.Match
	id    store.ID
	bytes int
	costs frames
}

func circle(catalogue *mission.Catalogue, moves int) (*circling, error) {
	var text strings.Builder
	text.WriteString("version = 1\ngame = 'dogfight'\n[sky]\nsize = [200, 200]\nrounds = 200\n")
	for i := range circlers {
		fmt.Fprintf(&text, "[[sky.aircraft]]\nid = 'a%d'\nside = '%s'\n", i, [...]string{"blue", "red"}[i%2])
		fmt.Fprintf(&text, "at = [%d, %d]\n", 45+i%3*60, 25+i/3*60)
		text.WriteString("type = 'lance'\nheading = 'E'\nspeed = 24\nrefit = { top_speed = 4 }\n")
	}
	m, err := mission.Read("circles", []byte(text.String()), catalogue)
	if err != nil {
		return nil, err
	}
	c := &circling{id: store.NewID("circles")}
	for c.Match, err = match.New(m); err == nil && moves > 0; moves-- {
		err = c.move()
	}
	return c, err
}

func (c *circling) move() error {
	_, err := c.Play(battle.Move{Order: strings.Repeat("F3 R ", 8)})
	return err
}

// save makes a move, and times all that it takes to have that on the disk.
func (c *circling) save(kept *store.Store, put shelving) error {
	if err := c.move(); err != nil {
		return err
	}
	began, spent := time.Now(), processTime()
	file, err := c.Saving(began)()
	if err == nil {
		err = put(c.id, file)
	}
	kept.Flush()
	c.costs.add(time.Since(began), processTime()-spent)
	c.bytes = len(file)
	if troubles := kept.Troubles(); len(troubles) > 0 {
		return fmt.Errorf("the store did not simply keep the file: %v", troubles[0])
	}
	return cmp.Or(err, kept.Unsaved())
}

// timeSaves compares the saving of a move in a usual battle and a long one, alone and inside a career.
func (b *bench) timeSaves() error {
	war, err := campaign.Read(assets.Data)
	if err != nil {
		return err
	}
	kept := store.Open(store.Place{Data: filepath.Join(b.folder, "save")}, war)
	err = b.compareSaves("a skirmish", war, kept, func(id store.ID, file []byte) error {
		kept.Battles.Put(id, file)
		return nil
	})
	if err != nil {
		return err
	}
	career := war.Begin(campaign.Terms{Difficulty: campaign.Normal})
	first := career.Offers()[0]
	if err := career.Launch(first, career.SuggestCrew(first)); err != nil {
		return err
	}
	return b.compareSaves("a new career", war, kept, func(id store.ID, underway []byte) error {
		career.Sortie.Underway = underway
		file, err := career.File(time.Now())
		kept.Careers.Put(id, file)
		return err
	})
}

func (b *bench) compareSaves(of string, war *campaign.Campaign, kept *store.Store, put shelving) error {
	usual, err := circle(war.Catalogue, usualRounds*circlers-savesTimed/2)
	if err != nil {
		return err
	}
	long, err := circle(war.Catalogue, 10*usualRounds*circlers-savesTimed/2)
	for i := 0; i < savesTimed && err == nil; i++ {
		err = cmp.Or(usual.save(kept, put), long.save(kept, put))
	}
	if err != nil {
		return err
	}
	say := func(how string, usualCosts, longCosts samples) {
		less, more := usualCosts.at(0.5), longCosts.at(0.5)
		b.report("save", "%s, median %s: %s at %d kB, %s at %d kB, %.2f times",
			of, how, ms(less), usual.bytes>>10, ms(more), long.bytes>>10, float64(more)/float64(less))
	}
	if say("by the clock", usual.costs.clock, long.costs.clock); countsResources {
		say("in processor time", usual.costs.processor, long.costs.processor)
	}
	return nil
}
