package career

import (
	"slices"

	"sabreandbullet/game/input"
	"sabreandbullet/game/lang"
	"sabreandbullet/rules/campaign"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/scenes/internal/view"
)

// showUndo is the button that takes back the latest purchase, and turns to where that shows.
func (s *Scene) showUndo(f *ui.Frame, r ui.Rect) {
	b := ui.Button{Control: ui.Control{ID: "undo", Rect: r, Label: f.T("tool.undo"), Key: input.Undo}, Icon: "undo"}
	b.Tip = ui.Tip{Title: f.T("tool.undo"), Body: f.T("career.undo_tip")}
	last := s.career.LastPurchase()
	if last == nil {
		b.Why = f.T("career.nothing_bought")
		f.Button(b)
		return
	}
	b.Tip.Title = s.purchaseName(f, last)
	if !f.Button(b) {
		return
	}
	s.tab = hangarTab
	if i := slices.IndexFunc(s.career.Members, func(m campaign.Member) bool { return m.ID == last.Member }); i >= 0 {
		s.tab, s.member = squadronTab, i
	}
	s.do(s.career.UndoPurchase())
}

func (s *Scene) purchaseName(f *ui.Frame, p *campaign.Purchase) string {
	var item string
	switch p.Kind {
	case campaign.Raised:
		item = f.T("trait." + p.Item)
	case campaign.Learnt, campaign.Promoted:
		item = f.T("talent." + p.Item + ".name")
	case campaign.Refitted:
		item = f.T("refit." + p.Item + ".name")
	default:
		item = s.machineName(f, p.Item)
	}
	name := view.Person{ID: p.Member}.Short(f)
	return f.T("career.purchase."+string(p.Kind), lang.With("item", item), lang.With("name", name))
}
