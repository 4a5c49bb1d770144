package sky

import (
	"slices"
	"strings"

	"sabreandbullet/game/input"
	"sabreandbullet/game/lang"
	"sabreandbullet/rules/dogfight"
	"sabreandbullet/scenes/internal/hud"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/scenes/internal/view/skymap"
)

const (
	stripHeight  = 46
	chipWidth    = 212
	headingWidth = 46
)

// chip is a button of the strip above the bar.
type chip struct {
	ui.Button
	width  float64
	action func()
}

// stripArea is the foot of the map, where the strip and the hint go.
func stripArea(l hud.Layout) ui.Rect {
	const height = stripHeight + 56
	return ui.R(l.Card.Right(), l.Map.Bottom()-height, l.Map.W-2*l.Card.Right()+160, height)
}

// showStrip offers attacks and final headings at the foot of the map.
func (s *Scene) showStrip(f *ui.Frame, l hud.Layout) {
	chips := s.runChips(f)
	if len(chips) == 0 {
		chips = s.targetChips(f)
	}
	chips = slices.Concat(s.triggerChips(f), chips, s.headingChips(f))
	const gap = 6
	room, total := l.Map.W-l.Card.Right()-36, 0.0
	for _, c := range chips {
		total += c.width + gap
	}
	// What does not fit stays within reach on the map.
	for total > room {
		last := slices.IndexFunc(chips, func(c chip) bool { return c.width == headingWidth }) - 1
		if last < 0 {
			last = len(chips) - 1
		}
		total -= chips[last].width + gap
		chips = slices.Delete(chips, last, last+1)
	}
	row := ui.R(max(l.Map.Centre().X-total/2, l.Card.Right()+12), stripArea(l).Y, total, stripHeight)
	s.strip = row
	f.Block(row)
	var action func()
	for _, c := range chips {
		c.Rect = row.CutLeft(c.width)
		row.CutLeft(gap)
		f.Box(c.Rect.Move(2, 3), 5, ui.Fade(ui.Ink, 0.25))
		if f.Button(c.Button) {
			action = c.action
		}
	}
	if action != nil {
		action()
	}
}

func (s *Scene) attackChip(f *ui.Frame, id, label string, attack offer) chip {
	state := s.planner.state
	odds := f.T("sky.strip.odds",
		lang.With("down", ui.Percent(attack.Forecast[state.Index(attack.Plan.Target())].Down)),
		lang.With("spin", ui.Percent(attack.Forecast[state.Mover].Stopped)))
	tip := ui.Tip{Title: label, Body: f.T("sky.strip.odds_tip")}
	b := ui.Button{Control: ui.Control{ID: id, Label: label, Tip: tip}, Icon: skymap.StepIcon(lastAttack(attack.Plan)), Note: odds, Size: 14}
	return chip{b, chipWidth, func() { s.attack(f, attack.Plan) }}
}

func lastAttack(plan dogfight.Plan) dogfight.StepKind {
	kind := dogfight.Shoot
	for _, step := range plan.Steps {
		if step.Target != "" {
			kind = step.Kind
		}
	}
	return kind
}

// targetChips offer the best attack on each enemy in reach.
func (s *Scene) targetChips(f *ui.Frame) []chip {
	var chips []chip
	for i, c := range s.targets() {
		label := f.T("sky.strip.attack", lang.With("name", c.Person.Short(f)))
		chips = append(chips, s.attackChip(f, "attack."+ui.Number(i), label, s.planner.attacks(c.ID)[0]))
	}
	if len(chips) > 0 {
		chips[0].Default = true
	}
	return chips
}

// runChips offer the other ways to attack the enemy that has been chosen.
func (s *Scene) runChips(f *ui.Frame) []chip {
	p := s.planner
	var chips []chip
	for i, attack := range p.offers[p.run.Target()] {
		c := s.attackChip(f, "run."+ui.Number(i), runName(f, attack), attack)
		c.On = slices.Equal(p.toPlan(attack.Plan).run.Steps, p.run.Steps)
		chips = append(chips, c)
	}
	return chips
}

// runName names an attack by the bands of its shots.
func runName(f *ui.Frame, attack offer) string {
	if len(attack.shots) == 0 {
		return skymap.StepName(f, dogfight.Ram)
	}
	var names []string
	for _, shot := range attack.shots {
		names = append(names, shotName(f, shot.Shot))
	}
	if len(names) == int(dogfight.Close) {
		names = []string{f.T("sky.strip.three_shots"), names[len(names)-1]}
		if !attack.shots[len(attack.shots)-1].PointBlank {
			return names[0]
		}
	}
	if len(names) == 2 {
		return names[0] + ", " + strings.ToLower(names[1])
	}
	return names[0]
}

