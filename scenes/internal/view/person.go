package view

import (
	"cmp"

	"sabreandbullet/scenes/internal/ui"
)

// Person says who flies or drives a unit.
type Person struct {
	// ID picks the portrait, and the name unless the player has typed one.
	ID    string
	Typed string
}

// Name is the person's rank and full name.
func (p Person) Name(f *ui.Frame) string { return p.word(f, ".name") }

// Short is the name that labels and the log use.
func (p Person) Short(f *ui.Frame) string { return p.word(f, ".short") }

func (p Person) word(f *ui.Frame, form string) string {
	if p.Typed != "" {
		return p.Typed
	}
	return f.T("person." + cmp.Or(p.ID, "unnamed") + form)
}
