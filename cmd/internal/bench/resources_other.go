//go:build !linux

package bench

import "time"

// countsResources is false where processor time and resident memory are not read, and their figures are left out.
const countsResources = false

func threadTime() time.Duration  { return 0 }
func processTime() time.Duration { return 0 }
func queuedTime() time.Duration  { return 0 }
func resident() (now, peak int)  { return 0, 0 }