// triggerChips offer the shot or ram that could be the next step by hand.
func (s *Scene) triggerChips(f *ui.Frame) []chip {
	p := s.planner
	var chips []chip
	for _, option := range p.start.options.Steps {
		if step := option.Step; len(p.fixed.Steps) > 0 && option.Illegal == nil && (step.Kind == dogfight.Shoot || step.Kind == dogfight.Ram) {
			control := ui.Control{ID: "trigger." + ui.Number(len(chips)), Label: f.T("sky.strip." + skymap.StepIcon(step.Kind))}
			b := ui.Button{Control: control, Icon: "plus", Note: s.view.Find(step.Target).Person.Short(f), Size: 14}
			chips = append(chips, chip{b, 170, func() { s.addStep(step) }})
		}
	}
	return chips
}

func (s *Scene) headingChips(f *ui.Frame) []chip {
	p := s.planner
	if !p.current.ready() || len(p.ends(p.current.trace.End.At)) < 2 {
		return nil
	}
	turn := func(action input.Action, icon string, by int) chip {
		tip := ui.Tip{Title: f.T("action." + string(action)), Body: f.T("sky.strip.heading_tip")}
		return chip{ui.Button{Control: ui.Control{ID: string(action), Tip: tip}, Icon: icon}, headingWidth, func() { s.turnChosen(by) }}
	}
	return []chip{turn(input.TurnLeft, "rotate-left", -1), turn(input.TurnRight, "rotate-right", 1)}
}

// hint says what the player can do next, or what is wrong with the plan.
func (s *Scene) hint(f *ui.Frame) (icon, text string) {
	p, plan := s.planner, s.pointedAt()
	keys := []lang.Arg{
		lang.With("left", f.KeyName(input.TurnLeft)), lang.With("right", f.KeyName(input.TurnRight)),
		lang.With("confirm", f.KeyName(input.Confirm)),
	}
	device := map[input.Device]string{input.Mouse: "mouse", input.Touch: "touch", input.Keyboard: "keys", input.Gamepad: "keys"}[f.In.Device]
	switch {
	case s.wish.Late():
		return "computer", f.T("sky.hint.working")
	case len(plan.Steps) > 0 && plan.trace.OffMap:
		return "warning", f.T("sky.hint.off_map")
	case s.advice != "":
		return "bulb", s.advice
	case plan.ready() && p.state.UnderMark(plan.trace.End.At):
		return "flak", f.T("sky.hint.flak")
	case len(s.aim.beginning.Steps) > 0:
		return "plus", f.T("sky.hint.fix")
	case s.danger:
		return "eye", s.dangerHint(f, plan)
	case s.awaitsRuns():
		return "crosshair", f.T("sky.hint.scouting")
	case s.onEnemy() && len(p.attacks(s.aim.craft.ID)) == 0:
		return "crosshair", f.T("sky.hint.no_run")
	case s.previewing() != nil && s.aim.craft != nil && len(s.aim.ends) == 0:
		return "crosshair", f.T("sky.hint.run."+device, keys...)
	case s.previewing() != nil:
		return "fly-straight", f.T("sky.hint.cell."+device, keys...)
	case p.current == nil && p.state.Moving().Crew[dogfight.Pilot].Shaken:
		return "shaken", f.T("sign.shaken")
	case p.current == nil:
		return "wings", f.T("sky.hint.start."+device, lang.With("confirm", f.KeyName(input.Confirm)), lang.With("panel", f.KeyName(input.Panel)))
	case !p.current.ready():
		return "warning", refusal(f, p.current.trace.Unfinished)
	case plan.trace.NextSpeed < dogfight.StallSpeed:
		return "warning", f.T("sky.hint.stall")
	case len(p.run.Steps) > 0 && len(p.run.Steps) < len(plan.Steps) && plan.trace.Legs[len(p.run.Steps)-1].Left > 2:
		return "bulb", f.T("sky.hint.exit")
	case plan.options.Hold == nil && !plan.Hold.Any():
		return "bulb", f.T("sky.hint.hold")
	}
	return "check", f.T("sky.hint.ready")
}

func (s *Scene) dangerHint(f *ui.Frame, plan *study) string {
	chance, known := s.planner.threatAfter(plan)
	if !plan.ready() || !known {
		return f.T("sky.hint.danger")
	}
	return f.T("sky.hint.danger_here", lang.With("chance", ui.Percent(chance)))
}
