package lang

import (
	"maps"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Words are what a pack has in one language.
type Words struct {
	// Messages are by dotted key. Formats and Foreign word errors, as in a reasons folder.
	Messages, Formats, Foreign map[string]string
}

// Keys lists the keys of the catalogue's messages, in no order.
func (c *Catalog) Keys() (keys []string) {
	for key := range c.messages {
		keys = append(keys, key)
	}
	return keys
}

// Raw is a message with its blanks as they are.
func (c *Catalog) Raw(key string) string { return c.messages[key] }

// Empty is the catalogue of a language that has no words yet.
func Empty(l Language) *Catalog { return newCatalog(l) }

// Add takes up those of some words that the catalogue lacks.
func (c *Catalog) Add(w Words) {
	c.messages = filled(c.messages, w.Messages)
	c.reasons.Formats, c.reasons.Foreign = filled(c.reasons.Formats, w.Formats), filled(c.reasons.Foreign, w.Foreign)
}

// Borrow takes the messages that the catalogue lacks from that of another language.
func (c *Catalog) Borrow(from *Catalog) {
	// A plural form that neither language has given is better in the catalogue's own "other" than in a foreign one.
	for _, lender := range []*Catalog{c, from} {
		forms := map[string]string{}
		for key, message := range lender.messages {
			if stem, isPlural := strings.CutSuffix(key, ".other"); isPlural && from.Has(stem+".one") {
				for _, form := range formNames {
					forms[stem+"."+form] = message
				}
			}
		}
		c.messages = filled(filled(c.messages, lender.messages), forms)
	}
}

func filled(own, spare map[string]string) map[string]string {
	all := make(map[string]string, len(own)+len(spare))
	maps.Copy(all, spare)
	maps.Copy(all, own)
	return all
}

// makeshift is how the message about a thing is made up if nobody has written it.
type makeshift int

const (
	byID makeshift = iota
	byName
	blankly
	likeAnybody
)

// unwritten are the messages that a pack may leave out, by what stands before and after the thing's id.
var unwritten = map[[2]string]makeshift{
	{"aircraft.", ".name"}: byID, {"aircraft.", ".role"}: blankly,
	{"vehicle.", ".name"}: byID, {"vehicle.", ".role"}: blankly,
	{"person.", ".name"}: byID, {"person.", ".short"}: byName, {"person.", ".about"}: blankly,
	{"talent.", ".name"}: byID, {"talent.", ".about"}: blankly,
	{"refit.", ".name"}: byID, {"refit.", ".about"}: blankly,
	{"medal.", ".name"}: byID, {"medal.", ".about"}: blankly,
	{"road.course.", ""}: byID, {"road.about.", ""}: blankly, {"road.theatre.", ""}: byID,
	{"career.prospect.", ""}: byID, {"fate.", ".epitaph"}: likeAnybody, {"fate.", ".home"}: blankly,
}

// standIn is what is shown for a key that has no message: the key itself, unless it is about a thing of a pack's.
func (c *Catalog) standIn(key string) string {
	for around, how := range unwritten {
		rest, begins := strings.CutPrefix(key, around[0])
		id, ends := strings.CutSuffix(rest, around[1])
		switch {
		case !begins || !ends || strings.Contains(id, "."):
		case how == blankly:
			return ""
		case how == likeAnybody:
			return c.messages["packs.epitaph"]
		case how == byName && c.Has(around[0]+id+".name"):
			return c.messages[around[0]+id+".name"]
		default:
			return NameOf(id)
		}
	}
	return key
}

// NameOf makes a name of an id: "Sea Gull" of sea_gull.
func NameOf(id string) string {
	words := strings.Fields(strings.ReplaceAll(id, "_", " "))
	for i, word := range words {
		first, size := utf8.DecodeRuneInString(word)
		words[i] = string(unicode.ToTitle(first)) + word[size:]
	}
	return strings.Join(words, " ")
}

// WellFormed reports whether the code could be a language's: two or three small letters.
func (l Language) WellFormed() bool {
	return (len(l) == 2 || len(l) == 3) && strings.Trim(string(l), "abcdefghijklmnopqrstuvwxyz") == ""
}
