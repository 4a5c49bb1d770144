package store

import (
	"errors"
	"io/fs"
	"strings"
	"syscall/js"
	"time"
)

// UsualPlace is the game's database in the browser.
func UsualPlace() (Place, error) { return Place{Data: "sabre-and-bullet"}, nil }

// ReportFatalErrors has nothing to add: a browser's console shows them.
func (*Store) ReportFatalErrors() {}

// database is IndexedDB, which has far more room than localStorage and writes off the page's thread.
type database struct {
	db js.Value
	// blocked is why there is no db.
	blocked error
}

const (
	table = "files"
	// patience is how long a browser may leave a request unanswered.
	patience = 20 * time.Second
)

func openMedium(name string) (medium, error) {
	var request js.Value
	upgrade := js.FuncOf(func(js.Value, []js.Value) any { return request.Get("result").Call("createObjectStore", table) })
	_, err := await(func(resolve, reject js.Func) {
		// A blocked browser may throw on the mere reading of indexedDB, and Go catches only what a call throws.
		request = js.Global().Get("Reflect").Call("get", js.Global(), "indexedDB").Call("open", name, 1)
		request.Set("onupgradeneeded", upgrade)
		request.Set("onsuccess", resolve)
		request.Set("onerror", reject)
	})
	if err != nil {
		return database{blocked: err}, err
	}
	upgrade.Release()
	return database{db: request.Get("result")}, nil
}

// transact makes one request, and returns its result once the transaction is complete.
func (d database) transact(mode, method string, args ...any) (js.Value, error) {
	if d.blocked != nil {
		return js.Undefined(), d.blocked
	}
	var request js.Value
	_, err := await(func(resolve, reject js.Func) {
		transaction := d.db.Call("transaction", table, mode)
		request = transaction.Call("objectStore", table).Call(method, args...)
		transaction.Set("oncomplete", resolve)
		transaction.Set("onabort", reject)
	})
	if err != nil {
		return js.Undefined(), err
	}
	return request.Get("result"), nil
}

func (d database) list(folder string) (names []string, err error) {
	keys, err := d.transact("readonly", "getAllKeys")
	for i := 0; err == nil && i < keys.Length(); i++ {
		if name, ok := strings.CutPrefix(keys.Index(i).String(), folder+"/"); ok {
			names = append(names, name)
		}
	}
	return names, err
}

func (d database) read(name string) ([]byte, error) {
	value, err := d.transact("readonly", "get", name)
	switch {
	case d.blocked != nil, err == nil && value.IsUndefined():
		return nil, fs.ErrNotExist
	case err != nil:
		return nil, err
	}
	return fromArray(value), nil
}

func (d database) write(name string, data []byte) error {
	_, err := d.transact("readwrite", "put", toArray(data), name)
	return err
}

func (d database) remove(name string) error {
	_, err := d.transact("readwrite", "delete", name)
	return err
}

func (database) locate(name string) string { return name }

func toArray(data []byte) js.Value {
	array := js.Global().Get("Uint8Array").New(len(data))
	js.CopyBytesToJS(array, data)
	return array
}

func fromArray(value js.Value) []byte {
	array := js.Global().Get("Uint8Array").New(value)
	data := make([]byte, array.Length())
	js.CopyBytesToGo(data, array)
	return data
}

// try turns an exception, or the use of something that the browser lacks, into an error.
func try(call func()) (err error) {
	defer func() {
		switch thrown := recover().(type) {
		case nil:
		case js.Error:
			err = reason(thrown.Value)
		case *js.ValueError:
			err = errors.New("this browser does not offer it")
		default:
			panic(thrown)
		}
	}()
	call()
	return nil
}

// reason words an exception, or the event of a request that failed.
func reason(failure js.Value) error {
	if failure.Type() == js.TypeObject && failure.Get("target").Truthy() {
		failure = failure.Get("target").Get("error")
	}
	return errors.New(js.Global().Call("String", failure).String())
}

// await starts something that will call one of two functions, and waits for that.
func await(start func(resolve, reject js.Func)) (js.Value, error) {
	resolved, rejected := make(chan js.Value, 1), make(chan js.Value, 1)
	into := func(c chan js.Value) js.Func {
		return js.FuncOf(func(_ js.Value, args []js.Value) any { c <- args[0]; return nil })
	}
	resolve, reject := into(resolved), into(rejected)
	value, err := js.Undefined(), try(func() { start(resolve, reject) })
	if err == nil {
		select {
		case value = <-resolved:
		case failure := <-rejected:
			err = reason(failure)
		case <-time.After(patience):
			// The answer may still come, so its functions are not released.
			return value, errors.New("the browser's storage does not answer")
		}
	}
	resolve.Release()
	reject.Release()
	return value, err
}
