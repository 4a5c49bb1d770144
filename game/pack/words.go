package pack

import (
	"cmp"
	"fmt"
	"path"
	"regexp"
	"slices"
	"strings"

	"sabreandbullet/game/background"
	"sabreandbullet/game/lang"
	"sabreandbullet/game/pack/archive"
	"sabreandbullet/rules/campaign"
	"sabreandbullet/rules/datafile"
	"sabreandbullet/rules/reason"
)

const (
	maxMessage   = 4000
	maxMessages  = 30_000
	maxName      = 60
	languageName = "language.name"
)

var (
	wordsFile = regexp.MustCompile(`^lang/([^/]+)/(reasons/)?[^/]+\.toml$`)
	blank     = regexp.MustCompile(`\{\w+\}`)
	// plural is the end of the key of one of a message's forms.
	plural = regexp.MustCompile(`\.(zero|one|two|few|many|other)$`)
)

func isWords(key string) bool { return wordsFile.MatchString(key) }

// lexicon checks a pack's words against the game's.
type lexicon struct {
	*checker
	// spelling has the game's keys by their lower case, and ids what the pack's own keys may be about.
	spelling map[string]string
	ids      []string
	// places has the file and line of each of a language's keys.
	places map[string]string
	count  int
}

func (c *checker) readWords() {
	c.words, c.Languages = map[lang.Language]lang.Words{}, map[lang.Language]string{}
	c.spare = map[string]string{}
	var err error
	if c.english, err = lang.Read(c.Content, lang.English); err != nil {
		c.fault(err)
		return
	}
	x := &lexicon{checker: c, spelling: map[string]string{}, ids: c.ids(), places: map[string]string{}}
	for _, key := range c.english.Keys() {
		x.spelling[strings.ToLower(key)] = key
	}
	for _, file := range c.files {
		if parts := wordsFile.FindStringSubmatch(file.Key()); parts != nil && x.count <= maxMessages {
			background.Pause()
			x.readFile(file, lang.Language(parts[1]), parts[2] != "")
		}
	}
	for l, words := range c.words {
		if !slices.Contains(lang.List(c.Content), l) {
			c.Languages[l] = cmp.Or(strings.TrimSpace(words.Messages[languageName]), string(l))
		}
	}
	c.checkScenes()
}

// ids are nil if mistakes have left some of them unknown.
func (c *checker) ids() (ids []string) {
	if len(c.Mistakes) > 0 {
		return nil
	}
	ids = []string{string(c.ID)}
	for _, a := range c.Additions {
		ids = append(ids, a.ID)
	}
	war := cmp.Or(c.Pack.War, &campaign.Campaign{})
	for _, o := range war.Operations {
		ids = append(ids, string(o.ID), o.Lesson)
	}
	for _, r := range war.Refits {
		ids = append(ids, r.ID)
	}
	for _, m := range war.Medals {
		ids = append(ids, m.ID)
	}
	for _, e := range war.Endings {
		ids = append(ids, e.ID)
	}
	for _, s := range war.Mess {
		ids = append(ids, s.ID)
	}
	return ids
}

func (x *lexicon) readFile(file archive.File, l lang.Language, ofReasons bool) {
	if !l.WellFormed() {
		x.faultAt(file.Key(), 0, reason.Errorf("a language's folder is named by its code, such as de, not %.40q", l))
		return
	}
	f, err := datafile.Parse(file.Key(), file.Data)
	if x.fault(err); err != nil {
		return
	}
	entries, err := f.Entries()
	x.fault(err)
	if x.count += len(entries); x.count > maxMessages {
		x.faultAt(file.Key(), 0, reason.Errorf("the pack's messages pass the limit of %d together", maxMessages))
		return
	}
	if _, begun := x.words[l]; !begun {
		x.words[l] = lang.Words{Messages: map[string]string{}, Formats: map[string]string{}, Foreign: map[string]string{}}
	}
	own := slices.Contains(lang.List(x.Content), l)
	for _, e := range entries {
		switch {
		case len([]rune(e.Text)) > maxMessage:
			x.faultAt(file.Key(), e.Line, reason.Errorf("%s takes from %d to %d letters", e.Keys[len(e.Keys)-1], 0, maxMessage))
		case ofReasons:
			x.takeReason(file.Key(), x.words[l], e)
		default:
			x.takeMessage(file.Key(), l, own, e)
		}
	}
}

