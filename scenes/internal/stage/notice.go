package stage

import (
	"sabreandbullet/game/lang"
	"sabreandbullet/rules/mission"
)

// Notice is something that the player must be told, whatever the screen.
type Notice struct {
	// Key is a table of the catalogue with a title and a body.
	Key string
	// Detail, such as a file's name, fills the body's {detail}.
	Detail string
	// Cause, if any, fills it instead, in the player's language.
	Cause error
	// List follows in the same way, with a paragraph for each.
	List []error
	// Text fills its {text}, in the language that the player reads.
	Text mission.Text
	// Where fills its {where}, and Counts whatever else it names.
	Where  string
	Counts []lang.Arg
	// Accept, if any, is done when the player takes up the table's offer.
	Accept func()
	// Choices, if any, are the answers to a notice that asks more than that. Back takes the last.
	Choices []Choice
}

// Choice is an answer whose words are under its ID in the notice's table.
type Choice struct {
	ID string
	// Do may be nil.
	Do func()
}

// Tell puts a notice before the player.
func (s *Stage) Tell(n Notice) { s.Notices = append(s.Notices, n) }
