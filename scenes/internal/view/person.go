package view

import "sabreandbullet/scenes/internal/ui"

// Person says who flies or drives a unit.
type Person struct {
	// ID picks the portrait, and the name unless the player has typed one.
	ID    string
	Typed string
	// Machine is the type of aircraft that names a unit with nobody known in it.
	Machine string
	// Number tells apart units that would be called alike; 0 for any other.
	Number int
	// Unmanned is set for a target, which has no other name.
	Unmanned bool
}

// Name is the person's rank and full name.
func (p Person) Name(f *ui.Frame) string { return p.word(f, ".name") }

// Short is the name that labels and the log use.
func (p Person) Short(f *ui.Frame) string { return p.word(f, ".short") }

func (p Person) word(f *ui.Frame, form string) string {
	switch {
	case p.Typed != "":
		return Numbered(p.Typed, p.Number)
	case p.Machine != "" && (form != ".name" || p.Unmanned):
		return Numbered(f.T("aircraft."+p.Machine+".name"), p.Number)
	case p.ID == "":
		return f.T("person.unnamed" + form)
	}
	return Numbered(f.T("person."+p.ID+form), p.Number)
}

// Numbered puts a number other than 0 after a name. It shortens a long name, lest a narrow label lose the number.
func Numbered(name string, number int) string {
	const longest = 24
	if number == 0 {
		return name
	}
	if letters := []rune(name); len(letters) > longest {
		name = string(letters[:longest-1]) + "…"
	}
	return name + " " + ui.Number(number)
}
