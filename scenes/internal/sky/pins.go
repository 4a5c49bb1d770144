package sky

import (
	"math"
	"strings"

	"sabreandbullet/game/lang"
	"sabreandbullet/rules/dogfight"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/scenes/internal/view"
	"sabreandbullet/scenes/internal/view/skymap"
)

// pinGap is how far a pin's slip stands from its cell.
const pinGap = 34

// face draws a pin's slip. It waits for the lines of all the pins, so that none of them crosses out a chance.
type face func()

func noFace() {}

// placePins puts a chance on every roll that a plan would bring about. Only the chosen plan's pins can be pointed at.
func (s *Scene) placePins(f *ui.Frame, plan *study) (faces []face) {
	s.view.ReservePath(plan.trace.Legs)
	for i, shot := range plan.trace.Shots {
		if shot.By == s.view.Mover.ID {
			faces = append(faces, s.pinShot(f, plan, i))
		}
	}
	for i := 0; i < len(plan.trace.Checks); {
		checks := together(plan.trace.Checks[i:])
		if why := checks[0].Why; why != dogfight.CausePointBlank && why != dogfight.CauseHeadOn {
			faces = append(faces, s.pinChecks(f, plan, "check."+ui.Number(i), checks))
		}
		i += len(checks)
	}
	for i, shot := range plan.trace.Shots {
		if shot.By != s.view.Mover.ID {
			faces = append(faces, s.pinEnemyShot(f, plan, i))
		}
	}
	return faces
}

// across is the direction in which a pin stands off a step's path: above it, or beside it where it runs up and down.
func across(plan *study, step int) float64 {
	return math.Remainder(skymap.HeadingAngle(plan.trace.Legs[step].From.Heading)-math.Pi/2, math.Pi)
}

// usePin makes a pin a control, unless its plan would vanish as the pointer came to it.
func (s *Scene) usePin(f *ui.Frame, plan *study, c ui.Control) ui.Feel {
	if plan != s.planner.current || !s.view.Labels.Room.Overlaps(c.Rect) {
		return ui.Feel{}
	}
	feel := s.view.Use(f, c)
	f.FocusRing(c.Rect, feel)
	return feel
}

func shotName(f *ui.Frame, shot dogfight.Shot) string {
	if shot.PointBlank {
		return skymap.StepName(f, dogfight.PointBlank)
	}
	return f.T("band." + shot.Band.String())
}

func (s *Scene) pinShot(f *ui.Frame, plan *study, i int) face {
	shot := plan.trace.Shots[i]
	at, name := s.view.OfCell(shot.From), shotName(f, shot.Shot)
	if !s.view.Camera.Port.Contains(at) {
		return noFace
	}
	tip := skymap.CheckTip(f, name+" · "+f.T("aspect."+string(shot.Aspect)), shot.Check)
	var instead []dogfight.Step
	switch {
	case shot.PointBlank:
		tip.Body = f.T("sky.pin.point_blank")
	case shot.Band == dogfight.Close:
		instead, tip.Body = []dogfight.Step{{Kind: dogfight.PointBlank, Target: shot.Target}}, f.T("sky.pin.close")
	default:
		tip.Body = f.T("sky.pin.shot")
	}
	caption := ui.Caption(ui.Sepia).Centred()
	caption.Size = 10
	size, figure, gap, sight, under := ui.Pt(max(f.Width(name, caption)+14, 62), 44), 21.0, float64(pinGap), 12.0, name
	if s.view.Labels.Crowded() {
		size, figure, gap, sight, under = ui.Pt(46, 24), 14, pinGap/2, 7, ""
	}
	box := s.view.Labels.Place(at, size, gap, across(plan, shot.Step))
	view.Leader(f, box, at, sight-2)
	if shot.From != plan.trace.End.At && shot.From != s.view.Mover.At {
		f.Disc(at, sight, ui.Ink)
		f.Disc(at, sight-1.8, ui.White)
		f.Icon("crosshair", at, 1.6*sight, s.livery().Dark)
	}
	return func() {
		f.Slip(box, ui.White)
		chance := ui.Bold(figure, s.livery().Dark).Centred()
		f.Text(ui.Percent(shot.Check.Chance), box.At(box.W/2, min(17, box.H/2)), chance)
		f.Text(under, box.At(box.W/2, 35), caption)
		if s.usePin(f, plan, ui.Control{ID: "shot." + ui.Number(i), Rect: box, Label: name, Tip: tip}).Fired {
			s.planner.replaceShot(shot.Step, instead...)
		}
	}
}

// together is the first of some checks, with those after it that have the same cause in the same place.
func together(checks []dogfight.TracedCheck) []dogfight.TracedCheck {
	first, n := checks[0], 1
	for n < len(checks) && checks[n].Step == first.Step && checks[n].Why == first.Why && checks[n].At == first.At {
		n++
	}
	return checks[:n]
}

