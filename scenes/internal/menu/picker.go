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
	icon        string
	is          func(name string) bool
}

var (
	anyFiles     = wanted{"saves.import", "saves.no_files", "film", func(string) bool { return true }}
	backups      = wanted{"saves.restore", "saves.no_backups", "folder", store.IsBackup}
	missionFiles = wanted{"saves.import", "saves.no_missions", "flag", store.IsMission}
)

// picker offers the files in the exchange folder, where the system has no picker to lend.
type picker struct {
	*Scene
	wanted
	folder string
	paths  []string
	// refusal is why the folder cannot be listed.
	refusal error
	pages   pager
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
	l, picked := f.Layout(), false
	files := p.pages.rows(f, len(p.paths), func(i int) *ui.Node {
		name := filepath.Base(p.paths[i])
		file := ui.Control{ID: "file." + ui.Number(i), Label: sheet.Wrappable(name), Default: i == 0}
		return l.Button(ui.Button{Control: file, Icon: p.icon, Size: 15}).OnPress(func() {
			p.stage.ImportPicked(store.ReadFile(name, func() (fs.File, error) { return os.Open(p.paths[i]) }))
			picked = true
		})
	})
	if p.refusal != nil && len(p.paths) == 0 {
		files = sheet.Nothing(f, "warning", sheet.Wrappable(f.Reason(p.refusal)))
	} else if len(p.paths) == 0 {
		files = sheet.Nothing(f, "folder", f.T(p.none))
	}
	body := l.Column(sheet.Iconed(f, "folder", sheet.Wrappable(p.folder), ui.Plain(14, ui.Sepia)), files.Grow(1)).Gap(10)
	if !f.Compact {
		body.Add(l.Text(f.T("saves.drop"), ui.Plain(13, ui.Sepia)))
	}
	page := sheet.Paper{Title: f.T(p.title), Width: 860, Height: 600, Body: body}
	return page.Show(f) || picked
}
