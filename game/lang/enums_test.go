package lang

import (
	"fmt"
	"go/ast"
	"go/constant"
	"go/parser"
	"go/token"
	"go/types"
	"io/fs"
	"maps"
	"os"
	"path"
	"slices"
	"strings"
	"testing"

	"sabreandbullet/rules/dogfight"
)

// wording says where the words of an enum are.
type wording struct {
	// keys each have %s for a value.
	keys []string
	// silent are the values, or single keys, that the screens never ask for.
	silent string
	// cases end the key of a value that has words for each case instead of its own.
	cases string
}

func at(keys ...string) wording { return wording{keys: keys} }

func (w wording) but(silent string) wording {
	w.silent = silent
	return w
}

func (w wording) or(cases string) wording {
	w.cases = cases
	return w
}

// wordings has every enum of the rules and the settings. Those with no keys are never worded by value.
var wordings = map[string]wording{
	"ai.SkyOfferKind": at("offer_kind.%s", "offer.short.%s"),
	"mission.Hunting": at("hunting.%s", "counter.%s"),
	"mission.Sort":    at("packs.part.%s.one").but("theatre temperament"),
	"sky.Kind":        {},

	"attempt.Verdict": at("score.%s.one"),

	"draft.Group":      at("editor.group.%s"),
	"draft.Hardness":   at("editor.report.%s"),
	"draft.Thing":      at("editor.thing.%s"),
	"draft.Tool":       at("editor.tool.%s"),
	"draft.Path":       {},
	"draft.Vocabulary": {},

	"battle.Ending":     at("ending.%s"),
	"battle.Status":     at("objective.status.%s"),
	"battle.NoticeKind": at("objective.notice.%s").but("advanced fired"),

	"campaign.Crash":        at("career.crash.%s"),
	"campaign.Difficulty":   at("career.difficulty.%s", "career.difficulty_about.%s"),
	"campaign.PurchaseKind": at("career.purchase.%s"),
	"campaign.Role":         at("career.role.%s"),
	"campaign.Status":       at("career.status.%s"),
	"campaign.EffectKind":   at("mess.effect.%s"),
	"campaign.Party":        at("mess.party.%s").but("who other"),
	"campaign.StopKind":     at("tour.stop.%s.short", "tour.stop.%s.long").but("sortie"),
	"campaign.RewardKind":   at("tour.reward.%s.short", "tour.reward.%s.long").but("weakening"),
	"campaign.TourEnd":      at("tour.end.%s.title", "tour.end.%s.text"),
	"campaign.Want":         at("tour.want.%s"),
	"campaign.Feat":         at("tour.feat.%s"),
	"campaign.Occasion":     {},
	"campaign.Deed":         {},
	"campaign.Meeting":      {},

	"stars.Star": at("stars.%s"),
	// Remarks are optional, and their own test holds them against these.
	"chronicle.Element": {},
	"chronicle.Kind":    {},
	"chronicle.Topic":   {},

	"dogfight.Aspect":       at("aspect.%s"),
	"dogfight.Band":         at("band.%s").but("none"),
	"dogfight.Cause":        at("cause.%s").but("gunfire bombs destroyed pilot_out"),
	"dogfight.EventKind":    at("event.%s").but("round turn plan flew turned figure shot roll turn_ended ended notice"),
	"dogfight.Fate":         at("sky.result.%s"),
	"dogfight.Heading":      at("heading.%s"),
	"dogfight.ModifierKind": at("modifier.%s"),
	"dogfight.Problem":      at("illegal.%s"),
	"dogfight.RollKind":     at("roll.%s").but("crew heading"),
	"dogfight.Seat":         at("sky.%s"),
	"dogfight.Side":         at("side.%s", "result.%s_wins"),
	"dogfight.Status":       at("sky.result.%s").but("awaited"),
	"dogfight.Class":        {},
	"dogfight.Offer":        {},
	"dogfight.StepKind":     {},

	"generator.Task":         at("task.%s.name", "task.%s.about"),
	"generator.Complication": at("complication.%s"),

	"journey.Bearing": at("journey.bearing.%s", "journey.report.%s", "journey.bearings.%s").
		but("journey.report.unsure journey.bearings.unsure"),

	"mission.CloudCover": at("setup.cover.%s"),
	"mission.Commander":  at("commander.%s").but("dutiful"),
	"mission.Game":       at("game.%s", "saves.game.%s"),
	"mission.Goal":       at("objective.%s", "objective.%s_any"),
	"mission.RoadKind":   at("road.kind.%s").but("task"),
	"mission.Season":     {},
	"mission.Hour":       {},
	"mission.PlaceKind":  {},

	"pursuit.ActionKind":   at("road.action.%s", "road.action.%s_tip"),
	"pursuit.Arc":          at("road.gun.%s"),
	"pursuit.Cause":        at("road.modifier.%s").but("in_trouble two_orders"),
	"pursuit.Choice":       at("road.choice.%s", "road.choice.%s_tip").but("spend_luck"),
	"pursuit.EventKind":    at("road.event.%s").but("moved tested round_ended noticed").or("yes ram_yes squeeze engine"),
	"pursuit.Feature":      at("road.landmark.%s"),
	"pursuit.HazardKind":   at("road.hazard.%s"),
	"pursuit.Light":        at("road.light.%s"),
	"pursuit.Maneuver":     at("road.maneuver.%s.short", "road.maneuver.%s.name", "road.maneuver.%s.does"),
	"pursuit.Obstacle":     at("road.obstacle.%s", "road.blow.%s"),
	"pursuit.Preset":       at("road.preset.%s", "road.preset.%s_tip"),
	"pursuit.QuestionKind": at("road.question.%s").but("luck replan").or("ram"),
	"pursuit.Reason":       at("road.why.%s"),
	"pursuit.SetPieceKind": at("road.set_piece.%s", "road.set_piece.%s_tip"),
	"pursuit.Status":       at("road.status.%s"),
	"pursuit.System":       at("road.state.%s", "road.state.%s_tip", "road.event.system_damaged_%s"),
	"pursuit.TestKind":     at("road.test.%s"),
	"pursuit.WeaponKind":   at("road.weapon.%s.name", "road.weapon.%s.tip"),
	"pursuit.Weather":      at("road.weather.%s"),
	"pursuit.Class":        {},
	"pursuit.Height":       {},
	"pursuit.Lanes":        {},
	"pursuit.MapKind":      {},
	"pursuit.Surface":      {},

	"sky.Motive":     at("sky.advice.%s").but("spend_luck save_luck"),
	"road.Motive":    at("road.advice.%s"),
	"road.Oversight": {},
	// These repeat the opponents' own.
	"ai.Motive":    {},
	"ai.Oversight": {},

	"review.Kind":       at("review.kind.%s").but("mistake"),
	"review.Limit":      at("review.limit.%s"),
	"review.Topic":      at("review.mistake.%s", "review.worse.%s", "review.better.%s", "review.about.%s"),
	"review.UpshotKind": at("review.upshot.clause.%s", "review.upshot.tag.%s"),

	"input.Action":     at("action.%s"),
	"lang.Language":    {},
	"store.LuckOffers": at("settings.offer.%s", "luck.offer.%s"),
	"store.Mishap":     at("notice.%s.title", "notice.%s.body"),
	"store.Safety":     at("saves.safety.%s", "saves.alarm.%s").but("saves.alarm.safe saves.alarm.passing"),
	"store.Units":      at("settings.unit.%s"),
}

