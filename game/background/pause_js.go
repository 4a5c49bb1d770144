package background

import (
	"syscall/js"
	"time"
)

// A browser has one thread, and gets it back only when every goroutine is blocked. So all work stands in one line, and
// goes on a stint at a time, each in a task of the browser's own. Frames and input come between the tasks.
// A stint grows with the wait for it, or where frames are slow they would leave the work no time.
const shortestStint, longestStint = 5 * time.Millisecond, 25 * time.Millisecond

var (
	line       []chan struct{}
	stint      time.Duration
	stintBegan time.Time
	// moved is when work last joined the line or left it.
	moved time.Time
	// working is true from the start of a stint until its work stands aside.
	working    bool
	stoodAside = make(chan struct{}, 1)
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

// Pause lets a frame through. Long work calls it every few milliseconds. In the frame itself it does nothing.
func Pause() {
	if working && time.Since(stintBegan) >= stint {
		takeTurn()
	}
}

// takeTurn goes to the end of the line, and waits for a stint.
func takeTurn() {
	turn := make(chan struct{})
	line, moved = append(line, turn), time.Now()
	ring()
	standAside()
	<-turn
}

func standAside() {
	working = false
	select {
	case stoodAside <- struct{}{}:
	default:
	}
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
		working, stintBegan, moved = true, time.Now(), time.Now()
		close(line[0])
		line = line[1:]
	}
}

// await lets other work go on. A tick hands out the stints itself meanwhile, so that it is not broken in two.
func await(done <-chan struct{}) {
	if working {
		standAside()
		<-done
		takeTurn()
		return
	}
	for !closed(done) {
		if !working {
			admit()
		}
		select {
		case <-done:
		case <-stoodAside:
		}
	}
}
