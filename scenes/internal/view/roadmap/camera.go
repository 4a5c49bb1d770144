package roadmap

import (
	"cmp"
	"math"
	"slices"

	"sabreandbullet/rules/pursuit"
	"sabreandbullet/scenes/internal/ui"
)

const (
	// usualZoom is the layout units in a metre when nothing calls for a wider or a closer view.
	usualZoom   = 3.3
	closestZoom = 10
	// company is how near, in metres, another vehicle must be for the camera to keep it in view.
	company = 300
	// comfortableSize is the length on the screen that the camera moves in to give a shrunken vehicle.
	comfortableSize = 56
)

// cameraMargin is the room that the camera leaves round the action, clear of the panels.
var cameraMargin = ui.Pt(150, 150)

// party is the hero, or else the leader, and then those near him.
func (r *Map) party() []*Car {
	lead := r.Hero
	if lead == nil {
		lead = r.Cars[0]
		for _, c := range r.Cars {
			if lead.Out() && !c.Fixed() || !c.Out() && !c.Fixed() && r.Course.ToGo(c.shown.Place) < r.Course.ToGo(lead.shown.Place) {
				lead = c
			}
		}
	}
	party := []*Car{lead}
	for _, c := range r.Present() {
		if near := c.at.Sub(lead.at).Len(); c != lead && near < company && (!c.Out() && !c.Fixed() || near < company/6) {
			party = append(party, c)
		}
	}
	return party
}

// frame aims at as many of the vehicles as can be shown together with the points that must be.
func (r *Map) frame(closest float64, points []ui.Point, others []*Car) {
	const widest = 1.7
	room, covered := r.Camera.Room(cameraMargin), r.Lintel()-plainLintel
	room.H -= covered
	fit := func(points []ui.Point) float64 {
		var size ui.Point
		for _, p := range points {
			for _, q := range points {
				size = ui.Pt(max(size.X, p.X-q.X), max(size.Y, p.Y-q.Y))
			}
		}
		return min(room.W/max(size.X, 1), room.H/max(size.Y, 1))
	}
	for _, c := range others {
		if more := append(points, c.at); fit(more) >= min(widest, fit(points)) {
			points = more
		}
	}
	// The land is painted afresh at every zoom, so the zoom moves in steps and is slow to come back.
	const step = 1.25
	want := min(closest, fit(points))
	if zoom := r.Camera.AimZoom(); r.Busy() && want >= zoom*0.95 && want < zoom*step*1.1 {
		want = zoom
	} else if r.Busy() {
		want = usualZoom * math.Pow(step, math.Floor(math.Log(want/usualZoom)/math.Log(step)+1e-9))
	}
	// A point above them all keeps them clear of the side view.
	top := slices.MinFunc(points, func(p, q ui.Point) int { return cmp.Compare(p.Y, q.Y) })
	r.Camera.Frame(cameraMargin.Mul(0.8), want, append(points, top.Sub(ui.Pt(0, covered/want)))...)
}

// keepClear keeps the camera off the whole side that the objectives are on, since messages come and go under them.
func (r *Map) keepClear() {
	if side := r.Covered.Right() - cameraMargin.X/3; r.Covered.H > 0 && side != r.Camera.Covered {
		r.Camera.Covered = side
		r.ShowAll()
	}
}

// ShowAll aims the camera at the hero, the road ahead of him and those near him.
func (r *Map) ShowAll() {
	party := r.party()
	reach := pursuit.Distance(min(max(party[0].shown.Speed+1, 5), party[0].Machine.Top).Metres()*(1+party[0].Overscale)) * pursuit.Metre
	from := party[0].shown.Place
	ahead := reach + 5*pursuit.MarkSpacing
	// There is room for a push whether or not one is ordered, or the view would give the order away.
	if r.start.Seat(party[0].ID).WhyNotPush() != pursuit.NoHeat {
		ahead += pursuit.SegmentLength
	}
	r.frame(usualZoom*1.2, append(r.Track.Way(from, ahead, false), r.Track.Way(from, reach, true)...), party[1:])
}

// Spotlight aims the camera so that a vehicle shows at a height on the screen, clear of a dialog below.
func (r *Map) Spotlight(c *Car, y float64) {
	r.Camera.Release()
	zoom := r.Camera.AimZoom()
	r.Camera.Frame(ui.Point{}, zoom, c.at.Add(ui.Pt(0, (r.Camera.Port.Centre().Y-y)/zoom)))
}

// chase follows the action, and moves in as vehicles close. With reduced motion it shows the whole round from one place.
func (r *Map) chase() {
	if r.Calm {
		return
	}
	party := r.party()
	lead, closest := party[0], usualZoom
	sight := pursuit.Distance(lead.length * 2.5 * float64(pursuit.Metre))
	ahead, _ := r.Track.Locate(r.Course.Ahead(lead.shown.Place, sight, false), 0)
	if r.start.Theatre.Map != "" {
		// Guns reach far, so the view stays wide enough for both ends of a shot.
		points := []ui.Point{lead.at, ahead}
		for _, b := range r.guns.bursts {
			if b.from == lead || b.to == lead {
				points = append(points, b.from.at, b.to.at)
			}
		}
		r.frame(usualZoom*0.8, points, party[1:])
		return
	}
	if lead.length < largestLength*0.7 {
		closest = min(comfortableSize/lead.length, closestZoom)
		near := party[:1]
		for _, c := range party[1:] {
			if c.at.Sub(lead.at).Len() < company/6 {
				near = append(near, c)
			}
		}
		party = near
	}
	r.frame(max(closest, usualZoom), []ui.Point{lead.at, ahead}, party[1:])
}

// frameRound aims at the whole of the lead vehicle's drive in the round that is beginning.
func (r *Map) frameRound() {
	party := r.party()
	points := []ui.Point{party[0].at}
	for _, e := range r.events[r.played:] {
		if e.Kind == pursuit.Moved && e.Round == r.Round {
			at, _ := r.Track.Locate(e.Frames[party[0].ID].Place, 0)
			points = append(points, at)
		}
	}
	r.frame(usualZoom, points, party[1:])
}
