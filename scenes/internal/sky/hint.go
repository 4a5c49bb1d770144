package sky

import (
	"cmp"

	"sabreandbullet/game/input"
	"sabreandbullet/game/lang"
	"sabreandbullet/rules/dogfight"
	"sabreandbullet/scenes/internal/hud"
	"sabreandbullet/scenes/internal/hud/skyhud"
	"sabreandbullet/scenes/internal/ui"
)

// hands names the words for each device.
var hands = map[input.Device]string{
	input.Mouse: "mouse", input.Touch: "touch", input.Keyboard: "keys", input.Gamepad: "keys",
}

// hint says what is wrong with the plan, or else what the player can do next.
// ready is what to say of a plan that calls for no word of its own.
func (s *Scene) hint(f *ui.Frame, ready hud.Guidance) hud.Guidance {
	p, plan := s.planner, s.pointedAt()
	say := func(icon, key string) hud.Guidance {
		return hud.Guidance{Icon: icon, Text: f.T(key,
			lang.With("left", f.KeyName(input.TurnLeft)), lang.With("right", f.KeyName(input.TurnRight)),
			lang.With("confirm", f.KeyName(input.Confirm)), lang.With("panel", f.KeyName(input.Panel)),
			lang.With("next", f.KeyName(input.Target)))}
	}
	device := hands[f.In.Device]
	switch {
	case s.wish.Late():
		return say("computer", "sky.hint.working")
	case len(plan.Steps) > 0 && plan.trace.OffMap:
		return say("warning", "sky.hint.off_map")
	case s.advice != "":
		return hud.Guidance{Icon: "bulb", Text: s.advice}
	case plan.ready() && p.state.UnderMark(plan.trace.End.At):
		return say("flak", "sky.hint.flak")
	case len(s.aim.beginning.Steps) > 0:
		return say("plus", "sky.hint.fix")
	case s.danger:
		return hud.Guidance{Icon: "eye", Text: p.dangerHint(f, plan)}
	case s.awaitsRuns():
		return say("crosshair", "sky.hint.scouting")
	case s.onEnemy() && !p.state.Moving().MayAttack(&s.aim.craft.Aircraft):
		return say("crosshair", "illegal."+string(dogfight.NotThePrey))
	case s.onEnemy() && len(p.attacks(s.aim.craft.ID)) == 0:
		return say("crosshair", "sky.hint.no_run")
	case s.previewing() != nil && !s.aim.active:
		return say("wings", "sky.hint.offer")
	case s.previewing() != nil && s.aim.craft != nil && len(s.aim.ends) == 0:
		return say("crosshair", "sky.hint.run."+device)
	case s.previewing() != nil:
		return say("fly-straight", "sky.hint.cell."+device)
	case p.current == nil && p.state.Moving().Crew[dogfight.Pilot].Shaken:
		return say("shaken", "sign.shaken")
	case p.current == nil:
		return say("wings", "sky.hint.start."+device)
	}
	return cmp.Or(p.chosenHint(f), ready, p.idleHint(f), say("check", "sky.hint.ready"))
}

// chosenHint is what there is to say of the chosen plan, if anything.
func (p *planner) chosenHint(f *ui.Frame) hud.Guidance {
	plan, mover, offer := p.current, p.state.Moving(), p.offerOf(p.current)
	say := func(icon, text string) hud.Guidance { return hud.Guidance{Icon: icon, Text: text} }
	switch {
	case !plan.ready():
		return say("warning", refusal(f, plan.trace.Unfinished))
	case plan.trace.NextSpeed < dogfight.StallSpeed:
		return say("warning", f.T("sky.hint.stall"))
	case plan.trace.Boils:
		return say("warning", skyhud.HeatRule(f, mover))
	case offer >= 0 && p.offers[offer].WorthLuck && !p.staked:
		return say("star", f.T("stake.worth"))
	case p.state.Sky.EngineHeat && (plan.trace.NextSpeed > mover.Machine.Cruising() || p.throttled && !p.adopted):
		return say("engine", skyhud.HeatRule(f, mover))
	}
	return hud.Guidance{}
}

// idleHint is what else could be done with the chosen plan, if anything.
func (p *planner) idleHint(f *ui.Frame) hud.Guidance {
	plan, run := p.current, len(p.run.Steps)
	switch {
	case run > 0 && run < len(plan.Steps) && plan.trace.Legs[run-1].Left > 2:
		return hud.Guidance{Icon: "bulb", Text: f.T("sky.hint.exit")}
	case plan.options.Hold == nil && !plan.Hold.Any():
		return hud.Guidance{Icon: "bulb", Text: f.T("sky.hint.hold")}
	}
	return hud.Guidance{}
}

func (p *planner) dangerHint(f *ui.Frame, plan *study) string {
	chance, known := p.threatAfter(plan)
	if !plan.ready() || !known {
		least, most := p.dangerRange()
		return f.T("sky.hint.danger", lang.With("least", ui.Percent(least)), lang.With("most", ui.Percent(most)))
	}
	return f.T("sky.hint.danger_here", lang.With("chance", ui.Percent(chance)))
}
