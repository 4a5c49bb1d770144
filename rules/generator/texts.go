package generator

import (
	"slices"
	"strconv"
	"strings"

	"sabreandbullet/rules/internal/lots"
	"sabreandbullet/rules/mission"
)

// textsFile is all that a generated mission says. A word in braces is a blank.
type textsFile struct {
	Version int                     `toml:"version" data:"required"`
	Towns   []town                  `toml:"town" data:"required"`
	Aces    []ace                   `toml:"ace" data:"required"`
	Phrases map[string]mission.Text `toml:"phrase" data:"required"`
	Tasks   map[Task]taskTexts      `toml:"task" data:"required"`
}

type town struct {
	Ground mission.Side `toml:"ground"`
	Name   mission.Text `toml:"name" data:"required"`
	// Genitive is for the languages that have one.
	Genitive mission.Text `toml:"of"`
}

type ace struct {
	ID     string         `toml:"id" data:"required,word"`
	Name   mission.Text   `toml:"name" data:"required"`
	Taunts []mission.Text `toml:"taunts"`
}

type taskTexts struct {
	Stories []story `toml:"story"`
	// Phrases stand in for the common ones of the same name.
	Phrases map[string]mission.Text `toml:"phrase"`
}

type story struct {
	Title    mission.Text `toml:"title" data:"required"`
	Briefing mission.Text `toml:"briefing" data:"required"`
}

func (t *textsFile) towns(ground mission.Side) []town {
	return slices.DeleteFunc(slices.Clone(t.Towns), func(t town) bool { return t.Ground != ground })
}

func (t *textsFile) ace(id string) ace {
	if i := slices.IndexFunc(t.Aces, func(a ace) bool { return a.ID == id }); i >= 0 {
		return t.Aces[i]
	}
	return ace{}
}

// fill puts words into a blank, in each language that has them.
func fill(text mission.Text, blank string, words mission.Text) mission.Text {
	filled := mission.Text{}
	for language, line := range text {
		if word, given := words[language]; given {
			line = strings.ReplaceAll(line, "{"+blank+"}", word)
		}
		filled[language] = line
	}
	return filled
}

// number is the same in every language of the town's name.
func (d *draft) number(n int) mission.Text {
	text := mission.Text{}
	for language := range d.town.Name {
		text[language] = strconv.Itoa(n)
	}
	return text
}

// word fills the blanks that any text may have.
func (d *draft) word(text mission.Text) mission.Text {
	text = fill(fill(text, "town", d.town.Name), "town_of", d.town.Genitive)
	return fill(fill(text, "ace", d.texts.ace(d.ace()).Name), "load", d.number(d.load))
}

// say is a phrase of the task, or else a common one.
func (d *draft) say(phrase string) mission.Text {
	text, own := d.texts.Tasks[d.Task].Phrases[phrase]
	if !own {
		text = d.texts.Phrases[phrase]
	}
	return d.word(text)
}

// brief gives the mission a title, a briefing with a sentence for each complication, and the ace's opening line.
func (d *draft) brief() {
	m, story := d.mission, lots.Pick(&d.rand, d.texts.Tasks[d.Task].Stories)
	m.Title, m.Briefing = d.word(story.Title), d.word(story.Briefing)
	for _, c := range d.complications {
		phrase := string(c)
		if c == SetPiece {
			phrase = d.piece
		}
		for language, sentence := range d.say(phrase) {
			m.Briefing[language] += " " + sentence
		}
	}
	if ace := d.texts.ace(d.ace()); len(ace.Taunts) > 0 {
		taunt := lots.Pick(&d.rand, ace.Taunts)
		m.Triggers = append(m.Triggers, mission.Trigger{Round: 1, Speaker: ace.ID, Message: taunt})
	}
}