func (x *lexicon) takeReason(file string, into lang.Words, e datafile.Entry) {
	table := map[string]map[string]string{"formats": into.Formats, "foreign": into.Foreign}[datafile.Fold(e.Keys[0])]
	if table == nil || len(e.Keys) != 2 {
		x.faultAt(file, e.Line, reason.Errorf("a reason goes under [formats] or [foreign], with its English in quotes"))
		return
	}
	table[e.Keys[1]] = e.Text
}

// takeMessage is told whether the language is one of the game's own.
func (x *lexicon) takeMessage(file string, l lang.Language, own bool, e datafile.Entry) {
	folded := strings.ToLower(strings.Join(e.Keys, "."))
	key := cmp.Or(x.spelling[folded], folded)
	place := string(l) + " " + key
	if first, twice := x.places[place]; twice {
		x.faultAt(file, e.Line, reason.Errorf("%.80q is already given in %s", key, first))
		return
	}
	x.places[place] = fmt.Sprintf("%s:%d", file, e.Line)
	model, known := x.modelOf(key)
	isOwn := func(part string) bool { return x.ids == nil || slices.Contains(x.ids, part) }
	isName := path.Ext(key) == ".name" || path.Ext(key) == ".short"
	switch {
	case known && own:
		x.warn(file, e.Line, reason.Errorf("this is not shown: the game has words for %.80q, and a pack only adds", key))
		return
	case isName && len([]rune(e.Text)) > maxName:
		x.faultAt(file, e.Line, reason.Errorf("%s takes from %d to %d letters", key, 0, maxName))
	case known:
		for _, name := range blank.FindAllString(e.Text, -1) {
			if !strings.Contains(model, name) {
				x.faultAt(file, e.Line, reason.Errorf("the English has no %s to fill in", name))
			}
		}
	case !slices.ContainsFunc(strings.Split(key, "."), isOwn):
		x.warn(file, e.Line, reason.Errorf("neither the game nor this pack asks for %.80q", key))
	}
	x.words[l].Messages[key] = e.Text
	if _, has := x.spare[key]; !known && (!has || l == lang.English) {
		x.spare[key] = e.Text
	}
}

// modelOf is the English of a key, with all the forms of a plural together.
func (x *lexicon) modelOf(key string) (english string, known bool) {
	if stem := plural.ReplaceAllString(key, ""); stem != key && x.english.Has(stem+".other") {
		return x.english.Raw(stem+".one") + x.english.Raw(stem+".other") + "{n}", true
	}
	return x.english.Raw(key), x.english.Has(key)
}

// checkScenes asks for the words of each scene in the mess, which no id could stand in for.
func (c *checker) checkScenes() {
	f, err := datafile.Read(c.tree, campaign.MessFile)
	if c.Pack.War == nil || err != nil {
		return
	}
	for i, scene := range c.Pack.War.Mess {
		keys := []string{"title"}
		for n := range scene.Voices {
			keys = append(keys, fmt.Sprint("line.", n+1))
		}
		for _, choice := range scene.Choices {
			keys = append(keys, choice.ID+".choice", choice.ID+".after")
		}
		for _, key := range keys {
			if key = "mess." + scene.ID + "." + key; c.spare[key] == "" && !c.english.Has(key) {
				c.fault(f.Errorf(fmt.Sprintf("scene.%d.id", i), "no language has the words %s", key))
			}
		}
	}
}

// reviewLetters names the first message in each file that would be drawn with boxes.
func (c *checker) reviewLetters(lacking func(rune) bool) {
	for _, file := range c.files {
		if !isWords(file.Key()) || !c.Sound() {
			continue
		}
		f, err := datafile.Parse(file.Key(), file.Data)
		if err != nil {
			continue
		}
		entries, _ := f.Entries() // its mistakes have been told
		for _, e := range entries {
			if at := strings.IndexFunc(e.Text, lacking); at >= 0 {
				letter := fmt.Sprintf("%#U", []rune(e.Text[at:])[0])
				c.warn(file.Key(), e.Line, reason.Errorf("the fonts lack %s; the game draws a box for each", letter))
				break
			}
		}
	}
}
