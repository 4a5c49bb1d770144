package draft

import (
	"cmp"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"sabreandbullet/rules/mission"
)

// Input is how a field is filled in.
type Input uint8

// The inputs. A Line is a name, and Prose is a text for each language.
const (
	OneOf Input = iota
	SomeOf
	Number
	Flag
	Line
	Prose
)

// Vocabulary says what the words of a field's choices stand for.
type Vocabulary string

// The vocabularies that are the mission's own. The others are in the forms, and are named as in a language's catalogue.
const (
	UnitNames  Vocabulary = "units"
	PlaceNames Vocabulary = "places"
	// ScriptNames are the ids of objectives and triggers, which [Draft.Script] finds.
	ScriptNames Vocabulary = "script"
	People      Vocabulary = "person.*.name"
	Aeroplanes  Vocabulary = "aircraft.*.name"
	Machines    Vocabulary = "vehicle.*.name"
	Talents     Vocabulary = "talent.*.name"
)

// Group is a heading in a form.
type Group string

// The groups. Those after Then are for what few missions need.
const (
	Chief  Group = ""
	When   Group = "when"
	Then   Group = "then"
	Sides  Group = "sides"
	Land   Group = "land"
	Rules  Group = "rules"
	Crew   Group = "crew"
	Refit  Group = "refit"
	Wear   Group = "wear"
	Detail Group = "detail"
)

// entry is a line of a form.
type entry struct {
	// key leads from the thing to the value.
	key   string
	words Vocabulary
	// among lists the words that it may have, "" being none. A number without it has the range of its key.
	among func(m *mission.Mission) []string
	// usual stands for the zero value, and likely is tried first when the value must be mended.
	usual, likely string
	// when, unless nil, hides a line that has no use. then follows a change.
	when  func(m *mission.Mission, thing Path) bool
	then  func(m *mission.Mission, thing Path)
	group Group
}

func grouped(group Group, entries ...entry) []entry {
	for i := range entries {
		entries[i].group = group
	}
	return entries
}

// keys are entries that need nothing but their keys, which share a prefix.
func keys(prefix string, names ...string) (entries []entry) {
	for _, name := range names {
		entries = append(entries, entry{key: prefix + name})
	}
	return entries
}

func fixed[T ~string](options ...T) func(*mission.Mission) []string {
	return func(*mission.Mission) []string { return each(options, func(o T) string { return string(o) }) }
}

// usually is an entry whose zero value stands for one of its options.
func usually[T ~string](key string, words Vocabulary, usual T, options []T) entry {
	return entry{key: key, words: words, among: fixed(options...), usual: string(usual)}
}

func orNone(among func(*mission.Mission) []string) func(*mission.Mission) []string {
	return func(m *mission.Mission) []string { return append([]string{""}, among(m)...) }
}

// Field is a line of a form, with its value.
type Field struct {
	Path Path
	// Key leads to it from its thing.
	Key        string
	Group      Group
	Input      Input
	Vocabulary Vocabulary
	// Word is its value, Words that of SomeOf, and Text that of Prose.
	Word  string
	Words []string
	Text  mission.Text
	// Signed is set for a number that may be below zero.
	Signed bool

	entry entry
	thing Path
}

// Form lists the fields of the picked thing.
func (d *Draft) Form() []Field { return d.now.form(d.Picked) }

// form hides a line that has no use only while it has no value either.
func (v *Version) form(thing Path) (fields []Field) {
	for _, e := range games.Of(v.Game).forms(thing.Thing()) {
		value, _ := find(v.Mission, thing.To(e.key))
		if value.IsValid() && (e.when == nil || e.when(v.Mission, thing) || !isEmpty(value)) {
			fields = append(fields, v.field(thing, e))
		}
	}
	return fields
}

func isEmpty(v reflect.Value) bool { return v.IsZero() || v.Kind() == reflect.Slice && v.Len() == 0 }

func (v *Version) field(thing Path, e entry) Field {
	f := Field{Path: thing.To(e.key), Key: e.key, Group: e.group, Vocabulary: e.words, entry: e, thing: thing}
	value, tag := find(v.Mission, f.Path)
	f.Signed = strings.HasPrefix(tag.Get("range"), "-")
	switch kind := value.Kind(); {
	case kind == reflect.Map:
		f.Input, f.Text = Prose, value.Interface().(mission.Text)
		return f
	case kind == reflect.Slice:
		f.Input, f.Words = SomeOf, wordsOf(value)
		return f
	case kind == reflect.Bool:
		f.Input = Flag
	case kind == reflect.String && e.among == nil:
		f.Input = Line
	case e.words == "":
		f.Input = Number
	}
	f.Word = cmp.Or(wordOf(value), e.usual)
	if f.Word == "0" && !slices.Contains(v.candidates(f, ""), "0") {
		f.Word = ""
	}
	return f
}

