package pack

import (
	"cmp"
	"io/fs"
	"maps"
	"slices"
	"testing/fstest"

	"sabreandbullet/game/lang"
	"sabreandbullet/rules/campaign"
	"sabreandbullet/rules/datafile"
	"sabreandbullet/rules/mission"
	"sabreandbullet/rules/reason"
)

// Set is the game with some packs laid over it. The game's own campaign, and all that is generated, never see them.
type Set struct {
	// InPlay are the packs, in the order of their ids.
	InPlay []*Pack
	// Catalogue is the game's own, with what they add.
	Catalogue *mission.Catalogue
	// Wars are the game's own campaign, and then theirs.
	Wars campaign.Wars

	base    Base
	clashes map[*Pack]*datafile.Error
}

// Lay makes a set of those packs that are sound. Of two that clash, the one given first is kept.
func (b Base) Lay(packs ...*Pack) *Set {
	s := &Set{Catalogue: b.War.Catalogue, Wars: campaign.Wars{b.War}, base: b, clashes: map[*Pack]*datafile.Error{}}
	for _, p := range packs {
		if !p.Sound() {
			continue
		}
		if s.clashes[p] = s.clashOf(p); s.clashes[p] == nil {
			s.InPlay = append(s.InPlay, p)
		}
	}
	// A saved battle adds what it brings in this order too.
	slices.SortFunc(s.InPlay, func(a, b *Pack) int { return cmp.Compare(a.ID, b.ID) })
	for _, p := range s.InPlay {
		// Each is sound by itself, and no two share an id.
		s.Catalogue, _ = s.Catalogue.Plus(p.ID, p.tree)
		if p.War != nil {
			s.Wars = append(s.Wars, p.War)
		}
	}
	return s
}

func (s *Set) clashOf(p *Pack) *datafile.Error {
	if len(s.InPlay) == mission.MaxPacks {
		return datafile.At(string(p.ID), 0, reason.Errorf("more packs than the limit of %d", mission.MaxPacks))
	}
	for _, other := range s.InPlay {
		if other.ID == p.ID {
			return datafile.At(string(p.ID), 0, reason.Errorf("another pack with this id is on"))
		}
		taken := map[string]bool{}
		for _, a := range other.Additions {
			taken[nameOf(a)] = true
		}
		for _, a := range p.Additions {
			if taken[nameOf(a)] {
				return datafile.At(a.File, a.Line, reason.Errorf("the pack %q already has a %q", other.ID, a.ID))
			}
		}
	}
	return nil
}

// nameOf is the same for additions that a catalogue cannot have both of.
func nameOf(a mission.Addition) string {
	if a.Sort == mission.AVehicle {
		a.Sort = mission.AnAircraft
	}
	return string(a.Sort) + " " + a.ID
}

// Clash is what keeps a sound pack out of the set; nil if nothing does.
func (s *Set) Clash(p *Pack) *datafile.Error { return s.clashes[p] }

// Has reports whether a pack is in play.
func (s *Set) Has(id mission.PackID) bool {
	return slices.ContainsFunc(s.InPlay, func(p *Pack) bool { return p.ID == id })
}

// Art is the game's content with the packs' pictures.
func (s *Set) Art() fs.FS {
	art := fstest.MapFS{}
	for _, p := range s.InPlay {
		maps.Copy(art, p.art)
	}
	if len(art) == 0 {
		return s.base.Content
	}
	return withArt{s.base.Content, art}
}

// Languages are all that can be chosen, by their names for themselves.
func (s *Set) Languages() (map[lang.Language]string, error) {
	names, err := lang.Names(s.base.Content)
	if err != nil {
		return nil, err
	}
	for _, p := range s.InPlay {
		for l, name := range p.Languages {
			// A pack that only names its own things in a language need not name the language.
			if names[l] == "" || names[l] == string(l) {
				names[l] = name
			}
		}
	}
	return names, nil
}

// Words is a language's catalogue. What it lacks is in English or, failing that, in whatever language a pack has.
func (s *Set) Words(l lang.Language) (*lang.Catalog, error) {
	own := slices.Contains(lang.List(s.base.Content), l)
	model := lang.English
	if own {
		model = l
	}
	base, err := lang.Read(s.base.Content, model)
	if err != nil {
		return nil, err
	}
	words := base
	if !own {
		words = lang.Empty(l)
	}
	for _, p := range s.InPlay {
		words.Add(p.words[l])
	}
	if !own {
		words.Borrow(base)
	}
	for _, p := range s.InPlay {
		words.Add(lang.Words{Messages: p.spare})
	}
	return words, nil
}
