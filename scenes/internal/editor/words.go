package editor

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"sabreandbullet/game/input"
	"sabreandbullet/game/lang"
	"sabreandbullet/rules/draft"
	"sabreandbullet/rules/mission"
	"sabreandbullet/scenes/internal/games"
	"sabreandbullet/scenes/internal/sheet"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/scenes/internal/view"
	"sabreandbullet/sprites"
)

// brief cuts a maker's text to the length of a label.
func brief(text string) string {
	const longest = 70
	if letters := []rune(strings.Join(strings.Fields(text), " ")); len(letters) > longest {
		return string(letters[:longest]) + "…"
	}
	return text
}

// fitted cuts a maker's text to one line of a width.
func fitted(f *ui.Frame, text string, width float64, style ui.Style) string {
	text = brief(text)
	for letters := []rune(text); len(letters) > 0 && !f.Fits(text, width, style); {
		letters = letters[:len(letters)-1]
		text = string(letters) + "…"
	}
	return text
}

// reason words a mistake with the names that units and places have on the screen, in place of their ids.
func (s *Scene) reason(f *ui.Frame, err error) string {
	var names []string
	for _, u := range s.draft.Units() {
		names = append(names, strconv.Quote(u.ID), s.unitName(f, u.ID))
	}
	for _, p := range s.draft.Sites() {
		names = append(names, strconv.Quote(p.ID), s.placeName(f, p.ID))
	}
	return view.Capital(sheet.Wrappable(strings.NewReplacer(names...).Replace(f.Reason(err))))
}

// worded is what the catalogue has for a word of a vocabulary, or else the word itself.
func worded(f *ui.Frame, vocabulary draft.Vocabulary, word string) string {
	if key := strings.Replace(string(vocabulary), "*", word, 1); f.Has(key) {
		return view.Capital(f.T(key))
	}
	return word
}

func (s *Scene) unit(id string) (draft.Unit, bool) {
	units := s.draft.Units()
	if i := slices.IndexFunc(units, func(u draft.Unit) bool { return u.ID == id }); i >= 0 {
		return units[i], true
	}
	return draft.Unit{ID: id}, false
}

func (s *Scene) unitName(f *ui.Frame, id string) string {
	u, _ := s.unit(id)
	name := worded(f, s.board.look().types, u.Type)
	if u.Person != "" {
		name = worded(f, "person.*.short", u.Person)
	}
	return view.Numbered(cmp.Or(u.Name, name, id), s.draft.Now().Namesakes()[id])
}

func (s *Scene) placeName(f *ui.Frame, id string) string {
	for _, p := range s.draft.Sites() {
		if p.ID == id && p.Path == "" {
			return f.T("road.goal")
		} else if p.ID == id {
			return brief(cmp.Or(view.Localized(f, p.Name), id))
		}
	}
	return id
}

// nameOf is what a thing is called.
func (s *Scene) nameOf(f *ui.Frame, thing draft.Path) string {
	kind, m := thing.Thing(), s.draft.Now().Mission
	name := f.T("editor.thing." + string(kind))
	switch kind {
	case draft.Aircraft, draft.Target, draft.Vehicle:
		units := s.draft.Units()
		return s.unitName(f, units[slices.IndexFunc(units, func(u draft.Unit) bool { return u.Path == thing })].ID)
	case draft.Place:
		return s.placeName(f, *draft.Part[string](m, thing.To("id")))
	case draft.Whole, draft.Front:
		return name
	default:
		return name + " " + ui.Number(thing.Index()+1)
	}
}

// gist says what an objective asks for, or what a trigger says or does.
func (s *Scene) gist(f *ui.Frame, thing draft.Path) string {
	now, i := s.draft.Now(), thing.Index()
	if thing.Thing() == draft.Objective {
		if s.survey.of == now && s.survey.story != nil {
			return brief(s.survey.story.Wording(f, i))
		}
		return f.T("editor.goal." + string(now.Objectives[i].Kind))
	}
	t := now.Triggers[i]
	var parts []string
	if t.Round > 0 {
		parts = append(parts, f.T("editor.field.round")+" "+ui.Number(t.Round))
	}
	if len(t.Message) > 0 {
		parts = append(parts, view.Localized(f, t.Message))
	}
	for _, id := range slices.Concat(t.Arrive, t.Destroy) {
		parts = append(parts, s.unitName(f, id))
	}
	return brief(strings.Join(parts, " · "))
}

