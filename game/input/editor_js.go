package input

import (
	"image"
	"syscall/js"
)

// editor is a real text box at the top of the page, where a phone's keyboard cannot cover it.
//
// Ebitengine's exp/textinput cannot serve: it calls eval, which the page's policy forbids, and it takes the focus only
// at the touch after the one that asked for it.
type editor struct {
	dialog, title, box, done js.Value
	// offered are the entries of the last tick.
	offered []Entry
	editing string
	changed bool
}

func newEditor(canvas js.Value) *editor {
	document := js.Global().Get("document")
	add := func(parent js.Value, tag string) js.Value {
		return parent.Call("appendChild", document.Call("createElement", tag))
	}
	e := &editor{dialog: add(document.Get("body"), "dialog")}
	label := add(e.dialog, "label")
	e.title, e.box, e.done = add(label, "span"), add(label, "input"), add(e.dialog, "button")
	for name, value := range map[string]string{
		"enterkeyhint": "done", "autocomplete": "off", "autocorrect": "off", "spellcheck": "false",
	} {
		e.box.Call("setAttribute", name, value)
	}
	listen(e.box, "input", func(js.Value) { e.changed = true })
	listen(e.box, "keydown", func(event js.Value) {
		if event.Get("key").String() == "Enter" && !event.Get("isComposing").Truthy() {
			e.close()
		}
	})
	// A click on the dimmed game counts as one on the dialog itself.
	listen(e.dialog, "click", func(event js.Value) {
		if target := event.Get("target"); target.Equal(e.dialog) || target.Equal(e.done) {
			e.close()
		}
	})
	listen(e.dialog, "close", func(js.Value) { canvas.Call("focus") })
	return e
}

func (e *editor) withdraw() { e.offered = e.offered[:0] }

func (e *editor) offer(entry Entry) (text string, changed bool) {
	e.offered = append(e.offered, entry)
	if !e.changed || entry.ID != e.editing {
		return "", false
	}
	e.changed = false
	return e.box.Get("value").String(), true
}

// tap must be called while the finger lifts: by the next tick, iOS would no longer open its keyboard.
func (e *editor) tap(at spot) {
	for _, entry := range e.offered {
		if image.Pt(int(at.x), int(at.y)).In(entry.Box) {
			e.open(entry)
		}
	}
}

func (e *editor) open(entry Entry) bool {
	if e.dialog.Get("open").Bool() {
		return true
	}
	mode := "text"
	if entry.Digits {
		mode = "numeric"
	}
	e.editing, e.changed = entry.ID, false
	e.title.Set("textContent", entry.Title)
	e.done.Set("textContent", entry.Done)
	e.box.Set("inputMode", mode)
	e.box.Set("maxLength", entry.Limit)
	e.box.Set("value", entry.Text)
	e.dialog.Call("showModal")
	e.box.Call("focus")
	e.box.Call("select")
	return true
}

// close reports whether the editor was open.
func (e *editor) close() bool {
	wasOpen := e.dialog.Get("open").Truthy()
	if wasOpen {
		e.dialog.Call("close")
	}
	return wasOpen
}
