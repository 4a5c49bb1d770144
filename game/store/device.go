package store

import (
	"path"
	"strings"
	"time"
)

// Device is what the game asks of the machine that it runs on, beside its files.
// Copy and Paste may wait for the player, so they are not for the game's own goroutine.
type Device interface {
	Now() time.Time
	Copy(text string) error
	Paste() (string, error)
	// Address is that of the game's page; empty outside a browser.
	Address() string
}

// ThisDevice is the real one.
type ThisDevice struct{}

// Now is by the system's clock.
func (ThisDevice) Now() time.Time { return time.Now() }

// ChallengeExtension ends the name of a file that holds a challenge as text, where there is no clipboard to take it.
const ChallengeExtension = ".sabre-challenge"

// IsChallenge reports whether a file's name is that of a challenge.
func IsChallenge(name string) bool { return strings.EqualFold(path.Ext(name), ChallengeExtension) }
