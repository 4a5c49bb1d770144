package road

import (
	"cmp"
	"math"
	"slices"

	"sabreandbullet/game/input"
	"sabreandbullet/game/lang"
	"sabreandbullet/rules/pursuit"
	"sabreandbullet/scenes/internal/hud/roadhud"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/scenes/internal/view"
	"sabreandbullet/scenes/internal/view/roadmap"
)

// pin is a slip on the map: a figure or an icon, then a title over a note.
type pin struct {
	ui.Control
	figure, icon, note string
	// sign, if set, stands before a figure whose words there is no room for.
	sign string
	fill ui.Colour
	// at is on the screen. The slip stands gap from it, in the direction way if it can.
	at       ui.Point
	gap, way float64
	// extra is room kept free at the right.
	extra float64
	// edge keeps the pin at the edge of the map when its point is out of view.
	edge bool
	// still, if set, keeps the slip's box relative to its point, so that its buttons stay under the pointer.
	still *stillSlip
	feel  ui.Feel
}

type stillSlip struct {
	ui.Rect
	// brief is set if there was no room for its words.
	brief bool
}

// pinStalk is the least length of the line from a slip to what it speaks of.
const pinStalk = 12

// pickedSlip is where the slip of the picked segment stands at one zoom.
type pickedSlip struct {
	segment pursuit.SegmentID
	zoom    float64
	box     stillSlip
}

// showPin reports whether the pin was pressed, and the room that it kept free. One whose point is out of view is left out.
func (s *Scene) showPin(f *ui.Frame, p pin) (pressed bool, extra ui.Rect) {
	if p.edge {
		p.at = s.view.Labels.Room.Clamp(p.at)
	}
	if !s.view.Labels.Room.Inset(-10, -10).Contains(p.at) {
		return false, extra
	}
	labels := &s.view.Labels
	size := p.size(f)
	// What does not fit is in the tip.
	if size.X > labels.Room.W {
		p.note = ""
		size = p.size(f)
	}
	if p.Label != "" && labels.Crowded() && !p.hasRoom(labels, size) {
		p.Tip.Title, p.Label = cmp.Or(p.Tip.Title, p.Label), ""
		size = p.size(f)
	}
	p.Rect = s.placePin(p, size)
	view.Leader(f, p.Rect, p.at, p.gap)
	control := p.Control
	control.Label, extra = cmp.Or(control.Label, p.figure), control.Rect.CutRight(p.extra)
	p.feel = s.view.Use(f, control)
	s.view.Claim(extra)
	s.pins = append(s.pins, p)
	return p.feel.Fired, extra
}

// hasRoom reports whether a pin of some size would cover nothing. One that keeps still stays as it first was.
func (p pin) hasRoom(labels *view.Labels, size ui.Point) bool {
	if p.still != nil && p.still.W > 0 {
		return !p.still.brief
	}
	_, free := labels.Find(p.at, size, p.gap+pinStalk, p.way)
	if free = free && size.X <= labels.Room.W; p.still != nil {
		p.still.brief = !free
	}
	return free
}

// signWidth is the room that a pin's sign takes.
const signWidth = 22

// styles are those of a pin's three texts, and head is the width of its figure or icon.
func (p pin) styles(f *ui.Frame) (figure, title, note ui.Style, head float64) {
	figure, title, note, head = ui.Bold(23, ui.Ink), ui.Bold(14, ui.Ink), ui.Plain(12, ui.Ink), 26
	if view.Cramped(f) {
		figure.Size, title.Size, head = 16, 12, 22
	}
	if p.Label == "" {
		figure = ui.Bold(15, ui.BlueDark)
	}
	if p.icon == "" {
		head = f.Width(p.figure, figure)
	}
	return figure, title, note, head
}

func (p pin) size(f *ui.Frame) ui.Point {
	_, title, note, head := p.styles(f)
	size := ui.Pt(max(f.Width(p.Label, title), f.Width(p.note, note))+8, 46)
	switch {
	case p.Label == "" && p.sign != "":
		size = ui.Pt(signWidth, 26)
	case p.Label == "":
		size = ui.Pt(0, 26)
	}
	if p.extra > 0 && f.Compact {
		size.Y = ui.Finger + 8
	}
	return size.Add(ui.Pt(head+20+p.extra, 0))
}

