package roadhud

import (
	"math"

	"sabreandbullet/game/lang"
	"sabreandbullet/rules/pursuit"
	"sabreandbullet/scenes/internal/hud"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/scenes/internal/view/roadmap"
)

// Profile is the course seen from the side, with a row for each echelon.
type Profile struct {
	// Plot holds the rows, and Orders is the room beside it for the orders of height.
	Panel, Plot, Orders ui.Rect

	road            *roadmap.Map
	names           ui.Rect
	lowest, highest pursuit.Echelon
}

// ProfileHeight is what the side view needs for its rows.
func ProfileHeight(road *roadmap.Map) float64 {
	const frame, row = 34, 19
	lowest, highest := road.Echelons()
	return max(frame+row*float64(highest-lowest+1), 120)
}

// ProfileOf lays the side view out along the top of the map.
func ProfileOf(l hud.Layout, road *roadmap.Map) Profile {
	return profileIn(ui.R(l.Top.X, l.Heading.Y, l.Top.W-6, ProfileHeight(road)), road, 128)
}

func profileIn(panel ui.Rect, road *roadmap.Map, orders float64) Profile {
	p := Profile{road: road, Panel: panel}
	p.lowest, p.highest = road.Echelons()
	room := p.Panel.Inset(12, 11)
	if orders > 0 {
		p.Orders = room.CutRight(orders)
		room.CutRight(12)
	}
	room.CutBottom(10)
	const leastNames, mostNames = 94, 146
	p.names, p.Plot = room.CutLeft(min(max(room.W*0.4, leastNames), mostNames)), room
	return p
}

// DockedProfile is the side view for a dock, or nil where nothing flies. then may draw over it.
func DockedProfile(f *ui.Frame, road *roadmap.Map, then func(*ui.Frame, Profile)) *ui.Node {
	if !road.HasHeight() {
		return nil
	}
	return f.Layout().Paint(func(f *ui.Frame, r ui.Rect) {
		p := profileIn(r.Inset(2, 2), road, 0)
		p.show(f)
		then(f, p)
	}).Height(ProfileHeight(road) + 4)
}

func (p Profile) row(e pursuit.Echelon) ui.Rect {
	return p.Plot.Row(int(p.highest-e), int(p.highest-p.lowest+1), 0)
}

func (p Profile) x(toGo pursuit.Distance) float64 {
	const margin = 16
	return p.Plot.X + margin + (p.Plot.W-2*margin)*min(max(1-float64(toGo)/float64(p.road.Course.Length()), 0), 1)
}

// At is where a place on the course shows at a height.
func (p Profile) At(place pursuit.Place, height float64) ui.Point {
	floor := p.row(p.lowest)
	return ui.Pt(p.x(p.road.Course.ToGo(place)), floor.Centre().Y-floor.H*(height-float64(p.lowest)))
}

// EchelonName names an echelon: in space by its distance from the plane that holds the most ships.
func EchelonName(f *ui.Frame, road *roadmap.Map, e pursuit.Echelon) string {
	if road.Track.Kind != pursuit.SpaceMap {
		return f.T("road.echelon." + ui.Number(e) + ".name")
	}
	if off := e - road.State().Plane; off != 0 {
		return f.T("road.echelon.off_plane", lang.With("n", ui.Signed(off)))
	}
	return f.T("road.echelon.plane")
}

// show draws the side view, and returns the unit that was pressed, or nil.
func (p Profile) show(f *ui.Frame) (pressed *roadmap.Car) {
	f.Panel(p.Panel)
	for e := p.lowest; e <= p.highest; e++ {
		p.showRow(f, e)
	}
	p.drawGround(f)
	if hero := p.road.Hero; hero != nil && hero.Machine.Class.Flies() {
		p.drawCovers(f, hero)
	}
	goal := ui.Pt(p.x(0), p.Plot.Bottom())
	f.Dashed([]ui.Point{goal, ui.Pt(goal.X, p.Plot.Y)}, 3, 3, 1.4, ui.Ink)
	f.Icon("flag", ui.Pt(goal.X+6, p.Plot.Y+8), 16, ui.AmberDark)
	showTimetable(f, p.road, p.Panel, func(at pursuit.Place) ui.Point {
		return ui.Pt(p.x(p.road.Course.ToGo(at)), p.Plot.Bottom()-28)
	})
	for _, fixed := range []bool{true, false} {
		for _, c := range p.road.Present() {
			if c.Fixed() == fixed && p.showUnit(f, c) {
				pressed = c
			}
		}
	}
	if hero := p.road.Hero; hero != nil && hero.Machine.Class.Flies() && p.Orders.W > 0 {
		f.Label(EchelonName(f, p.road, hero.Echelon), p.Orders, ui.Heading(17, ui.Sepia).Centred())
	}
	return pressed
}

