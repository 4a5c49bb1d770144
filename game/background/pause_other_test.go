//go:build !js

package background

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

func TestTheBrowsersLineUnderNode(t *testing.T) {
	if _, err := exec.LookPath("node"); err != nil && os.Getenv("CI") == "" {
		t.Skip("Node.js is not installed; .ci/test installs it")
	}
	root, err := exec.Command("go", "env", "GOROOT").Output()
	if err != nil {
		t.Fatal(err)
	}
	program := filepath.Join(t.TempDir(), "test.wasm")
	build := exec.Command("go", "test", "-c", "-o", program)
	build.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	run := exec.Command("node", filepath.Join(strings.TrimSpace(string(root)), "lib", "wasm", "wasm_exec_node.js"),
		program, "-test.v", "-test.timeout=1m", "-test.run=InABrowser")
	// The wasm runtime has room for only a small environment.
	run.Env = []string{"PATH=" + os.Getenv("PATH")}
	var said []byte
	for _, step := range []*exec.Cmd{build, run} {
		if said, err = step.CombinedOutput(); err != nil {
			t.Fatalf("%v\n%s", err, said)
		}
	}
	if !strings.Contains(string(said), "--- PASS") {
		t.Errorf("no test ran:\n%s", said)
	}
}
