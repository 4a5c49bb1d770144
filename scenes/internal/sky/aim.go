package sky

import (
	"slices"

	"sabreandbullet/audio"
	"sabreandbullet/game/input"
	"sabreandbullet/rules/dogfight"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/scenes/internal/view/skymap"
)

// aim is what the player points at while planning, and the plan that choosing it would give.
type aim struct {
	// cursor is the cell under the pointer, or where the direction keys have put it.
	cursor dogfight.Cell
	active bool
	// parked makes the pointer wait until it is moved, once a plan has been chosen by other means.
	parked bool
	// craft is the aircraft pointed at; nil if none.
	craft *skymap.Craft
	// turns is how far the wheel has moved on from the first heading or Run on offer.
	turns int

	// choice is what a click would make of the draft, and preview its study; nil if it would do nothing.
	choice  draft
	preview *study
	// ends are the headings on offer in the cell.
	ends []dogfight.End
	// beginning, if it has steps, is the part of the plan that a click on its path would fix.
	beginning dogfight.Plan

	studied aimKey
}

// aimKey tells when the preview has to be worked out again.
type aimKey struct {
	cursor    dogfight.Cell
	craft     *skymap.Craft
	turns     int
	revision  int
	active    bool
	scouted   bool
	searching bool
	offer     string
}

// craftNear is the flying aircraft drawn under a point of the screen.
func (s *Scene) craftNear(at ui.Point) *skymap.Craft {
	var nearest *skymap.Craft
	reach := max(s.view.CraftSize()*0.42, ui.Finger*0.4)
	for _, c := range s.view.Craft {
		if distance := s.view.Camera.ToScreen(c.Place()).Sub(at).Len(); c.Status == dogfight.Flying && distance < reach {
			nearest, reach = c, distance
		}
	}
	return nearest
}

// point follows the pointer or the direction actions.
func (s *Scene) point(f *ui.Frame, pointing, steering bool) {
	a, before := &s.aim, s.aim.cursor
	if f.In.Device == input.Touch {
		s.touch(f, pointing)
		return
	}
	a.parked = a.parked && f.PointerRests()
	if a.active = pointing && !a.parked; a.active {
		a.cursor = skymap.CellAt(s.view.Camera.ToWorld(f.Pointer()))
		a.craft = s.craftNear(f.Pointer())
	} else if a.active = steering && !f.In.Device.Points(); a.active {
		s.steerCursor(f)
		a.craft = s.craftNear(s.view.OfCell(a.cursor))
		if a.craft != nil && a.craft.At != a.cursor {
			a.craft = nil
		}
	} else {
		a.craft = nil
	}
	if a.cursor != before && (a.craft == nil || a.craft != a.studied.craft) {
		a.turns = 0
	}
}

// touch points only where a finger taps. One that misses every end of a plan, but not by much, gets the nearest.
func (s *Scene) touch(f *ui.Frame, onMap bool) {
	a := &s.aim
	if !onMap || !f.In.Pointer.Tapped {
		if a.active = a.active && onMap && !a.parked; !a.active {
			a.craft = nil
		}
		return
	}
	at := f.Pointer()
	a.active, a.parked, a.turns = true, false, 0
	a.cursor, a.craft = skymap.CellAt(s.view.Camera.ToWorld(at)), s.craftNear(at)
	s.planner.awaitSearches()
	nearest := ui.Finger/2 + s.view.Camera.Zoom()/2
	for _, end := range s.planner.reach.dots {
		if miss := s.view.OfCell(end.At).Sub(at).Len(); miss < nearest {
			a.cursor, nearest = end.At, miss
		}
	}
}

func (s *Scene) steerCursor(f *ui.Frame) {
	before := s.aim.cursor
	for action, heading := range map[input.Action]dogfight.Heading{
		input.Up: dogfight.North, input.Down: dogfight.South, input.Left: dogfight.West, input.Right: dogfight.East,
	} {
		if next := s.aim.cursor.Ahead(heading, 1); f.Take(action) && s.view.Camera.World.Contains(skymap.CellCentre(next)) {
			s.aim.cursor = next
		}
	}
	if s.aim.cursor != before {
		s.view.Framer.LookAt(skymap.CellCentre(s.aim.cursor))
	}
}

func turned[T any](options []T, turns int) T {
	return options[(turns%len(options)+len(options))%len(options)]
}

// foresee works out what choosing the thing pointed at would do.
func (s *Scene) foresee() {
	a, p := &s.aim, s.planner
	key := aimKey{a.cursor, a.craft, a.turns, p.revision, a.active, p.scouted(), p.searching(), s.console.Pointed}
	if key == a.studied {
		return
	}
	a.studied, a.preview, a.ends, a.beginning = key, nil, nil, dogfight.Plan{}
	if !a.active {
		if i := slices.IndexFunc(p.offers, func(o offer) bool { return o.id() == key.offer }); i >= 0 {
			a.choice, a.preview = p.whole(p.offers[i].Plan), p.offers[i].study
		}
		return
	}
	if s.awaitsRuns() {
		return
	}
	if s.onEnemy() {
		if attacks := p.attacks(a.craft.ID); len(attacks) > 0 {
			a.choice = p.toPlan(turned(attacks, a.turns).Plan)
			a.preview = p.study(a.choice.flight, a.choice)
			return
		}
	}
	if beginning, ok := p.upTo(a.cursor); ok {
		a.beginning = beginning
		return
	}
	if p.searching() {
		return
	}
	if a.ends = p.ends(a.cursor); len(a.ends) > 0 && !s.onChosenEnd() {
		a.choice = p.toEnd(turned(a.ends, a.turns))
		a.preview = p.study(a.choice.flight, a.choice)
	}
}

