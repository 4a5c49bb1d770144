package vignette

import "sabreandbullet/scenes/internal/ui"

var (
	straight = road(0, 80, 0, -80)
	bend     = road(-26, 84, -26, -24, 84, -24)
)

// pictures has one for each talent and gift, bottom stroke first.
var pictures = map[string][]stroke{
	// Figures.
	"iron_neck":  {path(-34, 56, -34, -34, 18, -30), earlier(-34, 34, 0), us(30, -28, 100), sign("heart", 22, 26)},
	"wingover":   {path(-38, 58, -44, -44, 20, -48, 30, 0), earlier(-39, 34, 0), us(31, 14, 175)},
	"stoop":      {path(24, -60, 24, 50, -24, 50, -24, 0), earlier(24, -34, 180), us(-24, -14, 0), sign("dive", 42, 42)},
	"corkscrew":  {path(0, 62, 34, 44, -34, 24, 34, 4, 0, -16), us(0, -32, 0)},
	"looper":     {path(-62, 36, 34, 40, 26, -48, -38, -48, -36, 26, 20, 28), us(36, 28, 90)},
	"knife_edge": {path(-44, 62, -44, 20, 30, 30, -30, -24, 22, -32), us(34, -34, 80), sign("check", 38, 38)},
	"aerobat":    {path(-62, 46, -4, 44, -10, -2, -46, 6, -24, 36, 40, 8, 26, -40, -6, -34), us(-20, -34, 265)},
	"high_reversal": {
		path(-26, 60, -26, -50, 24, -50, 24, -10), earlier(-26, 30, 0), shot(24, 4, 24, 30), us(24, -10, 180),
		foe(24, 42, 0),
	},

	// Gunnery.
	"hawk_eye": {shot(-26, 26, 32, -32), us(-36, 36, 45), foe(38, -38, 45), sign("eye", 30, 30)},
	"marksman": {sector(ui.Blue, 0, 26, 0, 40, 74), us(0, 38, 0), foe(0, -28, 0), sign("crosshair", 38, -34)},
	"snap_shot": {
		dashes(ui.Red, -60, -32, 0, -32), shot(10, 24, 10, -22), us(10, 38, 0), foe(10, -32, 90), hit(8, -26),
	},
	"cold_blood":   {foe(0, -28, 0), us(0, 16, 0), hit(0, -14), sign("point-blank", 38, 38)},
	"quick_draw":   {shot(0, 22, 0, -22), us(0, 38, 0), foe(0, -38, 180), hit(0, -24), sign("fast", 38, 0)},
	"off_the_wing": {path(-42, 62, -42, 6, -18, 2), shot(-4, -6, 30, -26), us(-16, 2, 60), foe(38, -32, 20), hit(30, -26)},
	"vigilant": {
		path(-30, 62, -30, 30), sector(ui.Amber, -26, 6, 45, 50, 80), wreck(-38, -38, 300), us(-30, 14, 30),
		foe(26, -26, 150),
	},
	"long_reach": {
		sector(ui.Amber, -30, 30, 45, 36, 108), sector(ui.Blue, -30, 30, 45, 36, 66), us(-38, 38, 45), foe(34, -34, 45),
	},
	"watchdog":  {sector(ui.Amber, 0, 26, 0, 135, 66), us(0, 36, 0), foe(-36, -8, 120), foe(32, -22, 220)},
	"cats_eyes": {cloud, shot(0, 28, 0, -30), us(0, 42, 0), foe(0, -42, 0), sign("eye", 40, 40)},
	"skid": {
		sector(ui.Blue, -14, 16, 0, 135, 58), shot(-6, 8, 24, -16), us(-14, 26, 0), foe(34, -24, 0), hit(26, -18),
	},

	// Nerve and luck.
	"sure_hands": {
		dashes(ui.Red, -30, -60, 6, -44, -14, -18, -44, -30, -22, -44), path(-22, -20, -26, 26, 14, 28), us(28, 28, 90),
		sign("spin", 34, -30),
	},
	"falling_leaf":   {path(0, -62, -46, -42, 42, -24, -40, 0, 0, 26), earlier(14, -26, 100), us(10, 36, 135)},
	"battering_ram":  {path(-52, 52, -20, 20), foe(22, -22, 120), us(-12, 12, 45), prop("burst", 6, -6, 36)},
	"propeller_chop": {wreck(22, -28, 150), us(-12, 14, 40), prop("propeller", 2, -2, 44), sign("shield", 36, 36)},
	"thick_hide":     {shot(-58, -50, -12, -10), closeUp(0, 0, 0), sign("heart", 38, 38)},
	"bulldog":        {closeUp(0, 0, 0), hit(-20, -12), hit(18, -8), sign("shield", 38, 38)},
	"mechanic":       {tracks(0, 62, 0, 30), closeUp(0, -4, 0), sign("engine", 38, 38)},
	"lucky_star":     {closeUp(-8, 8, 20), sign("star", 36, -36)},
	"gambler":        {path(-44, 62, -40, 10, -6, -4), us(4, -12, 55), sign("dice", 34, 34), sign("star", -34, -36)},
	"blood_up":       {prop("smoke", 34, -40, 40), wreck(20, -24, 140), us(-26, 26, 45), sign("star", 34, 34)},
	"charmed_life": {
		aura(16, 34), shot(-44, -56, -16, -16), shot(44, -56, 16, -16), us(0, 16, 0), sign("heart", 40, 40),
	},
	"hedgehopper": {
		prop("flak", -34, -4, 44), prop("flak", 34, 22, 44), prop("flak", 32, -34, 36), path(-16, 62, 12, 24, -2, -10),
		us(-4, -24, 350),
	},

	// Between wingmen.
	"warning_burst": {
		dashes(ui.Red, 20, 62, 18, -4, 40, -14), shot(-24, 26, 14, -22), friend(10, -44, 0), foe(42, -8, 80),
		us(-34, 38, 40),
	},
	"top_cover": {aura(0, 52), friend(-26, 20, 0), friend(26, 20, 0), us(0, -18, 0), sign("shield", 42, -42)},
	"pincer": {
		shot(-28, 24, -4, -20), shot(28, 24, 4, -20), us(-34, 36, 28), friend(34, 36, 332), foe(0, -32, 0), hit(0, -22),
	},
	"bait": {
		dashes(ui.Red, 24, 8, 24, -24), shot(-22, 30, 14, 22), us(24, -38, 0), foe(24, 20, 0), friend(-36, 32, 78),
	},
	"follow_me": {
		aura(0, 52), tracks(0, 50, 0, -6), friend(-30, 18, 0), friend(30, 18, 0), us(0, -24, 0), sign("flag", 42, -42),
	},

	// On the road.
	"foot_down":       {bend, path(-26, 62, -26, -22, 10, -24), car(24, -24, 88), sign("engine", 30, 32)},
	"slipstream":      {straight, tracks(0, -10, 0, 12), foeCar(0, -34, 0), car(0, 32, 0), sign("engine", 42, 0)},
	"starting_handle": {straight, prop("dust", -22, 38, 44), ghostCar(-22, 30, 300), car(2, -22, 8), sign("undo", 42, 36)},
	"opposite_lock":   {bend, tracks(-26, 62, -30, 0, -8, -22), car(6, -24, 125), sign("steering", 30, 32)},
	"wire_and_string": {straight, prop("smoke", -16, -40, 40), largeCar(0, 4, 0), sign("gear", 40, 38)},
	"tyre_shot":       {straight, shot(-6, 14, 4, -14), foeCar(8, -32, 25), car(-8, 36, 0), hit(-2, -16)},
	"elbows": {
		straight, tracks(16, 62, 16, 30, 30, 14), foeCar(32, 4, 35), car(-4, -12, 0), sign("shield", -42, 38),
	},
	"night_eyes": {straight, night, sector(ui.Amber, 0, 16, 0, 56, 74), car(0, 34, 0), sign("eye", 42, 40)},
	"mudlark": {
		ribbon(ui.PaperEdge, 46, -10, 80, 10, -80), tracks(-8, 62, 4, 30, 0, 0), prop("dust", -18, 16, 34),
		prop("dust", 20, 18, 34), car(2, -16, 5),
	},
	"apex": {bend, dashes(ui.Blue, -42, 62, -36, -16, 62, -42), car(-12, -10, 45), sign("precise", 30, 32)},
	"daredevil": {
		straight, prop("fallen-tree", -18, 4, 50), path(0, 62, 22, 20, 16, -16), car(12, -30, 350), sign("dice", -42, -38),
	},
	"bruiser": {straight, foeCar(18, -14, 30), car(-10, 10, 20), prop("burst", 6, -6, 32)},
	"deadeye": {straight, shot(0, 14, 0, -18), foeCar(0, -38, 0), car(0, 36, 0), sign("crosshair", 40, -36)},
	"cabman": {
		road(-24, 80, -24, -80), prop("roadblock", -24, -26, 48), ribbon(ui.PaperShade, 16, -10, 44, 34, 24, 32, -70),
		path(-24, 62, -20, 44, 30, 26, 32, 0), car(32, -14, 0),
	},
	"poacher": {straight, aura(16, 42), shot(0, 16, 34, -32), car(0, 16, 0), foeCar(40, -36, 0), hit(32, -28)},
}
