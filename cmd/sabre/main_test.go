package main

import (
	"errors"
	"image"
	"os"
	"os/exec"
	"runtime"
	"strings"
	"testing"

	"sabreandbullet/game"
	"sabreandbullet/game/lang"
)

// asGame makes the test binary run as the command itself.
const asGame = "SABRE_TEST_AS_GAME"

func TestMain(m *testing.M) {
	if os.Getenv(asGame) != "" {
		main()
	}
	os.Exit(m.Run())
}

func TestFlags(t *testing.T) {
	for _, c := range []struct {
		args, says string
		code       int
	}{
		{"--help", "Usage: sabre", 0},
		{"--version", "sabre development", 0},
		{"--lang de", "the languages are en and ru", 2},
		{"--window big", "such as 1280x720", 2},
		{"stray", `unexpected argument "stray"`, 2},
	} {
		var out strings.Builder
		code := run(strings.Fields(c.args), &out, &out, func(game.Options) error { return errors.New("the game started") })
		if code != c.code || !strings.Contains(out.String(), c.says) {
			t.Errorf("%s: exit %d, %q", c.args, code, out.String())
		}
	}
}

func TestOptionsReachTheGame(t *testing.T) {
	var got game.Options
	run(strings.Fields("--lang RU --window 960X540 --mute"), os.Stdout, os.Stderr, func(o game.Options) error { got = o; return nil })
	if got.Language != lang.Russian || got.Window != image.Pt(960, 540) || !got.Mute {
		t.Errorf("got %+v", got)
	}
}

func TestWithNoDisplayItSaysSoInOneLine(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("only Linux can be without a display")
	}
	command := exec.Command(os.Args[0])
	command.Env = []string{asGame + "=1", "HOME=" + t.TempDir()}
	out, _ := command.CombinedOutput()
	if command.ProcessState.ExitCode() != 1 || strings.Count(string(out), "\n") != 1 || !strings.Contains(string(out), "no display") {
		t.Errorf("exit %d, %q", command.ProcessState.ExitCode(), out)
	}
}
