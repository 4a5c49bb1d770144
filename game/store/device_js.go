package store

import "syscall/js"

func askClipboard(method string, args ...any) (js.Value, error) {
	return await(func(resolve, reject js.Func) {
		js.Global().Get("navigator").Get("clipboard").Call(method, args...).Call("then", resolve, reject)
	})
}

// Copy puts a text on the clipboard.
func (ThisDevice) Copy(text string) error {
	_, err := askClipboard("writeText", text)
	return err
}

// Paste gives the text on the clipboard. The browser may ask the player first.
func (ThisDevice) Paste() (string, error) {
	text, err := askClipboard("readText")
	if err != nil {
		return "", err
	}
	return text.String(), nil
}

// Address is the page's, without a query or a fragment.
func (ThisDevice) Address() string {
	location := js.Global().Get("location")
	return location.Get("origin").String() + location.Get("pathname").String()
}
