package skyhud

import (
	"sabreandbullet/rules/dice"
	"sabreandbullet/rules/dogfight"
	"sabreandbullet/scenes/internal/hud"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/scenes/internal/view/skymap"
	"sabreandbullet/sprites"
)

// targetTip is all that is known of something that no pilot flies.
func targetTip(f *ui.Frame, c *skymap.Craft) ui.Tip {
	m := &c.Machine
	tip := ui.Tip{Title: c.Person.Name(f), Body: f.T("aircraft." + m.Type + ".role"), Rows: []ui.TipRow{
		{Name: f.T("machine.toughness"), Value: ui.Number(m.Toughness)},
		{Name: f.T("machine.hull"), Value: ui.Number(m.FatalWounds())},
	}}
	if m.Size != 0 {
		tip.Rows = append(tip.Rows, ui.TipRow{Name: f.T("modifier.size"), Value: ui.Signed(m.Size)})
	}
	if damage := max(m.RearGun.Damage, m.Flak.Damage, m.Cables.Damage); damage > 0 {
		tip.Rows = append(tip.Rows, ui.TipRow{Name: f.T("roll.damage"), Value: ui.Number(damage) + DieName(f, dice.D6)})
	}
	if reach := max(m.RearGun.Reach(dogfight.Medium), m.Flak.Range, m.Cables.Radius); reach > 0 {
		tip.Rows = append(tip.Rows, ui.TipRow{Name: f.T("modifier.range"), Value: ui.Number(reach)})
	}
	return tip
}

// targetCard stands in the place of a pilot's card.
func targetCard(f *ui.Frame, l hud.Layout, c *skymap.Craft) {
	f.Panel(l.Card)
	room, tip := l.Card.Inset(14, 12), targetTip(f, c)
	f.Use(ui.Control{ID: "crew", Rect: room, Label: tip.Title, Tip: tip, Passive: true})
	head := room.CutTop(58)
	roundel := head.CutLeft(58).Centre()
	f.Disc(roundel, 29, ui.PaperShade)
	f.Aircraft(c.Machine.Type, c.Paint(), sprites.Painted, ui.Pose{At: roundel, Size: 60})
	head.CutLeft(10)
	f.Fit(tip.Title, head.CutTop(34), ui.Heading(21, ui.Ink))
	f.Fit(tip.Rows[0].Name+" "+tip.Rows[0].Value, head.CutTop(17), ui.Plain(12.5, ui.Sepia))
	damage := room.CutBottom(24)
	f.Fit(f.T("state.damage"), damage.CutLeft(70), ui.Caption(ui.Sepia))
	hud.Pips(f, damage, "shield", 18, c.Wounds, c.Machine.FatalWounds(), ui.Red)
	f.Paragraph(tip.Body, room.Inset(0, 6), ui.Plain(13, ui.Ink))
}