func (s *Scene) onEnemy() bool {
	return s.aim.craft != nil && s.planner.state.Moving().Opposes(&s.aim.craft.Aircraft)
}

// awaitsRuns reports whether the player points at an enemy on which Runs are still being looked for.
func (s *Scene) awaitsRuns() bool { return s.onEnemy() && !s.planner.scouted() }

func (s *Scene) onChosenEnd() bool {
	return s.planner.current.ready() && s.aim.active && s.aim.cursor == s.planner.current.trace.End.At
}

// previewing is the plan under the pointer, unless it is the one already chosen.
func (s *Scene) previewing() *study {
	if preview, current := s.aim.preview, s.planner.current; preview != nil && (current == nil || !slices.Equal(preview.Steps, current.Steps)) {
		return preview
	}
	return nil
}

// steerPlan answers the map's share of the input while planning. It reports whether it has a use for the wheel.
func (s *Scene) steerPlan(f *ui.Frame, pointing, steering bool) (wheel bool) {
	a, p, pointer := &s.aim, s.planner, f.In.Pointer
	s.point(f, pointing, steering)
	s.foresee()
	wheel = a.preview != nil || s.onChosenEnd() || a.active && p.searching()
	if pointing && wheel && pointer.Notches != 0 {
		s.turn(f, -pointer.Notches)
	}
	switch {
	case pointing && pointer.Tapped:
		if s.layout(f).Folded {
			// What is known of him is then in the dock.
			s.inspected = a.craft
		}
		s.choose(f)
	case steering && f.Take(input.Confirm):
		if !a.active {
			a.active = true
			s.foresee()
		}
		s.choose(f)
	case len(p.history) > 0 && (pointing && pointer.Cancelled || steering && f.Take(input.Back)):
		f.Sound.Play(audio.Click, 0)
		p.undo()
	case f.Take(input.TurnLeft):
		s.turn(f, -1)
	case f.Take(input.TurnRight):
		s.turn(f, 1)
	case f.Take(input.Target):
		s.nextOffer(f)
	}
	s.foresee()
	return wheel
}

// catchUp makes sure that the preview is there for an order to act on.
func (s *Scene) catchUp() {
	s.planner.awaitSearches()
	s.foresee()
}

func (s *Scene) choose(f *ui.Frame) {
	s.catchUp()
	switch a, p := &s.aim, s.planner; {
	case s.awaitsRuns():
		enemy := a.craft.ID
		s.once(f, p.scouted, func(f *ui.Frame) { s.attackBest(f, enemy) })
	case len(a.beginning.Steps) > 0:
		p.fix(a.beginning)
	case s.onChosenEnd():
		s.turn(f, 1)
		return
	case s.previewing() != nil:
		p.change(a.choice)
	default:
		return
	}
	s.advice = ""
	f.Sound.Play(audio.Click, 0)
}

// turn moves on to another Run or final heading: of what is pointed at, or else of the plan chosen.
func (s *Scene) turn(f *ui.Frame, by int) {
	f.Sound.Play(audio.Tick, 0)
	if s.catchUp(); s.aim.preview == nil || !s.aim.active {
		s.turnChosen(by)
		return
	}
	wasChosen := s.previewing() == nil
	s.aim.turns += by
	if s.foresee(); wasChosen && s.previewing() != nil {
		s.planner.change(s.aim.choice)
	}
}

func (s *Scene) turnChosen(by int) {
	p := s.planner
	if !p.current.ready() {
		return
	}
	end := p.current.trace.End
	if ends := p.ends(end.At); len(ends) > 1 {
		at := slices.IndexFunc(ends, func(e dogfight.End) bool { return e.Heading == end.Heading })
		p.change(p.toEnd(turned(ends, at+by)))
	}
}

func (s *Scene) nextOffer(f *ui.Frame) {
	if p := s.planner; len(p.offers) > 0 {
		f.Sound.Play(audio.Click, 0)
		s.takeOffer(f, (p.offerOf(p.current)+1)%len(p.offers))
	}
}

// takeOffer makes an offer the plan, which is still to be flown.
func (s *Scene) takeOffer(f *ui.Frame, i int) {
	p := s.planner
	p.change(p.whole(p.offers[i].Plan))
	s.showChosen(f)
}

func (s *Scene) attackBest(f *ui.Frame, enemy dogfight.ID) {
	if attacks := s.planner.attacks(enemy); len(attacks) > 0 {
		s.attack(f, attacks[0].Plan)
	}
}

// attack chooses an attack and puts the cursor on its target.
func (s *Scene) attack(f *ui.Frame, plan dogfight.Plan) {
	s.planner.change(s.planner.toPlan(plan))
	s.showChosen(f)
}

// showChosen brings the chosen plan into view, with the cursor at its end.
func (s *Scene) showChosen(f *ui.Frame) {
	f.LeavePanel()
	s.aim.cursor, s.aim.parked, s.advice, s.inspected = s.planner.current.trace.End.At, true, "", nil
	s.framed = s.framing()
	s.view.Camera.Release()
	s.view.Framer.Watch(s.subject()...)
}
