// Package layering is a test: it fails on any import that runs against the architecture.
package layering

// layers names every part of the program and the parts that it may import; it may also import
// whatever those may. A part includes the packages under its own internal folder, unless they are named here.
var layers = policy{
	"assets":         nil,
	"rules/reason":   nil,
	"rules/datafile": nil,
	"rules/document": nil,

	"rules/internal/lots": {"rules/dice"},

	"rules/dice":      nil,
	"rules/contact":   nil,
	"rules/dogfight":  {"rules/dice", "rules/contact"},
	"rules/pursuit":   {"rules/dice", "rules/contact"},
	"rules/mission":   {"rules/dogfight", "rules/pursuit"},
	"rules/battle":    {"rules/mission"},
	"rules/journey":   {"rules/battle", "rules/document"},
	"rules/ai":        {"rules/journey"},
	"rules/replay":    {"rules/battle", "rules/document"},
	"rules/match":     {"rules/ai", "rules/replay"},
	"rules/generator": {"rules/mission", "rules/internal/lots"},
	"rules/campaign":  {"rules/journey", "rules/chronicle", "rules/generator"},

	"rules/rivalry":   {"rules/campaign"},
	"rules/review":    {"rules/ai", "rules/replay"},
	"rules/draft":     {"rules/match"},
	"rules/chronicle": {"rules/battle"},
	"rules/attempt":   {"rules/generator", "rules/replay", "rules/stars"},
	"rules/stars":     {"rules/battle", "rules/document"},

	"rules/review/internal/fit": {"assets", "rules/review", "rules/match", "rules/campaign"},

	"sprites/ink":       nil,
	"sprites/picture":   {"sprites"},
	"sprites/typeface":  nil,
	"sprites/lettering": {"assets", "sprites/typeface"},
	"sprites":           {"sprites/ink", "sprites/lettering"},
	"audio":             nil,

	"game/background":   nil,
	"game/input":        nil,
	"game/lang":         {"assets"},
	"game/pack/archive": {"rules/document"},
	"game/pack":         {"game/pack/archive", "game/lang", "rules/campaign", "sprites/picture"},
	"game/store": {
		"game/input", "game/lang", "game/pack/archive", "rules/replay", "rules/rivalry", "rules/attempt", "rules/draft",
	},

	"scenes/internal/ui": {"sprites", "audio", "game/input", "game/lang"},
	"scenes/internal/stage": {
		"scenes/internal/ui", "game/pack", "scenes/internal/estimate", "game/store", "rules/match",
	},
	"scenes/internal/estimate":      {"rules/review"},
	"scenes/internal/ui/uitest":     {"scenes/internal/ui"},
	"scenes/internal/view":          {"scenes/internal/stage"},
	"scenes/internal/view/skymap":   {"scenes/internal/view"},
	"scenes/internal/view/setpiece": {"scenes/internal/view"},
	"scenes/internal/view/roadmap":  {"scenes/internal/view/setpiece"},
	"scenes/internal/view/tourmap":  {"scenes/internal/view"},
	"scenes/internal/view/region":   {"scenes/internal/view"},

	"scenes/internal/sheet":       {"scenes/internal/view"},
	"scenes/internal/hud":         {"scenes/internal/sheet"},
	"scenes/internal/hud/skyhud":  {"scenes/internal/hud", "scenes/internal/view/skymap"},
	"scenes/internal/hud/roadhud": {"scenes/internal/hud", "scenes/internal/view/roadmap"},
	"scenes/internal/games":       {"scenes/internal/hud/skyhud", "scenes/internal/hud/roadhud"},
	"scenes/internal/sketch":      {"scenes/internal/games"},
	"scenes/internal/plate": {
		"scenes/internal/view/skymap", "scenes/internal/view/roadmap", "scenes/internal/view/region",
	},
	"scenes/internal/manual":   {"scenes/internal/sheet", "scenes/internal/plate"},
	"scenes/internal/settings": {"scenes/internal/hud"},
	"scenes/internal/pause":    {"scenes/internal/manual", "scenes/internal/settings"},
	"scenes/internal/remarks":  {"scenes/internal/view"},
	"scenes/internal/desk":     {"scenes/internal/pause", "scenes/internal/remarks"},
	"scenes/internal/vignette": {"scenes/internal/ui"},
	"scenes/internal/quarters": {"scenes/internal/games", "scenes/internal/vignette"},
	"scenes/internal/sortie": {
		"scenes/internal/quarters", "scenes/internal/sketch", "scenes/internal/view/region", "scenes/internal/view/tourmap",
	},
	"scenes/internal/packlist": {"scenes/internal/sheet"},
	"scenes/internal/tourbook": {"scenes/internal/sheet", "scenes/internal/view/tourmap"},
	"scenes/internal/trip":     {"scenes/internal/pause", "scenes/internal/hud/roadhud"},

	"scenes/internal/sky":    {"scenes/internal/desk", "scenes/internal/hud/skyhud"},
	"scenes/internal/road":   {"scenes/internal/desk", "scenes/internal/hud/roadhud"},
	"scenes/internal/replay": {"scenes/internal/pause", "scenes/internal/games"},
	"scenes/internal/editor": {"scenes/internal/games"},
	"scenes/internal/review": {"scenes/internal/pause", "scenes/internal/hud/roadhud", "scenes/internal/view/skymap"},
	"scenes/internal/rally":  {"scenes/internal/trip"},
	"scenes/internal/rivals": {"scenes/internal/quarters", "scenes/internal/sketch", "scenes/internal/view/region"},
	"scenes/internal/career": {"scenes/internal/trip", "scenes/internal/sortie"},
	"scenes/internal/menu": {
		"scenes/internal/trip", "scenes/internal/sketch", "scenes/internal/tourbook", "scenes/internal/packlist",
	},

	"scenes": {
		"scenes/internal/menu", "scenes/internal/sky", "scenes/internal/road", "scenes/internal/replay",
		"scenes/internal/review", "scenes/internal/rally", "scenes/internal/career", "scenes/internal/rivals",
		"scenes/internal/editor",
	},
	"game": {"scenes"},

	"internal/looptest": nil,

	"cmd/sabre":                 {"game"},
	"cmd/referee":               {"cmd/internal/referee"},
	"cmd/internal/referee":      {"game/pack", "rules/match", "rules/rivalry", "rules/review"},
	"cmd/bench":                 {"cmd/internal/bench"},
	"cmd/internal/bench":        {"game", "cmd/internal/bench/loop"},
	"cmd/internal/bench/bare":   {"cmd/internal/bench/loop"},
	"cmd/internal/bench/loop":   nil,
	"cmd/dist":                  {"cmd/internal/dist"},
	"cmd/internal/dist":         {"sprites", "cmd/internal/dist/tighten"},
	"cmd/internal/dist/tighten": nil,
	"cmd/internal/layering":     nil,
}

const (
	module     = "sabreandbullet/"
	ebitengine = "github.com/hajimehoshi/ebiten/v2"
	resolv     = "github.com/solarlune/resolv"

	resolvUser = "rules/contact"
)

// openToAll are the parts that any other may import.
var openToAll = []string{"rules/datafile", "rules/reason", "game/background"}

// windowless code, with its tests, must not reach Ebitengine by any chain of imports.
var windowless = []string{"rules", "cmd/referee", "cmd/internal/referee"}
