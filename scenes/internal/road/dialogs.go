package road

import (
	"strings"

	"sabreandbullet/game/input"
	"sabreandbullet/game/lang"
	"sabreandbullet/rules/ai"
	"sabreandbullet/rules/battle"
	"sabreandbullet/rules/pursuit"
	"sabreandbullet/scenes/internal/desk"
	"sabreandbullet/scenes/internal/hud"
	"sabreandbullet/scenes/internal/hud/roadhud"
	"sabreandbullet/scenes/internal/sheet"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/scenes/internal/view/roadmap"
)

// graveRisk is the chance of a crash from which a plan is questioned before it is driven.
const graveRisk = 0.4

// warnOf is the question to ask before the plan is driven, or nil.
func (s *Scene) warnOf(f *ui.Frame) *sheet.Dialog {
	risk := s.planner.grave()
	if risk < graveRisk {
		return nil
	}
	body := s.due.Say(f, "road.confirm.risk", lang.With("chance", ui.Percent(risk)))
	return desk.Warning(f, f.T("sky.confirm.risk_title"), body, f.T("road.confirm.yes"))
}

// danger names what the open question's driver has seen in his way.
func (s *Scene) danger(f *ui.Frame) string {
	if hazard := s.seen.Question.Hazard; hazard != nil {
		return f.T("road.hazard." + string(hazard.Kind))
	}
	return f.T("road.hazard.wreck")
}

var choiceIcons = map[pursuit.Choice]string{
	pursuit.KeepGoing: "wheel", pursuit.PullUp: "brake", pursuit.Brake: "brake", pursuit.Swerve: "swerve", pursuit.Brace: "brace",
	pursuit.Parry: "shield", pursuit.Decline: "close",
}

func (s *Scene) showQuestion(f *ui.Frame, l hud.Layout) {
	q := s.seen.Question
	d, choices := s.wordQuestion(f, q)
	if q.Test != nil {
		d.Roll = new(roadmap.WordTest(f, s.due, q.Test))
	}
	// The dialog covers the orders, which cannot be given now, and leaves the map clear.
	d.Above, d.Within = l.SheetRoom(), l.SheetRoom()
	if answer := sheet.Ask(f, d); answer != sheet.NoChoice {
		s.Play(battle.RoadAnswer(pursuit.Answer{Choice: choices[answer]}))
	}
}

// wordQuestion gives the dialog, and what each of its buttons answers.
func (s *Scene) wordQuestion(f *ui.Frame, q *pursuit.Question) (d sheet.Dialog, choices []pursuit.Choice) {
	name := lang.With("name", s.due.Short(f))
	if q.Kind == pursuit.LuckQuestion {
		d.Title, d.Choices = f.T("luck.title", name), hud.LuckChoices(f, f.T("luck.reroll"), s.seen.Vehicles[q.Vehicle].Luck)
		for _, option := range q.Options {
			if option.Choice == pursuit.SpendLuck {
				d.Body = f.T("luck.body", lang.With("chance", ui.Percent(option.Chance.Float())))
			}
		}
		if q.Deadly {
			d.Body = f.T("road.question.deadly") + "\n" + d.Body
		}
		return d, []pursuit.Choice{pursuit.SpendLuck, pursuit.Decline}
	}
	key := "road.question." + string(q.Kind)
	args := []lang.Arg{name, lang.With("hazard", s.danger(f)), lang.With("distance", s.view.Measures().Distance(f, q.Distance))}
	if q.Kind == pursuit.ParryQuestion {
		key, args = key+"_"+string(q.Action), append(args, lang.With("other", s.view.Cars[q.Other].Short(f)))
	}
	d.Title = f.T(key, args...)
	var lines []string
	for i, option := range q.Options {
		b := ui.Button{Icon: choiceIcons[option.Choice], Size: 15, Note: f.T("road.choice.chance", lang.With("chance", ui.Percent(option.Chance.Float())))}
		b.ID, b.Label, b.Key = "answer."+string(option.Choice), f.T("road.choice."+string(option.Choice)), input.Slot(i+1)
		b.Default = option.Choice == q.Default().Choice
		b.Primary = b.Default
		d.Choices, choices, lines = append(d.Choices, b), append(choices, option.Choice), append(lines, b.Label+": "+s.explain(f, option))
	}
	d.Body = strings.Join(lines, "\n")
	return d, choices
}

