package draft

import (
	"slices"

	"sabreandbullet/rules/mission"
)

// script lists the objectives and then the triggers. One without an id has that which it would be given.
func script(m *mission.Mission) (paths []Path, ids []string) {
	for i, o := range m.Objectives {
		paths, ids = append(paths, Objectives.Item(i)), append(ids, o.ID)
	}
	for i, t := range m.Triggers {
		paths, ids = append(paths, Triggers.Item(i)), append(ids, t.ID)
	}
	for i, p := range paths {
		if ids[i] == "" {
			ids[i] = freshID(p.Thing(), p.Index()+1, ids)
		}
	}
	return paths, ids
}

func scriptIDs(m *mission.Mission) []string {
	_, ids := script(m)
	return ids
}

// Script finds the objective or the trigger that a word of [ScriptNames] stands for.
func (d *Draft) Script(id string) (Path, bool) { return named(d.now.Mission, id) }

func named(m *mission.Mission, id string) (Path, bool) {
	paths, ids := script(m)
	if i := slices.Index(ids, id); i >= 0 {
		return paths[i], true
	}
	return "", false
}

// christen gives an objective or a trigger its id, once something names it.
func christen(m *mission.Mission, id string) {
	if p, found := named(m, id); found {
		*Part[string](m, p.To("id")) = id
	}
}

// furnished adds a place for an objective that needs one and has none to go to.
func (d *Draft) furnished(v *Version, thing Path) *Version {
	if thing.Thing() != Objective {
		return v
	}
	o, g := v.Objectives[thing.Index()], games.Of(v.Game)
	// Nobody waits to be picked up at the end of a course.
	serves := func(s Site) bool { return s.Path != "" || o.Kind == mission.Reach }
	if !o.Kind.Placed() || slices.ContainsFunc(g.sites(v.Mission), serves) {
		return v
	}
	return v.changed(func(m *mission.Mission) {
		made, _ := d.add(v, m, AddPlace, g.somewhere(v)) // a place can go anywhere
		m.Objectives[thing.Index()].Place = *Part[string](m, made.To("id"))
	})
}

func (d *Draft) withObjective(kind mission.Goal) (*Version, error) {
	made := Objectives.Item(len(d.now.Objectives))
	next := d.now.changed(func(m *mission.Mission) { push(m, Objectives, mission.Objective{Kind: kind}) })
	next = d.furnished(next, made).mended(d.now, made, made.To("kind"))
	return next, next.faultedWithin(made)
}

// Goals lists the kinds of objective that Blue can be given now. If there is none, it says why.
func (d *Draft) Goals() (kinds []mission.Goal, refusal error) {
	for _, kind := range slices.Backward(mission.Goals()) {
		if _, refusal = d.withObjective(kind); refusal == nil {
			kinds = slices.Insert(kinds, 0, kind)
		}
	}
	if len(kinds) > 0 {
		return kinds, nil
	}
	return nil, refusal
}

// AddObjective gives Blue an objective, with whatever it needs, and picks it.
func (d *Draft) AddObjective(kind mission.Goal) error {
	next, err := d.withObjective(kind)
	if err == nil {
		d.commit(next)
		d.Picked = Objectives.Item(len(next.Objectives) - 1)
	}
	return err
}

// AddTrigger adds one that fires in the first round and does nothing yet, and picks it.
func (d *Draft) AddTrigger() error {
	made := Triggers.Item(len(d.now.Triggers))
	next := d.now.changed(func(m *mission.Mission) {
		m.Triggers = append(m.Triggers, mission.Trigger{ID: freshID(Trigger, made.Index()+1, scriptIDs(m)), Round: 1})
	})
	err := next.faultedWithin(made)
	if err == nil {
		d.commit(next)
		d.Picked = made
	}
	return err
}
