package pack

import (
	"fmt"
	"io/fs"
	"maps"
	"math/rand/v2"
	"os"
	"path"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"sabreandbullet/assets"
	"sabreandbullet/game/lang"
	"sabreandbullet/rules/campaign"
	"sabreandbullet/sprites/typeface"
)

const (
	aircraftFile = "data/aircraft.toml"
	gullArt      = "art/aircraft/gull.svg"
	firstPost    = "campaign/missions/first_post.toml"
	namesFile    = "lang/en/names.toml"
)

func TestTheExampleHasNeitherMistakesNorWarnings(t *testing.T) {
	p := example().sound(t)
	p.Review(must(typeface.Load(assets.Fonts)).Lack)
	want := map[Part]int{"aircraft": 1, "person": 1, AnOperation: 3}
	if len(p.Warnings) > 0 || !maps.Equal(p.Counts(), want) {
		t.Errorf("it has %v, and these warnings:\n%s", p.Counts(), lines(p.Warnings))
	}
}

// portrayal is all that the game takes from a pack.
func portrayal(p *Pack) []any {
	set := base().Lay(p)
	var missions []string
	for _, m := range p.AllMissions() {
		missions = append(missions, string(must(m.Write())))
	}
	art := strings.Fields(string(must(fs.ReadFile(set.Art(), gullArt))))
	return []any{
		p.ID, p.Title, set.Catalogue.Aircraft, set.Catalogue.People, missions, p.words, art, len(p.Warnings),
		p.War.Operations, p.War.Chapters, p.War.Endings, p.War.Members, p.War.Stock,
	}
}

func TestAPackReadsTheSameHoweverItsFilesWereSaved(t *testing.T) {
	keys := regexp.MustCompile(`(?m)^\[+[\w.]+|\b[\w.]+ =`)
	ids := regexp.MustCompile(`"(gull|holub|air_mail|first_post|pilot|blue|mail|oda|dogfight)"`)
	want := portrayal(example().sound(t))
	for how, save := range map[string]func(name, text string) (string, string){
		"BOM":           func(name, text string) (string, string) { return name, "\ufeff" + text },
		"CRLF":          func(name, text string) (string, string) { return name, strings.ReplaceAll(text, "\n", " \r\n") },
		"capital names": func(name, text string) (string, string) { return strings.ToUpper(name), text },
		"capital keys and ids": func(name, text string) (string, string) {
			if path.Ext(name) == ".toml" {
				text = ids.ReplaceAllStringFunc(keys.ReplaceAllStringFunc(text, strings.ToUpper), strings.ToUpper)
			}
			return name, text
		},
		"UTF-16": func(name, text string) (string, string) {
			wide := []byte{0xff, 0xfe}
			for _, letter := range text {
				wide = append(wide, byte(letter), byte(letter>>8))
			}
			return name, string(wide)
		},
	} {
		saved := files{}
		for name, text := range example() {
			name, text = save(name, text)
			saved[name] = text
		}
		if got := portrayal(saved.sound(t)); !reflect.DeepEqual(got, want) {
			t.Errorf("%s: got\n%v\nwant\n%v", how, got, want)
		}
	}
}

