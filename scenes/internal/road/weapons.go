package road

import (
	"math"
	"slices"

	"sabreandbullet/game/lang"
	"sabreandbullet/rules/pursuit"
	"sabreandbullet/scenes/internal/desk"
	"sabreandbullet/scenes/internal/hud"
	"sabreandbullet/scenes/internal/hud/roadhud"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/scenes/internal/view/roadmap"
)

// inTheatre reports a battle with weapons, whose fire the forecast covers.
func (p *planner) inTheatre() bool { return p.state.Theatre.Map != "" }

// attacks lists what could be fired with the rest of the plan, as far as that is known.
func (p *planner) attacks() []pursuit.Salvo { return p.salvos }

// scouting reports whether an empty list of attacks says nothing about the present plan.
func (p *planner) scouting() bool { return !p.salvosKnown && p.age > desk.Lingering }

// whyNoAttack is the reason that a machine with weapons has nothing to fire at, if it has not.
func (p *planner) whyNoAttack() pursuit.Reason {
	if why := p.seat.WhyNotAttack(p.orders); why != "" || len(p.attacks()) > 0 || p.scouting() {
		return why
	}
	why := pursuit.HasGunner
	for i, w := range p.state.Entrants[p.id].Machine.Weapons {
		if left, limited := p.seat.Ammo(i); !w.Crewed && (left > 0 || !limited) {
			return pursuit.OutOfReach
		} else if !w.Crewed {
			why = pursuit.NoAmmo
		}
	}
	return why
}

func (s *Scene) weaponOf(salvo pursuit.Salvo) pursuit.Weapon {
	return s.view.Cars[salvo.By].Machine.Weapons[salvo.Weapon]
}

// salvoTip explains a salvo by the shot that it is most likely to be.
func (s *Scene) salvoTip(f *ui.Frame, salvo pursuit.Salvo) ui.Tip {
	weapon := roadhud.WeaponName(f, s.view.Track.Kind, s.weaponOf(salvo))
	tip := ui.Tip{Title: weapon + ": " + s.view.Cars[salvo.Target].Short(f), Body: f.T("road.salvo.exact")}
	if salvo.Assumed {
		tip.Body = f.T("road.salvo.assumed")
	}
	if shot := salvo.Likeliest; salvo.Fires > 0 {
		tip.Rows = roadmap.TestRows(f, shot.Test.Skill, shot.Test.Modifiers)
		if shot.Spot != nil {
			tip.Rows = append(tip.Rows, ui.TipRow{Name: f.T("road.test.spotting"), Value: ui.Percent(shot.Spot.Chance().Float())})
		}
	}
	tip.Rows = append(tip.Rows,
		ui.TipRow{Name: f.T("road.salvo.fires"), Value: ui.Percent(salvo.Fires.Float())},
		ui.TipRow{Name: f.T("road.salvo.hits"), Value: ui.Percent(salvo.Hits.Float()), Total: true},
		ui.TipRow{Name: f.T("road.salvo.destroys"), Value: ui.Percent(salvo.Destroys.Float())},
		ui.TipRow{Name: f.T("road.salvo.hull"), Value: f.Decimal(salvo.Hull)})
	return tip
}

func salvoNote(f *ui.Frame, salvo pursuit.Salvo) string {
	return f.T("road.salvo.note", lang.With("hits", ui.Percent(salvo.Hits.Float())), lang.With("hull", f.Decimal(salvo.Hull)))
}

func (s *Scene) offerSalvos(f *ui.Frame, over ui.Rect) {
	const most = 10
	p := s.planner
	if len(p.attacks()) == 0 {
		return // the button now says why
	}
	s.Offer = &hud.Offer{Over: s.layout(f).AboveBar(over), Width: 660, Columns: 2}
	for _, salvo := range p.attacks()[:min(len(p.attacks()), most)] {
		b := ui.Button{Icon: roadhud.WeaponIcon(s.weaponOf(salvo).Kind), Size: 14, Note: salvoNote(f, salvo)}
		b.Tip = s.salvoTip(f, salvo)
		b.Label = b.Tip.Title
		s.Offer.Add(b, func() { p.order(salvo.Action()) })
	}
}

// showFirePins shows the attack that is ordered or the best ones on offer, and the worst of the enemy's fire.
func (s *Scene) showFirePins(f *ui.Frame) {
	const mostAttacks, mostThreats = 2, 3
	p := s.planner
	by := func(c *roadmap.Car) pin {
		return pin{at: s.view.Camera.ToScreen(c.Point()), gap: s.view.CarSize(c) * 0.45, fill: ui.White, edge: true}
	}
	offered := p.attacks()
	if p.exchange.Attack != nil {
		offered = []pursuit.Salvo{*p.exchange.Attack}
	}
	var pinned []pursuit.VehicleID
	threats := slices.Clone(p.exchange.Threats)
	for _, salvo := range offered {
		ordered := salvo.Action() == p.orders.Action
		if len(pinned) == mostAttacks || slices.Contains(pinned, salvo.Target) || salvo.Hits == 0 && !ordered {
			continue
		}
		pin := by(s.view.Cars[salvo.Target])
		pin.Tip, pin.figure, pin.note = s.salvoTip(f, salvo), ui.Percent(salvo.Hits.Float()), f.T("road.salvo.offer")
		pin.sign = roadhud.WeaponIcon(s.weaponOf(salvo).Kind)
		if pin.ID, pin.Label = "attack."+ui.Number(len(pinned)), pin.Tip.Title; ordered {
			pin.fill, pin.note = ui.Amber, f.T("road.salvo.ordered")
		}
		pinned = append(pinned, salvo.Target)
		if pressed, _ := s.showPin(f, pin); pressed && ordered {
			p.order(pursuit.Action{})
		} else if pressed {
			p.order(salvo.Action())
		}
	}
	slices.SortStableFunc(threats, func(a, b pursuit.Salvo) int { return int(b.Hits - a.Hits) })
	for i, threat := range threats[:min(len(threats), mostThreats)] {
		if pin := by(s.view.Cars[threat.By]); threat.Hits > 0 {
			pin.ID, pin.Passive, pin.fill, pin.way, pin.edge = "threat."+ui.Number(i), true, ui.RedLight, math.Pi, false
			pin.Tip, pin.figure = s.salvoTip(f, threat), ui.Percent(threat.Hits.Float())
			weapon := roadhud.WeaponName(f, s.view.Track.Kind, s.weaponOf(threat))
			pin.Label, pin.note = s.view.Cars[threat.By].Short(f), f.T("road.salvo.threat", lang.With("weapon", weapon))
			s.showPin(f, pin)
		}
	}
}

