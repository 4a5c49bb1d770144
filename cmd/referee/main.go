// Command referee is the rules of Sabre & Bullet on the command line: it plays
// and forecasts positions and runs tournaments. See docs/referee.md.
package main

import (
	"os"

	"sabreandbullet/cmd/internal/referee"
)

func main() { os.Exit(referee.Run(os.Args[1:], os.Stdout, os.Stderr)) }
