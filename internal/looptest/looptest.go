// Package looptest runs a package's tests inside Ebitengine's loop, the only place where pixels can be drawn and read.
package looptest

import (
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
)

var frameEnds, frameBegins = make(chan error), make(chan struct{})

// Run runs the tests in a hidden window, while an Update waits. If no window opens it says why, and runs none.
func Run(m *testing.M) error {
	ebiten.SetWindowVisible(false)
	ebiten.SetVsyncEnabled(false)
	ebiten.SetTPS(ebiten.SyncWithFPS)
	go func() {
		<-frameBegins
		m.Run()
		frameEnds <- ebiten.Termination
	}()
	return ebiten.RunGame(host{})
}

// NextFrame has Ebitengine free what it keeps until the end of a frame, which over a long run would be gigabytes.
func NextFrame() {
	frameEnds <- nil
	<-frameBegins
}

type host struct{}

func (host) Update() error {
	frameBegins <- struct{}{}
	return <-frameEnds
}

func (host) Draw(*ebiten.Image)         {}
func (host) Layout(w, h int) (int, int) { return w, h }
