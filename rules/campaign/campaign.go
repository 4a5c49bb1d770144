// Package campaign is the war: its chapters, and a player's career through them.
// Every battle in it is an ordinary mission file. docs/campaign.md has the rules.
package campaign

import (
	"errors"
	"fmt"
	"io/fs"
	"slices"

	"sabreandbullet/rules/datafile"
	"sabreandbullet/rules/generator"
	"sabreandbullet/rules/journey"
	"sabreandbullet/rules/mission"
)

const campaignVersion = 1

// The files of a campaign, beside those of its missions.
const (
	StoryFile = "campaign/campaign.toml"
	MessFile  = "campaign/mess.toml"
)

// Role is what a member of the squadron can be asked to do.
type Role string

// The roles. Drivers also take the boats.
const (
	Pilot  Role = "pilot"
	Driver Role = "driver"
)

// Supplies are what repairs, refits and new machines cost.
type Supplies int

// OperationID names an operation, and its mission's file.
type OperationID string

// File is the path of the operation's mission.
func (id OperationID) File() string { return "campaign/missions/" + string(id) + ".toml" }

// Campaign is the story and its prices.
type Campaign struct {
	Version  int      `toml:"version" data:"required"`
	Supplies Supplies `toml:"supplies" range:"0..999"`
	// Members start in the squadron, and Recruits fill its gaps in their order.
	Members  []Enlistment `toml:"members" data:"required"`
	Recruits []Enlistment `toml:"recruits"`
	Hangar   []string     `toml:"hangar" data:"word"`
	Stock    []Stock      `toml:"stock"`
	Refits   []Refit      `toml:"refit"`
	Medals   []Medal      `toml:"medals"`
	Aces     []Ace        `toml:"ace"`
	// Shortages is how many of each role's refits are scarce in a chapter. As many are in surplus.
	Shortages int `toml:"shortages" range:"0..9"`
	// Promotions are the experience that somebody must have earned in all, for the first and each later one.
	Promotions []Experience `toml:"promotions"`
	// Rescues are played in turn, each time that a pilot is missing behind the lines.
	Rescues    []OperationID `toml:"rescues" data:"word"`
	Chapters   []Chapter     `toml:"chapter" data:"required"`
	Operations []Operation   `toml:"operation" data:"required"`
	// Endings come best first.
	Endings []Ending `toml:"ending" data:"required"`

	Mess      []MessScene        `toml:"-"`
	Catalogue *mission.Catalogue `toml:"-"`
	Region    *journey.Region    `toml:"-"`
	// Tours is nil if the campaign has none.
	Tours *TourRules `toml:"-"`
	// Pack is nil for the game's own campaign.
	Pack *Origin `toml:"-"`

	files     fs.FS
	bents     []bent
	generator *generator.Generator
	// tour is set in the war that a tour has to itself.
	tour     *Tour
	missions map[OperationID]*mission.Mission
	// inherited counts the last Operations, which a pack has from the game's campaign.
	inherited int
}

// Enlistment is a person of the catalogue in a role.
type Enlistment struct {
	ID   string `toml:"id" json:"id" data:"required,word"`
	Role Role   `toml:"role" json:"role" data:"required,word"`
}

// Stock is a type of machine that can be bought from a chapter on.
type Stock struct {
	Type    string   `toml:"type" data:"required,word"`
	Price   Supplies `toml:"price" data:"required" range:"1..99"`
	Chapter int      `toml:"chapter" range:"0..99"`
}

// Refit is a change that a machine can be given once.
type Refit struct {
	ID    string   `toml:"id" data:"required,word"`
	For   Role     `toml:"for" data:"required,word"`
	Price Supplies `toml:"price" data:"required" range:"1..99"`
	mission.Refit
	Tuning int              `toml:"tuning" range:"0..3"`
	Car    mission.CarRefit `toml:"car"`
	// A Retired refit is no longer listed for sale. No machine can have both it and the one that Replaces it.
	Retired  bool   `toml:"retired"`
	Replaces string `toml:"replaces" data:"word"`
}

// Medal is given for so many of a deed.
type Medal struct {
	ID    string `toml:"id" data:"required,word"`
	Deed  Deed   `toml:"deed" data:"required,word"`
	Count int    `toml:"count" data:"required" range:"1..999"`
}

// Ace is an enemy who comes back. Each time that he is shot down he learns the next of his Lessons.
type Ace struct {
	ID      string   `toml:"id" data:"required,word"`
	Lessons []string `toml:"lessons" data:"word"`
	// He says one of these when the squadron meets him again: after being shot down, after a kill, or after neither.
	Beaten mission.Text `toml:"beaten" data:"word"`
	Victor mission.Text `toml:"victor" data:"word"`
	Again  mission.Text `toml:"again" data:"word"`
}

// Chapter is some steps, at each of which the player takes one of the operations.
type Chapter struct {
	Title   mission.Text    `toml:"title" data:"required,word"`
	Opening mission.Text    `toml:"opening" data:"required,word"`
	Steps   [][]OperationID `toml:"steps" data:"required,word"`
}

