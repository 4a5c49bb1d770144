package menu

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"sabreandbullet/game/store"
	"sabreandbullet/scenes/internal/sheet"
	"sabreandbullet/scenes/internal/ui"
)

// wanted is the kind of file that a picker offers.
type wanted struct {
	// title and none are messages: the picker's heading, and what it says of a folder without such files.
	title, none string
	is          func(name string) bool
}

var (
	anyFiles     = wanted{"saves.import", "saves.no_files", func(string) bool { return true }}
	backups      = wanted{"saves.restore", "saves.no_backups", store.IsBackup}
	missionFiles = wanted{"saves.import", "saves.no_missions", store.IsMission}
)

// picker offers the files in the exchange folder, where the system has no picker to lend.
type picker struct {
	*Scene
	wanted
	folder string
	paths  []string
	// refusal is why the folder cannot be listed.
	refusal error
	pages   sheet.Pager
}

// browse opens the browser's picker, or else the game's own over the open page.
func (s *Scene) browse(files wanted) {
	p := &picker{Scene: s, wanted: files}
	p.folder, p.paths, p.refusal = s.stage.Store.Browse()
	if p.folder == "" {
		return
	}
	p.paths = slices.DeleteFunc(p.paths, func(path string) bool { return !files.is(path) })
	under := s.page
	s.page = &page{under.name, under.tune, func(f *ui.Frame) bool {
		if p.show(f) {
			s.page = under
		}
		return false
	}}
}

func (p *picker) show(f *ui.Frame) (left bool) {
	r, left := sheet.Page(f, f.T(p.title), 860, 600)
	head := r.CutTop(36)
	f.Icon("folder", head.CutLeft(34).Centre(), 22, ui.Sepia)
	f.Fit(p.folder, head, ui.Plain(14, ui.Sepia))
	if p.refusal != nil && len(p.paths) == 0 {
		showNothing(f, r, "warning", sheet.Wrappable(f.Reason(p.refusal)))
	} else if len(p.paths) == 0 {
		showNothing(f, r, "folder", f.T(p.none))
	}
	p.pages.Show(f, r, len(p.paths), 54, f.T("saves.drop"), func(i int, row ui.Rect) {
		name := filepath.Base(p.paths[i])
		file := ui.Control{ID: "file." + ui.Number(i), Rect: row, Label: name, Default: i == 0}
		if f.Button(ui.Button{Control: file, Icon: "film"}) {
			p.stage.ImportPicked(store.ReadFile(name, func() (fs.File, error) { return os.Open(p.paths[i]) }))
			left = true
		}
	})
	return left
}

// showImport puts the button in the corner of a page that has this room.
func (s *Scene) showImport(f *ui.Frame, room ui.Rect, files wanted) {
	corner := ui.R(room.Right()-170, room.Y-54, 170, 36)
	if f.Button(ui.Button{Control: ui.Control{ID: "import", Rect: corner, Label: f.T("saves.import")}, Icon: "upload"}) {
		s.browse(files)
	}
}