func (p pin) draw(f *ui.Frame) {
	figure, title, note, head := p.styles(f)
	f.Slip(p.Rect, p.fill)
	p.Rect.CutRight(p.extra)
	f.FocusRing(p.Rect, p.feel)
	box := p.Rect.Inset(10, 5)
	if p.Label == "" && p.sign != "" {
		f.Icon(p.sign, box.CutLeft(signWidth).At(8, box.H/2), 18, ui.Ink)
	}
	if first := box.CutLeft(head); p.icon != "" {
		f.Icon(p.icon, first.Centre(), head, ui.Ink)
	} else {
		f.Text(p.figure, first.Centre(), figure.Centred())
	}
	switch box.CutLeft(8); {
	case p.Label == "":
	case p.note == "":
		f.Text(p.Label, box.At(0, box.H/2), title)
	default:
		f.Text(p.Label, box.At(0, box.H/2-9), title)
		f.Text(p.note, box.At(0, box.H/2+9), note)
	}
}

func (s *Scene) placePin(p pin, size ui.Point) ui.Rect {
	labels := &s.view.Labels
	if p.still == nil {
		return labels.Place(p.at, size, p.gap+pinStalk, p.way)
	}
	if p.still.W == 0 {
		p.still.Rect = labels.Place(p.at, size, p.gap+pinStalk, p.way).Move(-p.at.X, -p.at.Y)
	}
	box := ui.R(p.still.Right()-size.X, p.still.Y, size.X, size.Y).Move(p.at.X, p.at.Y).Within(labels.Room)
	labels.Reserve(box)
	return box
}

// beside is a pin that stands off the road at a place, on the outside of its bend.
func (s *Scene) beside(place pursuit.Place) pin {
	at, heading := s.view.Track.Locate(place, 0)
	way := heading - math.Copysign(math.Pi/2, float64(s.view.Course.Segments[place.Segment].Turn))
	return pin{
		at: s.view.Camera.ToScreen(at), gap: s.view.Track.Width(place.Segment) / 2 * s.view.Camera.Zoom(), way: way,
		fill: ui.White,
	}
}

func (s *Scene) showPins(f *ui.Frame) {
	p := s.planner
	// A press changes the plan, so the pins are those of the plan as it was. The picked one has the first right to room.
	segments := slices.Clone(p.outlook.Segments)
	picked := slices.IndexFunc(segments, p.isPicked)
	var nudges ui.Rect
	if s.pins = s.pins[:0]; picked >= 0 {
		nudges = s.showSegmentPin(f, picked, segments[picked])
	}
	if p.inTheatre() {
		s.showFirePins(f)
	}
	s.showPaceEnds(f)
	for i, odds := range segments {
		if i != picked {
			s.showSegmentPin(f, i, odds)
		}
	}
	if _, end, ok := s.predicted(); ok {
		guess := s.beside(end)
		guess.ID, guess.icon, guess.Passive, guess.edge = "guess", "eye", true, true
		guess.Label, guess.note = f.T("road.maneuver."+string(p.orders.Predict)+".name"), f.T("road.predict.yours")
		if s.view.Labels.Crowded() {
			guess.Tip, guess.Label = ui.Tip{Title: guess.Label, Body: guess.note}, ""
		}
		s.showPin(f, guess)
	}
	if p.guessing() && p.outlook.WrongEnd != p.outlook.RightEnd && !s.view.Labels.Crowded() {
		ghost, text := s.beside(p.outlook.WrongEnd), f.T("road.forecast.if_wrong")
		if style := ui.Bold(13, ui.Sepia).Haloed(ui.White); s.view.Labels.Room.Contains(ghost.at) {
			f.Fit(text, s.view.Labels.Place(ghost.at, ui.Pt(f.Width(text, style)+2, 17), ghost.gap+4, ghost.way+math.Pi), style)
		}
	}
	s.showActionPin(f)
	s.showForkPin(f)
	for _, pin := range s.pins {
		pin.draw(f)
	}
	if nudges.W > 0 {
		p.showNudges(f, nudges.Inset(2, 4).Move(-2, 0), segments[picked])
	}
}

