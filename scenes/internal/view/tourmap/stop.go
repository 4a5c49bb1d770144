package tourmap

import (
	"math"

	"sabreandbullet/rules/campaign"
	"sabreandbullet/rules/generator"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/sprites"
)

// label is the words under a marker.
type label struct {
	name, note string
	colour     ui.Colour
}

const labelMargin = 5

func (l label) styles(f *ui.Frame) (name, note ui.Style) {
	if f.Bounds.W >= 1500 && f.Bounds.H >= 850 {
		return ui.Heading(18, ui.Ink).Centred(), ui.Bold(13, l.colour).Centred()
	}
	return ui.Heading(15, ui.Ink).Centred(), ui.Bold(12, l.colour).Centred()
}

func (l label) size(f *ui.Frame, most float64) ui.Point {
	name, note := l.styles(f)
	inner := min(max(f.Width(l.name, name), f.Width(l.note, note))+8, most-2*labelMargin)
	return ui.Pt(inner+2*labelMargin, f.Height(l.name, inner, name)+f.Height(l.note, inner, note)+2*labelMargin)
}

func (l label) draw(f *ui.Frame, r ui.Rect) {
	name, note := l.styles(f)
	r = r.Inset(labelMargin-0.5, labelMargin-0.5)
	f.Paragraph(l.name, r.CutTop(f.Height(l.name, r.W, name)+0.5), name)
	f.Paragraph(l.note, r, note)
}

func (ch *chart) label(stop int) label {
	f, gain := ch.f, GainAt(ch.f, ch.career, stop)
	l := label{StopName(f, ch.tour, stop), gain.Short, gain.Colour}
	switch result := ch.tour.Result(stop); {
	case result != nil && result.Won:
		l.note, l.colour = f.T("tour.won"), ui.WoodInk
	case result != nil && ch.standing(stop) != ahead:
		l.note, l.colour = f.T("tour.lost"), ui.RedDark
	}
	return l
}

func (ch *chart) showStop(stop int, s spot) {
	f, words, standing := ch.f, ch.label(stop), ch.standing(stop)
	spoken := words.name + ". " + words.note
	if about := &ch.tour.Stops[stop]; about.Kind == campaign.SortieStop {
		spoken += ". " + f.T("game."+string(about.Game)) + ". " + Danger(f, about)
	}
	feel := f.Use(ui.Control{ID: "stop." + ui.Number(stop), Rect: s.box(), Label: spoken})
	if feel.Fired {
		ch.picked, ch.pickedAt, ch.hasPicked = stop, len(ch.tour.Way), true
	}
	picked, strength := ch.Picked(ch.tour) == stop, 1.0
	if standing == forgone && !picked && !feel.Hot {
		strength = 0.5
	}
	if picked {
		f.Disc(s.at, s.radius+9, ui.Fade(ui.Amber, 0.85))
	}
	f.Faded(strength, func() {
		if s.label.W > 0 {
			ch.drawSlip(s.label, standing, picked || feel.Hot)
			words.draw(f, s.label)
		}
		ch.drawMarker(&ch.tour.Stops[stop], s)
	})
	if way := ch.tour.Way; len(way) > 0 && way[len(way)-1] == stop && ch.tour.End() == "" {
		flag := s.at.Add(ui.Pt(-0.85*s.radius, -0.7*s.radius))
		f.Disc(flag, 13, ui.Ink)
		f.Disc(flag, 11.5, ui.Blue)
		f.Icon("flag", flag, 15, ui.White)
	}
	f.FocusRing(s.box(), feel)
}

func (ch *chart) drawSlip(r ui.Rect, standing standing, lit bool) {
	fill := ui.White
	if lit {
		fill = ui.AmberLight
	} else if standing == passed {
		fill = ui.PaperShade
	}
	ch.f.Slip(r, fill)
	if standing == ahead {
		ch.f.Edge(r, 4, 2.5, ui.Blue)
	}
}

// picture is the machine that stands for a task.
type picture struct {
	model string
	side  sprites.Side
	draw  func(f *ui.Frame, model string, side sprites.Side, look sprites.Look, p ui.Pose)
}

func inTheAir(model string, side sprites.Side) picture {
	return picture{model, side, (*ui.Frame).Aircraft}
}

func onTheRoad(model string, side sprites.Side) picture {
	return picture{model, side, (*ui.Frame).Vehicle}
}

var pictures = map[generator.Task]picture{
	"patrol": inTheAir("kestrel", sprites.Red), "balloons": inTheAir("balloon", sprites.Red),
	"escort": inTheAir("bomber", sprites.Blue), "intercept": inTheAir("bomber", sprites.Red),
	"photographs": inTheAir("owl", sprites.Blue), "strafe": inTheAir("lorries", sprites.Red),
	"defence": inTheAir("hangar", sprites.Blue), "airship": inTheAir("airship", sprites.Red),

	"courier": onTheRoad("sidecar", sprites.Blue), "capture": onTheRoad("staff", sprites.Red),
	"holdup": onTheRoad("truck", sprites.Red), "convoy": onTheRoad("truck", sprites.Blue),
	"rescue": onTheRoad("tourer", sprites.Blue), "race": onTheRoad("racer", sprites.Blue),
	"manhunt": onTheRoad("tender", sprites.Red),
}

func (ch *chart) drawMarker(stop *campaign.Stop, s spot) {
	f, r := ch.f, s.radius
	switch stop.Kind {
	case campaign.FinaleStop:
		f.Fill(ui.Diamond(s.at, r*1.12), ui.Ink)
		f.Fill(ui.Diamond(s.at, r*1.12-3), ui.RedDark)
		f.Outline(ui.Diamond(s.at, r*1.12-7), 1.2, ui.Brass)
		f.Portrait(ch.tour.Ace, sprites.Red, ui.Around(s.at, 1.3*r*ui.PortraitAspect, 1.3*r))
	case campaign.SortieStop:
		markers.Of(stop.Game)(f, s.at, r)
		if p, known := pictures[stop.Task]; known {
			p.draw(f, p.model, p.side, sprites.Painted, ui.Pose{At: s.at, Size: 1.6 * r, Angle: math.Pi / 4})
		}
		DrawDanger(f, s.at.Add(ui.Pt(0, r)), stop.Danger)
	default:
		house := func(r float64) []ui.Point {
			corners := []ui.Point{{Y: -1.1}, {X: 0.9, Y: -0.35}, {X: 0.9, Y: 0.95}, {X: -0.9, Y: 0.95}, {X: -0.9, Y: -0.35}}
			for i := range corners {
				corners[i] = s.at.Add(corners[i].Mul(r))
			}
			return corners
		}
		f.Fill(house(r), ui.Ink)
		f.Fill(house(r-2), ui.Slate)
		f.Icon(stopIcons[stop.Kind], s.at.Add(ui.Pt(0, r/6)), 1.1*r, ui.AmberLight)
	}
}

// DrawDanger draws a skull for each degree of danger.
func DrawDanger(f *ui.Frame, centre ui.Point, danger int) {
	const pitch = 15
	pill := ui.Around(centre, pitch*float64(danger)+6, 20)
	f.Box(pill.Inset(-1.2, -1.2), 11, ui.White)
	f.Box(pill, 10, ui.RedDark)
	for i := range danger {
		f.Icon("skull", pill.At(3+pitch*(float64(i)+0.5), pill.H/2), 14, ui.White)
	}
}
