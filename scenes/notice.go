package scenes

import (
	"strings"

	"sabreandbullet/game/input"
	"sabreandbullet/game/lang"
	"sabreandbullet/scenes/internal/hud"
	"sabreandbullet/scenes/internal/ui"
)

// showNotice lays the first notice over the screen.
func (d *Director) showNotice() {
	if len(d.stage.Notices) == 0 {
		return
	}
	f, notice := d.frame, d.stage.Notices[0]
	dialog := hud.Dialog{
		Title:   f.T(notice.Key + ".title"),
		Body:    f.T(notice.Key+".body", lang.With("detail", wrappable(notice.Detail)), lang.With("where", wrappable(notice.Where))),
		Choices: []ui.Button{{Control: ui.Control{ID: "understood", Label: f.T("notice.understood"), Key: input.Back}, Primary: true}},
	}
	if notice.Accept != nil {
		dialog.Choices = []ui.Button{
			{Control: ui.Control{ID: "accept", Label: f.T(notice.Key + ".offer"), Default: true}, Primary: true},
			{Control: ui.Control{ID: "understood", Label: f.T("notice.not_now"), Key: input.Back}},
		}
	}
	choice := hud.Ask(f, dialog)
	if choice == hud.NoChoice {
		return
	}
	if d.stage.Notices = d.stage.Notices[1:]; choice == 0 && notice.Accept != nil {
		notice.Accept()
	}
}

// wrappable makes text from a file or the system fit a dialog: it is cut to a
// length, and a long path goes over several lines, broken after a slash if it can be.
func wrappable(text string) string {
	const mostLetters, longestWord = 420, 52
	words := strings.Fields(text)
	if letters := []rune(strings.Join(words, " ")); len(letters) > mostLetters {
		words = strings.Fields(string(letters[:mostLetters]) + "…")
	}
	for i, word := range words {
		words[i] = ""
		for letters := []rune(word); len(letters) > longestWord; letters = []rune(word) {
			line := string(letters[:longestWord])
			if slash := strings.LastIndexAny(line, `/\`); slash > 0 {
				line = line[:slash+1]
			}
			words[i], word = words[i]+line+"\n", word[len(line):]
		}
		words[i] += word
	}
	return strings.Join(words, " ")
}
