package chronicle

import (
	"slices"

	"sabreandbullet/rules/battle"
	"sabreandbullet/rules/mission"
)

// Topic is what a remark is about.
type Topic string

// The topics that must be spoken of if anybody can. The lesser ones are named where they are cued.
const (
	kill   Topic = "kill"
	wreck  Topic = "wreck"
	thanks Topic = "thanks"
	loss   Topic = "loss"
	bailed Topic = "bailed"
)

// Weighty reports whether a topic comes before small talk, however much of that there has been.
func (t Topic) Weighty() bool { return slices.Contains([]Topic{kill, wreck, thanks, loss, bailed}, t) }

// Small talk is rationed: so much in a round, and on one topic by one person only once in so many rounds.
const smallTalkInARound, roundsBetween = 2, 3

// Remark is a line that somebody says.
type Remark struct {
	Speaker Actor
	Topic   Topic
	// Line counts from 1 among the speaker's lines on the topic.
	Line int
	// About is whom the line may name.
	About Actor
}

// Script tells how many lines somebody has on a topic.
type Script func(speaker Actor, topic Topic) int

// Prompter picks the remarks of a battle, and never the same twice. They follow from the mission and the events
// alone, so a battle that is taken up again knows what has been said.
type Prompter struct {
	reader  *reader
	mission *mission.Mission
	script  Script
	said    map[subject]usage
	// talkers have made small talk in the round talkedIn.
	talkers  []string
	talkedIn int
}

type subject struct {
	person string
	topic  Topic
}

type usage struct{ lines, round int }

// NewPrompter is ready for a mission's first events.
func NewPrompter(m *mission.Mission, script Script) *Prompter {
	return &Prompter{reader: newReader(m), mission: m, script: script, said: map[subject]usage{}}
}

// Hear takes the next event, and returns what is said to it, if anything.
func (p *Prompter) Hear(event battle.Events) (Remark, bool) {
	var cues []Remark
	// Of a victory and the rescue that it brings, the rescue is the one to speak of.
	for _, moment := range slices.Backward(p.reader.Read(event)) {
		cues = append(cues, p.cues(moment)...)
	}
	// The player's people have the first word.
	for _, players := range []bool{true, false} {
		for _, cue := range cues {
			if players == (p.mission.Commander(cue.Speaker.Side) == mission.Human) && p.take(&cue) {
				return cue, true
			}
		}
	}
	return Remark{}, false
}

// answers gives, for a kind of moment, the topic of the one who caused it and of the one to whom it happened.
var answers = map[Kind]struct{ by, who Topic }{
	Hurt: {"hit", "hurt"}, Passed: {"pass", "passed"}, Caught: {by: kill},
	Missed: {who: "miss"}, Hunted: {who: "hunted"}, Saved: {who: thanks}, Bailed: {who: bailed},
	Recovered: {who: "recovered"}, Boiled: {who: "boiled"}, Drifted: {who: "drift"}, Bumped: {who: "bump"},
	PickedUp: {who: "aboard"}, Arrived: {who: "arrived"},
}

// cues lists who might answer a moment, the likeliest first.
func (p *Prompter) cues(m Moment) []Remark {
	switch {
	case m.Kind == SetOut:
		return append(p.chorus(mission.Blue, "start", Actor{}), p.chorus(mission.Red, "start", Actor{})...)
	case m.Kind == Downed && m.Who.Element == Unmanned:
		return []Remark{{Speaker: m.By, Topic: wreck}}
	case m.Kind == Downed && m.Who.Person == "":
		return []Remark{{Speaker: m.By, Topic: kill}}
	case m.Kind == Downed:
		return append([]Remark{{Speaker: m.By, Topic: kill}}, p.chorus(m.Who.Side, loss, m.Who)...)
	case m.Kind == Saved && m.By.Person == "":
		return nil
	case m.Kind == Hurt && m.Who.Element == Unmanned:
		return nil
	}
	topics := answers[m.Kind]
	return []Remark{{Speaker: m.By, Topic: topics.by}, {Speaker: m.Who, Topic: topics.who, About: m.By}}
}

// chorus cues all of a side who are in the battle. The seed says who comes first.
func (p *Prompter) chorus(side mission.Side, topic Topic, about Actor) (cues []Remark) {
	for _, c := range p.reader.cast {
		if c.Side == side && c.Person != "" && !c.absent && !c.out {
			cues = append(cues, Remark{Speaker: c.Actor, Topic: topic, About: about})
		}
	}
	first := uint64(p.mission.Seed) % uint64(max(len(cues), 1))
	return slices.Concat(cues[first:], cues[:first])
}

// take gives a cue the speaker's next line, unless there is none left or there has been enough talk.
func (p *Prompter) take(cue *Remark) bool {
	if cue.Speaker.Person == "" || cue.Topic == "" {
		return false
	}
	key, round := subject{cue.Speaker.Person, cue.Topic}, p.reader.round
	used, lines := p.said[key], p.script(cue.Speaker, cue.Topic)
	if used.lines >= lines {
		return false
	}
	if !cue.Topic.Weighty() {
		if p.talkedIn != round {
			p.talkers, p.talkedIn = nil, round
		}
		tooSoon := used.lines > 0 && round < used.round+roundsBetween
		if tooSoon || len(p.talkers) == smallTalkInARound || slices.Contains(p.talkers, key.person) {
			return false
		}
		p.talkers = append(p.talkers, key.person)
	}
	// The seed's other digits, lest one who opens a battle always do so with the same line.
	first := int(uint64(p.mission.Seed) / 100 % uint64(lines))
	cue.Line = 1 + (first+used.lines)%lines
	p.said[key] = usage{used.lines + 1, round}
	return true
}
