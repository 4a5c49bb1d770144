package hud

import (
	"sabreandbullet/rules/battle"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/scenes/internal/view"
	"sabreandbullet/sprites"
)

// Objective is one objective as a panel lists it.
type Objective struct {
	battle.Standing
	Text string
	news bool
}

// ObjectivesOf lists the objectives that the player is told of, the main ones first.
func ObjectivesOf(f *ui.Frame, story *view.Story) []Objective {
	var aims []Objective
	for _, optional := range []bool{false, true} {
		for i, o := range story.Standings {
			if o.Optional == optional && story.Shows(i) {
				aims = append(aims, Objective{o, story.Wording(f, i), story.IsNews(i)})
			}
		}
	}
	return aims
}

func (a *Objective) style() ui.Style {
	switch {
	case a.Status == battle.Waiting, a.Status == battle.Failed:
		return ui.Plain(13, ui.Sepia)
	case a.Optional:
		return ui.Plain(13, ui.Ink)
	}
	return ui.Bold(13, ui.Ink)
}

func (a *Objective) drawSign(f *ui.Frame, at ui.Point) {
	icon, fill := "flag", ui.LiveryOf(sprites.Side(a.Side)).Main
	switch {
	case a.Status == battle.Met:
		icon, fill = "check", ui.WoodInk
	case a.Status == battle.Failed:
		icon, fill = "close", ui.Ink
	case a.Status == battle.Waiting:
		fill = ui.PaperEdge
	case a.Optional:
		icon, fill = "star", ui.AmberDark
	}
	f.Landmark("objective."+string(a.Status), a.Text, at)
	f.Disc(at, 9, fill)
	f.Icon(icon, at, 11, ui.White)
}

// count says how much is done, of an objective that asks for several things and was not met by a walkover.
func (a *Objective) count() string {
	if a.Count <= 1 || a.Kind.Passive() || a.Status == battle.Met && len(a.Done) < a.Count {
		return ""
	}
	return ui.Number(len(a.Done)) + "/" + ui.Number(a.Count)
}

// node is the objective beside its sign, with a tip that says how it stands.
func (a *Objective) node(f *ui.Frame) *ui.Node {
	tip := ui.Tip{Title: f.T("objective.main"), Body: f.T("objective.status." + string(a.Status))}
	if a.Optional {
		tip.Title = f.T("objective.optional")
	}
	if help := "objective." + string(a.Kind) + "_tip"; f.Has(help) {
		tip.Body += "\n" + f.T(help)
	}
	l := f.Layout()
	sign := l.Paint(func(f *ui.Frame, r ui.Rect) {
		f.Use(ui.Control{ID: "aim." + a.Text, Rect: r, Passive: true, Tip: tip})
		a.drawSign(f, r.At(10, 9))
	})
	count := l.Line(a.count(), ui.Bold(13, ui.Sepia).Ended()).AlignY(ui.Start)
	return l.Stack(sign, l.Row(l.Text(a.Text, a.style()).Grow(1), count).Gap(6).PadEach(26, 0, 0, 5))
}
