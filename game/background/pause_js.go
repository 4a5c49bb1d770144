package background

import (
	"runtime"
	"syscall/js"
	"time"
)

// A browser has one thread, and gets it back only when every goroutine is blocked. So all work stands in one line, and
// goes on a stint at a time, each in a task of the browser's own. Frames and input come between the tasks.
// A stint grows with the wait for it, or where frames are slow they would leave the work no time.
const shortestStint, longestStint = 5 * time.Millisecond, 60 * time.Millisecond

var (
	line       []chan struct{}
	stint      time.Duration
	stintBegan time.Time
	// moved is when work last joined the line or left it.
	moved time.Time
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
	line, moved = append(line, turn), time.Now()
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
		stint = min(max(time.Since(moved)*2/3, shortestStint), longestStint)
		stintBegan, moved = time.Now(), time.Now()
		close(line[0])
		line = line[1:]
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
