//go:build !js

package input

// editor is a phone's keyboard, which only a browser has.
type editor struct{}

func (editor) withdraw() {}

func (editor) offer(Entry) (text string, changed bool) { return "", false }

func (editor) open(Entry) bool { return false }

func (editor) close() bool { return false }
