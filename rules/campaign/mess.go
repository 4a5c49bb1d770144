package campaign

import (
	"errors"
	"fmt"
	"io/fs"
	"slices"

	"sabreandbullet/rules/datafile"
	"sabreandbullet/rules/reason"
)

// MessScene is something that may happen in the mess, once in a career.
type MessScene struct {
	ID    string   `toml:"id" data:"required,word"`
	After Occasion `toml:"after" data:"required,word"`
	// Person and With, unless empty, are who it must be about, and the other who must be there.
	Person string `toml:"person" data:"word"`
	With   string `toml:"with" data:"word"`
	// Chapter is the first in which it can happen, from 1.
	Chapter int `toml:"chapter" range:"0..99"`
	// A Pressing scene comes before others, and even straight after one.
	Pressing bool `toml:"pressing"`
	// Voices has the speaker of each line: a person, or the [Narrator].
	Voices  []string     `toml:"voices" data:"required,word"`
	Choices []MessChoice `toml:"choice" data:"required"`
}

// Narrator is the voice that is nobody's.
const Narrator = "narrator"

// MessChoice is one answer to a scene.
type MessChoice struct {
	ID      string   `toml:"id" data:"required,word"`
	Effects []Effect `toml:"effects" data:"required"`
}

// Effect is one thing that a choice costs or brings.
type Effect struct {
	What EffectKind `toml:"what" data:"required"`
	N    int        `toml:"n" range:"-9..9"`
	For  Party      `toml:"for"`
}

// EffectKind is what an effect changes.
type EffectKind string

// The kinds of effect. Those from OnExperience on are for a [Party].
const (
	OnSupplies   EffectKind = "supplies"
	OnFront      EffectKind = "front"
	OnLuck       EffectKind = "luck"   // everybody's, in the next operation
	OnDamage     EffectKind = "damage" // a wound to an aircraft that was whole
	OnExperience EffectKind = "experience"
	OnWounds     EffectKind = "wounds"
	OnHealing    EffectKind = "healed"
	OnAbsence    EffectKind = "away" // from the next operation that calls for their role
	OnRelease    EffectKind = "freed"
)

// UnmarshalText reads a kind in any letter case.
func (k *EffectKind) UnmarshalText(text []byte) error {
	return datafile.ReadWord(k, text,
		OnSupplies, OnFront, OnLuck, OnDamage, OnExperience, OnWounds, OnHealing, OnAbsence, OnRelease)
}

// Party is whom an effect falls on.
type Party string

// The parties.
const (
	ForWho    Party = "who"
	ForOther  Party = "other"
	ForPilots Party = "pilots"
	ForAll    Party = "all"
)

// UnmarshalText reads a party in any letter case.
func (p *Party) UnmarshalText(text []byte) error {
	return datafile.ReadWord(p, text, ForWho, ForOther, ForPilots, ForAll)
}

// Costs reports whether an effect is part of a choice's price.
func (e Effect) Costs() bool {
	if e.What == OnWounds {
		return e.N > 0
	}
	return e.N < 0 || e.What == OnDamage || e.What == OnAbsence
}

// readMess reads campaign/mess.toml. A campaign may do without.
func readMess(fsys fs.FS) ([]MessScene, error) {
	if _, err := fs.Stat(fsys, MessFile); errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	f, err := datafile.Read(fsys, MessFile)
	if err != nil {
		return nil, err
	}
	var file struct {
		Version int         `toml:"version" data:"required" range:"1..1"`
		Scenes  []MessScene `toml:"scene"`
	}
	if err := f.Decode(&file); err != nil {
		return nil, err
	}
	for i, scene := range file.Scenes {
		if occasions[scene.After] == nil {
			return nil, f.Errorf(fmt.Sprintf("scene.%d.after", i), "there is no occasion %q", scene.After)
		}
	}
	return file.Scenes, nil
}

// Mess is what a career has going on between its battles.
type Mess struct {
	// Mourning are the dead whose loss has yet to be marked.
	Mourning []string `json:"mourning,omitempty"`
	// Due is the scene that waits for an answer. The next sortie drops it.
	Due *Evening `json:"due,omitempty"`
	// Seen are the scenes so far, and LastAfter the length of the logbook at the latest.
	Seen      []string `json:"seen,omitempty"`
	LastAfter int      `json:"last_after,omitempty"`
	// Luck and Away are what choices have left for the operations to come.
	Luck int      `json:"luck,omitempty"`
	Away []string `json:"away,omitempty"`
}