// Operation is a mission's place in the war.
type Operation struct {
	ID    OperationID     `toml:"id" data:"required,word"`
	Place journey.PlaceID `toml:"place" data:"required,word"`
	// Seats are the units that the squadron mans. Those that are Issued keep the mission's machine.
	Seats  []string `toml:"seats" data:"required,word"`
	Issued []string `toml:"issued" data:"word"`
	// Spare is an enemy who stays at home on the easiest difficulty.
	Spare string `toml:"spare" data:"word"`
	// Lesson names the prompts that teach the player.
	Lesson   string   `toml:"lesson" data:"word"`
	Supplies Supplies `toml:"supplies" range:"0..99"`
	// Stakes is how far the front moves, either way.
	Stakes  int          `toml:"stakes" range:"0..9"`
	Journey *journey.Leg `toml:"journey"`
	Links   []Link       `toml:"link"`
	Won     mission.Text `toml:"won" data:"required,word"`
	Lost    mission.Text `toml:"lost" data:"required,word"`
}

// Link is what an earlier operation changes in this one. Otherwise holds if that one was lost or passed over.
type Link struct {
	After     OperationID `toml:"after" data:"required,word"`
	Won       Change      `toml:"won"`
	Otherwise Change      `toml:"otherwise"`
}

// Change takes some units out of a mission, and has others on the map from the start that would have come as a surprise.
type Change struct {
	Without  []string     `toml:"without" data:"word"`
	Foreseen []string     `toml:"foreseen" data:"word"`
	Text     mission.Text `toml:"text" data:"word"`
}

// Ending is how the war ends if the front stands at least so far east.
type Ending struct {
	ID    string       `toml:"id" data:"required,word"`
	Front int          `toml:"front"`
	Title mission.Text `toml:"title" data:"required,word"`
	Text  mission.Text `toml:"text" data:"required,word"`
}

// Read reads the catalogue, the region and campaign/campaign.toml in a file system,
// such as assets.Data. Missions are read when they are first asked for.
func Read(fsys fs.FS) (*Campaign, error) {
	catalogue, err := mission.ReadCatalogue(fsys)
	if err != nil {
		return nil, err
	}
	region, err := journey.ReadRegion(fsys)
	if err != nil {
		return nil, err
	}
	c := &Campaign{Catalogue: catalogue, Region: region, files: fsys}
	f, err := c.decode()
	if err != nil {
		return nil, err
	}
	if c.Mess, err = readMess(fsys); err != nil {
		return nil, err
	}
	return c, errors.Join(c.checkRoute(f), c.readBents(fsys), c.readTours(fsys))
}

// decode returns the file if that could be parsed, even with mistakes in it.
func (c *Campaign) decode() (*datafile.File, error) {
	c.missions = map[OperationID]*mission.Mission{}
	f, err := datafile.Read(c.files, StoryFile)
	if err == nil {
		err = f.CheckVersion(campaignVersion)
	}
	if err != nil {
		return nil, err
	}
	return f, f.Decode(c)
}

// checkRoute checks that chapters name operations, and operations towns.
func (c *Campaign) checkRoute(f *datafile.File) error {
	var faults []error
	if len(c.Rescues) == 0 {
		faults = append(faults, f.Errorf("rescues", "%s is missing", "rescues"))
	}
	for i, chapter := range c.Chapters {
		for _, id := range slices.Concat(chapter.Steps...) {
			if c.Operation(id) == nil {
				faults = append(faults, f.Errorf(fmt.Sprintf("chapter.%d.steps", i), "there is no operation %q", id))
			}
		}
	}
	for i, o := range c.Operations {
		if err := c.Region.Knows(o.Place); err != nil {
			faults = append(faults, f.Errorf(fmt.Sprintf("operation.%d.place", i), "%v", err))
		}
	}
	return errors.Join(faults...)
}

func find[T any](list []T, match func(*T) bool) *T {
	for i := range list {
		if match(&list[i]) {
			return &list[i]
		}
	}
	return nil
}

// Operation finds an operation, or returns nil.
func (c *Campaign) Operation(id OperationID) *Operation {
	o := find(c.Operations, func(o *Operation) bool { return o.ID == id })
	c.prepare(o)
	return o
}

func (c *Campaign) isRescue(id OperationID) bool { return slices.Contains(c.Rescues, id) }

// Mission is an operation's file as it stands, before a career changes it. It is not the caller's to change.
// Only the game's own files are read this late, so a fault in one is a panic.
func (c *Campaign) Mission(id OperationID) *mission.Mission {
	c.Operation(id) // which in a tour generates it
	if c.missions[id] == nil {
		f, err := datafile.Read(c.files, id.File())
		if err == nil {
			c.missions[id], err = mission.Decode(f, c.Catalogue)
		}
		if err != nil {
			panic(err)
		}
	}
	return c.missions[id]
}

// roleFor is who can take a type of machine.
func (c *Campaign) roleFor(machine string) Role {
	if v, ok := c.Catalogue.VehicleType(machine); ok && !v.Class.Flies() {
		return Driver
	}
	return Pilot
}
