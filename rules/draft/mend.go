package draft

import (
	"cmp"
	"slices"

	"sabreandbullet/rules/mission"
)

// mended gives other values to what an edit has spoilt within a thing, as a slower type does an aircraft's speed.
// It leaves alone the part that was edited, and whatever was wrong before.
func (v *Version) mended(before *Version, thing, edited Path) *Version {
	// One mistake may hide the next, so each is looked for anew.
	const mostMends = 64
	hopeless := map[Path]bool{}
	passedOver := func(r Remark) bool { return hopeless[r.Path] || !r.Path.Within(thing) }
	for range mostMends {
		fresh := slices.DeleteFunc(v.fresh(before), passedOver)
		if len(fresh) == 0 {
			break
		}
		better := v.without(fresh[0].Path, edited)
		hopeless[fresh[0].Path], v = better == nil, cmp.Or(better, v)
	}
	return v
}

// needs are the keys that some kinds of objective cannot do without.
var needs = []string{"place", "round", "units"}

// without is a version that has fewer mistakes at a path; nil if no one value gives that.
func (v *Version) without(fault, edited Path) *Version {
	if key := fault.Key(); key == "route" || key == "refit" {
		return v.changed(func(m *mission.Mission) { erase(m, fault) })
	}
	thing := fault.Owner()
	for _, f := range v.form(thing) {
		// A mistake in an objective as a whole is something that it lacks.
		lacked := fault == thing && thing.Thing() == Objective && slices.Contains(needs, f.Key)
		if f.Path == edited || !fault.Within(f.Path) && !lacked {
			continue
		}
		for _, word := range v.remedies(f, fault) {
			next := v.set(f, word)
			shorter := f.Input == SomeOf && slices.Contains(f.Words, word) && fault != f.Path
			if shorter || next.faulted(fault) < v.faulted(fault) && next.faultedWithin(f.Path) == nil {
				return next
			}
		}
	}
	return nil
}

// remedies are the words to try in a field, the least change first.
func (v *Version) remedies(f Field, fault Path) []string {
	if f.Input == SomeOf && fault.Up() == f.Path {
		return f.Words[fault.Index():][:1]
	}
	words := v.candidates(f)
	if f.Input == Number {
		aim := rank(cmp.Or(f.Word, f.entry.likely, "0"))
		far := func(word string) int { return max(rank(word)-aim, aim-rank(word)) }
		slices.SortStableFunc(words, func(a, b string) int { return cmp.Compare(far(a), far(b)) })
	}
	return words[:min(len(words), mostNumbers)]
}
