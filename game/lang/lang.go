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

	"github.com/pelletier/go-toml/v2"
	"golang.org/x/text/feature/plural"
	"golang.org/x/text/language"
)

// Language is a two-letter language code.
type Language string

// The languages whose catalogues are embedded.
const (
	English Language = "en"
	Russian Language = "ru"
)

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

func newCatalog(l Language) *Catalog {
	return &Catalog{language: l, tag: language.Make(string(l)), messages: map[string]string{}, missing: map[string]bool{}}
}

// Read reads a language's catalogue from some content: every TOML file in its folder in lang/.
func Read(content fs.FS, l Language) (*Catalog, error) {
	files, _ := fs.Glob(content, path.Join("lang", string(l), "*.toml"))
	if len(files) == 0 {
		return nil, fmt.Errorf("no catalogue for language %q", l)
	}
	c := newCatalog(l)
	for _, file := range files {
		if err := c.read(content, file); err != nil {
			return nil, err
		}
	}
	if err := c.reasons.read(content, l); err != nil {
		return nil, err
	}
	return c, nil
}

func (c *Catalog) read(content fs.FS, file string) error {
	data, err := fs.ReadFile(content, file)
	if err != nil {
		return err
	}
	var table map[string]any
	if err = toml.Unmarshal(data, &table); err == nil {
		err = c.add("", table)
	}
	if err != nil {
		return fmt.Errorf("%s: %w", file, err)
	}
	return nil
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

// T is the message for key with its names filled in. An unknown key gets a stand-in.
func (c *Catalog) T(key string, args ...Arg) string {
	message, ok := c.messages[key]
	if !ok {
		c.missing[key] = true
		return c.standIn(key)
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

var formNames = map[plural.Form]string{
	plural.Zero: "zero", plural.One: "one", plural.Two: "two",
	plural.Few: "few", plural.Many: "many", plural.Other: "other",
}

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
