package input

import (
	"cmp"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"
)

// Key is a key's position on the keyboard, whatever the layout prints on it.
type Key = ebiten.Key

// Bindings holds the keys that the player has changed. The zero value is the default set.
type Bindings map[Action]Key

func (b Bindings) key(c control) Key {
	if key, ok := b[c.action]; ok {
		return key
	}
	return c.key
}

// Key is the key bound to an action.
func (b Bindings) Key(a Action) Key {
	for _, c := range controls {
		if c.action == a {
			return b.key(c)
		}
	}
	return noKey
}

// With returns the bindings with key given to a. An action that had that key
// gets a's old one, so that none is left without a key.
func (b Bindings) With(a Action, key Key) Bindings {
	changed := Bindings{}
	for _, c := range controls {
		bound := b.key(c)
		switch {
		case c.action == a:
			bound = key
		case bound == key:
			bound = b.Key(a)
		}
		if bound != c.key {
			changed[c.action] = bound
		}
	}
	return changed
}

// spare is c's second key, unless the player has bound that key to something.
func (b Bindings) spare(c control) Key {
	if b.binds(c.spare) {
		return noKey
	}
	return c.spare
}

func (b Bindings) binds(key Key) bool {
	for _, bound := range b {
		if bound == key {
			return true
		}
	}
	return false
}

var shortKeyNames = map[Key]string{
	ebiten.KeyArrowUp: "↑", ebiten.KeyArrowDown: "↓", ebiten.KeyArrowLeft: "←", ebiten.KeyArrowRight: "→",
	ebiten.KeyEscape: "Esc", ebiten.KeySpace: "Space",
	ebiten.KeyPageUp: "PgUp", ebiten.KeyPageDown: "PgDn", ebiten.KeyInsert: "Ins", ebiten.KeyDelete: "Del", ebiten.KeyCapsLock: "Caps",
	ebiten.KeyShiftLeft: "L Shift", ebiten.KeyShiftRight: "R Shift", ebiten.KeyControlLeft: "L Ctrl", ebiten.KeyControlRight: "R Ctrl",
	ebiten.KeyAltLeft: "L Alt", ebiten.KeyAltRight: "R Alt",
}

// usualSigns stand in where the system does not tell its layout, as some browsers do not.
var usualSigns = map[Key]string{
	ebiten.KeyEqual: "=", ebiten.KeyMinus: "-", ebiten.KeyComma: ",", ebiten.KeyPeriod: ".", ebiten.KeySlash: "/", ebiten.KeyBackslash: `\`,
	ebiten.KeySemicolon: ";", ebiten.KeyQuote: "'", ebiten.KeyBracketLeft: "[", ebiten.KeyBracketRight: "]",
}

func keyName(key Key, printed string) string {
	if name, ok := shortKeyNames[key]; ok {
		return name
	}
	if rest, ok := strings.CutPrefix(key.String(), "Numpad"); ok {
		return "Num " + cmp.Or(strings.TrimSpace(printed), rest)
	}
	// French keyboards type & for 1, but print the digit on the key as well.
	if digit, ok := strings.CutPrefix(key.String(), "Digit"); ok {
		return digit
	}
	if printed = strings.TrimSpace(printed); printed != "" {
		return strings.ToUpper(printed)
	}
	return cmp.Or(usualSigns[key], key.String())
}

// Prompt names the key or button for an action on the device in use. It is empty when there is none.
func (s *State) Prompt(a Action) string {
	for _, c := range controls {
		switch {
		case c.action != a:
		case s.Device == Gamepad:
			return c.buttonName
		case s.Device != Touch:
			return s.NameOf(s.bindings.key(c))
		}
	}
	return ""
}

// NameOf is what the player's own layout prints on a key. It remembers names for
// a while, since asking the system for one waits for the main thread.
func (s *State) NameOf(key Key) string {
	name, ok := s.keyNames[key]
	if !ok {
		name = keyName(key, ebiten.KeyName(key))
		s.keyNames[key] = name
	}
	return name
}
