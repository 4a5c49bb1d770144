package menu

import (
	"time"

	"sabreandbullet/game/store"
	"sabreandbullet/scenes/internal/sheet"
	"sabreandbullet/scenes/internal/ui"
)

// keepUp refreshes what is listed when the player comes back from another window. The game has had no ticks meanwhile.
func (s *Scene) keepUp() {
	const away = 2 * time.Second
	listing := s.page == nil || s.page.name == "saves"
	if listing && !s.ticked.IsZero() && time.Since(s.ticked) > away {
		s.stage.Store.Refresh()
	}
	s.ticked = time.Now()
}

// alarm offers a backup while there are saves, and they are not safe. Otherwise it is nil.
func (s *Scene) alarm(f *ui.Frame) *ui.Node {
	kept := s.stage.Store
	safety := kept.Safety()
	if safety != store.Failing && (safety != store.Evictable || kept.Empty()) {
		return nil
	}
	alarm := ui.Control{ID: "back_up", Label: f.T("saves.alarm." + string(safety))}
	b := ui.Button{Control: alarm, Icon: "warning", Note: f.T("saves.alarm.back_up"), On: true, Size: 16}
	return f.Layout().Button(b).OnPress(s.stage.BackUp)
}

// safetyNote says whether saves are safe.
func safetyNote(f *ui.Frame, safety store.Safety) *ui.Node {
	l, text := f.Layout(), f.T("saves.safety."+string(safety))
	if safety == store.Safe {
		return l.Text(text, ui.Plain(14, ui.Sepia)).AlignY(ui.Middle)
	}
	return sheet.Iconed(f, "warning", text, ui.Bold(14, ui.RedDark)).AlignY(ui.Middle)
}

// fileButtons back up, restore and import.
func (s *Scene) fileButtons(f *ui.Frame) *ui.Node {
	return f.Layout().Row(
		smallButton(f, "saves", "back_up", "download", s.stage.BackUp).Grow(1),
		smallButton(f, "saves", "restore", "upload", func() { s.browse(backups) }).Grow(1),
		smallButton(f, "saves", "import", "folder", func() { s.browse(anyFiles) }).Grow(1),
	).Gap(6).AlignY(ui.Middle)
}
