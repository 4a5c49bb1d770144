package game

// These tests play the real game with real input events. The test binary runs
// twice: as the host, which owns a hidden window, and as Ebitengine's guest,
// which is the unmodified game taking its input and its ticks from the host.

import (
	"bufio"
	"encoding/json"
	"fmt"
	"os"
	"strconv"
	"sync"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"sabreandbullet/game/background"
	"sabreandbullet/game/store"
	"sabreandbullet/internal/looptest"
)

const (
	endpointVariable = "SABRE_GUEST_ENDPOINT"
	optionsVariable  = "SABRE_GUEST_OPTIONS"
	// contentVariable, if set, names a folder to be handed in as the content.
	contentVariable = "SABRE_GUEST_CONTENT"
	// textSizeVariable, if set, is the text size to start with, in percent.
	textSizeVariable = "SABRE_GUEST_TEXT_SIZE"
)

// hostError is why there is no hidden window, if there is none.
var hostError error

func TestMain(m *testing.M) {
	background.SetLockstep(true)
	if endpoint := os.Getenv(endpointVariable); endpoint != "" {
		if err := runGuest(endpoint); err != nil {
			fmt.Fprintln(os.Stderr, err)
			os.Exit(1)
		}
		return
	}
	if hostError = looptest.Run(m); hostError != nil {
		m.Run()
	}
}

// guest is the game, which describes its screen on standard output whenever a line comes on standard input.
type guest struct {
	*game
	sync.Mutex
}

func (g *guest) Update() error {
	g.Lock()
	defer g.Unlock()
	return g.game.Update()
}

// Draw lets the land sharpen for a screenshot, however busy the machine is.
func (g *guest) Draw(screen *ebiten.Image) {
	const mostFrames = 400
	g.game.Draw(screen)
	for frames := 0; frames < mostFrames && os.Getenv(shotsVariable) != "" && background.Busy(); frames++ {
		time.Sleep(10 * time.Millisecond)
		g.game.Draw(screen)
	}
}

func runGuest(endpoint string) error {
	var options Options
	if err := json.Unmarshal([]byte(os.Getenv(optionsVariable)), &options); err != nil {
		return err
	}
	if folder := os.Getenv(contentVariable); folder != "" {
		options.Content = os.DirFS(folder)
	}
	options.device = testDevice(os.Getenv(deviceVariable))
	inner, err := newGame(options)
	if err != nil {
		return err
	}
	if percent, err := strconv.Atoi(os.Getenv(textSizeVariable)); err == nil {
		inner.settings.InterfaceScale = store.Percent(percent)
	}
	g := &guest{game: inner}
	go func() {
		for asks := bufio.NewScanner(os.Stdin); asks.Scan(); {
			g.Lock()
			err := json.NewEncoder(os.Stdout).Encode(g.director.Describe())
			g.Unlock()
			if err != nil {
				return
			}
		}
	}()
	return g.run(g, &ebiten.RunGameOptions{VMGuestEndpoint: endpoint})
}
