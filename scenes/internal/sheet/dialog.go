// Package sheet holds the papers that lie over any screen: titled sheets, dialogs, flyouts and paged lists. Each is a
// function that draws itself and returns what was pressed.
package sheet

import (
	"strings"

	"sabreandbullet/game/input"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/scenes/internal/view"
)

// NoChoice is what a dialog or a flyout returns while the player has pressed nothing.
const NoChoice = -1

// Dim starts a modal layer and darkens what is under it.
func Dim(f *ui.Frame) {
	f.Modal()
	f.Fill(f.Bounds.Inset(-1, -1).Corners(), ui.Fade(ui.Ink, 0.55))
}

// Centred draws a titled panel in the middle of the window, and returns the room on it.
func Centred(f *ui.Frame, title string, w, h float64) ui.Rect {
	r := ui.Around(f.Bounds.Centre(), min(w, f.Bounds.W-24), min(h, f.Bounds.H-24))
	f.Panel(r)
	r = r.Inset(26, 20)
	f.Fit(title, r.CutTop(38), ui.Heading(28, ui.Ink).Centred())
	f.Rule(r.Move(0, 4), ui.Sepia)
	r.CutTop(16)
	return r
}

// Page is a [Sheet] with the way back in its corner, and reports whether the player has taken that.
func Page(f *ui.Frame, title string, w, h float64) (room ui.Rect, left bool) {
	room = Centred(f, title, w, h)
	return room, BackButton(f, ui.R(room.X, room.Y-54, 130, 36))
}

// BackButton reports whether the player has pressed it, or asked to go back.
func BackButton(f *ui.Frame, r ui.Rect) bool {
	return f.Button(ui.Button{Control: ui.Control{ID: "back", Rect: r, Label: f.T("common.back"), Key: input.Back}})
}

// Dialog is a question that the player must answer before going on.
type Dialog struct {
	Title, Body string
	// Roll, if any, is the throw that the question is about.
	Roll *view.Roll
	// Choices are the answers; their places are set by the dialog.
	Choices []ui.Button
	// Above, unless zero, is the area at whose foot the dialog sits, leaving the map undimmed.
	Above ui.Rect
	// AtTop puts it at the head of that area instead.
	AtTop bool
}

// Ask shows a dialog and returns the index of the answer, or NoChoice.
func Ask(f *ui.Frame, d Dialog) int {
	const margin, buttonHeight = 22, 54
	body := ui.Plain(15, ui.Ink)
	var card ui.Point
	if d.Roll != nil {
		card = d.Roll.Size(f).Add(ui.Pt(18, 0))
	}
	width := max(460+card.X, 200*float64(len(d.Choices)))
	textHeight := 36 + f.Height(d.Body, width-card.X, body)
	box := ui.Around(f.Bounds.Centre(), width+2*margin, max(textHeight, card.Y)+16+buttonHeight+2*margin)
	if d.Above == (ui.Rect{}) {
		Dim(f)
	} else {
		f.Modal()
		box.X = d.Above.Centre().X - box.W/2
		if box.Y = d.Above.Bottom() - box.H; d.AtTop {
			box.Y = d.Above.Y + 76
		}
	}
	f.Panel(box)
	box = box.Inset(margin, margin)
	buttons := box.CutBottom(buttonHeight)
	if d.Roll != nil {
		place := box.CutLeft(card.X)
		d.Roll.Draw(f, ui.R(place.X, place.Y, card.X-18, card.Y), view.TumbleSeconds)
	}
	f.Fit(d.Title, box.CutTop(30), ui.Heading(24, ui.Ink))
	box.CutTop(6)
	f.Paragraph(d.Body, box, body)
	answer := NoChoice
	for i, choice := range d.Choices {
		choice.Rect = buttons.Column(i, len(d.Choices), 10)
		if f.Button(choice) {
			answer = i
		}
	}
	return answer
}

// Flyout shows choices in a stack above a button. It returns the index of the
// one pressed or NoChoice, and whether the player has dismissed it.
func Flyout(f *ui.Frame, over ui.Rect, width float64, columns int, choices []ui.Button) (choice int, dismissed bool) {
	const rowHeight, gap, margin = 46, 5, 10
	rows := (len(choices) + columns - 1) / columns
	box := ui.R(over.Centre().X-width/2, 0, width, float64(rows)*(rowHeight+gap)-gap+2*margin)
	box.Y = over.Y - box.H - 8
	box = box.Within(f.Bounds.Inset(8, 8))
	f.Modal()
	f.DarkPanel(box)
	choice = NoChoice
	for i, b := range choices {
		b.Rect = box.Inset(margin, margin).Row(i/columns, rows, gap).Column(i%columns, columns, gap)
		if f.Button(b) {
			choice = i
		}
	}
	pointer := f.In.Pointer
	outside := f.Live() && (pointer.Cancelled || pointer.Tapped && !box.Contains(f.Pointer()))
	return choice, choice == NoChoice && (outside || f.Take(input.Back))
}

// Wrappable makes text from a file or the system fit a dialog: it is cut to a
// length, and a long path goes over several lines, broken after a slash if it can be.
func Wrappable(text string) string {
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
