package sky

import (
	"cmp"

	"sabreandbullet/game/lang"
	"sabreandbullet/rules/dogfight"
	"sabreandbullet/scenes/internal/hud/skyhud"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/scenes/internal/view/skymap"
)

// numerals number the offers. Digits would be taken for the keys of the figures.
var numerals = [...]string{"I", "II", "III"}

// scribe words plans for their cards.
type scribe struct {
	*ui.Frame
	*planner
	sky *skymap.Map
}

func (w scribe) name(id dogfight.ID) string { return w.sky.Find(id).Person.Short(w.Frame) }

func (w scribe) about(key string, id dogfight.ID) string {
	return w.T(key, lang.With("name", w.name(id)))
}

func (w scribe) offerCard(i int) skyhud.Offer {
	o, plan := &w.offers[i], w.offers[i].study
	if w.offerOf(w.current) == i {
		plan = w.current
	}
	card := w.card(plan)
	card.ID, card.Number = o.id(), numerals[i]
	card.Title, card.Short = w.T("offer_kind."+string(o.Kind)), w.T("offer.short."+string(o.Kind))
	if plan.Target() == "" && o.Target != "" {
		card.Attack.Name = w.about("offer.next_turn", o.Target)
	}
	return card
}

func (w scribe) ownCard(plan *study) *skyhud.Offer {
	card := w.card(plan)
	card.ID, card.Title, card.Short = "own", w.T("offer.if_chosen"), w.T("offer.own")
	if card.Chosen {
		card.Title = w.T("offer.own")
	}
	return &card
}

func (w scribe) card(plan *study) skyhud.Offer {
	card := skyhud.Offer{Chosen: plan == w.current}
	card.Attack.Name, card.Risk.Name, card.Reply.Name = w.attackName(plan), w.T("offer.risk"), w.T("offer.reply")
	forecast := w.forecastOf(plan)
	if forecast == nil {
		card.Consequence = skyhud.Consequence{Text: w.T("sky.hint.working"), Good: true}
		return card
	}
	fill := func(row *skyhud.Chances, hurt, down float64) { row.Hurt, row.Down, row.Known = hurt, down, true }
	if target := w.state.Index(plan.Target()); target >= 0 {
		fill(&card.Attack, forecast[target].Hurt, forecast[target].Down)
	}
	fill(&card.Risk, forecast[w.state.Mover].Hurt, forecast[w.state.Mover].Down)
	if reply, known := w.replyTo(plan); known {
		fill(&card.Reply, reply.Hurt, reply.Down)
		card.Reply.Estimate, card.Consequence = true, w.consequence(plan, reply)
	}
	if card.Chosen {
		w.explain(&card, plan)
	}
	return card
}

func (w scribe) attackName(plan *study) string {
	const longest = 22 // letters
	switch {
	case plan.Target() == "" && plan.Hold.Any():
		return w.T("event.holds_fire")
	case plan.Target() == "":
		return w.T("offer.no_shot")
	}
	name := w.name(plan.Target())
	if both := name + " · " + attackAspect(w.Frame, plan.trace, w.state.Moving().ID); len([]rune(both)) <= longest {
		return both
	}
	return name
}

// consequence picks the weightiest thing that follows from a plan.
func (w scribe) consequence(plan *study, reply dogfight.Reply) skyhud.Consequence {
	const worthAWord = 0.005
	mover, target := w.state.Moving(), cmp.Or(w.state.Find(plan.Target()), w.state.Moving())
	bad := func(text string) skyhud.Consequence { return skyhud.Consequence{Text: text} }
	good := func(text string) skyhud.Consequence { return skyhud.Consequence{Text: text, Good: true} }
	hunters, offMap := w.state.Hunters(mover.ID), w.forecastOf(plan)[w.state.Mover].OffMap
	switch attacks := target != mover; {
	case plan.trace.OffMap:
		return bad(w.T("follows.leaves"))
	case offMap >= worthAWord:
		return bad(w.T("follows.off_map", lang.With("chance", ui.Percent(offMap))))
	case plan.trace.Boils:
		return bad(w.T("follows.boils"))
	case attacks && target.Spared():
		return bad(w.T("follows.champion"))
	case attacks && target.Prey != "" && target.Prey != mover.ID:
		return good(w.about("follows.covers", target.Prey))
	case len(reply.By) > 1:
		return bad(w.T("follows.hunters", lang.With("name", w.name(reply.By[0])), lang.Int("n", len(reply.By)-1)))
	case len(reply.By) == 1:
		return bad(w.about("follows.hunter", reply.By[0]))
	case len(hunters) > 0:
		return good(w.T("follows.shaken_off"))
	}
	return good(w.T("follows.nobody"))
}

// explain gives the chosen card's figures their tips.
func (w scribe) explain(card *skyhud.Offer, plan *study) {
	row := func(key string, chance float64) ui.TipRow {
		return ui.TipRow{Name: w.T("sky.forecast." + key), Value: ui.Percent(chance)}
	}
	down := func(who int) []ui.TipRow {
		none := w.forecastWith(plan, dogfight.Luck{})
		if none == nil {
			return nil
		}
		return []ui.TipRow{row("no_luck", none[who].Down)}
	}
	odds := w.forecastOf(plan)[w.state.Mover]
	card.Attack.Tip = ui.Tip{Title: card.Attack.Name, Body: w.T("sky.forecast.target_tip")}
	if target := w.state.Index(plan.Target()); target >= 0 {
		card.Attack.Tip.Rows = down(target)
	}
	card.Risk.Tip = ui.Tip{Title: card.Risk.Name, Body: w.T("sky.forecast.risk_tip")}
	card.Risk.Tip.Rows = append([]ui.TipRow{row("spin", odds.Spin)}, down(w.state.Mover)...)
	if odds.OffMap > 0 {
		card.Risk.Tip.Rows = append(card.Risk.Tip.Rows, row("off_map", odds.OffMap))
	}
	card.Reply.Tip = ui.Tip{Title: card.Reply.Name, Body: w.T("sky.forecast.reply_tip")}
}
