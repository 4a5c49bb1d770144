package referee

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

const samplePack = "../../../docs/packs/air-mail"

func TestTheExamplePackIsCheckedAndPlayed(t *testing.T) {
	if got := jsonOf[checked](t, "check", samplePack); got.Pack != "air_mail" || len(got.Mistakes)+len(got.Warnings) > 0 {
		t.Errorf("got %+v", got)
	}
	lastPost := samplePack + "/campaign/missions/last_post.toml"
	for want, args := range map[string][]string{
		"a sound pack":     {"check", "../../../game/pack/testdata/air-mail-1.zip"},
		"a sound dogfight": {"check", "--pack", samplePack, lastPost},
		"rookie":           {"sim", "--pack", samplePack, "--blue-machine", "gull", "--blue", "rookie", "--games", "2"},
		"greedy":           {"sim", "--pack", samplePack, "--mission", lastPost, "--blue", "greedy", "--games", "1"},
		"last_post":        {"careers", "--pack", samplePack, "--players", "rookie", "--games", "2"},
	} {
		if code, out, told := call(args...); code != exitDone || !strings.Contains(out, want) {
			t.Errorf("%v: exit code %d, and\n%s%s", args, code, out, told)
		}
	}
}

func TestABadPackIsNamedByFileAndLine(t *testing.T) {
	folder := t.TempDir()
	if err := os.CopyFS(folder, os.DirFS(samplePack)); err != nil {
		t.Fatal(err)
	}
	people := filepath.Join(folder, "data", "people.toml")
	if err := os.WriteFile(people, []byte("version = 1\n[[person]]\nid = \"holub\"\nace = 3"), 0o600); err != nil {
		t.Fatal(err)
	}
	calls := [][]string{{"check", folder}, {"check", filepath.Join(folder, "pack.toml")}, {"sim", "--pack", folder}}
	for _, args := range calls {
		if code, out, told := call(args...); code != exitBad || !strings.Contains(out+told, people+":4: ace must be") {
			t.Errorf("%v: exit code %d, and\n%s%s", args, code, out, told)
		}
	}
}
