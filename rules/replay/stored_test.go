package replay

import (
	"bytes"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"testing"

	"sabreandbullet/rules/battle"
	"sabreandbullet/rules/mission"
)

var record = flag.Bool("record", false, "write the sample replays of today's format and rules")

// TestStoredReplays opens a sample of every format and rules version that was ever released.
func TestStoredReplays(t *testing.T) {
	for _, game := range games {
		path := fmt.Sprintf("testdata/format%d-rules%d-%s.sabre", format.Version, battle.RulesVersion, game)
		if *record {
			played := playOut(must(Record(skirmish(game, 1919, [2]mission.Commander{mission.Ace, mission.Veteran}))))
			if err := os.WriteFile(path, must(played.File(armistice)), 0o644); err != nil {
				t.Fatal(err)
			}
		}
		if _, err := os.Stat(path); err != nil {
			t.Errorf("%v; write it with -record", err)
		}
	}
	for _, path := range must(filepath.Glob("testdata/*.sabre")) {
		r := must(Read(path, must(os.ReadFile(path)), catalogue()))
		if _, err := r.Until(len(r.Steps) / 2).Resume(); err != nil {
			t.Errorf("%s cannot be taken over: %v", path, err)
		}
		if b, err := r.Verify(); err == nil {
			t.Logf("digest %s %s", path, b.Hash())
		} else if !errors.Is(err, ErrOtherRules) {
			t.Errorf("%s: %v; a change of the rules needs a new battle.RulesVersion", path, err)
		}
	}
}

func TestASeedGivesTheSameGameOfTheComputer(t *testing.T) {
	for _, game := range games {
		m := skirmish(game, 3, [2]mission.Commander{mission.Ace, mission.Rookie})
		first := playOut(must(Record(m))).Replay().Last().Hash
		// Emulated machines only report; the test that starts them compares.
		if t.Logf("digest %s %s", game, first); !testing.Short() && playOut(must(Record(m))).Replay().Last().Hash != first {
			t.Errorf("%s: two games of one seed differ", game)
		}
	}
}

// digests runs the two tests above on a machine, and returns the hashes that they reach.
func digests(t *testing.T, runner string, env ...string) string {
	t.Helper()
	run := exec.CommandContext(t.Context(), "go", "test", "-count=1", "-short", "-v", "-exec="+runner,
		"-run=^(TestStoredReplays|TestASeedGivesTheSame(GameOfTheComputer|Mission))$", ".", "../generator")
	// The wasm runtime has room for only a small environment.
	for _, name := range []string{"PATH", "HOME", "GOCACHE", "GOPATH", "GOMODCACHE", "GOFLAGS", "GOPROXY", "GOTOOLCHAIN", "TMPDIR"} {
		run.Env = append(run.Env, name+"="+os.Getenv(name))
	}
	run.Env = append(append(run.Env, "CGO_ENABLED=0"), env...)
	output, err := run.CombinedOutput()
	found := regexp.MustCompile(`digest .*`).FindAll(output, -1)
	if err != nil || len(found) < 2*len(games) {
		t.Fatalf("%v\n%s", err, output)
	}
	return string(bytes.Join(found, []byte("\n")))
}

func TestOtherMachinesReachTheSameHashes(t *testing.T) {
	if runtime.GOOS != "linux" || runtime.GOARCH != "amd64" {
		t.Skip("the other machines are emulated on linux/amd64")
	}
	want := digests(t, "")
	wasm := filepath.Join(strings.TrimSpace(string(must(exec.Command("go", "env", "GOROOT").Output()))), "lib", "wasm", "wasm_exec_node.js")
	for _, machine := range []struct{ tool, runner, goos, goarch string }{
		{"node", "node --stack-size=8192 " + wasm, "js", "wasm"}, {"qemu-aarch64", "qemu-aarch64", "linux", "arm64"},
	} {
		t.Run(machine.goarch, func(t *testing.T) {
			if _, err := exec.LookPath(machine.tool); err != nil && os.Getenv("CI") == "" {
				t.Skipf("%v; .ci/test installs it", err)
			}
			if got := digests(t, machine.runner, "GOOS="+machine.goos, "GOARCH="+machine.goarch); got != want {
				t.Errorf("got\n%s\nwant\n%s", got, want)
			}
		})
	}
}
