package menu

import "sabreandbullet/scenes/internal/ui"

// chooseRules switches between every optional rule of a game and none. tip says what they are.
func chooseRules[Options comparable](f *ui.Frame, r ui.Rect, tip string, options *Options, all Options) {
	var none Options
	title := f.T("setup.rules")
	f.Use(ui.Control{ID: "setup.rules", Rect: r, Passive: true, Tip: ui.Tip{Title: title, Body: tip}})
	ui.SegmentsIn(f, "rules", option(f, r, "setup.rules"), options, []Options{all, none}, func(o Options) string {
		if o == none {
			return f.T("setup.tabletop")
		}
		return f.T("setup.all_rules")
	})
}
