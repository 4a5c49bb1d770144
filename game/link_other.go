//go:build !js

package game

// link is a challenge in the page's address, which only a browser has.
type link struct{}

func newLink() *link { return &link{} }

func (*link) take() (string, bool) { return "", false }