func spelt[T interface {
	~uint8
	fmt.Stringer
}](n int64) string {
	return T(n).String()
}

// numbered name the values of the worded enums that are numbers.
var numbered = map[string]func(int64) string{
	"dogfight.Band": spelt[dogfight.Band], "dogfight.Fate": spelt[dogfight.Fate],
	"dogfight.Heading": spelt[dogfight.Heading], "dogfight.Seat": spelt[dogfight.Seat],
	"dogfight.Side": spelt[dogfight.Side], "dogfight.Status": spelt[dogfight.Status],
}

// sourceOf parses the packages under some of the program's folders, without their tests.
func sourceOf(t *testing.T, positions *token.FileSet, folders ...string) map[string][]*ast.File {
	t.Helper()
	packages, program := map[string][]*ast.File{}, os.DirFS("../..")
	for _, folder := range folders {
		err := fs.WalkDir(program, folder, func(name string, _ fs.DirEntry, err error) error {
			if err != nil || path.Ext(name) != ".go" || strings.HasSuffix(name, "_test.go") {
				return err
			}
			file, err := parser.ParseFile(positions, path.Join("../..", name), nil, parser.SkipObjectResolution)
			packages[path.Dir(name)] = append(packages[path.Dir(name)], file)
			return err
		})
		if err != nil {
			t.Fatal(err)
		}
	}
	return packages
}

