package game

import (
	"syscall/js"

	"sabreandbullet/game/lang"
)

var (
	pageDocument = js.Global().Get("document")
	pageRoot     = pageDocument.Get("documentElement")
	pageCanvas   = pageDocument.Call("querySelector", "canvas")
)

// setPageLanguage is heard by the loader, which words the tab and the next visit's cover by it.
func setPageLanguage(language lang.Language) {
	if pageRoot.Get("lang").String() != string(language) {
		pageRoot.Set("lang", string(language))
	}
}

// pageDensity is how many of the pixels in which the loader measures the body make one of the page's.
func pageDensity() float64 {
	return pageDocument.Get("body").Get("clientWidth").Float() / max(pageCanvas.Get("clientWidth").Float(), 1)
}
