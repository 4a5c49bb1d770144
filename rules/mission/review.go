package mission

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"sabreandbullet/rules/datafile"
	"sabreandbullet/rules/reason"
)

// Warning is something in a mission's file that is legal, but will not look or play as meant.
type Warning struct {
	Line  int
	Cause error
	// Path is the keys that lead to it, as in a [Fault].
	Path string
}

// Review looks for a mission's warnings, in steps that each fit a frame.
type Review struct {
	mission  *Mission
	file     *datafile.File
	lacking  func(rune) bool
	steps    []func()
	warnings []Warning
}

// Review begins a review of the mission, which was decoded from the file. The fonts are lacking some characters.
func (m *Mission) Review(file *datafile.File, lacking func(rune) bool) *Review {
	r := &Review{mission: m, file: file, lacking: lacking}
	r.steps = []func(){r.checkTexts, r.checkNames}
	if m.Road != nil {
		r.steps = append(r.steps, r.roadStarts()...)
	} else {
		r.steps = append(r.steps, r.skyStarts()...)
	}
	return r
}

// Step does a part of the review, and reports whether it was the last.
func (r *Review) Step() bool {
	if len(r.steps) > 0 {
		r.steps[0]()
		r.steps = r.steps[1:]
	}
	return len(r.steps) == 0
}

// Warnings finishes the review, and lists what it found by line.
func (r *Review) Warnings() []Warning {
	for len(r.steps) > 0 {
		r.Step()
	}
	slices.SortStableFunc(r.warnings, func(a, b Warning) int { return a.Line - b.Line })
	return r.warnings
}

func (r *Review) warn(path string, cause error) {
	r.warnings = append(r.warnings, Warning{r.file.Line(path), cause, path})
}

// pathOf finds a unit by its id, since a pursuit's units are not kept in the order of the file.
func (r *Review) pathOf(unit string) string {
	for _, list := range []string{"sky.aircraft", "sky.target", "road.vehicle"} {
		for i := 0; r.file.Has(fmt.Sprintf("%s.%d", list, i)); i++ {
			if path := fmt.Sprintf("%s.%d", list, i); r.file.Word(path+".id") == unit {
				return path
			}
		}
	}
	return ""
}

func (r *Review) checkTexts() {
	m := r.mission
	r.checkText("title", m.Title)
	r.checkText("briefing", m.Briefing)
	for i, o := range m.Objectives {
		r.checkText(fmt.Sprintf("objective.%d.text", i), o.Text)
	}
	for i, t := range m.Triggers {
		r.checkText(fmt.Sprintf("trigger.%d.message", i), t.Message)
	}
	for _, u := range m.billings() {
		r.checkLetters(r.pathOf(u.id)+".name", u.name)
	}
	if m.Road != nil {
		for i, p := range m.Road.Places {
			r.checkPlaceName(fmt.Sprintf("road.place.%d", i), p.ID, p.Name)
		}
		return
	}
	for i, p := range m.Sky.Places {
		r.checkPlaceName(fmt.Sprintf("sky.place.%d", i), p.ID, p.Name)
	}
}

// checkPlaceName allows for a place with no name, which goes by its id.
func (r *Review) checkPlaceName(path, id string, name Text) {
	if len(name) == 0 {
		r.checkLetters(path+".id", id)
	}
	r.checkText(path+".name", name)
}

func (r *Review) checkText(path string, text Text) {
	for _, language := range slices.Sorted(maps.Keys(text)) {
		r.checkLetters(path+"."+language, text[language])
	}
}

func (r *Review) checkLetters(path, text string) {
	const mostNamed = 4
	var lacked []string
	seen := map[rune]bool{}
	for _, letter := range text {
		known := seen[letter]
		seen[letter] = true
		if known || !r.lacking(letter) {
			continue
		}
		if len(lacked) == mostNamed {
			lacked = append(lacked, "...")
			break
		}
		lacked = append(lacked, fmt.Sprintf("%#U", letter))
	}
	if len(lacked) > 0 {
		r.warn(path, reason.Errorf("the fonts lack %s; the game draws a box for each", strings.Join(lacked, ", ")))
	}
}

// checkNames passes units with no name and nobody aboard: those are meant to go by their type and a number.
func (r *Review) checkNames() {
	first := map[string]string{}
	for _, u := range r.mission.billings() {
		name := cmp.Or(u.name, u.person)
		if name == "" {
			continue
		}
		earlier, taken := first[u.called()]
		if !taken {
			first[u.called()] = u.id
			continue
		}
		r.warn(r.namingKey(u), reason.Errorf("%q and %q share the name %q; the game numbers them", earlier, u.id, name))
	}
}

// namingKey is the path of the key that gives a unit its name.
func (r *Review) namingKey(u billing) string {
	switch path := r.pathOf(u.id); {
	case u.name != "":
		return path + ".name"
	case r.mission.Road != nil:
		return path + ".driver"
	default:
		return path + ".pilot"
	}
}
