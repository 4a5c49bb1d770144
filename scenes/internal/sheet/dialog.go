// Package sheet holds the papers that lie over any screen: titled sheets, dialogs, flyouts and their parts. Each is a
// function that draws itself and returns what was pressed.
package sheet

import (
	"cmp"
	"slices"
	"strings"

	"sabreandbullet/game/input"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/scenes/internal/view"
)

// NoChoice is what a dialog or a flyout returns while the player has pressed nothing.
const NoChoice = ui.NoChoice

// Dim starts a modal layer and darkens what is under it.
func Dim(f *ui.Frame) {
	f.Modal()
	f.Fill(f.Bounds.Inset(-1, -1).Corners(), ui.Fade(ui.Ink, 0.55))
}

// Room is the part of the window that a sheet may take.
func Room(f *ui.Frame) ui.Rect {
	if f.Compact {
		return f.Bounds.Inset(4, 4)
	}
	return f.Bounds.Inset(12, 12)
}

// Margin is the room between a sheet's edge and what is on it.
func Margin(f *ui.Frame) float64 {
	if f.Compact {
		return 12
	}
	return 24
}

// Titled is a panel with a title over some content, in the middle of the slot in which it is shown.
func Titled(f *ui.Frame, title string, content *ui.Node) *ui.Node {
	l := f.Layout()
	heading := l.Line(title, ui.Heading(28, ui.Ink).Centred()).Height(38)
	rule := l.Paint(func(f *ui.Frame, r ui.Rect) { f.Rule(r.Move(0, 4), ui.Sepia) }).Height(16)
	page := l.Scroll("sheet", title, l.Column(heading, rule, content.Grow(1))).PadEach(26, 20, 26, 14)
	if f.Compact {
		page.Pad(Margin(f), 10)
	}
	return l.Stack(l.Paint((*ui.Frame).Panel), page).Centred()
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
	// Within, unless zero, is all the room that it may take.
	Within ui.Rect
}

// Ask shows a dialog and returns the index of the answer, or NoChoice. A body too long for the window scrolls.
func Ask(f *ui.Frame, d Dialog) int {
	const textWidth, choiceWidth = 460, 200
	leastWidth, answerHeight, cardGap, gap, titleSize, textSize := 230.0, 54.0, 18.0, 10.0, 24.0, 15.0
	if view.Cramped(f) {
		leastWidth, answerHeight, cardGap, gap, titleSize, textSize = 140, 48, 10, 6, 19, 14
	}
	ui.Say(f, d.Title, d.Body)
	l, width, margin := f.Layout(), float64(textWidth), min(Margin(f), 22)
	question := l.Row().Gap(cardGap).Wrap()
	if roll := d.Roll; roll != nil {
		size := roll.Size(f)
		card := l.Paint(func(f *ui.Frame, r ui.Rect) { roll.Draw(f, r, view.TumbleSeconds) })
		question.Add(card.Width(size.X).Height(size.Y).AlignY(ui.Start))
		width += size.X + cardGap
	}
	title := l.Line(d.Title, ui.Heading(titleSize, ui.Ink))
	body := l.Text(d.Body, ui.Plain(textSize, ui.Ink))
	words, under := l.Column(title).Gap(6).AtLeast(leastWidth, 0), question
	question.Add(words.Grow(1))
	if d.Roll != nil && view.Cramped(f) && f.Height(d.Body, leastWidth, ui.Plain(textSize, ui.Ink)) > 120 {
		words.AlignY(ui.Middle)
		// The roll scrolls with the words, so that the answers stay in sight.
		under = l.Scroll("dialog", d.Body, l.Column(question, body).Gap(6))
	} else {
		words.Add(l.Scroll("dialog", d.Body, body))
	}
	answers := l.Row().Gap(gap).Wrap()
	for _, choice := range d.Choices {
		answers.Add(l.Button(choice).AtLeast(leastWidth*0.8, 0).Height(answerHeight).Grow(1))
	}
	page := l.Scroll("question", d.Title, l.Column(under, answers).Gap(margin*0.7))
	panel := l.Stack(l.Paint((*ui.Frame).Panel), page.Pad(margin, margin))
	panel.Width(max(width, choiceWidth*float64(len(d.Choices))) + 2*margin)

	if d.Above == (ui.Rect{}) {
		Dim(f)
	} else {
		f.Modal()
	}
	room := cmp.Or(d.Within, Room(f))
	panel.Show(d.place(room, panel.Size(room)))
	return answers.Chosen()
}

func (d Dialog) place(window ui.Rect, size ui.Point) ui.Rect {
	if d.Above == (ui.Rect{}) {
		return ui.Around(window.Centre(), size.X, size.Y)
	}
	box := ui.R(d.Above.Centre().X-size.X/2, d.Above.Bottom()-size.Y, size.X, size.Y)
	if d.AtTop {
		box.Y = d.Above.Y + 76
	}
	return box.Within(window)
}

// Flyout shows choices in a stack above a button. It returns the index of the
// one pressed or NoChoice, and whether the player has dismissed it.
func Flyout(f *ui.Frame, over ui.Rect, width float64, columns int, choices []ui.Button) (choice int, dismissed bool) {
	const gap, margin = 5, 10
	l, room := f.Layout(), Room(f)
	// A long list leaves part of the map to what it speaks of.
	room.CutTop(max(min(room.H*0.4, room.H-300), 0))
	grid := l.Column().Gap(gap).Pad(0, gap)
	for some := range slices.Chunk(choices, columns) {
		row := l.Row().Gap(gap)
		for _, b := range some {
			row.Add(l.Button(b).Grow(1))
		}
		for range columns - len(some) {
			row.Add(l.Space().Grow(1))
		}
		grid.Add(row)
	}
	panel := l.Stack(l.Paint((*ui.Frame).DarkPanel), l.Scroll("flyout", "", grid).Pad(margin, margin-gap)).Width(width)
	size := panel.Size(room)
	f.Modal()
	panel.Show(ui.R(over.Centre().X-size.X/2, over.Y-size.Y-8, size.X, size.Y).Within(room))

	choice = grid.Chosen()
	pointer := f.In.Pointer
	outside := f.Live() && (pointer.Cancelled || pointer.Tapped && !panel.Rect().Contains(f.Pointer()))
	return choice, choice == NoChoice && (outside || f.Take(input.Back))
}

// Wrappable makes text from a file or the system fit a dialog: it is run into one paragraph, and cut to a length.
func Wrappable(text string) string {
	const mostLetters = 420
	text = strings.Join(strings.Fields(text), " ")
	if letters := []rune(text); len(letters) > mostLetters {
		return string(letters[:mostLetters]) + "…"
	}
	return text
}

// Confirm is a question before something that is hard to take back. Its first answer goes on, and its second, which
// Back gives too, does not.
func Confirm(title, body string, yes ui.Button, no string) Dialog {
	yes.ID = "confirm.yes"
	decline := ui.Control{ID: "confirm.no", Label: no, Key: input.Back, Default: true}
	return Dialog{Title: title, Body: body, Choices: []ui.Button{yes, {Control: decline, Primary: true}}}
}
