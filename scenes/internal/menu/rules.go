package menu

import "sabreandbullet/scenes/internal/ui"

// chooseRules switches between every optional rule of a game and none, and then calls changed unless that is nil.
// tip says what the rules are.
func chooseRules[Options comparable](f *ui.Frame, tip string, options *Options, all Options, changed func()) *ui.Node {
	var none Options
	choice := ui.Segments(f, "rules", options, []Options{all, none}, func(o Options) string {
		if o == none {
			return f.T("setup.tabletop")
		}
		return f.T("setup.all_rules")
	})
	return explained(f, "setup.rules", tip, 210, choice.OnPress(changed))
}
