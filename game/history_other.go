//go:build !js

package game

// history is the Back button, which only a browser has.
type history struct{}

func newHistory() *history { return &history{} }

func (*history) takeBack() bool { return false }

func (*history) follow(bool) {}
