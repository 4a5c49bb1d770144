// Command dist builds the game's site and its archives, and shows the site on localhost.
package main

import (
	"context"
	"os"
	"os/signal"

	"sabreandbullet/cmd/internal/dist"
)

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	status := dist.Run(ctx, os.Args[1:], os.Stdout, os.Stderr)
	stop()
	os.Exit(status)
}
