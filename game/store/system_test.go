//go:build !js

package store

import (
	"os"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"strings"
	"testing"
	"time"

	"github.com/adrg/xdg"
)

// These two can fail only on Windows, which lets no open file be replaced.

func TestAPanicIsReportedWhileTheRuntimeHoldsItsOwnReportOpen(t *testing.T) {
	folder := newFolder(t)
	s := openIn(folder)
	s.ReportFatalErrors()
	defer func() { must(s, debug.SetCrashOutput(nil, debug.CrashOptions{})) }()
	must(s.Report("panic: out of castor oil"))
	if got := onlyTrouble(t, openIn(folder), Crashed); !strings.Contains(string(got.Report), "castor oil") {
		t.Errorf("the report is %+v", got)
	}
}

func TestASaveWaitsForAProgramThatHasItsFileOpen(t *testing.T) {
	folder := newFolder(t)
	s := openIn(folder)
	keep(s, "battle", saves()[0])
	scanner := must(os.Open(filepath.Join(folder, "battles", "battle.sabre")))
	defer scanner.Close()
	time.AfterFunc(300*time.Millisecond, func() { scanner.Close() })
	if keep(s, "battle", saves()[1]); len(s.Troubles()) > 0 || movesOf(openIn(folder), "battle") != 1 {
		t.Errorf("the save failed: %v", s.Unsaved())
	}
}

func TestExportsGoToTheSystemsOwnDownloadsFolder(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("the folder is named by a file only on Linux")
	}
	home := newFolder(t)
	t.Cleanup(xdg.Reload)
	t.Setenv("HOME", home)
	for _, variable := range []string{"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_DOWNLOAD_DIR"} {
		t.Setenv(variable, "")
	}
	for _, name := range []string{".config", "Downloads", "Загрузки"} {
		must(name, os.Mkdir(filepath.Join(home, name), 0o755))
	}
	write(filepath.Join(home, ".config", "user-dirs.dirs"), []byte(`XDG_DOWNLOAD_DIR="$HOME/Загрузки"`))
	xdg.Reload()
	want := Place{Data: filepath.Join(home, ".local/share/sabre-and-bullet"), Exchange: filepath.Join(home, "Загрузки")}
	if got := must(UsualPlace()); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestAFolderThatIsRefusedDoesNotLookEmpty(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("making a link takes a privilege there")
	}
	folder := newFolder(t)
	s := openIn(folder)
	if _, _, err := s.Browse(); err != nil || len(s.Missions()) > 0 {
		t.Fatalf("a folder that is not yet made is refused: %v", err)
	}
	// A link to itself is refused even to root.
	for _, name := range []string{"exports", missionFolder} {
		must(name, os.Symlink(name, filepath.Join(folder, name)))
	}
	if _, _, err := s.Browse(); err == nil || !strings.Contains(err.Error(), "exports: cannot be read: too many levels") {
		t.Errorf("browsing gives %v", err)
	}
	if missions := s.Missions(); len(missions) != 1 || missions[0].Err == nil {
		t.Errorf("the missions are %+v", missions)
	}
}
