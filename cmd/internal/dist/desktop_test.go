package dist

import (
	"bufio"
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

// desktop is an X display of the test's own, worked by a real pointer and keyboard.
type desktop struct {
	t       *testing.T
	display string
}

// newDesktop is for the tests that .ci/elsewhere runs. It skips any other run.
func newDesktop(t *testing.T) *desktop {
	if os.Getenv("SABRE_ELSEWHERE") == "" {
		t.Skip("other browsers and Wine are tried by .ci/elsewhere")
	}
	server := exec.Command("Xvfb", "-displayfd", "1", "-screen", "0", "1024x768x24", "-noreset", "-nolisten", "tcp")
	said := must(server.StdoutPipe())
	must(0, server.Start())
	t.Cleanup(func() {
		// Either fails only if the server is already gone.
		_ = server.Process.Signal(os.Interrupt)
		_ = server.Wait()
	})
	number := strings.TrimSpace(must(bufio.NewReader(said).ReadString('\n')))
	return &desktop{t, ":" + number}
}

func (d *desktop) command(program string, args ...string) *exec.Cmd {
	cmd := exec.Command(program, args...)
	cmd.Env = append(os.Environ(), "DISPLAY="+d.display)
	return cmd
}

// start runs a program until the test ends or kill is called, which gives it no warning.
func (d *desktop) start(program string, args ...string) (kill func()) {
	cmd := d.command(program, args...)
	var said bytes.Buffer
	cmd.Stdout, cmd.Stderr, cmd.WaitDelay = &said, &said, 5*time.Second
	must(0, cmd.Start())
	kill = func() {
		// Either fails only if the program is already gone.
		_ = cmd.Process.Kill()
		_ = cmd.Wait()
	}
	d.t.Cleanup(func() {
		if kill(); d.t.Failed() {
			d.t.Logf("%s said:\n%s", program, &said)
		}
	})
	return kill
}

func (d *desktop) xdotool(args ...string) {
	d.t.Helper()
	if said, err := d.command("xdotool", args...).CombinedOutput(); err != nil {
		d.t.Fatalf("xdotool %v: %v\n%s", args, err, said)
	}
}

// focus gives the keyboard to the window whose title matches, as a window manager would, if there is one yet.
func (d *desktop) focus(title string) bool {
	return d.command("xdotool", "search", "--onlyvisible", "--name", title, "windowfocus").Run() == nil
}

// retry repeats a step until it reports success.
func (d *desktop) retry(what string, step func() bool) {
	d.t.Helper()
	for start := time.Now(); !step(); time.Sleep(300 * time.Millisecond) {
		if time.Since(start) > patience {
			d.shoot("stuck")
			d.t.Fatalf("gave up waiting for %s", what)
		}
	}
}

// shoot needs ImageMagick, and so only for -shots.
func (d *desktop) shoot(name string) {
	if *shotsDir == "" {
		return
	}
	path := filepath.Join(*shotsDir, strings.ReplaceAll(d.t.Name(), "/", "-")+"-"+name+".png")
	if err := d.command("import", "-window", "root", path).Run(); err != nil {
		d.t.Error(err)
	}
}