// ownPackages checks the program's packages from their source, as they are asked for, and leaves all others out.
type ownPackages struct {
	positions *token.FileSet
	source    map[string][]*ast.File
	checked   map[string]*types.Package
	found     *types.Info
}

func (o ownPackages) Import(name string) (*types.Package, error) {
	folder := strings.TrimPrefix(name, "sabreandbullet/")
	if o.source[folder] == nil {
		return nil, fs.ErrNotExist
	}
	if o.checked[folder] == nil {
		// Constants are worked out in spite of the errors that the missing imports bring.
		config := types.Config{Importer: o, IgnoreFuncBodies: true, Error: func(error) {}}
		o.checked[folder], _ = config.Check(name, o.positions, o.source[folder], o.found)
	}
	return o.checked[folder], nil
}

// enumsInTheSource lists the values of each exported type that is a string or names itself:
// its constants, and the words that stand for it in tables.
func enumsInTheSource(t *testing.T) map[string][]constant.Value {
	t.Helper()
	found := &types.Info{Defs: map[*ast.Ident]types.Object{}, Types: map[ast.Expr]types.TypeAndValue{}}
	own := ownPackages{positions: token.NewFileSet(), checked: map[string]*types.Package{}, found: found}
	own.source = sourceOf(t, own.positions, "rules", "game/input", "game/lang", "game/store")
	for folder := range own.source {
		if _, err := own.Import(folder); err != nil {
			t.Fatal(err)
		}
	}
	enums := map[string][]constant.Value{}
	for _, object := range found.Defs {
		if c, ok := object.(*types.Const); ok && c.Exported() {
			enum := enumOf(c.Type(), c.Val())
			enums[enum] = append(enums[enum], c.Val())
		}
	}
	for _, e := range found.Types {
		if e.Value != nil && e.Value.Kind() == constant.String {
			enum := enumOf(e.Type, e.Value)
			enums[enum] = append(enums[enum], e.Value)
		}
	}
	delete(enums, "")
	return enums
}

// enumOf names a value's type, if that is an enum.
func enumOf(t types.Type, value constant.Value) string {
	named, ok := types.Unalias(t).(*types.Named)
	if !ok || !named.Obj().Exported() {
		return ""
	}
	if value.Kind() != constant.String && types.NewMethodSet(named).Lookup(nil, "String") == nil {
		return ""
	}
	return named.Obj().Pkg().Name() + "." + named.Obj().Name()
}

// lacks lists the keys at which a catalogue has no words for a value.
func (w wording) lacks(c *Catalog, value string) (keys []string) {
	for _, pattern := range w.keys {
		key := fmt.Sprintf(pattern, value)
		hasCase := func(end string) bool { return c.Has(key + "_" + end) }
		if !c.Has(key) && !w.omits(key) && !slices.ContainsFunc(strings.Fields(w.cases), hasCase) {
			keys = append(keys, key)
		}
	}
	return keys
}

func TestEveryValueOfEveryWordedEnumHasItsWords(t *testing.T) {
	enums, catalogs := enumsInTheSource(t), []*Catalog{}
	for _, l := range All() {
		catalogs = append(catalogs, load(t, l))
	}
	for _, enum := range slices.Sorted(maps.Keys(wordings)) {
		if enums[enum] == nil {
			t.Errorf("the source has no enum %s", enum)
		}
	}
	for _, enum := range slices.Sorted(maps.Keys(enums)) {
		w, listed := wordings[enum]
		if !listed {
			t.Errorf("%s is not in wordings: give the keys of its words, or none if it is never shown", enum)
		}
		for _, value := range w.spoken(enum, enums[enum]) {
			for _, c := range catalogs {
				if keys := w.lacks(c, value); keys != nil {
					t.Errorf("%s: %s lacks %v", enum, c.Language(), keys)
				}
			}
		}
	}
}

// spoken are those of an enum's values that need words.
func (w wording) spoken(enum string, values []constant.Value) (names []string) {
	if w.keys == nil {
		return nil
	}
	for _, value := range values {
		if value.Kind() == constant.String {
			names = append(names, constant.StringVal(value))
		} else {
			n, _ := constant.Int64Val(value)
			names = append(names, numbered[enum](n))
		}
	}
	slices.Sort(names)
	return slices.DeleteFunc(slices.Compact(names), func(name string) bool { return name == "" || w.omits(name) })
}

func (w wording) omits(name string) bool { return slices.Contains(strings.Fields(w.silent), name) }
