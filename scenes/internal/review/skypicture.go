package review

import (
	"slices"

	"sabreandbullet/game/store"
	"sabreandbullet/rules/battle"
	"sabreandbullet/rules/dogfight"
	"sabreandbullet/rules/mission"
	"sabreandbullet/rules/review"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/scenes/internal/view/skymap"
	"sabreandbullet/sprites"
	"sabreandbullet/sprites/ink"
)

// skyPicture is two plans for one turn of a dogfight.
type skyPicture struct {
	*skymap.Map
	point       review.Point
	start       dogfight.Pose
	played, ace flight
}

// flight is a plan as it goes if nothing goes wrong.
type flight struct {
	plan dogfight.Plan
	dogfight.Trace
}

func flightOf(state dogfight.State, move battle.Move) (flight, error) {
	plan, err := dogfight.ParsePlan(move.Order)
	if err != nil {
		return flight{}, err
	}
	trace, err := state.Trace(plan)
	return flight{plan, trace}, err
}

func newSkyPicture(m *mission.Mission, point review.Point) (picture, error) {
	state := point.View.Sky.State
	played, err := flightOf(state, point.Played)
	if err != nil {
		return nil, err
	}
	ace, err := flightOf(state, point.Ace)
	return &skyPicture{Map: skymap.New(m), point: point, start: state.Moving().Pose, played: played, ace: ace}, err
}

func (p *skyPicture) craft(unit string) *skymap.Craft { return p.Find(dogfight.ID(unit)) }

func (p *skyPicture) warm(plain bool) { p.Scenery.Warm(plain) }

func (p *skyPicture) catchUp(f *ui.Frame, before battle.Events) {
	p.Calm, p.Camera.Port, p.LeastCraft = true, anyPort, 38
	p.ShowAll()
	p.Play(before.Sky...)
	p.Skip(f)
	p.Particles.Clear()
	for _, c := range p.Craft {
		if c.Status == dogfight.Flying {
			c.Put(c.Pose)
		}
		// Only the hunts that bear on the order keep their arrows.
		if prey := string(c.Prey); prey != p.point.Unit && prey != p.point.Why.Friend {
			c.Prey = ""
		}
	}
	p.craft(p.point.Unit).Put(p.played.End)
}

func (p *skyPicture) name(f *ui.Frame, unit string) string { return p.craft(unit).Person.Short(f) }

func (p *skyPicture) drawFace(f *ui.Frame, r ui.Rect, unit string) {
	f.Portrait(p.craft(unit).Person.ID, p.craft(unit).Paint(), r)
}

func (*skyPicture) distance(f *ui.Frame, cells int, _ store.Units) string {
	return f.N("review.cells", cells)
}

// frame takes in both plans, those whom the sentence names, and whoever else is near.
func (p *skyPicture) frame(r ui.Rect) {
	const closest = 24
	points := slices.Concat(skymap.PlanLine(p.start, p.played.Legs), skymap.PlanLine(p.start, p.ace.Legs))
	for _, shot := range slices.Concat(p.played.Shots, p.ace.Shots) {
		points = append(points, skymap.CellCentre(shot.From), skymap.CellCentre(shot.To))
	}
	s := subject{ways: points}
	for _, unit := range concerned(p.point) {
		s.concerned = append(s.concerned, p.craft(unit).Place())
	}
	for _, c := range p.Craft {
		if c.Status == dogfight.Flying {
			s.others = append(s.others, c.Place())
		}
	}
	s.aim(&p.Camera, r, closest)
}

func (p *skyPicture) draw(f *ui.Frame, r ui.Rect, c captions) {
	mover := p.craft(p.point.Unit)
	livery := ui.LiveryOf(mover.Paint())
	p.frame(r)
	p.DrawGround(f, r.Inset(5, 5))
	veil(f, r)
	at := ends{p.OfCell(p.played.End.At), p.OfCell(p.ace.End.At), p.CraftSize()}
	if !p.point.Same {
		p.drawFire(f, p.ace, ui.Livery{Main: ui.SlateLight, Dark: ui.Ink, Light: ui.Muted})
	}
	p.drawFire(f, p.played, livery)
	p.Ribbon(f, p.start, p.played.Legs, livery)
	reserve(&p.Labels, p.Camera.Path(skymap.PlanLine(p.start, p.played.Legs)))
	if !p.point.Same {
		drawAceWay(f, &p.Labels, ink.Rounded(p.Camera.Path(skymap.PlanLine(p.start, p.ace.Legs)), 7))
		pose := ui.Pose{At: at.ace, Size: at.size * 0.92, Angle: skymap.HeadingAngle(p.ace.End.Heading), Tint: aceTint}
		f.Aircraft(mover.Machine.Type, mover.Paint(), sprites.Ghost, pose)
		p.Labels.Reserve(ui.Around(at.ace, at.size*0.75, at.size*0.75))
	}
	drawStart(f, p.OfCell(p.start.At), livery)
	p.DrawAircraft(f)
	var aceDetails []string
	if !p.point.Same {
		aceDetails = p.ace.details(f, p.played)
	}
	c.label(f, &p.Labels, mover.Paint(), at, p.played.details(f, p.ace), aceDetails)
	c.labelUpshot(f, &p.Labels)
	// In a crowd, only those of whom the card speaks are named.
	const crowd = 5
	for _, other := range p.Craft {
		named := len(p.Craft) <= crowd || slices.Contains(concerned(p.point), string(other.ID))
		if named && other != mover && other.Status == dogfight.Flying {
			nameUnit(f, &p.Labels, other.Person.Short(f), other.Paint(), p.Camera.ToScreen(other.Place()), at.size)
		}
	}
}

// drawFire draws a fan from each place at which the mover shoots, to his target.
func (p *skyPicture) drawFire(f *ui.Frame, way flight, livery ui.Livery) {
	const spread = 0.2
	for _, shot := range way.Shots {
		if string(shot.By) != p.point.Unit {
			continue
		}
		from := p.OfCell(shot.From)
		aimed := p.OfCell(shot.To).Sub(from)
		fan := ink.Arc(from, aimed.Len()+p.CraftSize()*0.55, aimed.Angle()-spread, aimed.Angle()+spread, 4)
		fan = append(fan, from)
		f.Fill(fan, ui.Fade(livery.Light, 0.45))
		f.Outline(fan, 1.2, ui.Fade(livery.Main, 0.8))
	}
}

// details name what the line of a plan cannot show: its figures, and whatever else the other plan lacks.
func (way flight) details(f *ui.Frame, other flight) (words []string) {
	for _, step := range way.plan.Steps {
		if name := skymap.StepName(f, step.Kind); step.Kind.Maneuver().Figure || step.Kind == dogfight.Ram {
			words = append(words, name)
		}
	}
	if way.plan.Luck && !other.plan.Luck {
		words = append(words, f.T("review.detail.luck"))
	}
	if way.plan.Hold.Any() && !other.plan.Hold.Any() {
		words = append(words, f.T("review.detail.hold"))
	}
	if way.End.At == other.End.At && way.NextSpeed != other.NextSpeed {
		words = append(words, f.T("review.detail.speed")+" "+ui.Number(way.NextSpeed))
	}
	return slices.Compact(words)
}
