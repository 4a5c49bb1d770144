package desk

import (
	"sabreandbullet/game/input"
	"sabreandbullet/game/lang"
	"sabreandbullet/scenes/internal/hud"
	"sabreandbullet/scenes/internal/sheet"
	"sabreandbullet/scenes/internal/ui"
)

// withHelp gives the ace's help, but first says what it costs if that would be the battle's other two stars.
func (d *Desk) withHelp(give func()) {
	if d.Match.Aided() || d.Stage.Rating().Key == "" {
		give()
		return
	}
	d.help = give
}

func (d *Desk) confirmHelp(f *ui.Frame) {
	if d.help == nil {
		return
	}
	answer := sheet.Ask(f, sheet.Dialog{Title: f.T("stars.ask.title"), Body: f.T("stars.ask.body"), Choices: []ui.Button{
		{Control: ui.Control{ID: "help.yes", Label: f.T("stars.ask.yes")}, Icon: "bulb"},
		{Control: ui.Control{ID: "help.no", Label: f.T("stars.ask.no"), Key: input.Back, Default: true}, Primary: true},
	}})
	give := d.help
	if answer != sheet.NoChoice {
		d.help = nil
	}
	if answer == 0 {
		give()
	}
}

// stars is what a battle that has been won has earned, and how that compares; nil for any other.
func (d *Desk) stars(f *ui.Frame) *ui.Node {
	rating := d.Stage.Rating()
	if rating.Result.Count() == 0 {
		return nil
	}
	l, words := f.Layout(), f.T("stars.record")
	if best := rating.Before; !rating.Result.Beats(best) {
		words = f.T("stars.before", lang.Int("stars", best.Count()), lang.Int("n", best.Rounds))
	}
	compared := sheet.Marked(f, "best", words, l.Text(words, ui.Bold(13, ui.AmberDark)))
	return l.Column(hud.Stars(f, d.Match.Mission(), rating.Result), compared).Gap(2)
}
