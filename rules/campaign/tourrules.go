package campaign

import (
	"errors"
	"fmt"
	"io/fs"
	"slices"

	"sabreandbullet/rules/datafile"
	"sabreandbullet/rules/generator"
	"sabreandbullet/rules/mission"
)

// TourRules is campaign/tour.toml: what tours are dealt from. docs/tour.md explains it.
type TourRules struct {
	Version    int          `toml:"version" data:"required" range:"1..1"`
	Promotions []Experience `toml:"promotions" data:"required"`
	// Bounty is what a reward of supplies brings.
	Bounty    Supplies   `toml:"bounty" data:"required" range:"1..99"`
	Prizes    []Outfit   `toml:"prizes" data:"required"`
	Stages    []Stage    `toml:"stage" data:"required"`
	Squadrons []Squadron `toml:"squadron" data:"required"`
	// Skips are the generator's tasks that no stop gets.
	Skips []generator.Task `toml:"skips" data:"word"`
	// FinaleSeats and FinaleDanger are what the generator is asked for, before the ace gets his edges.
	FinaleSeats  int              `toml:"finale_seats" data:"required" range:"1..4"`
	FinaleDanger generator.Danger `toml:"finale_danger" data:"required" range:"1..3"`
	// Hardships has the one that each rank adds, from rank 1.
	Hardships []Handicap `toml:"hardship"`
	// Edges are what the ace's flight brings to the last sortie, unless rewards have taken them away.
	Edges []Handicap `toml:"edge" data:"required"`
	// Finales are the last sorties, each under the id of its ace.
	Finales []Verdict `toml:"finale" data:"required"`
	// Verdicts are dealt to the other sorties.
	Verdicts []Verdict   `toml:"verdict" data:"required"`
	Scenes   []MessScene `toml:"scene"`
}

// Outfit is a machine as it is handed over.
type Outfit struct {
	Type   string   `toml:"type" data:"required,word"`
	Refits []string `toml:"refits" data:"word"`
}

func (o Outfit) machine() Machine { return Machine{Type: o.Type, Refits: slices.Clone(o.Refits)} }

// Stage is the stops of which a tour takes one.
type Stage struct {
	Stops []StopPlan `toml:"stops" data:"required"`
}

// StopPlan is a stop before it has been dealt. A sortie gets one of its Rewards.
type StopPlan struct {
	Kind    StopKind     `toml:"kind" data:"required"`
	Danger  int          `toml:"danger" range:"0..3"`
	Rewards []RewardKind `toml:"rewards"`
}

// Squadron is one that a tour can start with.
type Squadron struct {
	ID       string   `toml:"id" data:"required,word"`
	Members  []string `toml:"members" data:"required,word"`
	Hangar   []Outfit `toml:"hangar" data:"required"`
	Supplies Supplies `toml:"supplies" range:"0..99"`
	// Experience is what each member starts with.
	Experience Experience `toml:"experience" range:"0..99"`
	// Fitters mend every machine after each sortie, for nothing.
	Fitters bool `toml:"fitters"`
	// Loot is the supplies that a driver's win brings on top.
	Loot Supplies `toml:"loot" range:"0..99"`
	// The squadron is unlocked by a finished tour with Count of a Feat, or from the start if Count is zero.
	Feat  Feat `toml:"feat"`
	Count int  `toml:"count" range:"0..99"`
}

// Handicap is something that tells against the squadron: a rank's hardship, or an edge of the ace's.
type Handicap struct {
	ID string `toml:"id" data:"required,word"`
	// Piloting and Shooting are steps of the enemy's dice, and Toughness is added to their machines.
	Piloting  int `toml:"piloting" range:"0..4"`
	Shooting  int `toml:"shooting" range:"0..4"`
	Toughness int `toml:"toughness" range:"0..2"`
	// Aces makes an ace of every enemy.
	Aces bool `toml:"aces"`
	// Luck is added to that of the enemy's aces, and OurLuck to the squadron's.
	Luck    int `toml:"luck" range:"0..4"`
	OurLuck int `toml:"our_luck" range:"-3..0"`
	// Escort gives the ace one more aircraft at his side.
	Escort bool `toml:"escort"`
	// Danger is added to that of every sortie, as far as it goes.
	Danger int `toml:"danger" range:"0..2"`
}

// Verdict is the colonel's word after a sortie.
type Verdict struct {
	Ace  string       `toml:"ace" data:"word"`
	Won  mission.Text `toml:"won" data:"required,word"`
	Lost mission.Text `toml:"lost" data:"required,word"`
}

// Squadron finds a squadron, or returns nil.
func (r *TourRules) Squadron(id string) *Squadron {
	return find(r.Squadrons, func(s *Squadron) bool { return s.ID == id })
}

func (r *TourRules) addedDanger(rank int) (sum int) {
	for _, h := range r.Hardships[:rank] {
		sum += h.Danger
	}
	return sum
}

func (r *TourRules) finale(ace string) *Verdict {
	return find(r.Finales, func(v *Verdict) bool { return v.Ace == ace })
}

func (c *Campaign) everybody() []Enlistment { return slices.Concat(c.Members, c.Recruits) }

// enlistment is the role of somebody who can be in the squadron; nil for anybody else.
func (c *Campaign) enlistment(person string) *Enlistment {
	return find(c.everybody(), func(e *Enlistment) bool { return e.ID == person })
}

// readTours reads campaign/tour.toml. A campaign may do without.
func (c *Campaign) readTours(fsys fs.FS) error {
	const name = "campaign/tour.toml"
	if _, err := fs.Stat(fsys, name); errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	f, err := datafile.Read(fsys, name)
	if err != nil {
		return err
	}
	c.Tours = &TourRules{}
	if err := f.Decode(c.Tours); err != nil {
		return err
	}
	if c.generator, err = generator.Read(fsys, c.Catalogue); err != nil {
		return err
	}
	return errors.Join(c.checkTourIDs(f), c.Tours.checkStages(f))
}

func (c *Campaign) checkTourIDs(f *datafile.File) error {
	var faults []error
	need := func(known bool, key string, i int, id string) {
		if !known {
			faults = append(faults, f.Errorf(fmt.Sprintf(key, i), "the campaign has no %q", id))
		}
	}
	for i, s := range c.Tours.Squadrons {
		for _, id := range s.Members {
			need(c.enlistment(id) != nil, "squadron.%d.members", i, id)
		}
		for _, o := range s.Hangar {
			need(c.stocks(o.Type), "squadron.%d.hangar", i, o.Type)
		}
	}
	for i, o := range c.Tours.Prizes {
		need(c.stocks(o.Type), "prizes.%d.type", i, o.Type)
	}
	for i, v := range c.Tours.Finales {
		need(c.isAce(v.Ace), "finale.%d.ace", i, v.Ace)
	}
	for i, scene := range c.Tours.Scenes {
		need(occasions[scene.After] != nil, "scene.%d.after", i, string(scene.After))
	}
	return errors.Join(faults...)
}

func (r *TourRules) checkStages(f *datafile.File) error {
	misplanned := func(p StopPlan) bool {
		return p.Kind == FinaleStop || p.Kind == SortieStop && (p.Danger == 0 || len(p.Rewards) == 0)
	}
	for i, stage := range r.Stages {
		if n := len(stage.Stops); n == 0 || n > mostAbreast || slices.ContainsFunc(stage.Stops, misplanned) {
			return f.Errorf(fmt.Sprintf("stage.%d.stops", i),
				"a stage needs from 1 to %d rests or sorties, and a sortie its danger and rewards", mostAbreast)
		}
	}
	return nil
}
