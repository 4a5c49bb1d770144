package dogfight

import (
	"strconv"

	"sabreandbullet/rules/datafile"
)

// The ids under which enumerated values are stored and translated.
var (
	headingNames = []string{"N", "NE", "E", "SE", "S", "SW", "W", "NW"}
	sideNames    = []string{"blue", "red"}
	statusNames  = []string{"flying", "down", "withdrawn", "awaited"}
	classNames   = []string{"aeroplane", "heavy", "balloon", "ground"}
	seatNames    = []string{"pilot", "gunner"}
	fateNames    = []string{"aboard", "bailed_out", "lost"}
	bandNames    = []string{"none", "long", "medium", "close"}
)

func nameOf[T ~uint8](names []string, value T) string {
	if int(value) >= len(names) {
		return strconv.Itoa(int(value))
	}
	return names[value]
}

func parseName[T ~uint8](names []string, text []byte, into *T) error {
	index, err := datafile.Choose(string(text), names...)
	*into = T(index)
	return err
}

func (h Heading) String() string { return nameOf(headingNames, h) }

// MarshalText writes the heading's id.
func (h Heading) MarshalText() ([]byte, error) { return []byte(h.String()), nil }

// UnmarshalText reads the heading's id in any letter case.
func (h *Heading) UnmarshalText(text []byte) error { return parseName(headingNames, text, h) }

func (s Side) String() string { return nameOf(sideNames, s) }

// MarshalText writes the side's id.
func (s Side) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// UnmarshalText reads the side's id in any letter case.
func (s *Side) UnmarshalText(text []byte) error { return parseName(sideNames, text, s) }

func (s Status) String() string { return nameOf(statusNames, s) }

// MarshalText writes the status's id.
func (s Status) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// UnmarshalText reads the status's id in any letter case.
func (s *Status) UnmarshalText(text []byte) error { return parseName(statusNames, text, s) }

func (s Seat) String() string { return nameOf(seatNames, s) }

// MarshalText writes the seat's id.
func (s Seat) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// UnmarshalText reads the seat's id in any letter case.
func (s *Seat) UnmarshalText(text []byte) error { return parseName(seatNames, text, s) }

func (f Fate) String() string { return nameOf(fateNames, f) }

// MarshalText writes the fate's id.
func (f Fate) MarshalText() ([]byte, error) { return []byte(f.String()), nil }

// UnmarshalText reads the fate's id in any letter case.
func (f *Fate) UnmarshalText(text []byte) error { return parseName(fateNames, text, f) }

func (c Class) String() string { return nameOf(classNames, c) }

// MarshalText writes the class's id.
func (c Class) MarshalText() ([]byte, error) { return []byte(c.String()), nil }

// UnmarshalText reads the class's id in any letter case.
func (c *Class) UnmarshalText(text []byte) error { return parseName(classNames, text, c) }

func (b Band) String() string { return nameOf(bandNames, b) }

// MarshalText writes the band's id.
func (b Band) MarshalText() ([]byte, error) { return []byte(b.String()), nil }

// UnmarshalText reads the band's id in any letter case.
func (b *Band) UnmarshalText(text []byte) error { return parseName(bandNames, text, b) }