func TestEachMistakeIsNamedAloneWithItsFileAndLine(t *testing.T) {
	e, story := example(), campaign.StoryFile
	const refits = "refit = [{ id = 'a', for = 'pilot', price = 1, damage = 1 }, " +
		"{ id = 'b', for = 'pilot', price = 1, damage = 1 }]\nsupplies = 4"
	var messages strings.Builder
	for i := range maxMessages + 1 {
		fmt.Fprintf(&messages, "k%d = ''\n", i)
	}
	drawing := func(body string) files { return e.with(gullArt, `<svg viewBox="0 0 99 99">`+"\n"+body+"</svg>") }
	for want, broken := range map[string]files{
		"pack.toml:1: format version 2":            e.edited("pack.toml", "version = 1", "version = 2"),
		"pack.toml:2: a pack's id":                 e.edited("pack.toml", "air_mail", "../x"),
		"pack.toml:1: title is missing":            e.with("pack.toml", "version = 1\nid = 'x'"),
		"data/aircraft.toml:5: top_speed must be":  e.edited(aircraftFile, "22", "220"),
		"data/aircraft.toml:6: not valid TOML":     e.edited(aircraftFile, "= 6", "= = 6"),
		"data/vehicles.toml:2: there is already":   garage().edited("data/vehicles.toml", "milk_float", "tourer"),
		"data/vehicles.toml:2: the other game":     garage().edited("data/vehicles.toml", "milk_float", "wasp"),
		"data/courses/town.toml:1: there is alrea": garage().with("data/courses/town.toml", own("data/courses/town.toml")),
		"data/aircraft.toml:6: only a target":      e.edited(aircraftFile, "acceleration", "span = 7\nacceleration"),
		"data/vehicles.toml:2: what moves":         garage().edited("data/vehicles.toml", "= 50", "= 0"),
		"lang/de/a.toml: the pack's messages":      e.with("lang/de/a.toml", messages.String()),
		"data/people.toml:6: ":                     e.edited("data/people.toml", "wingover", "wingunder"),
		"Missions/A.toml:1: version is missing":    e.with("Missions/A.toml", e[firstPost][len("version = 1"):]),
		firstPost + ":15: unknown value \"gul\"":   e.edited(firstPost, `"gull"`, `"gul"`),
		firstPost + ":3: in a campaign":            e.edited(firstPost, "rookie", "human"),
		story + ":24: there is no file":            e.without(firstPost),
		story + ":4: \"wasp\" needs a price":       e.edited(story, `"gull", "kestrel"`, `"wasp"`),
		story + ":6: unknown value \"holubb\"":     e.edited(story, `"holub"`, `"holubb"`),
		story + ":6: \"holub\" needs ace":          e.edited("data/people.toml", "ace = true", "ace = false"),
		story + ":21: \"rescue\" is a rescue":      e.edited(story, `["registered"]`, `["rescue"]`),
		story + ":25: unknown value \"odessa\"":    e.edited(story, `"oda"`, `"odessa"`),
		story + ":26: unknown value \"first\"":     e.edited(story, `"mail", "escort"`, `"mail", "first"`),
		story + ":3: the refits of one machine":    e.edited(story, "supplies = 4", refits),
		story + ":33: a career on easy":            e.edited(story, `seats = ["van"]`, "seats = ['van']\nspare = 'thief'"),
		story + ":27: a dogfight has no journey":   e.edited(story, "supplies = 3", "journey = {from='oda', to='brodek'}"),
		gullArt + ":2: <text>: the element":        drawing("<text/>"),
		gullArt + ":2: <path>: it lies far":        drawing(`<path d="M0 0L99999999 9"/>`),
		gullArt + ":2: <path>: its stroke":         drawing(`<path d="M0 0L9 9" stroke-dasharray="0.00001"/>`),
		gullArt + ":2: too intricate":              drawing(strings.Repeat(`<circle r="1"/>`, 1001)),
		gullArt + ":1: there is nothing":           drawing(""),
		gullArt + ":1: a machine needs a square":   e.edited(gullArt, "120 120", "12000 1"),
		gullArt + ": there is already a picture":   e.with("art/aircraft/gull.png", pngOf(8)),
		"art/aircraft/x.png: this is not a whole":  e.with("art/aircraft/x.png", pngOf(64)[:90]),
		"art/aircraft/x.png: it is 1025 by 1025":   e.with("art/aircraft/x.png", pngOf(1025)),
		"art/aircraft/x.jpg: this cannot be drawn": e.with("art/aircraft/x.jpg", "x"),
		namesFile + ":2: \"name\" is neither":      e.edited(namesFile, `"Gull"`, "7"),
		"lang/en/z.toml:1: \"aircraft.gull.name\"": e.with("lang/en/z.toml", "Aircraft.Gull.Name = 'Mew'"),
		"lang/german/a.toml: a language's folder":  e.with("lang/german/a.toml", ""),
		"lang/de/a.toml:1: the English has no {x}": e.with("lang/de/a.toml", "title.quit = '{x}'"),
		"data/talents.toml: its data files hold":   e.with("data/talents.toml", strings.Repeat("a=1\n", maxValues)),
	} {
		if got := broken.check().Mistakes; len(got) != 1 || !strings.HasPrefix(got[0].Error(), want) {
			t.Errorf("got\n%s\nwant only %s", lines(got), want)
		}
	}
}

