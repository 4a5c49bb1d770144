package input

import "image"

// Entry is a line of text on the screen, for a phone's keyboard to type into.
type Entry struct {
	ID, Text string
	// Title says what is to be typed, and Done is the word that ends the typing.
	Title, Done string
	// Limit is the greatest number of letters.
	Limit int
	// Digits asks for a keyboard of numbers.
	Digits bool
	// Box is the part that shows, in pixels.
	Box image.Rectangle
}

// Withdraw takes back the entries on offer, before a screen is laid out again. They outlast a tick in which it is not.
func (s *State) Withdraw() { s.surface.editor.withdraw() }

// Offer lets an entry be tapped until it is withdrawn, and returns what a phone's keyboard has made of its text.
func (s *State) Offer(e Entry) (text string, changed bool) { return s.surface.editor.offer(e) }

// Edit brings up a phone's keyboard for an entry. Outside a browser there is none, and it reports false.
func (s *State) Edit(e Entry) bool { return s.surface.editor.open(e) }
