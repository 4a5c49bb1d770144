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

const (
	aimIndent = 26
	aimCount  = 36
)

func (a *Objective) style() ui.Style {
	switch {
	case a.Status == battle.Waiting, a.Status == battle.Failed:
		return ui.Plain(13, ui.Sepia)
	case a.Optional:
		return ui.Plain(13, ui.Ink)
	}
	return ui.Bold(13, ui.Ink)
}

func (a *Objective) height(f *ui.Frame, width float64) float64 {
	return f.Height(a.Text, width-aimIndent-aimCount, a.style()) + 5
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

// count says how much is done, of an objective that asks for several things.
func (a *Objective) count() string {
	if a.Count <= 1 || a.Kind.Passive() {
		return ""
	}
	return ui.Number(len(a.Done)) + "/" + ui.Number(a.Count)
}

func (a *Objective) show(f *ui.Frame, r ui.Rect) {
	tip := ui.Tip{Title: f.T("objective.main"), Body: f.T("objective.status." + string(a.Status))}
	if a.Optional {
		tip.Title = f.T("objective.optional")
	}
	if help := "objective." + string(a.Kind) + "_tip"; f.Has(help) {
		tip.Body += "\n" + f.T(help)
	}
	f.Use(ui.Control{ID: "aim." + a.Text, Rect: r, Passive: true, Tip: tip})
	a.drawSign(f, r.CutLeft(aimIndent).At(10, 9))
	f.Text(a.count(), r.CutRight(aimCount).At(aimCount, 9), ui.Bold(13, ui.Sepia).Ended())
	f.Paragraph(a.Text, r, a.style())
}

// showMessage draws a message that a press takes down, and returns its height.
func showMessage(f *ui.Frame, r ui.Rect, story *view.Story) float64 {
	const margin, faceHeight, nameHeight = 10, 66, 20
	trigger, style := story.Message, ui.Plain(14, ui.Paper)
	text, indent, head := view.Localized(f, trigger.Message), 0.0, 0.0
	if trigger.Speaker != "" {
		indent, head = faceHeight*ui.PortraitAspect+margin, nameHeight
	}
	r.H = 2*margin + max(head+f.Height(text, r.W-2*margin-indent-14, style), head/nameHeight*faceHeight)
	feel := f.Use(ui.Control{ID: "message", Rect: r, Label: text})
	f.Slip(r, ui.Ink)
	f.Icon("close", r.At(r.W-13, 13), 10, ui.Muted)
	f.FocusRing(r, feel)
	room := r.Inset(margin, margin)
	room.CutRight(14)
	if trigger.Speaker != "" {
		side := sprites.Side(story.SideOf(trigger))
		f.Portrait(trigger.Speaker, side, ui.R(room.X, room.Y, faceHeight*ui.PortraitAspect, faceHeight))
		room.CutLeft(indent)
		f.Fit(view.Person{ID: trigger.Speaker}.Name(f), room.CutTop(nameHeight).Move(0, -2), ui.Bold(13, ui.LiveryOf(side).Light))
	}
	f.Paragraph(text, room, style)
	if feel.Fired {
		story.Message = nil
	}
	return r.H
}

// aimsHeight is the room that showAims needs.
func aimsHeight(f *ui.Frame, aims []Objective, width float64) float64 {
	var columns [2]float64
	for i := range aims {
		columns[aims[i].Side] += aims[i].height(f, ui.R(0, 0, width, 0).Column(0, 2, 36).W)
	}
	return max(columns[0], columns[1])
}

// showAims lists objectives in a column for each side.
func showAims(f *ui.Frame, aims []Objective, r ui.Rect) {
	columns := [2]ui.Rect{r.Column(0, 2, 36), r.Column(1, 2, 36)}
	for i := range aims {
		column := &columns[aims[i].Side]
		aims[i].show(f, column.CutTop(aims[i].height(f, column.W)))
	}
}