func TestMistakesInSeveralFilesAreAllNamed(t *testing.T) {
	p := example().edited(aircraftFile, "22", "220").edited(aircraftFile, "toughness = 9", "toughness = 1").
		edited("data/people.toml", "piloting = 10", "piloting = 7").edited(firstPost, "morning", "teatime").
		edited(campaign.StoryFile, `"brodek"`, `"x"`).edited(gullArt, "<ellipse", "<oval").
		edited(gullArt, `fill="#8DBDE8"`, `fill="sky"`).edited(namesFile, "[person]", "[person").check()
	var got []string
	for _, m := range p.Mistakes {
		got = append(got, strings.Fields(m.Error())[0])
	}
	want := []string{
		gullArt + ":8:", gullArt + ":16:", campaign.StoryFile + ":34:", firstPost + ":4:", aircraftFile + ":5:",
		aircraftFile + ":7:", "data/people.toml:3:", namesFile + ":5:",
	}
	if !slices.Equal(got, want) {
		t.Errorf("got\n%s\nwant %q", lines(p.Mistakes), want)
	}
}

func TestWhatIsNotShownIsNamedInAWarning(t *testing.T) {
	e := example()
	for want, odd := range map[string]files{
		"data/aircraft.toml:4: there is no art/aircraft/gull.svg": e.without(gullArt),
		"art/aircraft/gul.svg: this is not shown":                 e.with("art/aircraft/gul.svg", e[gullArt]),
		"art/aircraft/wasp.png: this is not shown":                e.with("art/aircraft/wasp.png", pngOf(8)),
		"data/planes.toml: the game makes no use":                 e.with("data/planes.toml", "").with("README.md", "x"),
		"data/talents.toml.txt: the game makes no use":            e.with("data/talents.toml.txt", "x"),
		"campaign/tour.toml: the game makes no use":               e.with("campaign/tour.toml", own("campaign/tour.toml")),
		"lang/en/a.toml:1: this is not shown":                     e.with("lang/en/a.toml", "title.quit = 'Stay'"),
		"lang/en/a.toml:1: neither the game nor":                  e.with("lang/en/a.toml", "aircraft.gul.name = 'x'"),
	} {
		if got := odd.sound(t).Warnings; len(got) != 1 || !strings.HasPrefix(got[0].Error(), want) {
			t.Errorf("got\n%s\nwant only %s", lines(got), want)
		}
	}
}

func TestTheGamesOwnCampaignAndRussianPassAsAPack(t *testing.T) {
	copied := files{"pack.toml": "version = 1\nid = 'copy'\ntitle = 'Copy'"}
	for _, pattern := range []string{"campaign/[cm]*.toml", "campaign/missions/*", "lang/ru/*.toml", "lang/ru/reasons/*"} {
		for _, name := range must(fs.Glob(assets.Content, pattern)) {
			copied[strings.Replace(name, "lang/ru", "lang/uk", 1)] = own(name)
		}
	}
	p := copied.sound(t)
	russian, twin := must(lang.Load(lang.Russian)), must(base().Lay(p).Words("uk"))
	for _, key := range russian.Keys() {
		if twin.Raw(key) != russian.Raw(key) {
			t.Errorf("%s is %q", key, twin.Raw(key))
		}
	}
	if got := twin.Reason(campaign.ErrSupplies); len(p.Warnings) > 0 || got != russian.Reason(campaign.ErrSupplies) {
		t.Errorf("an error reads %q, and the warnings are\n%s", got, lines(p.Warnings))
	}
}

