package dist

import (
	"crypto/sha256"
	"fmt"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"testing"
)

// runAlone runs the two programs of a folder from an empty one, with no display and no home.
func runAlone(t *testing.T, folder, version string) {
	for want, line := range map[string][]string{
		"sabre " + version: {"sabre", "--version"}, "-replay": {"sabre", "--help"}, "cannot open a window": {"sabre", "--mute"},
		`"games":2`: {"referee", "sim", "--json", "--game", "pursuit", "--games", "2"},
	} {
		run := exec.CommandContext(t.Context(), filepath.Join(folder, line[0]), line[1:]...)
		run.Dir, run.Env = t.TempDir(), []string{"HOME=" + t.TempDir()}
		// Having no window is a failure, so only the words are judged.
		if said, _ := run.CombinedOutput(); !strings.Contains(string(said), want) {
			t.Errorf("%v says %q, want %q", line, said, want)
		}
	}
}

func TestInstalledProgramsRunWithNothingBesideThem(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("only on Linux can a program be kept from the display")
	}
	folder := t.TempDir()
	manual := must(os.ReadFile(filepath.Join(thisSource().root, "docs", "building.md")))
	documented := regexp.MustCompile("go (install [^`]+)").FindSubmatch(manual)[1]
	install := exec.CommandContext(t.Context(), "go", strings.Fields(string(documented))...)
	install.Dir, install.Env = thisSource().root, append(os.Environ(), "GOBIN="+folder)
	if said, err := install.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, said)
	}
	if installed := must(fs.Glob(os.DirFS(folder), "*")); !slices.Equal(installed, []string{"referee", "sabre"}) {
		t.Errorf("go %s installs %v", documented, installed)
	}
	runAlone(t, folder, "development")
}

func TestEveryArchiveIsBuiltAndTheLinuxOneRuns(t *testing.T) {
	if os.Getenv("SABRE_FULL") == "" || runtime.GOOS != "linux" || runtime.GOARCH != "amd64" {
		t.Skip("building for five systems is part of the long run, on linux/amd64")
	}
	out, unpacked := t.TempDir(), t.TempDir()
	var complaint strings.Builder
	if Run(t.Context(), []string{"all", "--out", out, "--version", "1.0"}, io.Discard, &complaint) != 0 {
		t.Fatal(&complaint)
	}
	sums := string(must(os.ReadFile(filepath.Join(out, "SHA256SUMS"))))
	for _, kind := range []string{"linux-amd64.tar.gz", "windows-amd64.zip", "macos-arm64.zip", "macos-amd64.zip", "web.zip"} {
		name := "sabre-and-bullet-1.0-" + kind
		archive, licensed := must(os.ReadFile(filepath.Join(out, name))), false
		for inside, f := range unpack(name, archive) {
			if licensed = licensed || path.Base(inside) == licencesFile; strings.HasPrefix(kind, "linux") && f.executable {
				must(0, os.WriteFile(filepath.Join(unpacked, path.Base(inside)), f.data, 0o755))
			}
		}
		if !licensed || !strings.Contains(sums, fmt.Sprintf("%x  %s", sha256.Sum256(archive), name)) {
			t.Errorf("%s lacks its licences or its checksum", name)
		}
		if strings.HasPrefix(kind, "macos") {
			checkSeal(t, unpack(name, archive), strings.TrimSuffix(name, ".zip")+"/"+bundleContents)
		}
	}
	runAlone(t, unpacked, "1.0")
}
