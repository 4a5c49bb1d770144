package roadmap

import (
	"math"
	"slices"

	"sabreandbullet/rules/battle"
	"sabreandbullet/rules/pursuit"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/scenes/internal/view"
)

const (
	// usualPace is the seconds of a round that pass in one of playback, and slowPace the same while something happens.
	usualPace = 1.45
	slowPace  = 0.4
	// dramaSeconds is how long playback stays slow after a mishap or an attack.
	dramaSeconds = 0.9
)

type playback struct {
	events []pursuit.Event
	played int
	// clock is the time of the last key frame, and elapsed the seconds of the round shown since.
	clock   pursuit.Time
	elapsed float64
	// drama is the seconds of slow motion left, and pace eases between the two speeds.
	drama, pace float64
	// planeShift is how far the plane of space has moved since the start.
	planeShift pursuit.Echelon
	skipping   bool
	logged     []pursuit.Event
}

// Play adds events to those waiting to be shown.
func (r *Map) Play(events ...pursuit.Event) { r.events = append(r.events, events...) }

// Busy reports whether there are events still to show.
func (r *Map) Busy() bool { return r.played < len(r.events) }

// Played counts the events that playback has shown.
func (r *Map) Played() int { return r.played }

// Skip shows at once the outcome of everything that is waiting.
func (r *Map) Skip(f *ui.Frame) {
	r.skipping = true
	for r.Busy() {
		// Small steps leave the same skid marks as watching would.
		r.advance(f, 0.05)
		for _, c := range r.Cars {
			r.idle(c, 0.05)
		}
		r.sizeCars(0.05)
	}
	for _, c := range r.Cars {
		r.rise(c, math.Inf(1))
	}
	r.skipping, r.Notes, r.drama = false, view.Notes{}, 0
	r.ShowAll()
}

// Retell replaces the events that have been played by the same with other secrets among them.
// Only the log and the hazards change.
func (r *Map) Retell(events []pursuit.Event) {
	story := view.NewStory(r.Mission, r)
	events = r.Asides.among(events)
	r.events, r.played, r.logged, r.hazards = events, len(events), nil, nil
	for _, e := range events {
		r.sightIn(e)
		n, told := battle.NoticeOf(e)
		if told && story.Note(n) || logs(e) {
			r.logged = append(r.logged, e)
		}
	}
}

// Again shows once more the latest round, as far as it has been played.
func (r *Map) Again(f *ui.Frame) {
	all, round := r.events, r.Round
	start := max(slices.IndexFunc(all, func(e pursuit.Event) bool { return e.Round == round }), 0)
	known := slices.DeleteFunc(r.hazards, func(h pursuit.Hazard) bool { return h.Smashed })
	r.Rewind()
	r.Sight(known...)
	r.Play(all[:start]...)
	r.Skip(f)
	r.Play(all[start:]...)
	r.Camera.Cut()
}

// advance moves every vehicle on together. Nothing stops the scene: a mishap only slows it.
func (r *Map) advance(f *ui.Frame, seconds float64) {
	want := usualPace
	if r.drama -= seconds; r.drama > 0 {
		want = slowPace
	}
	r.pace += (want - r.pace) * min(8*seconds, 1)
	r.elapsed += seconds * r.pace
	for r.Busy() {
		e := r.events[r.played]
		if e.Kind == pursuit.Moved && !r.moveToward(e) {
			break
		}
		if r.Heard != nil {
			r.Heard(f, battle.Events{Road: r.events[r.played : r.played+1]})
		}
		r.played++
		if logs(e) {
			r.logged = append(r.logged, e)
		}
		if e.Kind != pursuit.Moved {
			r.happen(f, e)
		} else if e.Time == 0 {
			r.beginRound(e)
		}
	}
	for _, c := range r.Cars {
		r.steer(c, seconds*r.pace)
	}
	if !r.Busy() {
		r.elapsed, r.pace = 0, 0
	}
}

// moveToward shows the moment reached on the way to a key frame, and reports whether it has been passed.
func (r *Map) moveToward(key pursuit.Event) bool {
	span := float64(max(key.Time-r.clock, 0)) / 1000
	fraction := 1.0
	if r.elapsed < span {
		fraction = r.elapsed / span
	}
	for _, c := range r.Cars {
		if r.put(c, key.Frames[c.ID], fraction); c.shown.Circling {
			r.circle(c, r.clock+pursuit.Time(fraction*span*1000))
		}
	}
	if fraction < 1 {
		return false
	}
	for _, c := range r.Cars {
		if c.frame = key.Frames[c.ID]; !c.frame.Circling || key.Time == 0 {
			c.straightUntil = key.Time
		}
	}
	r.clock, r.elapsed = key.Time, r.elapsed-span
	return true
}

func (r *Map) beginRound(e pursuit.Event) {
	r.Round = e.Round
	r.Story.BeginRound(e.Round)
	r.Camera.Release()
	if r.Calm && !r.skipping {
		r.frameRound()
	}
}

// happen takes in an event that is not a key frame, and shows it.
func (r *Map) happen(f *ui.Frame, e pursuit.Event) {
	if n, told := battle.NoticeOf(e); told {
		r.notice(f, e, n)
		return
	}
	if e.Kind == pursuit.PlaneMoved {
		r.planeShift += pursuit.Echelon(e.Amount)
		return
	}
	c := r.Cars[e.Vehicle]
	if e.After != nil {
		c.Vehicle = *e.After
	}
	if e.Kind == pursuit.Entered {
		c.frame = c.Frame()
		r.put(c, c.frame, 1)
	}
	r.sightIn(e)
	if !r.skipping {
		r.show(f, c, e)
	}
}
