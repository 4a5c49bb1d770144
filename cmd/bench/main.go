// Command bench measures the game beside a bare Ebitengine program. Run it from the source tree.
package main

import (
	"fmt"
	"os"

	"sabreandbullet/cmd/internal/bench"
)

func main() {
	if err := bench.Run(os.Args[1:], os.Stdout); err != nil {
		fmt.Fprintln(os.Stderr, "bench:", err)
		os.Exit(1)
	}
}
