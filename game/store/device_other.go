//go:build !js

package store

import (
	"github.com/atotto/clipboard"

	"sabreandbullet/rules/reason"
)

var errNoClipboard = reason.Errorf("it needs one of the programs xclip, xsel and wl-clipboard")

// Copy puts a text on the clipboard.
func (ThisDevice) Copy(text string) error {
	if clipboard.Unsupported {
		return errNoClipboard
	}
	return clipboard.WriteAll(text)
}

// Paste gives the text on the clipboard.
func (ThisDevice) Paste() (string, error) {
	if clipboard.Unsupported {
		return "", errNoClipboard
	}
	return clipboard.ReadAll()
}

// Address is empty, for there is no page.
func (ThisDevice) Address() string { return "" }
