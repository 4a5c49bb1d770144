package view

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"sabreandbullet/game/lang"
	"sabreandbullet/rules/battle"
	"sabreandbullet/rules/mission"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/sprites"
)

// Localized picks a mission's own words in the player's language, or else in any.
func Localized(f *ui.Frame, text mission.Text) string {
	if len(text) == 0 {
		return ""
	}
	return cmp.Or(text[string(f.Language())], text[string(lang.English)], text[slices.Min(slices.Collect(maps.Keys(text)))])
}

// namer words the units and places that a mission's objectives speak of.
type namer interface {
	UnitName(f *ui.Frame, id string) string
	PlaceName(f *ui.Frame, id string) string
	// IsGoal reports whether a place is the end of a course.
	IsGoal(id string) bool
}

// Story is a mission's objectives and messages as far as playback has got, in either game.
type Story struct {
	Mission   *mission.Mission
	Standings battle.Standings
	// Message is the trigger whose words are on show, or nil.
	Message *mission.Trigger
	// Unfolded is set while the player has the whole list of objectives open.
	Unfolded bool
	// Over is set once the battle has been shown to its end.
	Over bool

	names namer
	// changedIn is the round in which each objective last opened, was met or failed.
	changedIn map[int]int
	saidIn    int
	lastRound int
}

// NewStory is a mission's story before it begins.
func NewStory(m *mission.Mission, names namer) Story {
	return Story{Mission: m, Standings: battle.NewStandings(m), names: names, changedIn: map[int]int{}}
}

// Note follows a notice, and reports whether it is worth a line in the log.
func (s *Story) Note(n battle.Notice) bool {
	s.Standings.Note(n)
	if n.Kind == battle.ObjectiveAdvanced {
		return false
	}
	if n.Kind != battle.TriggerFired {
		s.changedIn[n.Index] = s.lastRound
		return s.Shows(n.Index)
	}
	trigger := &s.Mission.Triggers[n.Index]
	if len(trigger.Message) > 0 {
		s.Message, s.saidIn = trigger, s.lastRound
	}
	return len(trigger.Message) > 0
}

// BeginRound takes down a message that has stood for a whole round.
func (s *Story) BeginRound(round int) {
	if s.lastRound = round; round > s.saidIn+1 {
		s.Message = nil
	}
}

// IsNews reports whether an objective has changed in this round or the last.
func (s *Story) IsNews(index int) bool {
	round, changed := s.changedIn[index]
	return changed && round > 0 && s.lastRound <= round+1
}

// Shows reports whether the player is told of an objective: not of one that waits
// for a trigger, nor of the computer's side objectives.
func (s *Story) Shows(index int) bool {
	o := &s.Standings[index]
	surprise := o.Status == battle.Waiting && slices.ContainsFunc(s.Mission.Triggers, func(t mission.Trigger) bool { return t.ID == o.After })
	return !surprise && (!o.Optional || !s.foreign(index))
}

// foreign reports whether an objective is that of the computer against a player.
func (s *Story) foreign(index int) bool {
	side := s.Standings[index].Side
	return s.Mission.Commander(side) != mission.Human && s.Mission.Commander(side.Other()) == mission.Human
}

// Wording says what an objective asks.
func (s *Story) Wording(f *ui.Frame, index int) string {
	o := &s.Standings[index]
	if len(o.Text) > 0 {
		return Localized(f, o.Text)
	}
	place := ""
	if o.Place != "" {
		place = s.names.PlaceName(f, o.Place)
	}
	key, names := "objective."+string(o.Kind), []string{}
	if o.Kind == mission.Reach && s.names.IsGoal(o.Place) {
		key += "_goal"
	}
	for _, id := range o.Units {
		names = append(names, s.names.UnitName(f, id))
	}
	units := strings.Join(names, ", ")
	switch unnamed := len(s.Mission.Objectives[index].Units) == 0; {
	case unnamed && s.Mission.Objectives[index].Count == 0:
		key += "_any"
	case o.Count < len(o.Units):
		units = f.T("objective.some_of", lang.Int("count", o.Count), lang.With("units", units))
	}
	text := f.T(key, lang.With("units", units), lang.With("place", place))
	switch {
	case o.Round > 0 && o.Kind.Passive():
		text = f.T("objective.until", lang.With("what", text), lang.Int("round", o.Round))
	case o.Round > 0:
		text = f.T("objective.by", lang.With("what", text), lang.Int("round", o.Round))
	}
	if s.foreign(index) {
		text = f.T("objective.theirs", lang.With("what", text))
	}
	return text
}

// LogLine words a notice for which Note reported true.
func (s *Story) LogLine(f *ui.Frame, n battle.Notice) Line {
	if n.Kind != battle.TriggerFired {
		text := f.T("objective.notice."+string(n.Kind), lang.With("what", s.Wording(f, n.Index)))
		return Line{Strong: true, Side: PaintOf(s.Standings[n.Index].Side), Text: text, Tip: ui.Tip{Body: text}}
	}
	trigger := &s.Mission.Triggers[n.Index]
	line := Line{Side: PaintOf(s.SideOf(trigger)), Text: Localized(f, trigger.Message)}
	if trigger.Speaker != "" {
		line.Text = Person{ID: trigger.Speaker}.Short(f) + ": " + line.Text
	}
	line.Tip.Body = line.Text
	return line
}

// SideOf is the side of a trigger's speaker.
func (s *Story) SideOf(t *mission.Trigger) mission.Side {
	speaker, _ := s.Mission.Catalogue().Person(t.Speaker)
	return speaker.Side
}

// Concerns reports whether an open objective on show names a unit that is yet to count towards it.
func (s *Story) Concerns(unit string) bool {
	for i, o := range s.Standings {
		if o.Status == battle.Open && s.Shows(i) && slices.Contains(s.Mission.Objectives[i].Units, unit) && !slices.Contains(o.Done, unit) {
			return true
		}
	}
	return false
}

// PaintOf is the colours that a side wears.
func PaintOf(side mission.Side) sprites.Side { return sprites.Side(side) }