func TestWordsThatAreLeftOutAreEnglishOrMadeOfTheID(t *testing.T) {
	polish := garage().with("lang/pl/a.toml", `language.name = "Polski"
		title.quit = "Koniec"
		common.wounds.one = "{n} rana"
		vehicle.bus.name = "Autobus"`)
	set := base().Lay(polish.sound(t), example().sound(t))
	pl, ru := must(set.Words("pl")), must(set.Words(lang.Russian))
	for i, c := range [][2]string{
		{must(set.Languages())["pl"], "Polski"}, {pl.T("title.quit"), "Koniec"}, {pl.T("title.settings"), "Settings"},
		{pl.N("common.wounds", 1), "1 rana"}, {pl.N("common.wounds", 3), "3 wounds"}, {pl.T("aircraft.gull.name"), "Gull"},
		{ru.T("aircraft.gull.name"), "Чайка"}, {ru.T("vehicle.bus.name"), "Autobus"}, {ru.T("title.quit"), "Выход"},
		{ru.T("person.old_sexton.short"), "Old Sexton"}, {ru.T("vehicle.hearse.role"), ""},
		{ru.T("road.course.lychway"), "Lychway"},
	} {
		if c[0] != c[1] {
			t.Errorf("%d: got %q, want %q", i, c[0], c[1])
		}
	}
}

func TestOfTwoPacksThatClashTheFirstIsPlayed(t *testing.T) {
	first := example().sound(t)
	for want, second := range map[string]*Pack{
		"another pack with this id": garage().edited("pack.toml", "'garage'", "'air_mail'").sound(t),
		`data/aircraft.toml:4: the pack "air_mail" already has a "gull"`: garage().
			with(aircraftFile, example()[aircraftFile]).sound(t),
	} {
		set := base().Lay(first, second, Refused("gone", fs.ErrNotExist))
		if clash := set.Clash(second); len(set.InPlay) != 1 || clash == nil || !strings.Contains(clash.Error(), want) {
			t.Errorf("%d packs are in play, and the clash is %v; want %s", len(set.InPlay), clash, want)
		}
	}
}

// A pack that passes is trusted by every screen, so a changed one must be either refused or good for a career.
func TestAnyChangeToAPackIsRefusedOrCanBePlayed(t *testing.T) {
	tries, r := 80, rand.New(rand.NewPCG(1, 2))
	if os.Getenv("SABRE_FULL") != "" {
		tries = 3000
	}
	value := regexp.MustCompile(`"[^"\n]*"|-?\d+|true|\[[^\[\]\n]*\]|(?m)^[a-z]+ =`)
	others := []string{
		"", "0", "-1", "9", "99", "999999999999", "[]", "[[]]", "{}", `""`, "false", `"gull"`, `"tourer"`, `"driver"`,
		`"red"`, `"mail"`, `"rescue"`, `"balloon"`, `"first_post"`, `"colonel"`, `["van"]`,
	}
	whole := example().without("lang/ru/names.toml")
	names, sound := slices.Sorted(maps.Keys(whole)), 0
	for range tries {
		name := []string{campaign.StoryFile, names[r.IntN(len(names))]}[r.IntN(2)]
		places := value.FindAllStringIndex(whole[name], -1)
		at, other := places[r.IntN(len(places))], others[r.IntN(len(others))]
		text := whole[name][:at[0]] + other + whole[name][at[1]:]
		p := whole.with(name, text).check()
		if strings.Contains(lines(p.Mistakes), errFault.Error()) {
			t.Fatalf("%s\nof\n%s", lines(p.Mistakes), text)
		}
		if p.Sound() {
			sound++
			goThrough(t, p.War, text)
		}
	}
	if sound == 0 || sound == tries {
		t.Errorf("%d of %d changed packs are sound", sound, tries)
	}
}

// goThrough launches every step of a campaign, and reads each career back.
func goThrough(t *testing.T, war *campaign.Campaign, changed string) {
	t.Helper()
	for step := range war.Chapters[0].Steps {
		career := war.Begin(campaign.Terms{Difficulty: campaign.Difficulties()[step%3]})
		career.Step = step
		id := career.Offers()[0]
		must(0, career.Launch(id, career.SuggestCrew(id)))
		_, err := war.ReadCareer("career", must(career.File(time.Time{})))
		if err != nil || career.Battle().Recheck() != nil {
			t.Fatalf("%v, %v, with\n%s", err, career.Battle().Recheck(), changed)
		}
	}
}
