//go:build !js

package background

import "runtime"

// Pause lets a frame through. Long work calls it every few milliseconds.
func Pause() { runtime.Gosched() }

func takeTurn()   {}
func standAside() {}

func await(done <-chan struct{}) { <-done }
