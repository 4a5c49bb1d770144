package hud

import (
	"sabreandbullet/game/input"
	"sabreandbullet/game/lang"
	"sabreandbullet/game/store"
	"sabreandbullet/scenes/internal/ui"
)

// LuckOffers are the choices of when Luck is offered.
var LuckOffers = []store.LuckOffers{store.OfferAlways, store.OfferDeadly, store.OfferNever}

// LuckSwitch shows on a crew's card when Luck is offered, and lets the player change it.
func LuckSwitch(f *ui.Frame, r ui.Rect, setting *store.LuckOffers) {
	control := luckControl(f, *setting)
	control.Rect = r
	feel := f.Use(control)
	if feel.Hot {
		f.Box(r, 4, ui.White)
	}
	f.FocusRing(r, feel)
	f.Fit(control.Label, r.Inset(2, 0), ui.Bold(12, ui.BlueDark).Ended())
	if feel.Fired {
		*setting = ui.Cycle(LuckOffers, *setting, 1)
	}
}

// LuckChoices are the two answers to an offer of Luck, the spending one first.
func LuckChoices(f *ui.Frame, spend string, points int) []ui.Button {
	return []ui.Button{
		{Control: ui.Control{ID: "answer.spend", Label: spend, Default: true, Key: input.Slot(1)}, Icon: "star", Primary: true, Note: f.T("luck.left", lang.Int("n", points-1))},
		{Control: ui.Control{ID: "answer.keep", Label: f.T("luck.keep"), Key: input.Back}},
	}
}

// LuckKey is a [LuckSwitch] for a dock.
func LuckKey(f *ui.Frame, setting *store.LuckOffers) Order {
	control := luckControl(f, *setting)
	control.Label = f.T("dock.luck." + string(*setting))
	return Order{
		Button: ui.Button{Control: control, Icon: "star"},
		Do:     func(ui.Rect) { *setting = ui.Cycle(LuckOffers, *setting, 1) },
	}
}

func luckControl(f *ui.Frame, setting store.LuckOffers) ui.Control {
	tip := ui.Tip{Title: f.T("settings.luck"), Body: f.T("luck.offer_tip")}
	return ui.Control{ID: "luck_offers", Label: f.T("luck.offer." + string(setting)), Tip: tip}
}