func (p *planner) isPicked(odds pursuit.SegmentOdds) bool {
	return p.picked() != nil && p.picked().Segment == odds.Segment
}

// showSegmentPin returns the room for the buttons of a picked segment.
func (s *Scene) showSegmentPin(f *ui.Frame, i int, odds pursuit.SegmentOdds) ui.Rect {
	const button = ui.Finger
	p, pin := s.planner, s.beside(roadmap.Middle(odds.Segment))
	picked := p.isPicked(odds)
	pin.ID, pin.figure, pin.Tip = "segment."+ui.Number(i), ui.Percent(odds.Chance.Float()), s.segmentTip(f, odds)
	// A run of segments with one chance needs only one slip.
	repeats := i > 0 && i < len(p.outlook.Segments) && p.outlook.Segments[i-1].Chance == odds.Chance
	notable := odds.Drift > 0 || !repeats && (odds.Chance.Float() < sure && odds.Tested > odds.Normal || odds.Chance.Float() < likely)
	switch {
	case picked || odds.Hazard != nil || odds.Misses || notable && odds.Mark < p.outlook.Reached:
		pin.Label, pin.note, pin.fill = s.segmentName(f, odds), s.segmentNote(f, odds), tint(odds)
		if odds.Hazard != nil {
			pin.sign = "warning"
		} else if odds.Drift > 0 {
			pin.sign = "drift"
		}
	case odds.Mark >= p.outlook.Reached, repeats && (p.inTheatre() || !s.charting() || s.view.Labels.Crowded()):
		return ui.Rect{}
	}
	if picked {
		if p.slip.segment != odds.Segment || p.slip.zoom != s.view.Camera.Zoom() {
			p.slip = pickedSlip{segment: odds.Segment, zoom: s.view.Camera.Zoom()}
		}
		pin.extra, pin.still = 2*button+8, &p.slip.box
	}
	pressed, extra := s.showPin(f, pin)
	if pressed && picked {
		p.mark = 0
	} else if pressed {
		p.pick(odds.Mark + 1)
	}
	return extra
}

func (p *planner) showNudges(f *ui.Frame, r ui.Rect, odds pursuit.SegmentOdds) {
	nudge := func(column int, action input.Action, icon string) bool {
		control := ui.Control{ID: string(action), Rect: r.Column(column, 2, 4), Label: f.T("action." + string(action))}
		return f.Button(ui.Button{Control: control, Icon: icon, IconOnly: true})
	}
	if nudge(0, input.Slower, "minus") {
		p.nudgeSegment(odds, -1)
	}
	if nudge(1, input.Faster, "plus") {
		p.nudgeSegment(odds, 1)
	}
}

// segmentName is what is most worth knowing of a segment.
func (s *Scene) segmentName(f *ui.Frame, odds pursuit.SegmentOdds) string {
	for _, piece := range s.view.Course.SetPieces {
		within := odds.Segment >= piece.Segment && odds.Segment <= piece.Last()
		if within && piece.Kind == pursuit.Market && odds.Hazard == nil {
			return f.T("road.set_piece.market")
		}
	}
	switch ground := s.view.Course.Segments[odds.Segment]; {
	case odds.Hazard != nil:
		return f.T("road.hazard." + string(odds.Hazard.Kind))
	case odds.Drift > 0:
		return s.due.Say(f, "road.order.drift")
	case ground.IsTurn():
		return f.T("road.segment.turn", lang.Int("n", ground.Angle()))
	case ground.Hard && s.due.Machine.Class.Flies():
		return f.T("road.segment.hard")
	case ground.Feature != "":
		return f.T("road.landmark." + string(ground.Feature))
	}
	return f.T("road.segment.straight")
}

