package hud

import (
	"sabreandbullet/game/lang"
	"sabreandbullet/scenes/internal/sheet"
	"sabreandbullet/scenes/internal/ui"
)

// Offer is an open stack of buttons whose choices act for themselves.
type Offer struct {
	Over    ui.Rect
	Width   float64
	Columns int

	buttons []ui.Button
	actions []func()
}

// Add appends a choice. One without an ID is numbered.
func (o *Offer) Add(b ui.Button, action func()) {
	if b.ID == "" {
		b.ID = "choice." + ui.Number(len(o.buttons))
	}
	o.buttons, o.actions = append(o.buttons, b), append(o.actions, action)
}

// leastWidth is what the widest of the choices needs, with its share of the margins.
func (o *Offer) leastWidth(f *ui.Frame) (width float64) {
	for _, b := range o.buttons {
		width = max(width, f.Layout().Button(b).Size(f.Bounds).X*0.78+12)
	}
	return width
}

// AboveBar is where a tile's offer stands, so that it covers no other tile.
func (l Layout) AboveBar(tile ui.Rect) ui.Rect {
	tile.Y = min(tile.Y, l.Bar.Y)
	return tile
}

// ShowOffer shows the offer that a screen has open, if any, and closes it before acting on a choice.
func ShowOffer(f *ui.Frame, open **Offer) {
	o := *open
	if o == nil {
		return
	}
	if l := LayoutFor(f.Bounds); l.Folded {
		// It takes the place of the open dock, and leaves the map.
		room := l.SheetRoom()
		o.Over, o.Width = ui.R(room.X, f.Bounds.Bottom()+room.H, room.W, 0), room.W
		o.Columns = min(o.Columns, max(int(room.W/o.leastWidth(f)), 1))
	}
	choice, dismissed := sheet.Flyout(f, o.Over, o.Width, o.Columns, o.buttons)
	if choice != sheet.NoChoice || dismissed {
		*open = nil
	}
	if choice != sheet.NoChoice {
		o.actions[choice]()
	}
}

// Wingman is a unit that the player may hand to the ace, or take back.
type Wingman struct {
	Name      string
	Entrusted bool
	Toggle    func()
}

// OfferWingmen lists the player's units. It is nil if there are none.
func OfferWingmen(f *ui.Frame, l Layout, wingmen []Wingman) *Offer {
	const width, mostInAColumn = 400, 6
	if len(wingmen) == 0 {
		return nil
	}
	o := &Offer{Over: ui.R(l.Clear.Right()-width, l.Clear.Bottom()-40, width, 0), Width: width, Columns: 1}
	if len(wingmen) > mostInAColumn {
		o.Width, o.Columns = 2*width, 2
	}
	for _, w := range wingmen {
		b := ui.Button{Control: ui.Control{Label: f.T("sky.hand_over", lang.With("name", w.Name))}, Icon: "person", On: w.Entrusted}
		if b.On {
			b.Icon, b.Label = "computer", f.T("sky.take_back", lang.With("name", w.Name))
		}
		o.Add(b, w.Toggle)
	}
	return o
}
