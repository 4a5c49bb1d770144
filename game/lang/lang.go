// Package lang words everything that the game shows, in the player's language.
package lang

import (
	"fmt"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/jeandeaual/go-locale"
	"github.com/pelletier/go-toml/v2"
	"golang.org/x/text/feature/plural"
	"golang.org/x/text/language"

	"sabreandbullet/assets"
)

// Language is a two-letter language code.
type Language string

// The languages that have catalogues.
const (
	English Language = "en"
	Russian Language = "ru"
)

// All lists the languages that have catalogues.
func All() []Language { return []Language{English, Russian} }

// System is the first of the system's preferred languages that has a catalogue, or else English.
func System() Language {
	// A system that cannot say gets English.
	preferred, _ := locale.GetLocales()
	return choose(preferred)
}

func choose(preferred []string) Language {
	for _, name := range preferred {
		code, _, _ := strings.Cut(strings.ReplaceAll(strings.ToLower(name), "_", "-"), "-")
		if slices.Contains(All(), Language(code)) {
			return Language(code)
		}
	}
	return English
}

// Arg fills one {name} in a message.
type Arg struct{ name, value string }

// With fills {name} with text. The text is never searched for further names.
func With(name, text string) Arg { return Arg{name, text} }

// Int fills {name} with a number.
func Int[N ~int | ~int8 | ~int16 | ~int32 | ~int64 | ~uint8](name string, n N) Arg {
	return Arg{name, strings.Replace(strconv.Itoa(int(n)), "-", "−", 1)}
}

// Catalog holds one language's messages by dotted key.
type Catalog struct {
	language Language
	tag      language.Tag
	messages map[string]string
	missing  map[string]bool
	reasons  reasons
}

// Load reads a language's catalogue: every TOML file in its folder.
func Load(l Language) (*Catalog, error) {
	files, _ := fs.Glob(assets.Languages, path.Join("lang", string(l), "*.toml"))
	if len(files) == 0 {
		return nil, fmt.Errorf("no catalogue for language %q", l)
	}
	c := &Catalog{language: l, tag: language.Make(string(l)), messages: map[string]string{}, missing: map[string]bool{}}
	for _, file := range files {
		if err := c.read(file); err != nil {
			return nil, fmt.Errorf("%s: %w", file, err)
		}
	}
	if err := c.reasons.read(assets.Languages, l); err != nil {
		return nil, err
	}
	return c, nil
}

func (c *Catalog) read(file string) error {
	data, err := assets.Languages.ReadFile(file)
	if err != nil {
		return err
	}
	var table map[string]any
	if err := toml.Unmarshal(data, &table); err != nil {
		return err
	}
	return c.add("", table)
}

func (c *Catalog) add(prefix string, table map[string]any) error {
	for name, value := range table {
		key := prefix + name
		switch value := value.(type) {
		case map[string]any:
			if err := c.add(key+".", value); err != nil {
				return err
			}
		case string:
			if c.Has(key) {
				return fmt.Errorf("%s is also defined in another file", key)
			}
			c.messages[key] = value
		default:
			return fmt.Errorf("%s is neither text nor a table", key)
		}
	}
	return nil
}

// Language is the language of the messages.
func (c *Catalog) Language() Language { return c.language }

// Has reports whether there is a message for key.
func (c *Catalog) Has(key string) bool {
	_, ok := c.messages[key]
	return ok
}

// T is the message for key with its names filled in. An unknown key stands for itself.
func (c *Catalog) T(key string, args ...Arg) string {
	message, ok := c.messages[key]
	if !ok {
		c.missing[key] = true
		return key
	}
	if len(args) == 0 {
		return message
	}
	var out strings.Builder
	for {
		before, rest, opened := strings.Cut(message, "{")
		out.WriteString(before)
		if !opened {
			return out.String()
		}
		var name string
		name, message, _ = strings.Cut(rest, "}")
		if i := slices.IndexFunc(args, func(a Arg) bool { return a.name == name }); i >= 0 {
			out.WriteString(args[i].value)
		} else {
			c.missing[key+" {"+name+"}"] = true
		}
	}
}

var formNames = map[plural.Form]string{plural.One: "one", plural.Few: "few", plural.Many: "many", plural.Other: "other"}

// N is the plural form of key that suits n, which fills {n}.
func (c *Catalog) N(key string, n int, args ...Arg) string {
	form := plural.Cardinal.MatchPlural(c.tag, max(n, -n), 0, 0, 0, 0)
	return c.T(key+"."+formNames[form], append(args, Int("n", n))...)
}

// Missing lists the keys that were asked for and not found, and the names that were left unfilled.
func (c *Catalog) Missing() []string { return slices.Sorted(maps.Keys(c.missing)) }

// Decimal words a number to one decimal place.
func (c *Catalog) Decimal(x float64) string {
	return strings.Replace(strconv.FormatFloat(x, 'f', 1, 64), ".", c.T("common.decimal_point"), 1)
}
