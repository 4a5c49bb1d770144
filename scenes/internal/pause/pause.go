// Package pause is the menu that opens over a screen, and leads to the manual and the settings. The screen stands
// still while it is open.
package pause

import (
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

	page     pausePage
	settings settings.Sheet
	manual   manual.Sheet
}

// Open shows the menu.
func (p *Menu) Open() { p.page = pauseMenu }

// IsOpen reports whether the menu, or a sheet behind it, is showing.
func (p *Menu) IsOpen() bool { return p.page != pauseClosed }

// Show draws the menu if it is open, with a screen's own buttons among the usual
// ones. It returns the index of the one of those that was pressed, or NoChoice.
func (p *Menu) Show(f *ui.Frame, s *stage.Stage, own ...ui.Button) int {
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
	const pitch = 56
	r := sheet.Centred(f, f.T("pause.title"), 440, 88+pitch*float64(4+len(own)))
	press := func(b ui.Button) bool {
		b.Rect = r.CutTop(pitch).Inset(0, 4)
		return f.Button(b)
	}
	item := func(id, icon string) ui.Button {
		return ui.Button{Control: ui.Control{ID: id, Label: f.T("pause." + id)}, Icon: icon}
	}
	resume := item("resume", "play")
	resume.Primary, resume.Default, resume.Key = true, true, input.Back
	if press(resume) || f.Take(input.Menu) {
		p.page = pauseClosed
	}
	choice := sheet.NoChoice
	for i, b := range own {
		if press(b) {
			choice = i
		}
	}
	if press(item("manual", "log")) {
		p.page, p.manual = pauseManual, manual.Sheet{Chapter: p.Chapter}
	}
	if press(item("settings", "gear")) {
		p.page = pauseSettings
	}
	if press(item("leave", "flag")) {
		s.Go(stage.Title{})
	}
	return choice
}
