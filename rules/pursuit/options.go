package pursuit

// Options are the rules that the tabletop game does not have. The zero value has none of them.
type Options struct {
	// Heat lets a driver push his engine (O1).
	Heat bool `json:"heat,omitempty" toml:"heat,omitempty"`
	// Duels make each contest beat another, and put habits on show (O2).
	Duels bool `json:"duels,omitempty" toml:"duels,omitempty"`
	// SetPieces bring in those that the course has (O3).
	SetPieces bool `json:"set_pieces,omitempty" toml:"set_pieces,omitempty"`
	// Daring lets a driver buy speed on the straights with risk (O4).
	Daring bool `json:"daring,omitempty" toml:"daring,omitempty"`
}

// AllOptions has every option on.
func AllOptions() Options { return Options{Heat: true, Duels: true, SetPieces: true, Daring: true} }