// labelKey is that of a field's name: a thing's own for the key, if it has one.
func labelKey(f *ui.Frame, field draft.Field) string {
	key := field.Path.Key()
	for _, own := range []string{"editor.field." + string(field.Path.Thing()) + "_" + key, "trait." + key} {
		if f.Has(own) {
			return own
		}
	}
	return "editor.field." + key
}

// nones say what it means that a key has no value. For the rest it is as usual.
var nones = map[string]string{
	"pilot": "ordinary", "gunner": "ordinary", "driver": "ordinary", "speaker": "nobody", "quarry": "nobody",
	"lost": "nobody", "hurt": "nobody", "arrive": "nobody", "destroy": "nobody", "bound": "nobody",
	"units": "all", "course": "own", "kind": "open", "feature": "open", "commander": "side", "after": "once",
	"round": "none", "met": "none", "failed": "none", "place": "none", "talents": "none", "broken": "none",
	"obstacle": "none", "landmark": "none", "every": "none",
}

// wording is what one of a field's choices is called.
func (s *Scene) wording(f *ui.Frame, field draft.Field, word string) string {
	switch number, err := strconv.Atoi(word); {
	case word == "":
		return f.T("editor.none." + cmp.Or(nones[field.Path.Key()], "usual"))
	case field.Input == draft.Number && field.Signed && err == nil:
		return ui.Signed(number)
	case field.Vocabulary == draft.UnitNames:
		return s.unitName(f, word)
	case field.Vocabulary == draft.PlaceNames:
		return s.placeName(f, word)
	case field.Vocabulary == draft.ScriptNames:
		if thing, found := s.draft.Script(word); found {
			return s.nameOf(f, thing)
		}
	}
	return worded(f, field.Vocabulary, word)
}

// illustrate gives a choice its note and its picture, if it has any.
func (s *Scene) illustrate(f *ui.Frame, field draft.Field, word string, o *option) {
	m := s.draft.Now().Mission
	note := func(key string) {
		if f.Has(key) {
			o.note = f.T(key)
		}
	}
	owner := mission.Blue
	for _, u := range s.draft.Units() {
		if u.Path == field.Path.Owner() {
			owner = u.Side
		}
	}
	switch person, known := m.Catalogue().Person(word); field.Vocabulary {
	case draft.Aeroplanes, draft.Machines:
		note(strings.Replace(string(field.Vocabulary), "*.name", word+".role", 1))
		o.picture = s.machine(word, owner)
	case draft.Talents:
		note("talent." + word + ".about")
	case draft.People:
		if known {
			o.picture = func(f *ui.Frame, r ui.Rect) {
				f.Portrait(word, sprites.Side(person.Side), ui.Around(r.Centre(), r.W, 50))
			}
		}
	case draft.UnitNames:
		if u, found := s.unit(word); found {
			o.picture = s.machine(u.Type, u.Side)
		}
	case draft.ScriptNames:
		if thing, found := s.draft.Script(word); found {
			o.note = s.gist(f, thing)
		}
	default:
	}
}

func (s *Scene) machine(model string, side mission.Side) func(*ui.Frame, ui.Rect) {
	m := s.draft.Now().Mission
	return func(f *ui.Frame, r ui.Rect) {
		games.Of(m.Game).DrawMachine(f, m.Catalogue(), model, sprites.Side(side), ui.Pose{At: r.Centre(), Size: 48})
	}
}

// hint says what a press on the map does.
func (b *board) hint(f *ui.Frame) string {
	key := func(name string, a input.Action) lang.Arg { return lang.With(name, f.KeyName(a)) }
	switch {
	case repeats(b.tool):
		return f.T("editor.hint.repeat", lang.With("tool", f.T("editor.tool."+string(b.tool))))
	case b.tool != "":
		return f.T("editor.hint.add", lang.With("tool", f.T("editor.tool."+string(b.tool))))
	case f.Compact && (b.draft.CanUndo() || b.draft.Picked != ""):
		return ""
	case !f.In.Device.Points():
		return f.T("editor.hint.keys",
			key("confirm", input.Confirm), key("target", input.Target), key("panel", input.Panel))
	}
	return f.T("editor.hint.pointer." + string(b.draft.Now().Game))
}
