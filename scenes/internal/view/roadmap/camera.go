package roadmap

import (
	"cmp"
	"math"

	"sabreandbullet/rules/pursuit"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/scenes/internal/view"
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

// Framing is where on the screen the camera puts the action.
type Framing struct {
	// Open is the part that panels leave, apart from the board's Covered; if empty, all of the port.
	Open ui.Rect
	// Spotlight, unless nil, is the one vehicle to be shown.
	Spotlight *Car

	// aside is the right edge of the widest panel that the corner has had.
	aside float64
	// used is the room as it was when the camera was last aimed.
	used ui.Rect
}

// room is the open part, less a margin. It keeps off the whole side that the objectives are on, since messages come
// and go under them, unless they take most of the width.
func (c *Framing) room(board *view.Board) ui.Rect {
	room := cmp.Or(c.Open, board.Camera.Port)
	if corner := board.Covered; corner.H > 0 && corner.W < room.W*0.55 {
		c.aside = corner.Right()
	} else if corner.H > 0 {
		room = room.Without(corner)
	}
	if c.aside > room.X && c.aside-room.X < room.W*0.55 {
		room.CutLeft(c.aside - room.X)
	}
	margin := min(0.13*min(room.W, room.H), 80)
	// A low map has width to spare for the ring round the hero.
	return room.Inset(max(margin, min(0.08*room.W, 44)), margin)
}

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
	room := r.Framing.room(&r.Board)
	r.Framing.used = room
	// A small map must take in as much as a large one, and so starts from a wider view.
	roominess := min(max(math.Sqrt(room.W*room.H)/600, 0.4), 1)
	widest := 1.7 * roominess
	closest *= math.Sqrt(roominess)
	fit := func(points []ui.Point) float64 { return view.Fit(view.Bounds(points...), room) }
	for _, c := range others {
		if more := append(points, c.at); fit(more) >= min(widest, fit(points)) {
			points = more
		}
	}
	// The land is painted afresh at every zoom, so the zoom moves in steps and is slow to come back.
	const step, worthWhile = 1.25, 1.12
	want := min(closest, fit(points))
	switch zoom := r.Camera.AimZoom(); {
	case want >= zoom && want < zoom*worthWhile, r.Busy() && want >= zoom*0.95 && want < zoom*step*1.1:
		want = zoom
	case r.Busy():
		want = usualZoom * math.Pow(step, math.Floor(math.Log(want/usualZoom)/math.Log(step)+1e-9))
	}
	if !r.Camera.Held() {
		r.Camera.FrameIn(room, view.Bounds(points...), want)
		// The widest view may not hold them all.
		r.Camera.RevealIn(room, view.Bounds(points[0]))
	}
}

// keepClear aims the camera again when panels have come or gone.
func (r *Map) keepClear() {
	if r.Framing.room(&r.Board) != r.Framing.used && !r.Busy() {
		r.ShowAll()
	}
}

// ShowAll aims the camera at the hero, the road ahead of him and those near him.
func (r *Map) ShowAll() {
	party := r.party()
	if c := r.Framing.Spotlight; c != nil {
		r.frame(usualZoom, []ui.Point{c.at}, party)
		return
	}
	reach := pursuit.Distance(min(max(party[0].shown.Speed+1, 5), party[0].Machine.Top).Metres()*(1+party[0].Overscale)) * pursuit.Metre
	from := party[0].shown.Place
	ahead := reach + 5*pursuit.MarkSpacing
	// There is room for a push whether or not one is ordered, or the view would give the order away.
	if r.start.Seat(party[0].ID).WhyNotPush() != pursuit.NoHeat {
		ahead += pursuit.SegmentLength
	}
	r.frame(usualZoom*1.2, append(r.Track.Way(from, ahead, false), r.Track.Way(from, reach, true)...), party[1:])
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
