package battle

import (
	"encoding/json"
	"slices"

	"sabreandbullet/rules/dice"
	"sabreandbullet/rules/dogfight"
	"sabreandbullet/rules/mission"
	"sabreandbullet/rules/pursuit"
	"sabreandbullet/rules/reason"
)

// checkpoint is all that has changed in a battle since its mission began, dice
// included. Rules that would resolve the same moves otherwise can go on from it.
// Players' files hold checkpoints, so a field that is added must be sound at zero.
type checkpoint struct {
	Dice     dice.Rand       `json:"dice"`
	Outcome  *Outcome        `json:"outcome,omitempty"`
	Fortunes [2]Fortune      `json:"fortunes"`
	Sky      *skyCheckpoint  `json:"sky,omitempty"`
	Road     *roadCheckpoint `json:"road,omitempty"`
}

type skyCheckpoint struct {
	Round    int                  `json:"round"`
	Order    []dogfight.Draw      `json:"order"`
	Turn     int                  `json:"turn"`
	Mover    int                  `json:"mover"`
	Deck     dice.Deck            `json:"deck"`
	Aircraft []dogfight.Condition `json:"aircraft"`
	Scores   []SkyScore           `json:"scores"`
	Perils   []dogfight.Peril     `json:"perils,omitempty"`
	Notices  []Notice             `json:"notices,omitempty"`
}

type roadCheckpoint struct {
	State   pursuit.State      `json:"state"`
	Scores  []RoadScore        `json:"scores"`
	Shown   []pursuit.Maneuver `json:"shown,omitempty"`
	ShownIn int                `json:"shown_in,omitempty"`
	Notices []Notice           `json:"notices,omitempty"`
}

var errCheckpoint = reason.Errorf("the stored state does not fit the mission")

// Checkpoint encodes the battle between two turns. It is nil while a question is open.
func (b *Sky) Checkpoint() (json.RawMessage, error) {
	if b.paused.Question != nil {
		return nil, nil
	}
	sky := &skyCheckpoint{
		Round: b.state.Round, Order: b.state.Order, Turn: b.turn, Mover: b.state.Mover, Deck: b.deck,
		Scores: b.record.scores[:len(b.state.Aircraft)], Perils: b.state.Perils, Notices: b.script.notices,
	}
	for _, a := range b.state.Aircraft {
		sky.Aircraft = append(sky.Aircraft, a.Condition)
	}
	return json.Marshal(checkpoint{Dice: b.dice, Outcome: b.outcome, Fortunes: b.record.fortunes, Sky: sky})
}

// Checkpoint encodes the battle between two rounds. It is nil once the round has an order.
func (b *Road) Checkpoint() (json.RawMessage, error) {
	if b.paused.Question != nil || slices.Contains(b.given[:], true) {
		return nil, nil
	}
	road := &roadCheckpoint{State: b.state, Scores: b.record.scores[:len(b.state.Vehicles)], Shown: b.record.shown, ShownIn: b.record.shownIn, Notices: b.script.notices}
	return json.Marshal(checkpoint{Dice: b.dice, Outcome: b.outcome, Fortunes: b.record.fortunes, Road: road})
}

// Restore takes a battle up at the checkpoint that its moves led to, without resolving them again.
func Restore(m *mission.Mission, moves []Move, encoded json.RawMessage) (Battle, error) {
	var c checkpoint
	if err := json.Unmarshal(encoded, &c); err != nil {
		return nil, err
	}
	g := games.Of(m.Game)
	if !g.owns(&c) {
		return nil, errCheckpoint
	}
	return g.restore(&c, m, slices.Clone(moves))
}

func (c *checkpoint) restoreSky(m *mission.Mission, moves []Move) (Battle, error) {
	b := &Sky{mission: m, moves: moves, outcome: c.Outcome, state: m.SkyState(), dice: c.Dice, deck: c.Sky.Deck, turn: c.Sky.Turn}
	b.state.Round, b.state.Order, b.state.Mover, b.record.fortunes = c.Sky.Round, c.Sky.Order, c.Sky.Mover, c.Fortunes
	copy(b.record.scores[:], c.Sky.Scores)
	if len(c.Sky.Aircraft) != len(b.state.Aircraft) || b.state.Mover < 0 || b.state.Mover >= len(b.state.Aircraft) {
		return nil, errCheckpoint
	}
	for i, condition := range c.Sky.Aircraft {
		b.state.Aircraft[i].Condition = condition
	}
	if !b.state.SoundMarks() {
		return nil, errCheckpoint
	}
	b.state.Perils = c.Sky.Perils
	if !b.script.restore(m, c.Sky.Notices) || slices.ContainsFunc(b.state.Perils, func(p dogfight.Peril) bool { return !p.Sound(b.state) }) {
		return nil, errCheckpoint
	}
	stranger := func(d dogfight.Draw) bool { return b.state.Find(d.Who) == nil || d.Card < 0 || d.Card > dice.RedJoker }
	astray := func(a dogfight.Aircraft) bool {
		return !a.Sound() || a.Status == dogfight.Flying && !b.state.Sky.Contains(a.At)
	}
	if slices.ContainsFunc(b.state.Order, stranger) || b.outcome == nil &&
		(b.turn < 0 || b.turn >= len(b.state.Order) || slices.ContainsFunc(b.state.Aircraft, astray)) {
		return nil, errCheckpoint
	}
	return b, nil
}

func (c *checkpoint) restoreRoad(m *mission.Mission, moves []Move) (Battle, error) {
	b := NewRoad(m)
	start := b.state
	b.moves, b.outcome, b.dice, b.state = moves, c.Outcome, c.Dice, c.Road.State
	b.state.Course, b.state.Entrants, b.state.Theatre = start.Course, start.Entrants, start.Theatre
	b.record.fortunes, b.record.shown, b.record.shownIn = c.Fortunes, c.Road.Shown, c.Road.ShownIn
	copy(b.record.scores[:], c.Road.Scores)
	if !b.state.Sound(&start) || b.outcome == nil && len(b.waiting()) == 0 || !b.script.restore(m, c.Road.Notices) {
		return nil, errCheckpoint
	}
	b.brief()
	return b, nil
}

// restore sets a script to where its notices leave it, and reports whether they fit the mission.
func (s *script) restore(m *mission.Mission, notices []Notice) bool {
	*s = newScript(m)
	for _, n := range notices {
		if !n.Fits(m) {
			return false
		}
		s.note(n)
	}
	return true
}
