package store

import (
	"sabreandbullet/game/input"
	"sabreandbullet/game/lang"
)

// Percent is a setting given in hundredths.
type Percent int

// Factor is the setting as a multiplier.
func (p Percent) Factor() float64 { return float64(p) / 100 }

// LuckOffers says when the game stops to offer a reroll.
type LuckOffers string

// The choices for Luck offers.
const (
	OfferAlways LuckOffers = "always"
	OfferDeadly LuckOffers = "deadly"
	OfferNever  LuckOffers = "never"
)

// Units says how road speeds and distances are shown.
type Units string

// The choices of units. Tabletop gives speeds in metres a round, as the rules do.
const (
	Metric   Units = "metric"
	Imperial Units = "imperial"
	Tabletop Units = "tabletop"
)

// Settings are the player's preferences.
type Settings struct {
	Language       lang.Language  `toml:"language"`
	Effects        Percent        `toml:"effects" range:"0..100"`
	Music          Percent        `toml:"music" range:"0..100"`
	Fullscreen     bool           `toml:"fullscreen"`
	InterfaceScale Percent        `toml:"interface_scale" range:"50..200"`
	AnimationSpeed Percent        `toml:"animation_speed" range:"25..1000"`
	ReducedMotion  bool           `toml:"reduced_motion"`
	LuckOffers     LuckOffers     `toml:"luck_offers"`
	Units          Units          `toml:"units"`
	Keys           input.Bindings `toml:"keys,omitempty"`
	// AskAlways stops for every order and question, even one with a single sane answer.
	AskAlways bool `toml:"ask_always,omitempty"`
	// HighContrast draws maps plain, and units and plans bold.
	HighContrast bool `toml:"high_contrast,omitempty"`
	// NoRemarks keeps people quiet in battle. A mission's own messages still come.
	NoRemarks bool `toml:"no_remarks,omitempty"`
	// FullMotion is the choice of every animation. With neither it nor ReducedMotion, the system decides.
	FullMotion bool `toml:"full_motion,omitempty"`
	// PacksOff has the ids of the packs that are installed, but not to be played with.
	PacksOff []string `toml:"packs_off,omitempty" data:"word"`
}

// Calm reports whether motion is to be reduced, by the player's choice or else by the system's setting.
func (s *Settings) Calm() bool {
	if s.ReducedMotion || s.FullMotion {
		return s.ReducedMotion
	}
	reduces, _ := input.SystemReducesMotion()
	return reduces
}

// defaultSettings are those of a first launch, in the system's language.
func defaultSettings(languages []lang.Language) Settings {
	return Settings{
		Language: lang.Preferred(languages), Effects: 80, Music: 50, InterfaceScale: 100, AnimationSpeed: 100,
		LuckOffers: OfferDeadly, Units: Metric,
	}
}
