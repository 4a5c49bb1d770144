package store

import (
	"cmp"
	"errors"
	"io/fs"
	"strings"
	"syscall/js"
	"time"

	"sabreandbullet/rules/reason"
)

// UsualPlace is the game's database in the browser.
func UsualPlace() (Place, error) { return Place{Data: "sabre-and-bullet"}, nil }

// ReportFatalErrors has nothing to add: a browser's console shows them.
func (*Store) ReportFatalErrors() {}

// database is IndexedDB, which has far more room than localStorage and writes off the page's thread.
// Its fields need no lock, since goroutines in a browser take turns only where they wait.
type database struct {
	name string
	// connection is undefined once it has failed.
	connection js.Value
	// blocked is why there has never been one.
	blocked error
	// asked and promised are about keeping the site's data for good.
	asked, promised bool
}

const (
	table = "files"
	// patience is how long a browser may leave a request unanswered.
	patience = 20 * time.Second
)

var errNoAnswer = reason.Errorf("the browser's storage does not answer")

func openMedium(name string) (medium, error) {
	d := &database{name: name}
	d.blocked = d.connect()
	d.enquire("persisted")
	return d, d.blocked
}

func (d *database) connect() error {
	var request js.Value
	upgrade := js.FuncOf(func(js.Value, []js.Value) any { return request.Get("result").Call("createObjectStore", table) })
	_, err := await(func(resolve, reject js.Func) {
		// A blocked browser may throw on the mere reading of indexedDB, and Go catches only what a call throws.
		request = js.Global().Get("Reflect").Call("get", js.Global(), "indexedDB").Call("open", d.name, 1)
		request.Set("onupgradeneeded", upgrade)
		request.Set("onsuccess", resolve)
		request.Set("onerror", reject)
	})
	if !errors.Is(err, errNoAnswer) {
		upgrade.Release()
	}
	if err == nil {
		d.connection, d.blocked = request.Get("result"), nil
	}
	return err
}

// transact runs a transaction to its end. A browser may close the connection at any time, as iOS does behind
// another tab, so what fails is tried once more on a new one.
func (d *database) transact(mode string, begin func(files js.Value)) error {
	err := d.attempt(mode, begin)
	if err != nil && !errors.Is(err, errNoAnswer) {
		err = d.attempt(mode, begin)
	}
	return err
}

func (d *database) attempt(mode string, begin func(files js.Value)) error {
	if d.connection.IsUndefined() {
		if err := d.connect(); err != nil {
			return err
		}
	}
	connection := d.connection
	_, err := await(func(resolve, reject js.Func) {
		transaction := connection.Call("transaction", table, mode)
		begin(transaction.Call("objectStore", table))
		transaction.Set("oncomplete", resolve)
		transaction.Set("onabort", reject)
	})
	if err != nil {
		connection.Call("close")
		d.connection = js.Undefined()
	}
	return err
}

// get makes one request. The game waits for it, so a database that never opened is left for the writer to try.
func (d *database) get(method string, args ...any) (js.Value, error) {
	if d.blocked != nil {
		return js.Undefined(), d.blocked
	}
	var request js.Value
	if err := d.transact("readonly", func(files js.Value) { request = files.Call(method, args...) }); err != nil {
		return js.Undefined(), err
	}
	return request.Get("result"), nil
}

func (d *database) list(folder string) (names []string, err error) {
	keys, err := d.get("getAllKeys")
	for i := 0; err == nil && i < keys.Length(); i++ {
		if name, ok := strings.CutPrefix(keys.Index(i).String(), folder+"/"); ok {
			names = append(names, name)
		}
	}
	return names, err
}

func (d *database) read(name string) ([]byte, error) {
	value, err := d.get("get", name)
	switch {
	case d.blocked != nil, err == nil && value.IsUndefined():
		return nil, fs.ErrNotExist
	case err != nil:
		return nil, err
	}
	return fromArray(value), nil
}

// update is one transaction, which the browser runs apart from those of every other tab.
func (d *database) update(name string, decide func(there []byte) []edit) error {
	var refusal error
	found := js.FuncOf(func(request js.Value, _ []js.Value) any {
		var there []byte
		if value := request.Get("result"); !value.IsUndefined() {
			there = fromArray(value)
		}
		refusal = try(func() { apply(request.Get("source"), decide(there)) })
		if refusal != nil {
			// This fails only if the transaction has ended already.
			_ = try(func() { request.Get("transaction").Call("abort") })
		}
		return nil
	})
	defer found.Release()
	err := d.transact("readwrite", func(files js.Value) { files.Call("get", name).Set("onsuccess", found) })
	return cmp.Or(refusal, err)
}

func apply(files js.Value, edits []edit) {
	for _, e := range edits {
		if e.data == nil {
			files.Call("delete", e.name)
		} else {
			files.Call("put", toArray(e.data), e.name)
		}
	}
}

func (*database) locate(name string) string { return name }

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
			err = causeOf(thrown.Value)
		case *js.ValueError:
			err = reason.Errorf("this browser does not offer it")
		default:
			panic(thrown)
		}
	}()
	call()
	return nil
}

// causeOf words an exception, or the event of a request that failed.
func causeOf(failure js.Value) error {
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
			err = causeOf(failure)
		case <-time.After(patience):
			// The answer may still come, so its functions are not released.
			return value, errNoAnswer
		}
	}
	resolve.Release()
	reject.Release()
	return value, err
}