func (p Profile) showRow(f *ui.Frame, e pursuit.Echelon) {
	row, state := p.row(e), p.road.State()
	sky, tip := ui.Mix(ui.White, ui.BlueLight, 0.15+0.11*float64(e-p.lowest)), ui.Tip{Title: EchelonName(f, p.road, e), Body: f.T("road.echelon.space_tip")}
	if p.road.Track.Kind != pursuit.SpaceMap {
		tip.Body = f.T("road.echelon." + ui.Number(e) + ".tip")
	} else if sky = ui.Mix(ui.White, ui.BlueLight, 0.5); e == state.Plane {
		sky = ui.AmberLight
	}
	f.Fill(row.Inset(0, 0.5).Corners(), sky)
	name, style := ui.R(p.names.X, row.Y, p.names.W-5, row.H), ui.Plain(12, ui.Sepia)
	if hero := p.road.Hero; hero != nil && hero.Machine.Class.Flies() {
		if tip.Rows = p.dangers(f, hero, e); hero.Echelon == e {
			style = ui.Bold(12, ui.LiveryOf(hero.Paint()).Dark)
		}
	}
	f.Use(ui.Control{ID: "echelon." + ui.Number(e-p.lowest), Rect: ui.R(name.X, row.Y, row.Right()-name.X, row.H), Label: tip.Title, Passive: true, Tip: tip})
	if top := state.Theatre.Top(e); top > 0 && p.Orders.W > 0 {
		measures := roadmap.Measures{Units: p.road.Units, Theatre: pursuit.Road()}
		height := measures.Distance(f, pursuit.Distance(top)*pursuit.Metre)
		f.Fit(height, name.CutRight(52), ui.Plain(10.5, ui.Sepia).Ended())
	}
	f.Fit(tip.Title, name, style)
}

// hits is a weapon's chance against a vehicle in an echelon.
func (p Profile) hits(cover pursuit.Cover, e pursuit.Echelon) float64 {
	if lowest, _ := p.road.State().Echelons(); e >= lowest && int(e-lowest) < len(cover.Hits) {
		return cover.Hits[e-lowest].Float()
	}
	return 0
}

// dangers lists the enemies that reach an echelon, each with the chance of its best weapon.
func (p Profile) dangers(f *ui.Frame, hero *roadmap.Car, e pursuit.Echelon) (rows []ui.TipRow) {
	var best [pursuit.MaxUnits]float64
	for _, cover := range p.road.Covers(hero) {
		best[cover.By] = max(best[cover.By], p.hits(cover, e))
	}
	for _, c := range p.road.Cars {
		if best[c.ID] > 0 {
			rows = append(rows, ui.TipRow{Name: c.Short(f), Value: ui.Percent(best[c.ID])})
		}
	}
	return rows
}

// drawGround shows hard country as peaks, and airstrips as bars.
func (p Profile) drawGround(f *ui.Frame) {
	course, floor := p.road.Course, p.Plot.Bottom()
	if p.road.Track.Kind == pursuit.SpaceMap || !f.Drawing() {
		return
	}
	f.Fill(ui.R(p.Plot.X, floor, p.Plot.W, 10).Corners(), ui.Mix(ui.PaperShade, ui.WoodInk, 0.4))
	for _, s := range course.Segments[:course.Goal+1] {
		toGo := course.ToGo(pursuit.Place{Segment: s.ID})
		from, to := p.x(toGo), p.x(toGo-pursuit.SegmentLength)
		if s.Hard {
			f.Fill([]ui.Point{ui.Pt(from-3, floor), ui.Pt((from+to)/2, floor-8-float64(s.ID*7%5)), ui.Pt(to+3, floor)}, ui.PaperEdge)
		} else if s.Feature == pursuit.Strip {
			f.Line(ui.Pt(from, floor+2), ui.Pt(to, floor+2), 4, ui.Ink)
		}
	}
}

// drawCovers hatches where the fixed guns reach: the closer the lines, the likelier a hit.
func (p Profile) drawCovers(f *ui.Frame, hero *roadmap.Car) {
	for _, cover := range p.road.Covers(hero) {
		gun := p.road.Cars[cover.By]
		toGo := p.road.Course.ToGo(gun.Place)
		from, to := p.x(toGo+cover.Reach), p.x(toGo-cover.Reach)
		for e := p.lowest; e <= p.highest && gun.Fixed() && f.Drawing(); e++ {
			chance, row := p.hits(cover, e), p.row(e).Inset(0, 0.5)
			if chance == 0 {
				continue
			}
			f.Fill(ui.R(from, row.Y, to-from, row.H).Corners(), ui.Fade(ui.Red, 0.08+0.4*chance))
			for x := from; x+5 <= to; x += 13 - 9*chance {
				f.Line(ui.Pt(x, row.Bottom()), ui.Pt(x+5, row.Y), 0.8, ui.Fade(ui.RedDark, 0.45))
			}
		}
	}
}

func (p Profile) showUnit(f *ui.Frame, c *roadmap.Car) bool {
	at, size, angle := p.At(c.Shown().Place, c.Height()), 29.0, math.Pi/2
	if grounded := !c.Machine.Class.Flies() && p.road.Track.Kind != pursuit.SpaceMap; grounded {
		at.Y, size = p.Plot.Bottom()+2, 24
	}
	if c.Fixed() {
		angle = 0
	}
	at.Y = min(max(at.Y, p.Plot.Y), p.Plot.Bottom()+2)
	if c == p.road.Hero {
		f.Disc(at, 15, ui.Fade(ui.White, 0.8))
		f.Ring(at, 15, 1.5, ui.LiveryOf(c.Paint()).Main)
	}
	if c.Draw(f, ui.Pose{At: at, Size: size, Angle: angle}); c.Fixed() && !c.Out() && p.road.State().Objective.Names(c.ID) {
		f.Icon("crosshair", at, 30, ui.Ink)
	}
	return unitControl(f, p.road, c, ui.Around(at, 24, 20))
}

// unitControl is a unit on the course. In a dock it is too small to be pressed, and only explains itself.
func unitControl(f *ui.Frame, road *roadmap.Map, c *roadmap.Car, box ui.Rect) (pressed bool) {
	control := ui.Control{ID: "place." + c.Name, Rect: box, Label: c.Short(f), Passive: hud.LayoutFor(f.Bounds).Folded}
	control.Sheet, control.Crowds = func() ui.Tip { return carTip(f, road, c) }, true
	feel := f.Use(control)
	f.FocusRing(box, feel)
	return feel.Fired
}
