//go:build linux || darwin

package input

import (
	"os"
	"path/filepath"
	"runtime"
	"testing"
	"time"
)

// standIn makes a script the only program on the path, under the name of a setting's command.
func standIn(t *testing.T, setting motionSetting, script string) {
	folder := t.TempDir()
	if err := os.WriteFile(filepath.Join(folder, setting.command[0]), []byte("#!/bin/sh\n"+script), 0o755); err != nil {
		t.Fatal(err)
	}
	t.Setenv("PATH", folder)
}

func TestEachDesktopsSettingForMotionIsRead(t *testing.T) {
	for _, c := range []struct {
		system, script string
		reduces, tells bool
	}{
		{"linux", "echo false", true, true},
		{"linux", "echo true", false, true},
		{"linux", "echo No such schema >&2; exit 1", false, false},
		{"linux", "echo perhaps", false, false},
		{"darwin", "echo 1", true, true},
		{"darwin", "echo 0", false, true},
		{"darwin", "echo 1; exit 1", false, false},
	} {
		standIn(t, motionSettings[c.system], c.script)
		answer := motionSettings[c.system].read()
		if reduces, tells := answer != nil && *answer, answer != nil; reduces != c.reduces || tells != c.tells {
			t.Errorf("on %s, %q reads as reduced: %v, told: %v", c.system, c.script, reduces, tells)
		}
	}
	t.Setenv("PATH", t.TempDir())
	if motionSettings["linux"].read() != nil {
		t.Error("a desktop without the program has answered")
	}
}

func TestNothingWaitsForTheDesktopsAnswerAboutMotion(t *testing.T) {
	if systemReduces.Load() != nil {
		t.Skip("a process asks only once")
	}
	setting, leave := motionSettings[runtime.GOOS], filepath.Join(t.TempDir(), "leave")
	reduced := map[bool]string{false: "false", true: "true"}[setting.reduced]
	standIn(t, setting, "until [ -e '"+leave+"' ]; do /bin/sleep 0.01; done; echo "+reduced)
	if _, tells := SystemReducesMotion(); tells {
		t.Error("there is an answer before the desktop has given one")
	}
	if err := os.WriteFile(leave, nil, 0o644); err != nil {
		t.Fatal(err)
	}
	for range 3000 {
		if reduces, tells := SystemReducesMotion(); reduces && tells {
			return
		}
		time.Sleep(10 * time.Millisecond)
	}
	t.Error("the answer never came")
}