// Evening is a scene with its people. Other may be an enemy ace.
type Evening struct {
	Scene string `json:"scene"`
	Who   string `json:"who"`
	Other string `json:"other"`
}

// MessScene finds a scene, or returns nil.
func (c *Campaign) MessScene(id string) *MessScene {
	return find(c.Mess, func(s *MessScene) bool { return s.ID == id })
}

// IsAway reports whether a choice keeps a member from the next operation.
func (c *Career) IsAway(m *Member) bool { return slices.Contains(c.Mess.Away, m.ID) }

// Mourn marks the first of the deaths that wait for it.
func (c *Career) Mourn() { c.Mess.Mourning = c.Mess.Mourning[min(1, len(c.Mess.Mourning)):] }

// WhyNotAnswer is what keeps the squadron from a choice in the scene that is due; nil if nothing does.
func (c *Career) WhyNotAnswer(choice MessChoice) error {
	offered := func(o MessChoice) bool { return o.ID == choice.ID && slices.Equal(o.Effects, choice.Effects) }
	if c.Mess.Due == nil || !slices.ContainsFunc(c.war.MessScene(c.Mess.Due.Scene).Choices, offered) {
		return ErrNotOffered
	}
	var price Supplies
	for _, e := range choice.Effects {
		if e.What == OnSupplies {
			price -= Supplies(e.N)
		}
	}
	return c.WhyNotPay(price)
}

// Answer ends the scene that is due. Neither that nor any purchase before it can be undone.
func (c *Career) Answer(choice MessChoice) error {
	if err := c.WhyNotAnswer(choice); err != nil {
		return err
	}
	for _, e := range choice.Effects {
		c.affect(e)
		for _, m := range c.party(e.For, *c.Mess.Due) {
			c.affectMember(e, m)
		}
	}
	c.Mess.Due, c.Purchases = nil, nil
	return nil
}

func (c *Career) affect(e Effect) {
	switch e.What {
	case OnSupplies:
		c.Supplies += Supplies(e.N)
	case OnFront:
		c.Front += e.N
	case OnLuck:
		c.Mess.Luck += e.N
	case OnDamage:
		if m := c.wholeAircraft(); m != nil {
			m.Wounds++
		}
	default:
	}
}

func (c *Career) affectMember(e Effect, m *Member) {
	switch e.What {
	case OnExperience:
		m.Experience += Experience(e.N)
	case OnWounds:
		m.Wounds = min(max(m.Wounds+e.N, 0), mostWounds)
	case OnHealing:
		m.Wounds = 0
	case OnAbsence:
		c.Mess.Away = append(slices.Clip(c.Mess.Away), m.ID)
	case OnRelease:
		m.Status = Serving
	default:
	}
}

func (c *Career) wholeAircraft() *Machine {
	return find(c.Machines, func(m *Machine) bool { return c.war.roleFor(m.Type) == Pilot && m.Wounds == 0 })
}

func (c *Career) party(p Party, e Evening) (members []*Member) {
	for i := range c.Members {
		m := &c.Members[i]
		present := m.Status == Serving && (p == ForAll || p == ForPilots && m.Role == Pilot)
		if present || p == ForWho && m.ID == e.Who || p == ForOther && m.ID == e.Other {
			members = append(members, m)
		}
	}
	return members
}

// spendMess ends what held only for an operation that is now over.
func (c *Career) spendMess(id OperationID) {
	posts := c.war.Posts(id)
	c.Mess.Luck = 0
	c.Mess.Away = slices.DeleteFunc(slices.Clone(c.Mess.Away), func(away string) bool {
		return slices.ContainsFunc(posts, func(p Post) bool { return p.role == c.Member(away).Role })
	})
}

// checkMess refuses a stored career whose mess speaks of what it does not have.
func (c *Career) checkMess() error {
	stranger := func(id string) bool { return c.Member(id) == nil }
	living := func(id string) bool { return stranger(id) || c.Member(id).Status != Dead }
	sound := !slices.ContainsFunc(c.Mess.Away, stranger) && !slices.ContainsFunc(c.Mess.Mourning, living) &&
		max(c.Mess.Luck, -c.Mess.Luck) <= mostLuck
	if e := c.Mess.Due; e != nil {
		sound = sound && c.war.MessScene(e.Scene) != nil && !stranger(e.Who) && (!stranger(e.Other) || c.war.isAce(e.Other))
	}
	if !sound {
		return reason.Errorf("its mess has a scene or people that it cannot have")
	}
	return nil
}
