package game

import "sabreandbullet/scenes"

// keptNews is how many paragraphs a screen reader can go back through.
const keptNews = 20

// The page's live regions, and the focus that was last put into one.
var (
	focusRegion = pageDocument.Call("getElementById", "spoken-focus")
	newsRegion  = pageDocument.Call("getElementById", "spoken-news")
	spokenFocus string
)

// speak hands words to a screen reader, always as plain text.
func speak(speech scenes.Speech) {
	if !focusRegion.Truthy() {
		return
	}
	for _, text := range speech.News {
		paragraph := pageDocument.Call("createElement", "p")
		paragraph.Set("textContent", text)
		newsRegion.Call("append", paragraph)
		if newsRegion.Get("childElementCount").Int() > keptNews {
			newsRegion.Get("firstElementChild").Call("remove")
		}
	}
	if speech.Focus != spokenFocus {
		spokenFocus = speech.Focus
		focusRegion.Set("textContent", speech.Focus)
	}
}
