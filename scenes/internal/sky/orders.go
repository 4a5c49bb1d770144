package sky

import (
	"slices"

	"sabreandbullet/game/input"
	"sabreandbullet/game/lang"
	"sabreandbullet/rules/dogfight"
	"sabreandbullet/scenes/internal/hud"
	"sabreandbullet/scenes/internal/hud/skyhud"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/scenes/internal/view/skymap"
)

// tiles are the buttons of the bar in order, each with the steps it stands for. The last one, with none, holds fire.
var tiles = [][]dogfight.StepKind{
	{dogfight.Left, dogfight.Right}, {dogfight.SteepLeft, dogfight.SteepRight}, {dogfight.CombatLeft, dogfight.CombatRight},
	{dogfight.Immelmann}, {dogfight.SplitS}, {dogfight.BarrelRoll}, {dogfight.Loop}, nil,
}

// refusal words why a step is illegal; it is empty for one that is legal.
func refusal(f *ui.Frame, illegal *dogfight.Illegal) string {
	if illegal == nil {
		return ""
	}
	return f.T("illegal."+string(illegal.Problem), lang.Int("need", illegal.Need), lang.Int("have", illegal.Have))
}

func (s *Scene) showOrders(f *ui.Frame, r ui.Rect) {
	head := r.CutTop(22).Move(0, -2)
	r.CutTop(3)
	caption := ui.Caption(ui.Brass)
	f.Fit(f.T("sky.maneuvers"), head.CutLeft(f.Width(f.T("sky.maneuvers"), caption)+12), caption)
	s.showStraight(f, head.CutLeft(132))
	s.showMovement(f, head)
	for i, kinds := range tiles {
		box := r.Column(i, len(tiles), 4)
		if r.W < 620 {
			box = r.Row(i/4, 2, 4).Column(i%4, 4, 4)
		}
		control := ui.Control{Rect: box, Key: input.Slot(i + 1)}
		if kinds == nil {
			s.showHold(f, control)
		} else {
			s.showManeuver(f, control, kinds)
		}
	}
}

// why is the reason that a step cannot be added now.
func (s *Scene) why(f *ui.Frame, kind dogfight.StepKind) string {
	if s.planner == nil {
		return f.T("sky.not_now")
	}
	return refusal(f, s.planner.start.options.Of(kind, "").Illegal)
}

func (s *Scene) addStep(step dogfight.Step) {
	s.planner.add(step)
	if s.advice = ""; s.planner.current != nil {
		s.aim.cursor, s.aim.parked = s.planner.current.trace.End.At, true
		s.view.Watch(s.view.Mover.Place(), skymap.CellCentre(s.aim.cursor))
	}
}

func (s *Scene) showStraight(f *ui.Frame, r ui.Rect) {
	control := ui.Control{ID: "straight", Rect: r, Label: skymap.StepName(f, dogfight.Fly), Key: input.Slot(0), Why: s.why(f, dogfight.Fly)}
	control.Tip = ui.Tip{Title: control.Label, Body: f.T("step.fly-straight.tip")}
	if f.Button(ui.Button{Control: control, Size: 12}) {
		s.addStep(dogfight.Step{Kind: dogfight.Fly, Cells: 1})
	}
}

// showMovement draws a pip for each movement point: brass if fixed by hand, blue if planned, dark if not yet spent.
func (s *Scene) showMovement(f *ui.Frame, r ui.Rect) {
	if s.planner == nil {
		return
	}
	all := int(s.planner.state.Moving().Speed)
	fixed, planned := all-s.planner.start.trace.Left, all-s.drawn().trace.Left
	text, style := f.T("sky.movement", lang.Int("spent", planned), lang.Int("all", all)), ui.Bold(14, ui.Paper).Ended()
	f.Fit(text, r.CutRight(88), style)
	pitch := min(12, (r.W-14)/float64(all))
	for i := range all {
		colour := ui.SlateLight
		if i < fixed {
			colour = ui.Brass
		} else if i < planned {
			colour = ui.BlueLight
		}
		f.Box(ui.R(r.Right()-4-float64(all-i)*pitch, r.Y+5.5, pitch*0.75, 11), 1.5, colour)
	}
}