// explain says what an answer does and risks. It stands in the dialog, which a tip would cover.
func (s *Scene) explain(f *ui.Frame, option pursuit.Option) string {
	text := s.due.Say(f, "road.choice."+string(option.Choice)+"_tip")
	if option.Hull > 0 {
		text += " " + f.T("road.choice.cost", lang.Int("hull", option.Hull), lang.Int("wounds", option.Wounds))
	}
	return text
}

// showHandOver waits until the player whose move it is has the screen to himself. The map under it shows only what both know.
func (s *Scene) showHandOver(f *ui.Frame, _ hud.Layout) {
	const face = 150
	l, c := f.Layout(), s.due
	portrait := l.Paint(func(f *ui.Frame, r ui.Rect) { roadhud.CarPicture(c).Draw(f, c.Person.ID, c.Paint(), r) })
	words := l.Column(
		l.Line(c.Title(f), ui.Heading(24, ui.LiveryOf(c.Paint()).Dark)),
		l.Text(f.T("road.handover.body"), ui.Plain(16, ui.Ink)),
	).Gap(6).AtLeast(180, 0)
	again := ui.Button{Control: ui.Control{ID: "watch_again", Label: f.T("road.handover.again")}, Icon: "film"}
	if s.view.Played() == 0 {
		again.Why = f.T("road.handover.nothing")
	}
	// Commit is not its key: pressed twice, it would show one player's plan to the other.
	ready := ui.Control{ID: "ready", Label: f.T("road.handover.ready"), Default: true}
	sheet.Dim(f)
	sheet.Paper{
		Title: f.T("road.handover.title", lang.With("side", f.T("side."+c.Side.String()))), Width: 640, NoWayBack: true,
		Body: l.Row(portrait.Width(face*ui.PortraitAspect).Height(face).AlignY(ui.Start), words.Grow(1)).Gap(16).Wrap(),
		Foot: l.Row(
			l.Button(again).Height(54).Grow(1).OnPress(func() {
				s.view.Again(f)
				s.Phase = desk.Watching
			}),
			l.Button(ui.Button{Control: ready, Icon: "eye", Primary: true}).Height(54).Grow(1).OnPress(s.TakeSeat),
		).Gap(10).Wrap(),
	}.Show(f)
	if f.Take(input.Back) {
		s.Pause.Open()
	}
}

// offerWingmen lists the vehicles of the player at the screen, to hand to the ace or take back.
func (s *Scene) offerWingmen(f *ui.Frame, l hud.Layout) {
	var wingmen []hud.Wingman
	for _, c := range s.view.Cars {
		own := s.Match.Human(c.Side) && s.Match.Audience()[c.Side]
		if (own || s.Match.Entrusted(c.Name)) && !c.Out() && !c.Fixed() {
			wingmen = append(wingmen, s.Wingman(c.Name, c.Short(f)))
		}
	}
	s.Offer = hud.OfferWingmen(f, l, wingmen)
}

func (s *Scene) wordReason(f *ui.Frame, reason ai.RoadReason) string {
	name := ""
	if reason.Target >= 0 {
		name = s.view.Cars[reason.Target].Short(f)
	}
	for _, odds := range s.planner.outlook.Segments {
		if odds.Segment == reason.Segment && reason.Motive != ai.ReadQuarry {
			// The figure must be the one on the map.
			reason.Chance = odds.Chance.Float()
			s.planner.pick(odds.Mark + 1)
		}
	}
	return s.due.Say(f, s.planner.adviceKey(reason.Motive), lang.With("name", name), lang.With("chance", ui.Percent(reason.Chance)))
}

// adviceKey names the message for a motive. It urges no attack of which the forecast beside it gives no hope.
func (p *planner) adviceKey(motive ai.Motive) string {
	key := "road.advice." + string(motive)
	if shot := p.exchange.Attack; motive == ai.AttackOpponent && shot != nil && shot.Hits == 0 {
		key += "_in_case"
	}
	return key
}
