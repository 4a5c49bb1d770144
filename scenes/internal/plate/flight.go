package plate

import (
	"math"
	"slices"

	"sabreandbullet/game/background"
	"sabreandbullet/game/store"
	"sabreandbullet/rules/dogfight"
	"sabreandbullet/rules/mission"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/scenes/internal/view/skymap"
)

// flight is a plan for a mission's first aircraft.
type flight struct {
	*skymap.Map
	trace dogfight.Trace
	// reach is shown for a plan with no attack.
	reach skymap.Reach
}

func newFlight(m *mission.Mission, notation string) (Plate, error) {
	plan, err := dogfight.ParsePlan(notation)
	if err != nil {
		return nil, err
	}
	state := m.SkyState()
	trace, err := state.Trace(plan)
	if err != nil {
		return nil, err
	}
	return await(func() Plate {
		p := &flight{Map: skymap.New(m), trace: trace}
		if plan.Target() == "" {
			reach, _ := state.Pausing(background.Pause).Reach(dogfight.Plan{}) // an empty prefix is always legal
			p.reach = skymap.NewReach(state.Sky, slices.Collect(reach.Cells()))
		}
		return p
	}), nil
}

func (p *flight) picture(f *ui.Frame, _ store.Units) *ui.Node { return mapped(f, p.draw) }

func (p *flight) draw(f *ui.Frame, r ui.Rect) {
	const cells = 27
	mover := p.Craft[0]
	livery := ui.LiveryOf(mover.Paint())
	aim(&p.Camera, r, ui.Pt(mover.Place().X+cells/2-3, (mover.Place().Y+skymap.CellCentre(p.trace.End.At).Y)/2-1), cells)
	p.DrawGround(f, r.Inset(6, 6))
	p.reach.Draw(f, &p.Camera)
	if len(p.trace.Shots) > 0 {
		p.Wedge(f, mover.Machine.Gun, p.trace.End, livery)
	}
	p.Ribbon(f, mover.Pose, p.trace.Legs, livery)
	p.Ghost(f, mover, p.trace.End)
	p.DrawAircraft(f)
	p.DrawBadges(f)
	p.ReservePath(p.trace.Legs)
	drawRemarks(f, &p.Labels, p.remarks(f))
}

func (p *flight) remarks(f *ui.Frame) (all []remark) {
	for i, shot := range p.trace.Shots {
		r := remark{f.T("band."+shot.Band.String()) + " " + ui.Percent(shot.Check.Chance), p.OfCell(shot.From), 0, ui.White}
		// A narrow plate has no room for three abreast, so they take the two sides of the path in turn.
		if i%2 == 1 {
			r.at, r.way = r.at.Add(ui.Pt(0, 9)), math.Pi
		}
		all = append(all, r)
	}
	if len(p.trace.Shots) > 0 {
		all = append(all, remark{f.T("plate.tail"), p.OfCell(p.Craft[1].At).Add(ui.Pt(0, 26)), math.Pi, ui.White})
	}
	for _, check := range p.trace.Checks {
		step := skymap.StepName(f, p.trace.Legs[check.Step].Step.Kind)
		text := step + ", " + f.T("roll."+string(check.Kind)) + " " + ui.Percent(check.Chance)
		all = append(all, remark{text, p.OfCell(check.At), math.Pi / 2, ui.Amber})
	}
	if len(p.trace.Shots) == 0 {
		all = append(all,
			remark{f.T("plate.free_turn"), p.OfCell(p.trace.Legs[0].To.At), math.Pi * 0.75, ui.White},
			remark{f.T("plate.end"), p.OfCell(p.trace.End.At).Add(ui.Pt(20, 0)), math.Pi / 2, ui.White})
	}
	return all
}
