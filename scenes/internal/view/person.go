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
	// Machine is the type of aircraft that names a unit with nobody known in it, and Number tells such units apart.
	Machine string
	Number  int
	// Unmanned is set for a target, which has no other name.
	Unmanned bool
}

// Name is the person's rank and full name.
func (p Person) Name(f *ui.Frame) string { return p.word(f, ".name") }

// Short is the name that labels and the log use.
func (p Person) Short(f *ui.Frame) string { return p.word(f, ".short") }

func (p Person) word(f *ui.Frame, form string) string {
	if p.Typed != "" {
		return p.Typed
	}
	if p.Machine == "" || form == ".name" && !p.Unmanned {
		return f.T("person." + cmp.Or(p.ID, "unnamed") + form)
	}
	name := f.T("aircraft." + p.Machine + ".name")
	if p.Number > 0 {
		name += " " + ui.Number(p.Number)
	}
	return name
}
