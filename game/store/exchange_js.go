package store

import (
	"syscall/js"
	"time"

	"sabreandbullet/rules/document"
)

type exchange struct {
	picker js.Value
	chosen chan File
}

func (e *exchange) prepare(Place) { e.chosen = make(chan File, 1) }

func element(tag string) js.Value { return js.Global().Get("document").Call("createElement", tag) }

func (*exchange) export(name string, data []byte) (string, error) {
	return "", try(func() {
		blob := js.Global().Get("Blob").New([]any{toArray(data)}, map[string]any{"type": "application/octet-stream"})
		link, urls := element("a"), js.Global().Get("URL")
		address := urls.Call("createObjectURL", blob)
		link.Set("href", address)
		link.Set("download", name)
		link.Call("click")
		time.AfterFunc(time.Minute, func() { urls.Call("revokeObjectURL", address) })
	})
}

func (e *exchange) pick() (string, []string, error) {
	if e.picker.IsUndefined() {
		e.picker = element("input")
		for property, value := range map[string]any{"type": "file", "id": "picker", "multiple": true, "hidden": true} {
			e.picker.Set(property, value)
		}
		e.picker.Set("onchange", js.FuncOf(func(js.Value, []js.Value) any {
			go e.readAll(js.Global().Get("Array").Call("from", e.picker.Get("files")))
			e.picker.Set("value", "")
			return nil
		}))
		js.Global().Get("document").Get("body").Call("append", e.picker)
	}
	e.picker.Call("click")
	return "", nil, nil
}

func (e *exchange) readAll(list js.Value) {
	for i := range list.Length() {
		file := File{Name: list.Index(i).Get("name").String()}
		limit := document.MaxBytes
		if IsBackup(file.Name) {
			limit = backupBytes
		}
		buffer, err := await(func(resolve, reject js.Func) {
			list.Index(i).Call("slice", 0, limit+1).Call("arrayBuffer").Call("then", resolve, reject)
		})
		if err != nil {
			file.Err = unreadable(file.Name, err)
		} else {
			file.Data = fromArray(buffer)
		}
		e.chosen <- file
	}
}

func (e *exchange) picked() []File {
	select {
	case file := <-e.chosen:
		return []File{file}
	default:
		return nil
	}
}