func (s *Scene) showManeuver(f *ui.Frame, control ui.Control, kinds []dogfight.StepKind) {
	kind := kinds[0]
	icon, m := skymap.StepIcon(kind), kind.Maneuver()
	control.ID, control.Label, control.Why = icon, skymap.StepName(f, kind), s.why(f, kind)
	control.Tip = ui.Tip{Title: control.Label, Body: f.T("step." + icon + ".tip")}
	if s.planner != nil {
		for _, id := range s.planner.state.Moving().Skill.IDs() {
			if talent, _ := s.Match.Mission().Catalogue().Talent(id); talent.Improves(kind) {
				control.Tip.Body += "\n" + skyhud.TalentLine(f, id)
			}
		}
	}
	tile := ui.Button{Control: control, Icon: icon, Note: f.T("sky.mp", lang.Int("n", m.MP))}
	if kind == dogfight.Loop {
		tile.Note = f.T("sky.mp_or_more", lang.Int("n", m.MP))
	} else if !m.Figure {
		tile.Note = f.T("sky.straight", lang.Int("n", m.NeedsStraight))
	}
	tile.On = s.planner != nil && slices.ContainsFunc(s.drawn().Steps, func(step dogfight.Step) bool { return slices.Contains(kinds, step.Kind) })
	if !f.Tile(tile) {
		return
	}
	o := &hud.Offer{Over: hud.AboveBar(f, control.Rect), Width: 300, Columns: 2}
	offer := func(b ui.Button, step dogfight.Step) { o.Add(b, func() { s.addStep(step) }) }
	switch longest := s.planner.start.options.LongestLoop; {
	case len(kinds) == 2:
		offer(ui.Button{Control: ui.Control{Label: f.T("sky.left"), Key: input.TurnLeft}, Icon: "chevron-left"}, dogfight.Step{Kind: kinds[0]})
		offer(ui.Button{Control: ui.Control{Label: f.T("sky.right"), Key: input.TurnRight}, Icon: "chevron-right"}, dogfight.Step{Kind: kinds[1]})
	case kind == dogfight.Loop && longest > 0:
		o.Width, o.Columns = 420, 4
		for back := range longest + 1 {
			label := ui.Control{Label: f.T("sky.loop_back", lang.Int("n", back))}
			offer(ui.Button{Control: label, Size: 14, Note: f.T("sky.mp", lang.Int("n", m.MP+back))}, dogfight.Step{Kind: kind, Cells: back})
		}
	default:
		s.addStep(dogfight.Step{Kind: kind})
		return
	}
	s.Offer = o
}

// holds are the ways of holding fire that the bar offers, by their key in the catalogue.
var holds = []struct {
	key  string
	hold dogfight.Hold
}{
	{"all", dogfight.HoldAll()},
	{"all_point_blank", dogfight.Hold{Long: true, Medium: true, Close: true, PointBlank: true}},
	{"near", dogfight.Hold{Medium: true, Close: true}},
	{"near_point_blank", dogfight.Hold{Medium: true, Close: true, PointBlank: true}},
	{"close", dogfight.Hold{Close: true}},
	{"point_blank", dogfight.Hold{Close: true, PointBlank: true}},
}

func (s *Scene) showHold(f *ui.Frame, control ui.Control) {
	control.ID, control.Label = "hold-fire", f.T("step.hold-fire.name")
	control.Tip = ui.Tip{Title: control.Label, Body: f.T("step.hold-fire.tip")}
	tile := ui.Button{Control: control, Icon: "hold-fire", Note: f.T("sky.hold.off")}
	p := s.planner
	if p == nil {
		tile.Why = f.T("sky.not_now")
		f.Tile(tile)
		return
	}
	// Shots in the plan are no obstacle: holding fire takes their place.
	if illegal := p.start.options.Hold; illegal != nil && illegal.Problem != dogfight.HoldAfterShot {
		tile.Why = refusal(f, illegal)
	}
	if tile.On = s.drawn().Hold.Any(); tile.On {
		tile.Note = f.T("sky.hold.on")
	}
	if !f.Tile(tile) {
		return
	}
	if tile.On {
		p.holdFire(dogfight.Hold{})
		return
	}
	s.Offer = &hud.Offer{Over: hud.AboveBar(f, control.Rect), Width: 560, Columns: 2}
	for i, h := range holds {
		choice := ui.Control{Label: f.T("sky.hold." + h.key)}
		if i == 0 {
			choice.Key = control.Key
		}
		s.Offer.Add(ui.Button{Control: choice, Size: 14}, func() { p.holdFire(h.hold) })
	}
}
