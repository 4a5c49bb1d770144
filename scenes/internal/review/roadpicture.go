package review

import (
	"math"

	"sabreandbullet/game/store"
	"sabreandbullet/rules/battle"
	"sabreandbullet/rules/mission"
	"sabreandbullet/rules/pursuit"
	"sabreandbullet/rules/review"
	"sabreandbullet/scenes/internal/hud/roadhud"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/scenes/internal/view/roadmap"
	"sabreandbullet/sprites"
	"sabreandbullet/sprites/ink"
)

// roadPicture is two sets of orders for one round of a pursuit.
type roadPicture struct {
	*roadmap.Map
	point       review.Point
	played, ace drive
}

// drive is some orders, and what their driver could expect of them.
type drive struct {
	pursuit.Orders
	outlook pursuit.Outlook
}

func driveOf(seat pursuit.Seat, move battle.Move) (drive, error) {
	orders, err := pursuit.ParseOrders(move.Order)
	if err != nil {
		return drive{}, err
	}
	return drive{orders, seat.Outlook(orders)}, nil
}

func newRoadPicture(m *mission.Mission, point review.Point) (picture, error) {
	state := point.View.Road.Clone()
	seat := state.Seat(m.Road.UnitID(point.Unit))
	played, err := driveOf(seat, point.Played)
	if err != nil {
		return nil, err
	}
	ace, err := driveOf(seat, point.Ace)
	return &roadPicture{Map: roadmap.New(m), point: point, played: played, ace: ace}, err
}

func (p *roadPicture) car(unit string) *roadmap.Car { return p.Cars[p.Mission.Road.UnitID(unit)] }

func (p *roadPicture) warm(plain bool) { p.Scenery.Warm(plain) }

func (p *roadPicture) catchUp(f *ui.Frame, before battle.Events) {
	p.Calm, p.Camera.Port, p.Hero = true, anyPort, p.car(p.point.Unit)
	p.ShowAll()
	p.Play(before.Road...)
	p.Skip(f)
	p.Particles.Clear()
	p.Sight(p.point.View.Road.Hazards...)
}

func (p *roadPicture) name(f *ui.Frame, unit string) string { return p.car(unit).Short(f) }

func (p *roadPicture) drawFace(f *ui.Frame, r ui.Rect, unit string) {
	c := p.car(unit)
	roadhud.CarPicture(c).Draw(f, c.Person.ID, c.Paint(), r)
}

func (p *roadPicture) distance(f *ui.Frame, metres int, units store.Units) string {
	p.Units = units
	return p.Measures().Distance(f, pursuit.Distance(metres)*pursuit.Metre)
}

// way is the line of a drive in the world, so many metres to the right of the middle of the road.
func (p *roadPicture) way(d drive, right float64) (line []ui.Point, heading float64) {
	const step = 5 * pursuit.Metre
	from, length := p.Hero.Shown().Place, d.outlook.Right.Distance
	for ahead := pursuit.Distance(0); ahead < length+step; ahead += step {
		var at ui.Point
		at, heading = p.Track.Locate(p.Course.Ahead(from, min(ahead, length), d.TurnOff), right)
		if len(line) == 0 || at != line[len(line)-1] {
			line = append(line, at)
		}
	}
	return line, heading
}

// frame takes in both drives, those whom the sentence names, and whoever else is near.
func (p *roadPicture) frame(r ui.Rect) {
	const closest = 2.6
	played, _ := p.way(p.played, 0)
	ace, _ := p.way(p.ace, 0)
	s := subject{ways: append(played, ace...)}
	for _, unit := range concerned(p.point) {
		s.concerned = append(s.concerned, p.car(unit).Point())
	}
	for _, c := range p.Present() {
		if !c.Out() {
			s.others = append(s.others, c.Point())
		}
	}
	s.aim(&p.Camera, r, closest)
}

