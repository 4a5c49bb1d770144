package menu

import (
	"time"

	"sabreandbullet/game/store"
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

// showAlarm offers a backup in the title's corner while there are saves, and they are not safe.
func (s *Scene) showAlarm(f *ui.Frame) {
	kept := s.stage.Store
	safety := kept.Safety()
	saves := len(kept.Careers.Entries()) + len(kept.Rallies.Entries()) + len(kept.Battles.Entries())
	if safety != store.Failing && (safety != store.Evictable || saves == 0) {
		return
	}
	r := f.Bounds.Inset(24, 22)
	r = r.CutBottom(60)
	alarm := ui.Control{ID: "back_up", Rect: r.CutRight(380), Label: f.T("saves.alarm." + string(safety))}
	if f.Button(ui.Button{Control: alarm, Icon: "warning", Note: f.T("saves.alarm.back_up"), On: true, Size: 16}) {
		s.stage.BackUp()
	}
}

// showBackup says whether saves are safe, beside the buttons that back them up and restore them.
func (p *savesPage) showBackup(f *ui.Frame, r ui.Rect) {
	f.Rule(r, ui.PaperEdge)
	r.CutTop(10)
	restore := ui.Control{ID: "restore", Rect: r.CutRight(180), Label: f.T("saves.restore")}
	r.CutRight(8)
	backUp := ui.Control{ID: "back_up", Rect: r.CutRight(220), Label: f.T("saves.back_up")}
	r.CutRight(16)
	if f.Button(ui.Button{Control: backUp, Icon: "download"}) {
		p.stage.BackUp()
	}
	if f.Button(ui.Button{Control: restore, Icon: "upload"}) {
		p.browse(backups)
	}
	safety, style := p.stage.Store.Safety(), ui.Plain(14, ui.Sepia)
	if safety != store.Safe {
		style = ui.Bold(14, ui.RedDark)
		f.Icon("warning", r.CutLeft(36).Centre(), 24, ui.RedDark)
	}
	f.Label(f.T("saves.safety."+string(safety)), r, style)
}
