// Package draft is a mission in the making: its edits, their undoing, its mistakes, and its file. It needs no window.
//
// It knows hardly any of the rules of missions. A choice is offered if package mission finds no new fault after it,
// and what an edit spoils elsewhere is mended by trying values until that finds none.
package draft

import (
	"bytes"
	"slices"
	"sync"

	"sabreandbullet/rules/datafile"
	"sabreandbullet/rules/mission"
	"sabreandbullet/rules/pursuit"
)

// Version is a mission between two edits. It never changes, so any goroutine may read it.
type Version struct {
	// Mission may have faults. On the road it always has a Layout, if only a copy of the course that it names.
	*mission.Mission
	// Mistakes keep it from being played.
	Mistakes []Remark
	// Playable is nil while there are any.
	Playable *mission.Mission

	text   func() []byte
	course func() *pursuit.Course
}

// Remark is a mistake or a warning, with the part that it concerns.
type Remark struct {
	Path  Path
	Cause error
}

func newVersion(m *mission.Mission) *Version {
	v, written := &Version{Mission: m}, games.Of(m.Game).written(m)
	v.course = sync.OnceValue(func() *pursuit.Course { return courseOf(m) })
	v.text = sync.OnceValue(func() []byte {
		text, _ := written.Write() // a mission has only values that TOML can hold
		return text
	})
	var faults []mission.Fault
	v.Playable, faults = written.Examine()
	for _, fault := range faults {
		v.Mistakes = append(v.Mistakes, Remark{Path(fault.Path), fault.Cause})
	}
	return v
}

// changed is the version after a change to a copy of its mission.
func (v *Version) changed(change func(m *mission.Mission)) *Version {
	m := copyOf(v.Mission)
	change(m)
	games.Of(m.Game).settle(m)
	return newVersion(m)
}

// Review begins the search for the warnings of a version that can be played. The fonts are lacking some characters.
func (v *Version) Review(lacking func(rune) bool) (*mission.Review, error) {
	file, err := datafile.Parse(FileName(v.Mission), v.text())
	if err != nil {
		return nil, err
	}
	m, err := mission.Decode(file, v.Catalogue())
	if err != nil {
		return nil, err
	}
	return m.Review(file, lacking), nil
}

// step is a version that can be returned to, with what was picked in it.
type step struct {
	*Version
	picked Path
}

// Draft is a mission being edited.
type Draft struct {
	// Picked is the thing whose form is open. Edits and their undoing move it.
	Picked Path
	// PlaceName, unless nil, names the place of a number when it is made.
	PlaceName func(number int) mission.Text

	now          *Version
	past, future []step
	// gesture names the drag or the typing that is going on, and before is where it began.
	gesture Path
	before  step
	home
}

// Now is the mission as it stands.
func (d *Draft) Now() *Version { return d.now }

// Has reports whether the mission has a part.
func (d *Draft) Has(p Path) bool {
	v, _ := find(d.now.Mission, p)
	return v.IsValid() && (p != frontLine || !v.IsZero())
}

// begin starts a gesture unless it is going on, and returns the version from which it set out.
func (d *Draft) begin(gesture Path) *Version {
	if d.gesture != gesture || d.before.Version == nil {
		d.End()
		d.gesture, d.before = gesture, step{d.now, d.Picked}
	}
	return d.before.Version
}

// Busy reports whether a drag or some typing has yet to [Draft.End].
func (d *Draft) Busy() bool { return d.before.Version != nil }

// End makes all of a drag, or of some typing, one step to undo.
func (d *Draft) End() {
	switch {
	case !d.Busy():
	case bytes.Equal(d.before.text(), d.now.text()):
		d.now = d.before.Version
	default:
		d.past, d.future = append(d.past, d.before), nil
	}
	d.before = step{}
}

// Cancel takes back the drag that is going on.
func (d *Draft) Cancel() {
	if d.Busy() {
		d.now, d.Picked, d.before = d.before.Version, d.before.picked, step{}
	}
}

// commit makes a version the next step.
func (d *Draft) commit(v *Version) {
	d.End()
	d.begin("")
	d.now = v
	d.End()
}

// CanUndo reports whether there is an edit to take back.
func (d *Draft) CanUndo() bool { return len(d.past) > 0 || d.Busy() }

// CanRedo reports whether there is one to make again.
func (d *Draft) CanRedo() bool { return len(d.future) > 0 && !d.Busy() }

// Undo takes the last edit back.
func (d *Draft) Undo() { d.travel(&d.past, &d.future) }

// Redo makes the last edit that was taken back again.
func (d *Draft) Redo() { d.travel(&d.future, &d.past) }

func (d *Draft) travel(from, to *[]step) {
	if d.End(); len(*from) == 0 {
		return
	}
	last := (*from)[len(*from)-1]
	*from, *to = (*from)[:len(*from)-1], append(*to, step{d.now, d.Picked})
	d.now, d.Picked = last.Version, last.picked
}

// fresh lists the mistakes of a version at whose paths an earlier one had none.
func (v *Version) fresh(earlier *Version) []Remark {
	return slices.DeleteFunc(slices.Clone(v.Mistakes), func(r Remark) bool { return earlier.faulted(r.Path) > 0 })
}

// faulted counts the mistakes at a path.
func (v *Version) faulted(p Path) (count int) {
	for _, r := range v.Mistakes {
		if r.Path == p {
			count++
		}
	}
	return count
}

// faultedWithin finds a mistake at or under a path.
func (v *Version) faultedWithin(p Path) error {
	for _, r := range v.Mistakes {
		if r.Path.Within(p) {
			return r.Cause
		}
	}
	return nil
}