func (p *roadPicture) draw(f *ui.Frame, r ui.Rect, c captions) {
	const size, apart = 46, 11
	hero, livery := p.Hero, ui.LiveryOf(p.Hero.Paint())
	p.Units = c.units
	p.frame(r)
	p.DrawGround(f, r.Inset(5, 5))
	if p.Track.Kind != pursuit.SpaceMap {
		veil(f, r)
	}
	// The two ways keep to opposite edges, since they share one road.
	aside := apart / p.Camera.Zoom()
	if p.point.Same {
		aside = 0
	}
	played, playedHeading := p.way(p.played, -aside)
	ace, aceHeading := p.way(p.ace, aside)
	played, ace = p.Camera.Path(played), p.Camera.Path(ace)
	at := ends{played[len(played)-1], ace[len(ace)-1], size}
	drawBand(f, played, livery)
	reserve(&p.Labels, played)
	var aceDetails []string
	if !p.point.Same {
		drawAceWay(f, &p.Labels, ace)
		pose := ui.Pose{At: at.ace, Size: size, Angle: aceHeading, Tint: aceTint}
		roadmap.DrawMachine(f, &hero.Machine, hero.Paint(), sprites.Ghost, pose)
		p.Labels.Reserve(ui.Around(at.ace, size*0.7, size*0.7))
		aceDetails = p.details(f, p.ace, p.played)
	}
	p.DrawVehicles(f)
	hero.Draw(f, ui.Pose{At: at.played, Size: size, Angle: playedHeading})
	p.Labels.Reserve(ui.Around(at.played, size*0.7, size*0.7))
	c.label(f, &p.Labels, hero.Paint(), at, p.details(f, p.played, p.ace), aceDetails)
	c.labelUpshot(f, &p.Labels)
	for _, other := range p.Present() {
		if other != hero && !other.Out() {
			nameUnit(f, &p.Labels, other.Short(f), other.Paint(), p.Camera.ToScreen(other.Point()), p.CarSize(other))
		}
	}
}

// drawBand draws the way that was driven, with chevrons along it.
func drawBand(f *ui.Frame, line []ui.Point, livery ui.Livery) {
	const pitch = 26
	if len(line) < 2 {
		return
	}
	f.Stroke(line, 13, ui.White)
	f.Stroke(line, 10, livery.Dark)
	f.Stroke(line, 8, livery.Main)
	since := 0.0
	for i := 1; i < len(line); i++ {
		along := line[i].Sub(line[i-1])
		if since += along.Len(); since > pitch {
			since = 0
			back, wing := line[i].Sub(along.Unit().Mul(3)), ink.Polar(along.Angle()+math.Pi/2, 2.4)
			f.Stroke([]ui.Point{back.Sub(wing), line[i], back.Add(wing)}, 1.4, ui.White)
		}
	}
}

// topSpeed is the most that a drive comes to in its round.
func (d drive) topSpeed() (top pursuit.Speed) {
	marks := d.outlook.Marks
	for _, mark := range marks[min(1, len(marks)-1):min(d.outlook.Reached+1, len(marks))] {
		top = max(top, mark.Speed)
	}
	return top
}

// details name what the line of a drive cannot show: whatever the other lacks, and then its speed.
func (p *roadPicture) details(f *ui.Frame, d, other drive) (words []string) {
	add := func(differs bool, key string) {
		if differs {
			words = append(words, p.Hero.Say(f, key))
		}
	}
	add(d.Action.Kind != "" && d.Action != other.Action, "review.detail."+string(d.Action.Kind))
	add(d.Push && !other.Push, "review.detail.push")
	add(len(d.Drifts) > len(other.Drifts), "road.order.drift")
	add(d.TurnOff && !other.TurnOff, "road.order.fork")
	add(d.Precise && !other.Precise, "road.order.precise")
	add(d.Circle && !other.Circle, "road.order.circle")
	add(d.Height != other.Height && d.Height == pursuit.Climb, "road.order.climb")
	add(d.Height != other.Height && d.Height == pursuit.Dive, "road.order.dive")
	add(d.Predict != "" && d.Predict != other.Predict, "review.detail.predict")
	for i, word := range words {
		words[i] = lowerFirst(word)
	}
	return append(words, p.Measures().SpeedText(f, d.topSpeed()))
}
