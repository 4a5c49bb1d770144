// Package pause is the menu that opens over a screen, and leads to the manual and the settings. The screen stands
// still while it is open.
package pause

import (
	"cmp"

	"sabreandbullet/game/input"
	"sabreandbullet/scenes/internal/manual"
	"sabreandbullet/scenes/internal/settings"
	"sabreandbullet/scenes/internal/sheet"
	"sabreandbullet/scenes/internal/stage"
	"sabreandbullet/scenes/internal/ui"
)

type pausePage uint8

const (
	pauseClosed pausePage = iota
	pauseMenu
	pauseSettings
	pauseManual
)

// Menu is the menu over a battle.
type Menu struct {
	// Chapter is where the manual opens.
	Chapter string
	// Review, unless nil, is where leaving leads, in place of the title screen.
	Review stage.Route

	page     pausePage
	settings settings.Sheet
	manual   manual.Sheet
}

// Open shows the menu.
func (p *Menu) Open() { p.page = pauseMenu }

// Close takes the menu away.
func (p *Menu) Close() { p.page = pauseClosed }

// IsOpen reports whether the menu, or a sheet behind it, is showing.
func (p *Menu) IsOpen() bool { return p.page != pauseClosed }

// Show draws the menu if it is open, with a screen's own buttons among the usual
// ones. It returns the index of the one of those that was pressed, or NoChoice.
func (p *Menu) Show(f *ui.Frame, s *stage.Stage, own ...ui.Button) int {
	// The key works over any question too, where the menu's button cannot be reached.
	if !p.IsOpen() && f.Take(input.Menu) {
		p.Open()
		return sheet.NoChoice
	}
	if !p.IsOpen() {
		return sheet.NoChoice
	}
	sheet.Dim(f)
	switch p.page {
	case pauseSettings:
		if p.settings.Show(f, s.Settings) {
			p.page = pauseMenu
		}
	case pauseManual:
		if p.manual.Show(f, s) {
			p.page = pauseMenu
		}
	default:
		return p.showMenu(f, s, own)
	}
	return sheet.NoChoice
}

func (p *Menu) showMenu(f *ui.Frame, s *stage.Stage, own []ui.Button) int {
	const height, gap = 48, 8
	l := f.Layout()
	item := func(id, icon string) ui.Button {
		return ui.Button{Control: ui.Control{ID: id, Label: f.T("pause." + id)}, Icon: icon}
	}
	button := func(b ui.Button) *ui.Node { return l.Button(b).Height(height) }
	goOn := item("resume", "play")
	goOn.Primary, goOn.Default, goOn.Key = true, true, input.Back
	out := item("leave", "flag")
	if p.Review != nil {
		out.Label, out.Icon = f.T("practice.back"), "graph"
	}
	resume, leave := button(goOn), button(out)
	toManual, toSettings := button(item("manual", "log")), button(item("settings", "gear"))
	items := []*ui.Node{resume}
	for _, b := range own {
		items = append(items, button(b))
	}
	columns, width := 1, 440.0
	if sheet.Low(f) {
		columns, width = 2, 620
	}
	list := sheet.Grid(f, columns, gap, append(items, toManual, toSettings, leave)...).Pad(0, gap/2)
	sheet.Titled(f, f.T("pause.title"), l.Scroll("pause", "", list)).Width(width).Show(sheet.Room(f))

	switch {
	case resume.Pressed() || f.Take(input.Menu):
		p.page = pauseClosed
	case toManual.Pressed():
		p.page, p.manual = pauseManual, manual.Sheet{Chapter: p.Chapter}
	case toSettings.Pressed():
		p.page = pauseSettings
	case leave.Pressed():
		s.Go(cmp.Or[stage.Route](p.Review, stage.Title{}))
	case list.Chosen() != sheet.NoChoice:
		// The screen's own buttons come after the first.
		return list.Chosen() - 1
	}
	return sheet.NoChoice
}
