package stage

import (
	"sabreandbullet/game/store"
	"sabreandbullet/rules/rivalry"
)

// Rivalry leads into a duel for two that is on its shelf.
type Rivalry struct{ ID store.ID }

func (Rivalry) route() {}

// RivalryRules reads the rules of a duel for two.
func (s *Stage) RivalryRules() (*rivalry.Rules, error) {
	return rivalry.ReadRules(s.Content, s.War, s.Generator)
}

// BeginRivalry deals a duel for two, saves it and leads into it.
func (s *Stage) BeginRivalry(setup rivalry.Setup) {
	rules, err := s.RivalryRules()
	if err != nil {
		s.Refuse(err)
		return
	}
	id := store.NewID("duel")
	s.KeepIn(s.Store.Rivalries.Put, id, rules.Deal(setup).File)
	s.Go(Rivalry{id})
}
