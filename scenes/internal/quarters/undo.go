package quarters

import (
	"sabreandbullet/game/input"
	"sabreandbullet/game/lang"
	"sabreandbullet/rules/campaign"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/scenes/internal/view"
)

// Undo is the button that takes back the latest purchase. turn is told whether that shows among the people.
func (q *Quarters) Undo(f *ui.Frame, turn func(toPeople bool)) *ui.Node {
	b := ui.Button{Control: ui.Control{ID: "undo", Label: f.T("tool.undo"), Key: input.Undo}, Icon: "undo"}
	b.Tip, b.IconOnly = ui.Tip{Title: f.T("tool.undo"), Body: f.T("career.undo_tip")}, f.Compact
	last := q.Career.LastPurchase()
	if last == nil {
		b.Why = f.T("career.nothing_bought")
	} else {
		b.Tip.Title = q.purchaseName(f, last)
	}
	return f.Layout().Button(b).OnPress(func() {
		turn(q.PickMember(last.Member))
		q.Do(q.Career.UndoPurchase())
	})
}

func (q *Quarters) purchaseName(f *ui.Frame, p *campaign.Purchase) string {
	var item string
	switch p.Kind {
	case campaign.Raised:
		item = f.T("trait." + p.Item)
	case campaign.Learnt, campaign.Promoted:
		item = f.T("talent." + p.Item + ".name")
	case campaign.Refitted:
		item = f.T("refit." + p.Item + ".name")
	default:
		item = q.MachineName(f, p.Item)
	}
	name := view.Person{ID: p.Member}.Short(f)
	return f.T("career.purchase."+string(p.Kind), lang.With("item", item), lang.With("name", name))
}
