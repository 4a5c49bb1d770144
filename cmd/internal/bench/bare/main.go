// Command bare is the program whose start the game's is compared with. It links nothing of the game.
package main

import (
	"log"

	"github.com/hajimehoshi/ebiten/v2"

	"sabreandbullet/cmd/internal/bench/loop"
)

func main() {
	ebiten.SetWindowSize(loop.Window.X, loop.Window.Y)
	if err := ebiten.RunGame(&loop.Announcing{Game: &loop.Bare{}}); err != nil {
		log.Fatal(err)
	}
}
