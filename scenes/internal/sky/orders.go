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

// maneuvers are the first keys of the bar in order, each with the steps that it stands for.
var maneuvers = [][]dogfight.StepKind{
	{dogfight.Fly}, {dogfight.Left, dogfight.Right}, {dogfight.SteepLeft, dogfight.SteepRight},
	{dogfight.CombatLeft, dogfight.CombatRight}, {dogfight.Immelmann}, {dogfight.SplitS}, {dogfight.BarrelRoll},
	{dogfight.Loop},
}

// orders makes the console's keys for one pass of the screen.
type orders struct {
	*Scene
	f *ui.Frame
}

// refusal words why a step is illegal; it is empty for one that is legal.
func refusal(f *ui.Frame, illegal *dogfight.Illegal) string {
	if illegal == nil {
		return ""
	}
	return f.T("illegal."+string(illegal.Problem), lang.Int("need", illegal.Need), lang.Int("have", illegal.Have))
}

// key can be used only while planning.
func (o orders) key(id, icon, label, tip string, do func(ui.Rect)) hud.Order {
	control := ui.Control{ID: id, Label: label, Why: o.NotNow(o.f), Tip: ui.Tip{Title: label, Body: tip}}
	return hud.Order{Button: ui.Button{Control: control, Icon: icon}, Do: do}
}

// open opens a flyout over a key, for choices to be added to.
func (o orders) open(key ui.Rect, width float64, columns int) *hud.Offer {
	key = o.layout(o.f).AboveBar(key)
	o.Offer = &hud.Offer{Over: key, Width: width, Columns: columns}
	return o.Offer
}

func (o orders) tiles() []hud.Order {
	tiles := make([]hud.Order, 0, len(maneuvers)+2)
	for _, kinds := range maneuvers {
		tiles = append(tiles, o.maneuver(kinds))
	}
	tiles = append(tiles, o.hold(), o.attacks())
	for i := range tiles {
		tiles[i].Key = input.Slot(i)
	}
	return tiles
}

func (o orders) addStep(step dogfight.Step) {
	o.planner.add(step)
	o.advice = ""
	if o.planner.current != nil {
		o.aim.cursor, o.aim.parked = o.planner.current.trace.End.At, true
	}
}

func (o orders) maneuver(kinds []dogfight.StepKind) hud.Order {
	f, kind := o.f, kinds[0]
	icon := skymap.StepIcon(kind)
	tile := o.key(icon, icon, skymap.StepName(f, kind), f.T("step."+icon+".tip"), func(key ui.Rect) { o.fly(key, kinds) })
	switch m := kind.Maneuver(); {
	case kind == dogfight.Fly:
		tile.ID = "straight"
	case kind == dogfight.Loop:
		tile.Tip.Title += " · " + f.T("sky.mp_or_more", lang.Int("n", m.MP))
	case m.Figure:
		tile.Tip.Title += " · " + f.T("sky.mp", lang.Int("n", m.MP))
	}
	if o.planner == nil {
		return tile
	}
	for _, id := range o.planner.state.Moving().Skill.IDs() {
		if talent, _ := o.Match.Mission().Catalogue().Talent(id); talent.Improves(kind) {
			tile.Tip.Body += "\n" + skyhud.TalentLine(f, id)
			tile.Starred = true
		}
	}
	flies := func(step dogfight.Step) bool { return slices.Contains(kinds, step.Kind) }
	tile.Why = refusal(f, o.planner.start.options.Of(kind, "").Illegal)
	tile.On = kind != dogfight.Fly && slices.ContainsFunc(o.drawn().Steps, flies)
	return tile
}

