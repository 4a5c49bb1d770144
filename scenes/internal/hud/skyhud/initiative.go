package skyhud

import (
	"slices"
	"strings"

	"sabreandbullet/rules/dice"
	"sabreandbullet/rules/dogfight"
	"sabreandbullet/scenes/internal/hud"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/scenes/internal/view/skymap"
	"sabreandbullet/sprites"
)

// unquoter drops the quotes round a nickname: a card has no room for them.
var unquoter = strings.NewReplacer("«", "", "»", "")

const (
	cardWidth, cardHeight = 54.0, 74.0
	cardGap               = 10.0
	// activeCardScale is how much larger the mover's card is.
	activeCardScale = 1.14
)

var suitIcons = map[dice.Suit]string{dice.Spades: "spade", dice.Hearts: "heart", dice.Diamonds: "diamond", dice.Clubs: "club"}

// initiative draws the round's cards in the order of moving. It returns the aircraft whose card was pressed, or nil.
func initiative(f *ui.Frame, l hud.Layout, sky *skymap.Map) (pressed *skymap.Craft) {
	if len(sky.Order) == 0 {
		return nil
	}
	n := float64(len(sky.Order))
	k := min(1, (l.Top.W-40)/(n*(cardWidth+cardGap)))
	tray := ui.R(0, -20, n*(cardWidth+cardGap)*k+40, 78*k+10*(1-k))
	tray.X = min(max(l.Map.Centre().X-tray.W/2, l.Top.X), l.Top.Right()-tray.W)
	f.Fill(tray.Move(3, 4).Chamfer(14), ui.Fade(ui.Ink, 0.3))
	f.Fill(tray.Chamfer(14), ui.Ink)
	f.Outline(tray.Inset(5, 5).Chamfer(11), 0.8, ui.Brass)
	turn := slices.IndexFunc(sky.Order, func(d dogfight.Draw) bool { return sky.Mover != nil && d.Who == sky.Mover.ID })
	for i, draw := range sky.Order {
		scale, c := k, sky.Find(draw.Who)
		if i == turn {
			scale *= activeCardScale
		}
		card := ui.Around(ui.Pt(tray.X+20+(float64(i)+0.5)*(cardWidth+cardGap)*k, 11+cardHeight*scale/2), cardWidth*scale, cardHeight*scale)
		feel := f.Use(ui.Control{ID: "card." + string(c.ID), Rect: card, Label: c.Person.Short(f), Sheet: func() ui.Tip { return craftTip(f, c) }})
		if feel.Fired {
			pressed = c
		}
		if dealt := min(max(sky.Dealt()*(n+2)-float64(i), 0)/3, 1); !sky.Calm {
			card = card.Move(0, -(1-dealt)*(1-dealt)*(cardHeight+20))
		}
		if i == turn {
			f.Box(card.Inset(-4, -4), 8, ui.LiveryOf(c.Paint()).Light)
			f.Edge(card.Inset(-4, -4), 8, 1.2, ui.Ink)
		}
		drawPrey(f, card, sky, c)
		drawCard(f, card, draw.Card, c)
		if i < turn || c.Status != dogfight.Flying {
			drawSpent(f, card, c)
		}
		if c.Champion {
			drawChampion(f, card)
		}
		f.FocusRing(card, feel)
	}
	return pressed
}

// cardLook is a side's colours on a card.
type cardLook struct{ marking, band, name ui.Colour }

// cardLookOf makes one side dark where the other is light, so that they differ without colour.
func cardLookOf(side sprites.Side) cardLook {
	if side == sprites.Red {
		return cardLook{ui.RedDark, ui.Mix(ui.RedLight, ui.White, 0.3), ui.Mix(ui.RedDark, ui.Ink, 0.3)}
	}
	return cardLook{ui.Mix(ui.BlueLight, ui.White, 0.5), ui.Mix(ui.Blue, ui.BlueDark, 0.4), ui.White}
}