// pinChecks puts one pin on checks that come together.
func (s *Scene) pinChecks(f *ui.Frame, plan *study, id string, checks []dogfight.TracedCheck) face {
	first := checks[0]
	what := skymap.StepName(f, plan.Steps[first.Step].Kind)
	if key := "sky.pin." + string(first.Why); f.Has(key) {
		what = f.T(key)
	}
	pin := ui.Control{ID: id, Tip: ui.Tip{Title: what}}
	var chances []string
	for _, check := range checks {
		rows := skymap.CheckTip(f, "", check.Check).Rows
		rows[0].Name = f.T("roll." + string(check.Kind))
		pin.Tip.Rows, chances = append(pin.Tip.Rows, rows...), append(chances, ui.Percent(check.Chance))
	}
	if len(checks) == 1 {
		what += ", " + f.T("roll."+string(first.Kind))
	}
	pin.Label = strings.Join(chances, " · ")
	if !s.view.Labels.Crowded() {
		pin.Label = what + " " + pin.Label
	}
	return s.pinWarning(f, plan, pin, first.At, across(plan, first.Step), "warning", ui.Amber)
}

func (s *Scene) pinEnemyShot(f *ui.Frame, plan *study, i int) face {
	shot := plan.trace.Shots[i]
	key := "sky.pin.held"
	if shot.Seat == dogfight.Gunner {
		key = "sky.pin.gunner"
	}
	text := f.T(key, lang.With("chance", ui.Percent(shot.Check.Chance)))
	if s.view.Labels.Crowded() {
		text = ui.Percent(shot.Check.Chance)
	}
	tip := skymap.CheckTip(f, s.view.Find(shot.By).Person.Short(f)+" · "+f.T("band."+shot.Band.String()), shot.Check)
	pin := ui.Control{ID: "fire." + ui.Number(i), Label: text, Tip: tip}
	return s.pinWarning(f, plan, pin, shot.To, across(plan, shot.Step)+math.Pi, "crosshair", ui.RedLight)
}

func (s *Scene) pinWarning(
	f *ui.Frame, plan *study, c ui.Control, cell dogfight.Cell, way float64, icon string, fill ui.Colour,
) face {
	at, style := s.view.OfCell(cell), ui.Bold(13.5, ui.Ink)
	if !s.view.Camera.Port.Contains(at) {
		return noFace
	}
	c.Rect, c.Passive = s.view.Labels.Place(at, ui.Pt(f.Width(c.Label, style)+42, 29), pinGap, way), true
	view.Leader(f, c.Rect, at, 10)
	if cell != s.view.Mover.At {
		f.Disc(at, 13, ui.White)
		f.Disc(at, 11.5, ui.Ink)
		f.Disc(at, 10, fill)
		f.Text("!", at, ui.Bold(16, ui.Ink).Centred())
	}
	return func() {
		f.Slip(c.Rect, fill)
		f.Icon(icon, c.Rect.At(17, 14.5), 17, ui.Ink)
		f.Text(c.Label, c.Rect.At(32, 14.5), style)
		s.usePin(f, plan, c)
	}
}

// showTarget names the enemy that a plan attacks, and says from which side.
func (s *Scene) showTarget(f *ui.Frame, plan *study) *skymap.Craft {
	if plan.Target() == "" {
		return nil
	}
	target := s.view.Find(plan.Target())
	at, name, how := s.view.OfCell(target.At), target.Person.Short(f), attackAspect(f, plan.trace, s.view.Mover.ID)
	if !s.view.Camera.Port.Contains(at) || s.view.Labels.Crowded() {
		return nil
	}
	nameStyle, howStyle := ui.Bold(14, ui.White), ui.Plain(12.5, ui.BlueLight)
	size := ui.Pt(min(max(f.Width(name, nameStyle), f.Width(how, howStyle)), 160)+22, 40)
	box := s.view.Labels.Place(at, size, s.view.CraftSize()*0.68, math.Pi/2)
	view.Pin(f, box, at, s.view.CraftSize()*0.55, ui.Ink)
	box = box.Inset(10, 4)
	f.Fit(name, box.CutTop(17), nameStyle)
	f.Fit(how, box, howStyle)
	return target
}

// attackAspect says how the last shot of a traced plan comes at its target, or that it rams.
func attackAspect(f *ui.Frame, trace dogfight.Trace, mover dogfight.ID) string {
	how := skymap.StepName(f, dogfight.Ram)
	for _, shot := range trace.Shots {
		if shot.By == mover {
			how = f.T("aspect." + string(shot.Aspect))
		}
	}
	return how
}
