package review

import (
	"math"
	"slices"
	"strings"

	"sabreandbullet/game/store"
	"sabreandbullet/rules/battle"
	"sabreandbullet/rules/review"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/scenes/internal/view"
	"sabreandbullet/sprites"
)

// picture shows an order on its game's map, beside the ace's.
type picture interface {
	// warm paints the usual or the plain land roughly, on any goroutine.
	warm(plain bool)
	// catchUp brings the map to the moment of the order.
	catchUp(f *ui.Frame, before battle.Events)
	draw(f *ui.Frame, r ui.Rect, c captions)
	// name is what a unit is called, and drawFace shows who is in it.
	name(f *ui.Frame, unit string) string
	drawFace(f *ui.Frame, r ui.Rect, unit string)
	// distance words the distance of a figure.
	distance(f *ui.Frame, n int, units store.Units) string
	Close()
}

// captions are the words on a picture.
type captions struct {
	played, ace string
	// upshot is what the dice did; empty for nothing worth naming.
	upshot string
	units  store.Units
}

// concerned are the other units that a turning point is about, the chief first.
func concerned(p review.Point) []string {
	units := []string{p.Why.Played.Unit, p.Why.Ace.Unit, p.Why.Friend, p.Upshot.Unit}
	return slices.DeleteFunc(units, func(unit string) bool { return unit == "" || unit == p.Unit })
}

// aceTint greys the machine that stands where the ace would have gone.
var aceTint = ui.Mix(ui.White, ui.Muted, 0.45)

// anyPort is where a map is aimed while it catches up.
var anyPort = ui.R(0, 0, 400, 200)

// subject is the places in the world that a picture must show, those that it should, and those that it may.
type subject struct{ ways, concerned, others []ui.Point }

// aim fits the subject into r, no closer than a zoom. A unit is left out if it would take too much of the zoom.
func (s subject) aim(camera *view.Camera, r ui.Rect, closest float64) {
	const forConcerned, forOthers = 0.45, 0.65
	zoom := func(points []ui.Point) float64 {
		return min(view.Fit(view.Bounds(points...), r.Inset(40, 26)), closest)
	}
	points, best := s.ways, zoom(s.ways)
	takeIn := func(units []ui.Point, share float64) {
		for _, unit := range units {
			if more := append(points, unit); zoom(more) >= share*best {
				points = more
			}
		}
	}
	takeIn(s.concerned, forConcerned)
	takeIn(s.others, forOthers)
	*camera = view.StillCamera(r, camera.World, zoom(points), view.Bounds(points...).Centre())
}

// veil quietens the land, so that the two ways stand out.
func veil(f *ui.Frame, r ui.Rect) { f.Fill(r.Corners(), ui.Fade(ui.White, 0.38)) }

// drawAceWay draws the ace's way as a broken line, and keeps labels off it.
func drawAceWay(f *ui.Frame, labels *view.Labels, line []ui.Point) {
	if len(line) > 1 {
		f.Stroke(line, 7, ui.Fade(ui.White, 0.85))
		f.Dashed(line, 8, 6, 3.5, ui.Ink)
		reserve(labels, line)
	}
}

// reserve keeps labels off a line.
func reserve(labels *view.Labels, line []ui.Point) {
	const pitch = 12
	for i := 1; i < len(line); i++ {
		steps := math.Ceil(line[i].Sub(line[i-1]).Len() / pitch)
		for step := 0.0; step < steps; step++ {
			labels.Reserve(ui.Around(line[i-1].Lerp(line[i], step/steps), pitch, pitch))
		}
	}
}

// drawStart marks where both ways begin.
func drawStart(f *ui.Frame, at ui.Point, livery ui.Livery) {
	f.Disc(at, 9.5, ui.White)
	f.Disc(at, 8, livery.Main)
	f.Disc(at, 5, ui.White)
}

// ends are where the two ways lead on the screen, and the size of the machines there.
type ends struct {
	played, ace ui.Point
	size        float64
}

// label names the two ways, each on the side that is away from the other. details add to the captions.
func (c captions) label(f *ui.Frame, labels *view.Labels, side sprites.Side, at ends, played, ace []string) {
	away := 0.0
	switch apart := at.played.Sub(at.ace); {
	case math.Abs(apart.Y) > at.size/5:
		// A tag is wide, and seldom has room beside an end.
		away = ui.Pt(0, apart.Y).Angle()
	case apart.Len() > 1:
		away = apart.Angle()
	}
	put := func(caption string, details []string, fill ui.Colour, anchor ui.Point, way float64) (view.Tag, ui.Rect) {
		tag := view.Tag{Text: caption, Ink: ui.White, Fill: fill}
		for i := range details {
			if longer := caption + ": " + strings.Join(details[:i+1], ", "); fitsTag(f, longer, labels.Room) {
				tag.Text = longer
			}
		}
		box := labels.Place(anchor, tag.Size(f), at.size*0.45, way)
		if from := box.Inset(10, 0).Clamp(anchor); from.Sub(anchor).Len() > at.size*0.75 {
			f.Line(from, anchor.Add(from.Sub(anchor).Unit().Mul(at.size*0.4)), 1.4, fill)
		}
		return tag, box
	}
	// Both lines are drawn first, so that neither crosses out the other's words.
	own, ownBox := put(c.played, played, ui.Mix(ui.LiveryOf(side).Main, ui.LiveryOf(side).Dark, 0.4), at.played, away)
	aces, acesBox := put(c.ace, ace, ui.Ink, at.ace, away+math.Pi)
	own.Draw(f, ownBox)
	aces.Draw(f, acesBox)
}

func fitsTag(f *ui.Frame, text string, room ui.Rect) bool {
	return f.Width(text, ui.Bold(13, ui.Ink)) <= min(218, room.W*0.66)
}

// labelUpshot puts what the dice did in the emptiest corner.
func (c captions) labelUpshot(f *ui.Frame, labels *view.Labels) {
	if c.upshot == "" {
		return
	}
	tag := view.Tag{Icon: "dice", Text: c.upshot, Ink: ui.Ink, Fill: ui.AmberLight}
	size := tag.Size(f)
	corners := labels.Room.Corners()
	for _, corner := range []ui.Point{corners[2], corners[3], corners[1], corners[0]} {
		if box := ui.Around(corner, size.X, size.Y).Within(labels.Room); labels.Claim(box) {
			tag.Draw(f, box)
			return
		}
	}
	labels.Tag(f, tag, corners[2], 0, -math.Pi/4)
}

// nameUnit letters a unit's name beside it, if there is room.
func nameUnit(f *ui.Frame, labels *view.Labels, name string, side sprites.Side, at ui.Point, size float64) {
	style := ui.Bold(13, ui.LiveryOf(side).Dark).Haloed(ui.White)
	width := f.Width(name, style) + 2
	if !labels.Room.Contains(at) || width > labels.Room.W/2 {
		return
	}
	if box, placed := labels.Spare(at, ui.Pt(width, 17), size*0.45, 0); placed {
		f.Fit(name, box, style)
	}
}