func drawCard(f *ui.Frame, r ui.Rect, card dice.Card, c *skymap.Craft) {
	k := r.W / cardWidth
	f.Slip(r, ui.White)
	colour := ui.Ink
	if card.Suit() == dice.Hearts || card.Suit() == dice.Diamonds {
		colour = ui.RedDark
	}
	if card.Joker() {
		f.Icon("joker", r.At(15*k, 13*k), 20*k, ui.AmberDark)
		f.Icon("star", r.At(41*k, 12*k), 13*k, ui.AmberDark)
	} else {
		rank := ui.Number(card.Rank())
		if f.Has("card." + rank) {
			rank = f.T("card." + rank)
		}
		f.Text(rank, r.At(6*k, 12*k), ui.Bold(17*k, colour))
		f.Icon(suitIcons[card.Suit()], r.At(41*k, 12*k), 14*k, colour)
	}
	look := cardLookOf(c.Paint())
	f.Marking(c.Paint(), r.At(r.W/2, 39*k), 17*k, look.marking)
	f.Aircraft(c.Machine.Type, c.Paint(), sprites.Painted, ui.Pose{At: r.At(r.W/2, 39*k), Size: 38 * k})
	band := r.CutBottom(17*k).Inset(0.8, 0).Move(0, -0.8)
	f.Box(band, 4, look.band)
	name, style := unquoter.Replace(c.Person.Short(f)), ui.Bold(11*k, look.name).Centred()
	if band = band.Inset(2, 0); c.Person.Number > 0 && !f.Fits(name, band.W, style) {
		// The picture tells the type.
		name = ui.Number(c.Person.Number)
	}
	// Among many cards, letters that may not shrink leave the name to the tip.
	if !f.Compact || f.Fits(name, band.W, style) {
		f.Fit(name, band, style)
	}
}

// drawPrey hangs the name of a hunter's prey under his card: filled in if that is the player's mover.
func drawPrey(f *ui.Frame, card ui.Rect, sky *skymap.Map, c *skymap.Craft) {
	prey := sky.PreyOf(c)
	if prey == nil {
		return
	}
	k, livery := min(card.W/cardWidth, 1), ui.LiveryOf(c.Paint())
	name, fill, ink := unquoter.Replace(prey.Person.Short(f)), ui.White, livery.Dark
	if prey == sky.Mover && prey.Commanded {
		name, fill, ink = f.T("intent.you"), livery.Dark, ui.White
	}
	tab := ui.R(card.X, card.Bottom()-6, card.W, 6+18*k)
	f.Landmark("prey."+string(c.ID), string(prey.ID), tab.Centre())
	f.Box(tab, 4, fill)
	f.Edge(tab, 4, 1.2, livery.Dark)
	line, style := tab.CutBottom(18*k).Inset(2, 0), ui.Bold(11*k, ink).Centred()
	switch {
	case f.Width(name, style)*0.9 < line.W-12*k && f.Fits(name, line.W-12*k, style):
		f.Icon("crosshair", line.CutLeft(12*k).Centre(), 12*k, ink)
		f.Fit(name, line, style)
	case f.Fits(name, line.W, style):
		f.Fit(name, line, style)
	default:
		f.Icon("crosshair", line.Centre(), 14*k, ink)
	}
}

func drawChampion(f *ui.Frame, card ui.Rect) {
	style := ui.Caption(ui.AmberLight).Centred()
	tag := ui.Around(card.At(card.W/2, -2), f.Width(f.T("sky.ace"), style)+10, 14)
	f.Box(tag, 3, ui.RedDark)
	f.Edge(tag, 3, 1, ui.Brass)
	f.Text(f.T("sky.ace"), tag.Centre(), style)
}

func drawSpent(f *ui.Frame, r ui.Rect, c *skymap.Craft) {
	icon := map[dogfight.Status]string{dogfight.Flying: "check", dogfight.Down: "skull", dogfight.Withdrawn: "flag"}[c.Status]
	f.Box(r, 5, ui.Fade(ui.Mix(ui.Sepia, ui.Muted, 0.5), 0.45))
	at := r.At(r.W-11, r.H*0.62)
	f.Disc(at, 9.5, ui.Paper)
	f.Disc(at, 8.5, ui.Ink)
	f.Icon(icon, at, 11, ui.Paper)
}
