package store

import (
	"syscall/js"
	"time"
)

// lasting is never true inside another page's frame, whose data Safari drops on quitting whatever it has promised.
func (d *database) lasting() bool { return d.promised && js.Global().Get("top").Equal(js.Global()) }

// askToLast waits for the first save to ask, since some browsers pass the question on to the player.
func (d *database) askToLast() {
	if !d.asked {
		d.asked = true
		d.enquire("persist")
	}
}

// enquire takes the answer whenever it comes. A browser that lacks the method has promised nothing.
func (d *database) enquire(method string) {
	answered := js.FuncOf(func(_ js.Value, args []js.Value) any {
		d.promised = d.promised || args[0].Equal(js.ValueOf(true))
		return nil
	})
	_ = try(func() { js.Global().Get("navigator").Get("storage").Call(method).Call("then", answered, answered) })
}

// watchThePage tries failed writes again whenever the page may be about to go, and has the browser ask before it does.
func (f *files) watchThePage() {
	js.Global().Call("addEventListener", "visibilitychange", js.FuncOf(func(js.Value, []js.Value) any {
		f.retry()
		return nil
	}))
	js.Global().Call("addEventListener", "beforeunload", js.FuncOf(func(_ js.Value, args []js.Value) any {
		if f.behind() {
			args[0].Call("preventDefault")
			f.retry()
		}
		return nil
	}))
}

// behind reports whether more than the moves of this instant are unwritten.
func (f *files) behind() bool {
	const instant = 3 * time.Second
	f.mutex.Lock()
	defer f.mutex.Unlock()
	return len(f.changes) > 0 && (f.stuck != nil || time.Since(f.writing) > instant && !f.passing())
}
