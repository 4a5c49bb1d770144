package background

import (
	"runtime"
	"syscall/js"
	"time"
)

// A browser has one thread, and gets it back only when every goroutine is blocked. So all work stands in one line, and
// goes on a stint at a time, each in a task of the browser's own. Frames and input come between the tasks.
const stint = 5 * time.Millisecond

var (
	line       []chan struct{}
	stintBegan time.Time
	// doorbell brings a task as soon as the browser is free. A timer would be 4 ms late, and in a hidden tab a second.
	doorbell js.Value
	rung     bool
)

func init() {
	channel := js.Global().Get("MessageChannel").New()
	doorbell = channel.Get("port1")
	channel.Get("port2").Set("onmessage", js.FuncOf(func(js.Value, []js.Value) any {
		rung = false
		if admit(); len(line) > 0 {
			ring()
		}
		return nil
	}))
}

// Pause lets a frame through. Long work calls it every few milliseconds.
func Pause() {
	if time.Since(stintBegan) < stint {
		return
	}
	turn := make(chan struct{})
	line = append(line, turn)
	ring()
	<-turn
}

func ring() {
	if !rung {
		rung = true
		doorbell.Call("postMessage", nil)
	}
}

// admit gives a stint to the first in line.
func admit() {
	if len(line) > 0 {
		turn := line[0]
		line, stintBegan = line[1:], time.Now()
		close(turn)
	}
}

// await hands out the stints itself, so that a tick which waits is not broken in two.
func await(done <-chan struct{}) {
	for {
		runtime.Gosched()
		select {
		case <-done:
			return
		default:
		}
		if len(line) == 0 {
			<-done
			return
		}
		admit()
	}
}