func (s *Scene) segmentNote(f *ui.Frame, odds pursuit.SegmentOdds) string {
	measures := s.view.Measures()
	speed := lang.With("speed", measures.SpeedText(f, odds.Tested))
	switch {
	case odds.Collides:
		return f.T("road.segment.collides")
	case odds.Misses:
		return f.T("road.segment.misses")
	case odds.Drift > 0:
		return f.T("road.segment.drift", lang.With("from", measures.Speed(odds.Tested+pursuit.Speed(odds.Drift))), speed)
	case odds.Tested > odds.Normal:
		return f.T("road.segment.over", lang.With("normal", measures.Speed(odds.Normal)), speed)
	}
	return measures.SpeedText(f, odds.Tested)
}

func (s *Scene) segmentTip(f *ui.Frame, odds pursuit.SegmentOdds) ui.Tip {
	tip := ui.Tip{
		Title: s.segmentName(f, odds), Body: f.T("road.segment.tip"),
		Rows: roadmap.TestRows(f, odds.Skill, odds.Modifiers),
	}
	if obstacle := s.view.Course.Segments[odds.Segment].Obstacle; obstacle != "" && !s.due.Machine.Class.Flies() {
		tip.Body += " " + s.due.Say(f, "road.obstacle."+string(obstacle))
	}
	tip.Rows = append(tip.Rows, ui.TipRow{Name: f.T("common.chance"), Value: ui.Percent(odds.Chance.Float()), Total: true})
	if odds.WrongChance != odds.Chance {
		tip.Rows = append(tip.Rows, ui.TipRow{Name: f.T("road.forecast.if_wrong"), Value: ui.Percent(odds.WrongChance.Float())})
	}
	return tip
}

// actionOdds explains an action's chance.
func (s *Scene) actionOdds(f *ui.Frame, a pursuit.Action) (ui.Tip, pursuit.Chance) {
	test, chance := s.planner.seat.ActionOdds(a)
	total := ui.TipRow{Name: f.T("common.chance"), Value: ui.Percent(chance.Float()), Total: true}
	rows := append(roadmap.TestRows(f, test.Skill, test.Modifiers), total)
	return ui.Tip{Title: s.actionName(f, a), Body: f.T("road.action." + string(a.Kind) + "_tip"), Rows: rows}, chance
}

func (s *Scene) showActionPin(f *ui.Frame) {
	a := s.planner.orders.Action
	if a.Kind == "" || s.planner.midRound || s.planner.exchange.Attack != nil || !s.planner.exchangeKnown {
		return
	}
	target := s.view.Cars[a.Target]
	pin := pin{at: s.view.Camera.ToScreen(target.Point()), gap: s.view.CarSize(target) * 0.6, fill: ui.White, note: f.T("road.action.when")}
	tip, chance := s.actionOdds(f, a)
	pin.Tip, pin.figure = tip, ui.Percent(chance.Float())
	pin.ID, pin.Label, pin.Passive = "action", pin.Tip.Title, true
	pin.sign = roadhud.ContestIcon(a.Kind)
	s.showPin(f, pin)
}

func (s *Scene) showForkPin(f *ui.Frame) {
	p := s.planner
	fork, why := p.seat.NextFork()
	if why != "" {
		return
	}
	pin := s.beside(roadmap.Middle((fork.First + fork.Last) / 2))
	pin.ID, pin.icon, pin.Label = "side_road", "fork", s.due.Say(f, "road.fork.take")
	if p.orders.TurnOff {
		pin.icon, pin.Label, pin.fill = "check", f.T("road.fork.taken"), ui.BlueLight
	}
	switch distance := lang.With("distance", s.view.Measures().Distance(f, max(fork.Saves, -fork.Saves))); {
	case fork.Saves > 0:
		pin.note = f.T("road.fork.saves", distance)
	case fork.Saves < 0:
		pin.note = f.T("road.fork.adds", distance)
	default:
		pin.note = f.T("road.fork.same")
	}
	if pressed, _ := s.showPin(f, pin); pressed {
		forkTile.press(s, f, pin.Rect)
	}
}
