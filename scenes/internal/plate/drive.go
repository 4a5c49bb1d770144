package plate

import (
	"math"

	"sabreandbullet/game/lang"
	"sabreandbullet/game/store"
	"sabreandbullet/rules/mission"
	"sabreandbullet/rules/pursuit"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/scenes/internal/view/roadmap"
)

// drive is the start of a pursuit, with the first vehicle's brisk plan, or the turn about which it can predict.
type drive struct {
	*roadmap.Map
	outlook pursuit.Outlook
}

func newDrive(m *mission.Mission) *drive {
	p := &drive{Map: roadmap.New(m)}
	seat := p.State().Seat(0)
	p.Hero, p.outlook = p.Cars[0], seat.Outlook(seat.Preset(pursuit.Orders{}, pursuit.Brisk))
	return p
}

func (p *drive) picture(f *ui.Frame, units store.Units) *ui.Node {
	p.Units = units
	return mapped(f, p.draw)
}

func (p *drive) draw(f *ui.Frame, r ui.Rect) {
	const metres = 310
	aim(&p.Camera, r, p.Hero.Point().Add(ui.Pt(metres/2-52, -14)), metres)
	p.DrawGround(f, r.Inset(6, 6))
	car, end, text := p.Hero, p.outlook.RightEnd, f.T("plate.round")
	if p.Quarry() != nil {
		_, turn, _ := p.State().Seat(p.Hero.ID).Predictions()
		car, end, text = p.Quarry(), roadmap.Middle(turn), f.T("plate.predict")
	}
	way := p.Camera.Path(p.Track.Way(car.Shown().Place, p.Course.ToGo(car.Shown().Place)-p.Course.ToGo(end), false))
	for _, at := range way {
		p.Labels.Reserve(ui.Around(at, 30, 30))
	}
	f.Stroke(way, 7, ui.White)
	f.Stroke(way, 4, ui.LiveryOf(car.Paint()).Main)
	p.Ghost(f, car, end)
	p.DrawVehicles(f)
	p.DrawBadges(f)
	remarks := []remark{{text, p.OnScreen(end).Add(ui.Pt(0, 14)), math.Pi, ui.White}}
	for _, odds := range p.outlook.Segments {
		if turn := p.Course.Segments[odds.Segment]; car == p.Hero && turn.IsTurn() && odds.Mark < p.outlook.Reached {
			text := f.T("road.segment.turn", lang.Int("n", turn.Angle())) + ", " + ui.Percent(odds.Chance.Float())
			remarks = append(remarks, remark{text, p.OnScreen(roadmap.Middle(odds.Segment)), math.Pi, ui.AmberLight})
		}
	}
	drawRemarks(f, &p.Labels, remarks)
	p.DrawNames(f)
}
