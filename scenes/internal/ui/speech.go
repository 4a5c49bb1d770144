package ui

import (
	"cmp"
	"slices"
	"strings"
)

// speech is what a screen has for a screen reader during one tick.
type speech struct {
	// said are the texts of this tick, and before those of the last.
	said, before []string
	// state is what the face of the focused control shows beside its label.
	state []string
}

func (s *speech) begin() { s.said, s.before, s.state = s.before[:0], s.said, s.state[:0] }

// goOn begins a tick in which all that was said is taken to be said still.
func (s *speech) goOn() { s.before = append(s.before[:0], s.said...) }

// Say has a screen reader read out the parts of a text. One that is said tick after tick is read only when it comes.
func Say(f *Frame, parts ...string) {
	if f.Drawing() {
		return
	}
	if text := sentences(parts); text != "" {
		f.speech.said = append(f.speech.said, text)
	}
}

// sayState adds to what is read out for a control while it has the focus.
func sayState(f *Frame, id, state string) {
	if !f.Drawing() && id == f.controls.focus {
		f.speech.state = append(f.speech.state, state)
	}
}

// use places a button's control, and has its note and whether it is chosen read out with it.
func (b Button) use(f *Frame) Feel {
	sayState(f, b.ID, b.Note)
	if b.On {
		sayState(f, b.ID, f.T("spoken.chosen"))
	}
	return f.Use(b.Control)
}

// firstText is the first text in a node, if any.
func (n *Node) firstText() string {
	text := n.text
	for _, child := range n.children {
		text = cmp.Or(text, child.firstText())
	}
	return text
}

// Spoken is a control's name for a screen reader.
func (c *Control) Spoken() string { return cmp.Or(c.Label, c.Tip.Title) }

// Speech words the control in focus, and lists what the last tick has newly said.
func Speech(f *Frame) (focus string, news []string) {
	for _, text := range f.speech.said {
		if !slices.Contains(f.speech.before, text) {
			news = append(news, text)
		}
	}
	c := f.controls.find(f.controls.focus)
	if c == nil || !f.controls.focusing() {
		return "", news
	}
	parts := slices.Concat([]string{c.Label, c.Tip.Title}, f.speech.state, []string{c.Why, c.Tip.Body})
	return sentences(slices.Compact(parts)), news
}

// sentences joins texts so that a voice pauses between them.
func sentences(parts []string) string {
	var ended []string
	for _, part := range parts {
		part = strings.TrimSpace(part)
		if part == "" {
			continue
		}
		if strings.TrimRight(part, ".!?…:") == part {
			part += "."
		}
		ended = append(ended, part)
	}
	return strings.Join(ended, " ")
}