// fireRows are the forecast's rows for the fire given and taken.
func (s *Scene) fireRows(f *ui.Frame) []roadhud.Odds {
	given := roadhud.Odds{Name: f.T("road.forecast.attack"), Colour: ui.Blue}
	taken := roadhud.Odds{Name: f.T("road.forecast.under_fire"), Colour: ui.RedDark}
	if s.planner == nil {
		return []roadhud.Odds{given, taken}
	}
	x := s.planner.exchange
	if x.Attack != nil {
		given.Figure, given.Tip = ui.Percent(x.Attack.Hits.Float()), s.salvoTip(f, *x.Attack)
	}
	if s.planner.exchangeKnown || s.planner.age <= desk.Lingering {
		taken.Figure = ui.Percent(x.Hit.Float())
	}
	taken.Tip = ui.Tip{Title: taken.Name, Body: f.T("road.forecast.under_fire_tip")}
	for _, threat := range x.Threats {
		taken.Tip.Rows = append(taken.Tip.Rows, ui.TipRow{Name: s.view.Cars[threat.By].Short(f), Value: ui.Percent(threat.Hits.Float())})
	}
	taken.Tip.Rows = append(taken.Tip.Rows,
		ui.TipRow{Name: f.T("road.salvo.destroys"), Value: ui.Percent(x.Downed.Float()), Total: true}, ui.TipRow{Name: f.T("road.salvo.hull"), Value: f.Decimal(x.Hull)})
	return []roadhud.Odds{given, taken}
}

// outfit stands in the place of the predictions for a vehicle that pursues nobody: its weapons, or else the weather.
func (s *Scene) outfit(f *ui.Frame, c *roadmap.Car) *ui.Node {
	l, weapons := f.Layout(), c.Machine.Weapons
	head, chips := l.Row().AtLeast(0, 20), l.Row().Gap(3)
	outfit := l.Column(head, chips).Gap(2)
	chip := func(i int, icon, text string, tip ui.Tip) {
		ground := l.Paint(func(f *ui.Frame, box ui.Rect) {
			f.Use(ui.Control{ID: "outfit." + ui.Number(i), Rect: box, Label: text, Passive: true, Tip: tip})
			f.Box(box, 5, ui.PaperShade)
			f.Icon(icon, box.At(box.W/2, 12), 18, ui.Ink)
		})
		chips.Add(l.Stack(ground, l.Line(text, ui.Bold(12, ui.Ink).Centred()).PadEach(1, 22, 1, 2)).Grow(1))
	}
	if len(weapons) == 0 {
		conditions := s.view.Track.Conditions
		head.Add(l.Line(f.T("setup.weather"), ui.Bold(13, ui.Ink)))
		weather, light := roadhud.ConditionWords(conditions)
		chip(0, roadhud.WeatherIcon(weather), f.T("road.weather."+string(weather)), ui.Tip{
			Title: f.T("setup.weather"), Body: f.T("setup.weather_tip"),
		})
		chip(1, roadhud.LightIcon(light), f.T("road.light."+string(light)), ui.Tip{
			Title: f.T("setup.light"), Body: f.T("setup.light_tip"),
		})
		return outfit
	}
	seat := s.view.State().Seat(c.ID)
	head.Add(l.Line(f.T("road.weapons"), ui.Bold(13, ui.Ink)).Grow(1))
	if seat.Load() > 0 {
		head.Add(l.Line(f.T("road.modifier.load")+" "+ui.Number(seat.Load())+"%", ui.Plain(12, ui.Sepia).Ended()))
	}
	for i, w := range weapons {
		name, text := roadhud.WeaponName(f, s.view.Track.Kind, w), f.T("road.weapon.ready")
		if left, limited := seat.Ammo(i); limited {
			text = "× " + ui.Number(left)
		} else if w.Crewed {
			text = f.T("road.weapon.gunner")
		}
		chip(i, roadhud.WeaponIcon(w.Kind), text, ui.Tip{
			Title: name, Body: f.T("road.weapon." + string(w.Kind) + ".tip"),
			Rows: roadhud.WeaponRows(f, s.view.Measures(), c.Machine)[i : i+1],
		})
	}
	return outfit
}