// candidates are the words that a field might have, with its own.
func (v *Version) candidates(f Field, own ...string) (words []string) {
	value, tag := find(v.Mission, f.Path)
	switch {
	case f.Input == Flag:
		return []string{"false", "true"}
	case f.entry.among != nil:
		words = f.entry.among(v.Mission)
	case f.Input == Number:
		words = numbersIn(tag, value.Kind() == reflect.Pointer)
	}
	for _, word := range own {
		if word != "" && !slices.Contains(words, word) {
			words = append(words, word)
		}
	}
	if f.Input == Number {
		slices.SortStableFunc(words, func(a, b string) int { return cmp.Compare(rank(a), rank(b)) })
	}
	return words
}

// rank puts no number before any.
func rank(word string) int {
	n, err := strconv.Atoi(word)
	if err != nil {
		return -1 << 30
	}
	return n
}

// numbersIn goes through a key's range, in strides that grow with the number.
func numbersIn(tag reflect.StructTag, optional bool) (words []string) {
	low, high, _ := strings.Cut(tag.Get("range"), "..")
	least, most := rank(low), rank(high)
	if optional || least > 0 && strings.Contains(tag.Get("toml"), "omitempty") {
		words = append(words, "")
	}
	for n := least; n <= most; n++ {
		if size := max(n, -n); size <= 30 || size <= 180 && n%5 == 0 || n%20 == 0 {
			words = append(words, strconv.Itoa(n))
		}
	}
	return words
}

// mostNumbers is how many of a long range are tried or offered at once.
const mostNumbers = 73

// nearby is [Version.candidates] with only the numbers that are near the field's own.
func (v *Version) nearby(f Field) []string {
	words := v.candidates(f, append(slices.Clone(f.Words), f.Word)...)
	if f.Input != Number || len(words) <= mostNumbers {
		return words
	}
	first := clamp(slices.Index(words, f.Word)-mostNumbers/2, 0, len(words)-mostNumbers)
	return words[first : first+mostNumbers]
}

// Choices lists the words that a field can be given, with those that it has. It tries each, and calls pause between.
func (v *Version) Choices(f Field, pause func()) []string {
	d := &Draft{now: v}
	return slices.DeleteFunc(v.nearby(f), func(word string) bool {
		if pause(); word == f.Word || slices.Contains(f.Words, word) {
			return false
		}
		_, err := d.with(f, word)
		return err != nil
	})
}

// Choose gives a field a word, or in a list adds or removes it. It refuses one that would be a mistake.
func (d *Draft) Choose(f Field, word string) error {
	next, err := d.with(f, word)
	if err == nil {
		d.commit(next)
	}
	return err
}

// Step gives a field the next word, up or down, that it can have. If there is none, it says why not.
func (d *Draft) Step(f Field, by int) (refusal error) {
	words := d.now.nearby(f)
	for tried, i := 1, slices.Index(words, f.Word)+by; tried < len(words); tried, i = tried+1, i+by {
		if f.Input == Number && (i < 0 || i >= len(words)) {
			break
		}
		err := d.Choose(f, words[(i+len(words))%len(words)])
		if err == nil {
			return nil
		}
		refusal = cmp.Or(refusal, err)
	}
	return refusal
}

// Type sets a Line, or a language of some Prose. Until [Draft.End], more typing there is the same edit.
func (d *Draft) Type(f Field, language, text string) {
	d.now = d.begin(f.Path.To(language)).changed(func(m *mission.Mission) {
		if f.Input == Line {
			*Part[string](m, f.Path) = text
			return
		}
		prose := Part[mission.Text](m, f.Path)
		if *prose == nil {
			*prose = mission.Text{}
		}
		if (*prose)[language] = text; text == "" {
			delete(*prose, language)
		}
	})
}

func (v *Version) set(f Field, word string) *Version {
	return v.changed(func(m *mission.Mission) {
		if f.Vocabulary == ScriptNames {
			christen(m, word)
		}
		value, _ := find(m, f.Path)
		if setWord(value, word); f.entry.then != nil {
			f.entry.then(m, f.thing)
		}
	})
}

// with is the mission after a choice, and the mistake that forbids it. An objective or a trigger may cause none
// anywhere, but that a trigger may be unfinished. Other things are left free to get in one another's way.
func (d *Draft) with(f Field, word string) (*Version, error) {
	next := d.furnished(d.now.set(f, word), f.thing).mended(d.now, f.thing, f.Path)
	// A list with several mistakes is mended one word at a time.
	mistaken := slices.ContainsFunc(d.now.Mistakes, func(r Remark) bool { return r.Path.Within(f.Path) })
	if mistaken && slices.Contains(f.Words, word) {
		return next, nil
	}
	kind := f.thing.Thing()
	for _, r := range next.fresh(d.now) {
		if kind == Objective || kind == Trigger && r.Path != f.thing {
			return nil, r.Cause
		}
	}
	return next, next.faultedWithin(f.Path)
}