// fly adds a maneuver, or first asks which way or how far.
func (o orders) fly(key ui.Rect, kinds []dogfight.StepKind) {
	f, kind := o.f, kinds[0]
	choice := func(b ui.Button, step dogfight.Step) { o.Offer.Add(b, func() { o.addStep(step) }) }
	switch longest := o.planner.start.options.LongestLoop; {
	case len(kinds) == 2:
		o.open(key, 300, 2)
		for i, side := range []string{"left", "right"} {
			control := ui.Control{Label: f.T("sky." + side), Key: [...]input.Action{input.TurnLeft, input.TurnRight}[i]}
			choice(ui.Button{Control: control, Icon: "chevron-" + side}, dogfight.Step{Kind: kinds[i]})
		}
	case kind == dogfight.Loop && longest > 0:
		o.open(key, 420, 4)
		for back := range longest + 1 {
			label := ui.Control{Label: f.T("sky.loop_back", lang.Int("n", back))}
			cost := f.T("sky.mp", lang.Int("n", kind.Maneuver().MP+back))
			choice(ui.Button{Control: label, Size: 14, Note: cost}, dogfight.Step{Kind: kind, Cells: back})
		}
	case kind == dogfight.Fly:
		o.addStep(dogfight.Step{Kind: kind, Cells: 1})
	default:
		o.addStep(dogfight.Step{Kind: kind})
	}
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

func (o orders) hold() hud.Order {
	f, p := o.f, o.planner
	tile := o.key("hold-fire", "hold-fire", f.T("step.hold-fire.name"), f.T("step.hold-fire.tip"), o.offerHolds)
	if p == nil {
		return tile
	}
	// Shots in the plan are no obstacle: holding fire takes their place.
	if illegal := p.start.options.Hold; illegal != nil && illegal.Problem != dogfight.HoldAfterShot {
		tile.Why = refusal(f, illegal)
	}
	tile.On = o.drawn().Hold.Any()
	if tile.On {
		tile.Do = func(ui.Rect) { p.holdFire(dogfight.Hold{}) }
	}
	return tile
}

func (o orders) offerHolds(key ui.Rect) {
	flyout := o.open(key, 560, 2)
	for i, h := range holds {
		choice := ui.Control{Label: o.f.T("sky.hold." + h.key)}
		if i == 0 {
			choice.Key = input.Slot(len(maneuvers))
		}
		flyout.Add(ui.Button{Control: choice, Size: 14}, func() { o.planner.holdFire(h.hold) })
	}
}

func (o orders) throttle() skyhud.Throttle {
	f, p := o.f, o.planner
	nudge := func(action input.Action, icon string, by dogfight.Speed) hud.Order {
		key := o.key(string(action), icon, f.T("action."+string(action)), "", func(ui.Rect) { p.nudgeThrottle(by) })
		key.Key, key.IconOnly = action, true
		return key
	}
	t := skyhud.Throttle{
		Aircraft: &o.featured().Aircraft, Heats: o.Match.Mission().Sky.EngineHeat,
		Slower: nudge(input.Slower, "minus", -1), Faster: nudge(input.Faster, "plus", 1),
	}
	if p == nil {
		return t
	}
	plan := o.drawn()
	t.Aircraft, t.Trace = p.state.Moving(), &plan.trace
	if plan.Throttle <= plan.options.MinThrottle {
		t.Slower.Why = f.T("sky.throttle.least")
	}
	if plan.Throttle >= plan.options.MaxThrottle {
		t.Faster.Why = f.T("sky.throttle.most")
	}
	return t
}

// extras are the keys beside the offers, in two rows at most: the final heading, Luck, and the next prey.
func (o orders) extras() [][]hud.Order {
	f, p := o.f, o.planner
	upper, lower := o.headings(), []hud.Order(nil)
	if prey := p.nextPrey(o.drawn()); prey != "" {
		label := f.T("intent.next", lang.With("name", o.view.Find(prey).Person.Short(f)))
		tip := f.T("intent.next_tip", lang.With("bonus", ui.Signed(dogfight.PreyBonus)))
		lower = append(lower, o.key("mark", "crosshair", label, tip, o.offerPrey))
	}
	if p.state.MayStake() == nil {
		bonus := lang.With("bonus", ui.Signed(p.state.Moving().Stake()))
		key := o.key("stake", "star", f.T("stake.name", bonus), f.T("stake.tip", bonus), func(ui.Rect) { p.stake(!p.staked) })
		key.On = p.staked
		switch {
		case lower == nil:
			lower = append(lower, key)
		case upper != nil:
			key.IconOnly = !o.layout(f).Folded
			fallthrough
		default:
			upper = append(upper, key)
		}
	}
	return slices.DeleteFunc([][]hud.Order{upper, lower}, func(row []hud.Order) bool { return row == nil })
}

// headings are the keys that turn the end of the chosen plan, if it can be turned.
func (o orders) headings() []hud.Order {
	f, p := o.f, o.planner
	if !p.current.ready() || !p.searching() && len(p.ends(p.current.trace.End.At)) < 2 {
		return nil
	}
	turn := func(action input.Action, icon string, by int) hud.Order {
		label := f.T("action." + string(action))
		key := o.key(string(action), icon, label, f.T("sky.strip.heading_tip"), func(ui.Rect) { o.turnChosen(by) })
		key.IconOnly = !o.layout(f).Folded
		return key
	}
	return []hud.Order{turn(input.TurnLeft, "rotate-left", -1), turn(input.TurnRight, "rotate-right", 1)}
}

func (o orders) offerPrey(key ui.Rect) {
	flyout, now := o.open(key, 420, 2), o.planner.nextPrey(o.drawn())
	for _, c := range o.view.Craft {
		if o.view.Mover.Opposes(&c.Aircraft) {
			control := ui.Control{ID: "mark." + string(c.ID), Label: c.Person.Short(o.f), Default: c.ID == now}
			flyout.Add(ui.Button{Control: control, On: c.ID == now, Size: 14}, func() { o.planner.markPrey(c.ID) })
		}
	}
}
