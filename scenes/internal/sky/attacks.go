package sky

import (
	"slices"
	"strings"

	"sabreandbullet/game/lang"
	"sabreandbullet/rules/dogfight"
	"sabreandbullet/scenes/internal/hud"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/scenes/internal/view/skymap"
)

// attacks is the key that lists every Run and ram that has been found, and the shots that can be added by hand.
func (o orders) attacks() hud.Order {
	f, p := o.f, o.planner
	tile := o.key("attacks", "crosshair", f.T("sky.strip.attacks"), f.T("sky.strip.attacks_tip"), o.offerAttacks)
	found := func(c *skymap.Craft) bool { return len(p.attacks(c.ID)) > 0 }
	switch {
	case p == nil:
	case !p.scouted():
		tile.Why = f.T("sky.hint.scouting")
	case !slices.ContainsFunc(o.view.Craft, found) && len(p.triggers()) == 0:
		tile.Why = f.T("sky.strip.no_attack")
	}
	return tile
}

// triggers are the shots and rams that could be the next step by hand.
func (p *planner) triggers() (steps []dogfight.Step) {
	for _, option := range p.start.options.Steps {
		kind := option.Step.Kind
		if len(p.fixed.Steps) > 0 && option.Illegal == nil && (kind == dogfight.Shoot || kind == dogfight.Ram) {
			steps = append(steps, option.Step)
		}
	}
	return steps
}

func (o orders) offerAttacks(key ui.Rect) {
	f, flyout := o.f, o.open(key, 660, 2)
	for i, step := range o.planner.triggers() {
		control := ui.Control{ID: "trigger." + ui.Number(i), Label: f.T("sky.strip." + skymap.StepIcon(step.Kind))}
		b := ui.Button{Control: control, Icon: "plus", Note: o.view.Find(step.Target).Person.Short(f), Size: 14}
		flyout.Add(b, func() { o.addStep(step) })
	}
	for _, c := range o.view.Craft {
		for i, a := range o.planner.attacks(c.ID) {
			o.addAttack(flyout, "run."+string(c.ID)+"."+ui.Number(i), c, a)
		}
	}
}

// attackOdds words an attack's chances. Attacks are found with no Luck staked, and say so while some is.
func attackOdds(f *ui.Frame, p *planner, target dogfight.ID, a attack) string {
	key := "sky.strip.odds"
	if p.staked {
		key = "sky.strip.odds_unstaked"
	}
	return f.T(key,
		lang.With("down", ui.Percent(a.Forecast[p.state.Index(target)].Down)),
		lang.With("spin", ui.Percent(a.Forecast[p.state.Mover].Stopped)))
}

func (o orders) addAttack(flyout *hud.Offer, id string, target *skymap.Craft, a attack) {
	f, p := o.f, o.planner
	odds := attackOdds(f, p, target.ID, a)
	b := ui.Button{Icon: "crosshair", Note: odds, Size: 14, On: slices.Equal(p.toPlan(a.Plan).run.Steps, p.run.Steps)}
	b.ID, b.Label = id, target.Person.Short(f)+" · "+runName(f, a)
	if len(a.shots) == 0 {
		b.Icon = skymap.StepIcon(dogfight.Ram)
	}
	flyout.Add(b, func() { o.attack(f, a.Plan) })
}

// runName names an attack by the bands of its shots.
func runName(f *ui.Frame, a attack) string {
	if len(a.shots) == 0 {
		return skymap.StepName(f, dogfight.Ram)
	}
	var names []string
	for _, shot := range a.shots {
		names = append(names, shotName(f, shot.Shot))
	}
	if len(names) == int(dogfight.Close) {
		names = []string{f.T("sky.strip.three_shots"), names[len(names)-1]}
		if !a.shots[len(a.shots)-1].PointBlank {
			return names[0]
		}
	}
	if len(names) == 2 {
		return names[0] + ", " + strings.ToLower(names[1])
	}
	return names[0]
}
