package skymap

import (
	"slices"

	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/scenes/internal/view"
)

// Framer aims a map's camera so that what matters stays clear of the panels.
type Framer struct {
	// Open is the part of the screen that panels leave, apart from the board's Covered; if empty, all but a margin.
	Open ui.Rect

	board *view.Board
	// subject is what is kept in sight. follows, unless nil, gives places that move and come before it.
	subject []ui.Point
	follows func() []ui.Point
}

// companyZoom is the least at which a small map shows the mover's hunters. Beyond that, arrows point to them.
const companyZoom = 18

// Small reports a map on which aircraft would be specks if all that matters were shown at once.
func (r *Framer) Small() bool { return r.roominess() < 0.8 }

// roominess is 1 where the map has a desktop's room, and less where it must show as much in less.
func (r *Framer) roominess() float64 {
	if r.Open.W == 0 {
		return 1
	}
	return min(max(min(r.Open.W, r.Open.H)/380, r.Open.W/1100, 0.65), 1) * min(max(r.Open.W/600, 0.72), 1)
}

// elbowRoom is how far the middle of an aircraft is kept from any panel, in layout units.
func (r *Framer) elbowRoom() float64 {
	return min(34*max(r.roominess(), 0.7), r.Open.W/4, r.Open.H/4)
}

// room is where on the screen a box of the world is best shown: beside the panels in the corner, or under them.
func (r *Framer) room(box ui.Rect) ui.Rect {
	if r.Open.W == 0 {
		return r.board.Camera.Room(ui.Pt(130, 130))
	}
	open, corner := r.Open.Inset(r.elbowRoom(), r.elbowRoom()), r.board.Covered
	if corner.H == 0 || !corner.Overlaps(r.Open) {
		return open
	}
	beside, under := open, open
	beside.CutLeft(corner.Right() - r.Open.X)
	under.CutTop(corner.Bottom() - r.Open.Y)
	switch {
	case max(view.Fit(box, under), view.Fit(box, beside)) <= 0:
		return open
	case view.Fit(box, under) > view.Fit(box, beside):
		return under
	}
	return beside
}

// framing is as much of the subject as the widest view can hold, and the box round that.
func (r *Framer) framing() (kept []ui.Point, box ui.Rect) {
	places := r.subject
	switch {
	case r.follows == nil:
	case r.Small():
		company := r.follows()
		places = r.Roomy(companyZoom, slices.Concat(company[:1], places), company[1:]...)
	default:
		places = append(r.follows(), places...)
	}
	box = view.Bounds(places[0])
	for _, p := range places {
		wider := view.Bounds(box.At(0, 0), box.At(box.W, box.H), p)
		if view.Fit(wider, r.room(wider)) >= r.board.Camera.MinZoom {
			kept, box = append(kept, p), wider
		}
	}
	return kept, box
}

// aim moves the camera in some way, and returns the room that it has used: all that is open, if that leaves nothing
// of the subject under the panels in the corner.
func (r *Framer) aim(move func(c *view.Camera, room, box ui.Rect)) (room, box ui.Rect) {
	kept, box := r.framing()
	elbowRoom := r.elbowRoom()
	if camera, corner := r.board.Camera, r.board.Covered; corner.Overlaps(r.Open) {
		room = r.Open.Inset(elbowRoom, elbowRoom)
		move(&camera, room, box)
		arrived := camera
		arrived.Cut()
		hidden := func(p ui.Point) bool { return corner.Inset(1-elbowRoom, 1-elbowRoom).Contains(arrived.ToScreen(p)) }
		if !slices.ContainsFunc(kept, hidden) {
			r.board.Camera = camera
			return room, box
		}
	}
	room = r.room(box)
	move(&r.board.Camera, room, box)
	return room, box
}

// keep moves a camera the least that brings a box into a room.
func keep(c *view.Camera, room, box ui.Rect) {
	if fit := view.Fit(box, room); fit < c.AimZoom() {
		c.FrameIn(room, box, fit)
	} else {
		c.RevealIn(room, box)
	}
}

// widest is the least zoom: enough for a mover who is hunted from opposite sides, but not so little that the map is
// lost on its table.
func (r *Framer) widest() float64 {
	const least, most = 6, 12
	return min(max(0.7*view.Fit(r.board.Camera.World, r.Open), least), most)
}

// Add has the camera keep a place in sight before all that it is watching.
func (r *Framer) Add(place ui.Point) {
	r.board.Camera.Release()
	r.subject = slices.Insert(r.subject, 0, place)
}

func (r *Framer) idle() bool { return len(r.subject) == 0 || r.board.Camera.Held() }

// keepSubject is for every tick, since panels come and go.
func (r *Framer) keepSubject() {
	r.board.Camera.MinZoom = r.widest()
	if !r.idle() {
		r.aim(keep)
	}
}

func (r *Framer) secondsToShow() float64 {
	if r.idle() {
		return 0
	}
	room, box := r.aim(keep)
	if r.board.Calm {
		return 0
	}
	return r.board.Camera.SecondsUntil(room.Inset(-r.elbowRoom()/2, -r.elbowRoom()/2), box)
}

// moveIn frames the subject closely, if that would magnify it by more than some factor.
func (r *Framer) moveIn(worthWhile float64) {
	if r.idle() {
		return
	}
	r.aim(func(c *view.Camera, room, box ui.Rect) {
		zoom := min(view.Fit(box, room), CellZoom*r.roominess())
		if zoom > c.AimZoom()*worthWhile || c.AimZoom() > CellZoom {
			c.FrameIn(room, box, zoom)
		} else {
			keep(c, room, box)
		}
	})
}

// Watch has the camera keep places in sight, the chief ones first. It returns the seconds until they show.
func (r *Framer) Watch(places ...ui.Point) float64 {
	r.subject, r.follows = places, nil
	return r.secondsToShow()
}

// Frame is [Framer.Watch], but it takes the camera from the player, and moves in where that is worth while.
func (r *Framer) Frame(places ...ui.Point) {
	r.board.Camera.Release()
	r.subject, r.follows = places, nil
	r.moveIn(1.25)
}

// LookAt brings a place into sight for the player, who then holds the camera.
func (r *Framer) LookAt(place ui.Point) {
	box := view.Bounds(place)
	if room := r.room(box); !room.Contains(r.board.Camera.ToScreen(place)) {
		r.board.Camera.RevealIn(room, box)
		r.board.Camera.Hold()
	}
}

// Roomy adds to some places those of the others that can be shown with them at some zoom, or on a small map at less.
func (r *Framer) Roomy(leastZoom float64, places []ui.Point, others ...ui.Point) []ui.Point {
	for _, p := range others {
		more := append(slices.Clip(places), p)
		if box := view.Bounds(more...); view.Fit(box, r.room(box)) >= leastZoom*r.roominess() {
			places = more
		}
	}
	return places
}

// Berth is the air round some aircraft that a small map must show as well, for them to stand clear of its edge.
func (r *Framer) Berth(places ...ui.Point) (corners []ui.Point) {
	const cells = 4
	for _, p := range places {
		if r.Small() {
			corners = append(corners, ui.Around(p, cells, cells).Corners()...)
		}
	}
	return corners
}
