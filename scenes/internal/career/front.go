package career

import (
	"math"
	"slices"

	"sabreandbullet/rules/campaign"
	"sabreandbullet/rules/journey"
	"sabreandbullet/scenes/internal/games"
	"sabreandbullet/scenes/internal/hud"
	"sabreandbullet/scenes/internal/sheet"
	"sabreandbullet/scenes/internal/ui"
)

// frontLayout parts the desk between the orders and the map, which on the smallest screens gets none.
func frontLayout(f *ui.Frame, desk ui.Rect) (orders, open ui.Rect) {
	switch {
	case !f.Compact:
		panel := desk.CutRight(min(max(desk.W*0.3, 430), 480)+24).Inset(12, 24).Move(-12, 0)
		return ui.Around(panel.Centre(), panel.W, min(panel.H, 740)), desk
	case desk.W >= 560 && desk.W > desk.H:
		return desk.CutRight(min(desk.W*0.6, 440)).Inset(3, 3), desk
	case desk.H >= 420:
		open = desk.CutTop(max(desk.H*0.3, desk.H-560))
	}
	return desk.Inset(3, 3), open
}

// showBackdrop draws the map of the war.
func (s *Scene) showBackdrop(f *ui.Frame, desk ui.Rect) {
	_, open := frontLayout(f, desk)
	room := open.Inset(10, 10)
	switch {
	case open.H == 0:
		f.Fill(desk.Corners(), ui.Slate)
		return
	case f.Compact:
		// The prospect lies along the top, and pins stand over their towns.
		room.CutTop(min(84, room.H*0.6))
		towns := s.towns()
		if room.H < 160 {
			towns = towns[min(s.offer, len(towns)-1):][:1]
		} else {
			// The southernmost town has its name under it.
			room.CutBottom(10)
		}
		room = s.region.Framing(room, towns, towns[0])
	}
	f.Clip(desk, func() {
		s.region.Draw(f, desk, room)
		s.region.DrawFront(f, desk, float64(s.Career.Front))
		var pins []ui.Rect
		for _, id := range s.Career.Offers() {
			_, head, radius := s.pinOf(f, id)
			pins = append(pins, ui.Around(head, 1.6*radius, 1.6*radius))
		}
		s.region.DrawNames(f, pins...)
	})
	if !f.Compact {
		hud.Neatline(f, desk)
	}
}

// towns are those of the operations on offer or, once there are none, the one where the war ended.
func (s *Scene) towns() (towns []journey.PlaceID) {
	war := s.Career.War()
	for _, id := range s.Career.Offers() {
		towns = append(towns, war.Operation(id).Place)
	}
	if towns == nil {
		steps := war.Chapters[len(war.Chapters)-1].Steps
		return []journey.PlaceID{war.Operation(steps[len(steps)-1][0]).Place}
	}
	return towns
}

// showFront is the map, with the operations on offer and the colonel's orders.
func (s *Scene) showFront(f *ui.Frame, desk ui.Rect) {
	orders, open := frontLayout(f, desk)
	s.showBackdrop(f, desk)
	if open.H > 0 && s.Career.Ending() == nil {
		corner := 26.0
		if f.Compact {
			corner = 4
		}
		f.Clip(open, func() { s.showPins(f, open) })
		s.prospect(f).AlignX(ui.Start).AlignY(ui.Start).Show(open.Inset(corner, corner))
	}
	f.Panel(orders)
	margin := min(sheet.Margin(f), 22)
	f.Layout().Stack(s.orders(f, orders.W-2*margin)).Pad(margin, margin-2).Show(orders)
}

// prospect draws how the front stands between the endings.
func (s *Scene) prospect(f *ui.Frame) *ui.Node {
	const reach = 12
	l, endings := f.Layout(), s.Career.War().Endings
	share := func(front int) float64 { return min(max(float64(front+reach)/(2*reach), 0), 1) }
	meter := l.Paint(func(f *ui.Frame, r ui.Rect) {
		bar := r.Inset(0, r.H/2-4)
		f.Meter(bar, share(s.Career.Front), ui.Blue, ui.RedLight)
		for _, ending := range endings[:len(endings)-1] {
			notch := bar.At(bar.W*share(ending.Front), bar.H/2)
			f.Line(notch.Add(ui.Pt(0, -r.H/2)), notch.Add(ui.Pt(0, r.H/2)), 2, ui.Ink)
		}
	})
	style, width := ui.Bold(15, ui.Ink), 330.0
	content := l.Column().Gap(4).Pad(16, 11)
	if f.Compact {
		style.Size, width = 12, 200
		content.Gap(0).Pad(10, 6)
	}
	heading := l.Line(f.T("career.prospect."+s.Career.Prospect().ID), style).Grow(1)
	content.Add(l.Row(heading, l.Line(ui.Signed(s.Career.Front), style)).Gap(6), meter.Height(style.Size))
	tip := ui.Tip{Title: f.T("career.tab.front"), Body: f.T("career.front_tip")}
	control := ui.Control{ID: "prospect", Label: ui.Signed(s.Career.Front), Tip: tip}
	return l.Stack(l.Paint((*ui.Frame).Panel), sheet.Tipped(f, control), content).Width(width)
}

// pinOf is where the pin of an operation stands, and the middle and radius of its head.
func (s *Scene) pinOf(f *ui.Frame, id campaign.OperationID) (town, head ui.Point, radius float64) {
	town, radius = s.region.Town(s.Career.War().Operation(id).Place), 27
	if f.Compact {
		radius = 17
	}
	return town, town.Add(ui.Pt(0, -1.7*radius)), radius
}

// showPins marks the operations on offer. One that crowds another, or the edge, is picked in the orders instead.
func (s *Scene) showPins(f *ui.Frame, open ui.Rect) {
	if f.Compact {
		open.CutTop(ui.Finger)
	}
	var taken []ui.Rect
	for i, id := range s.Career.Offers() {
		m := s.Career.War().Mission(id)
		town, head, radius := s.pinOf(f, id)
		title, size := hud.MissionTitle(f, m), max(2*radius+2, ui.Finger)
		box := ui.Around(head, size, size)
		var feel ui.Feel
		if box.Within(open) == box && !slices.ContainsFunc(taken, box.Overlaps) {
			taken = append(taken, box)
			feel = f.Use(ui.Control{ID: "pin." + ui.Number(i), Rect: box, Label: title, Tip: ui.Tip{Title: title}})
		}
		if feel.Fired {
			s.offer = i
		}
		if _, pulse := math.Modf(f.Ambient / 1.6); i == s.offer && !s.Stage.Settings.Calm() {
			f.Ring(town, radius*(0.45+1.25*pulse), 3, ui.Fade(ui.Ink, 0.6*(1-pulse)))
		}
		_, icon := games.Of(m.Game).Kind(m)
		drawPin(f, town, head, radius, icon, i == s.offer || feel.Hot)
		f.FocusRing(box, feel)
	}
}

func drawPin(f *ui.Frame, town, head ui.Point, radius float64, icon string, lit bool) {
	face := ui.Paper
	if lit {
		face = ui.Amber
	}
	f.Fill([]ui.Point{town, head.Add(ui.Pt(-0.67, 0.7).Mul(radius)), head.Add(ui.Pt(0.67, 0.7).Mul(radius))}, ui.Ink)
	f.Disc(head, radius, ui.Ink)
	f.Disc(head, radius*0.89, face)
	f.Icon(icon, head, radius*1.26, ui.Ink)
}
