package desk

import "sabreandbullet/scenes/internal/ui"

// Lingering is for how many ticks a screen shows no sign of waiting for figures, so that it does not flicker.
const Lingering = 6

// Wish is what the player has asked for before the figures that it needs were ready. Its zero value is none.
type Wish struct {
	revision int // of the plan; the wish lapses if that changes
	waited   int // ticks
	ready    func() bool
	grant    func(*ui.Frame)
}

// Make does something now if it is ready, and otherwise at the first [Wish.Grant] that finds it so.
func (w *Wish) Make(f *ui.Frame, revision int, ready func() bool, do func(*ui.Frame)) {
	*w = Wish{revision: revision, ready: ready, grant: do}
	w.Grant(f, revision)
}

// Grant is for every tick of planning.
func (w *Wish) Grant(f *ui.Frame, revision int) {
	switch grant := w.grant; {
	case grant == nil || w.revision != revision:
		*w = Wish{}
	case w.ready():
		*w = Wish{}
		grant(f)
	default:
		w.waited++
	}
}

// Late reports whether the player has waited long enough to be told why.
func (w *Wish) Late() bool { return w.waited > Lingering }
