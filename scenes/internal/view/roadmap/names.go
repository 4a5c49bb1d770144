package roadmap

import (
	"cmp"
	"strings"

	"sabreandbullet/game/lang"
	"sabreandbullet/rules/pursuit"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/scenes/internal/view"
)

// vocabularies are the tables of the catalogue that reword the road's messages for a class, the nearest first.
var vocabularies = map[pursuit.Class][]string{
	pursuit.Propeller: {"air"}, pursuit.Jet: {"air"}, pursuit.Spacecraft: {"space", "air"},
	pursuit.Boat: {"water"}, pursuit.Ship: {"ship", "water"}, pursuit.Fixed: {"fixed"},
}

// Say is a message under "road." in the words that suit the vehicle's class: an aircraft spins where a car crashes.
func (c *Car) Say(f *ui.Frame, key string, args ...lang.Arg) string {
	for _, table := range vocabularies[c.Machine.Class] {
		if own := "road." + table + strings.TrimPrefix(key, "road"); f.Has(own) {
			return f.T(own, args...)
		}
	}
	return f.T(key, args...)
}

// MachineName is the name of a type of machine; one made of its id, if the catalogue has none.
func MachineName(f *ui.Frame, id string) string {
	if key := "vehicle." + id + ".name"; f.Has(key) {
		return f.T(key)
	}
	return lang.NameOf(id)
}

// Anonymous reports a unit with nobody named aboard, which goes by its type.
func (c *Car) Anonymous() bool { return c.Person.ID == "" && c.Person.Typed == "" }

// Short is the name that labels and the log use.
func (c *Car) Short(f *ui.Frame) string {
	if c.Anonymous() {
		return view.Numbered(MachineName(f, c.Machine.ID), c.Person.Number)
	}
	return c.Person.Short(f)
}

// Title is the full name.
func (c *Car) Title(f *ui.Frame) string {
	if c.Anonymous() {
		return c.Short(f)
	}
	return c.Person.Name(f)
}

// Temper is a word for the driver's temperament; empty if none shows.
func (c *Car) Temper(f *ui.Frame) string {
	if c.Favourite == "" || c.Fixed() || c.flies() {
		return ""
	}
	return f.T("road.temper." + string(c.Favourite))
}

// traits is what the hero should know of a rival. Only the quarry's and the nearest few are told.
func (c *Car) traits(f *ui.Frame, r *Map) string {
	const mostTold = 2
	hero, nearer := cmp.Or(r.Hero, r.Cars[0]), 0
	for _, other := range r.Cars {
		if other.Side != hero.Side && !other.Out() && other.at.Sub(hero.at).Len() < c.at.Sub(hero.at).Len() {
			nearer++
		}
	}
	if c.Out() || c == r.Hero || nearer >= mostTold && c != r.Quarry() {
		return ""
	}
	temper := c.Temper(f)
	if c.Heat == 0 {
		return temper
	}
	return strings.TrimPrefix(temper+" · "+f.T("road.heat.short", lang.Int("n", c.Heat)), " · ")
}

// numberCars tells apart the units that would be called alike.
func (r *Map) numberCars() {
	numbers := r.Mission.Namesakes()
	for _, c := range r.Cars {
		c.Person.Number = numbers[c.Name]
	}
}
