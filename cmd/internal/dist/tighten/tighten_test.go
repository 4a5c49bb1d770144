package tighten

import (
	"bytes"
	"compress/gzip"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func output(t *testing.T, program string, args ...string) string {
	t.Helper()
	out, err := exec.Command(program, args...).CombinedOutput()
	if err != nil {
		t.Fatalf("%s: %v\n%s", program, err, out)
	}
	return string(out)
}

func gzippedSize(data []byte) int {
	var out bytes.Buffer
	w := gzip.NewWriter(&out)
	_, _ = w.Write(data)
	_ = w.Close()
	return out.Len()
}

func TestAProgramDoesTheSameAndWeighsLess(t *testing.T) {
	if _, err := exec.LookPath("node"); err != nil && os.Getenv("CI") == "" {
		t.Skip("Node.js is not installed; .ci/test installs it")
	}
	t.Setenv("GOOS", "js")
	t.Setenv("GOARCH", "wasm")
	plainFile, tightFile := filepath.Join(t.TempDir(), "plain.wasm"), filepath.Join(t.TempDir(), "tight.wasm")
	output(t, "go", "build", "-ldflags=-s -w", "-o", plainFile, "./testdata/workout")
	plain, err := os.ReadFile(plainFile)
	if err != nil {
		t.Fatal(err)
	}
	tight, err := Module(plain)
	if err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(tightFile, tight, 0o644); err != nil {
		t.Fatal(err)
	}
	runner := filepath.Join(strings.TrimSpace(output(t, "go", "env", "GOROOT")), "lib", "wasm", "wasm_exec_node.js")
	want := output(t, "node", "--stack-size=8192", runner, plainFile)
	if got := output(t, "node", "--stack-size=8192", runner, tightFile); got != want || !strings.HasSuffix(got, "done\n") {
		t.Errorf("it printed\n%s\nand before it was tightened\n%s", got, want)
	}
	// A new Go that writes its functions in another way would lose the gain, and break nothing.
	if before, after := gzippedSize(plain), gzippedSize(tight); after > before*92/100 {
		t.Errorf("gzipped, it went from %d bytes only to %d", before, after)
	}
	for _, bad := range [][]byte{nil, []byte("MZ"), plain[:len(plain)/2]} {
		if _, err := Module(bad); err == nil {
			t.Errorf("%d bytes that are no whole module were accepted", len(bad))
		}
	}
}

func TestOnlyJumpsForwardGoStraight(t *testing.T) {
	br := func(label int64) instruction { return instruction{op: opBr, operand: label} }
	pieces := func(first, second []instruction) []instruction {
		table := instruction{op: opBrTable, operand: 2, rest: "\x00\x01\x02"}
		return slices.Concat(prologue, []instruction{loop, block, block, block, getPC, table, end},
			first, []instruction{end}, second, []instruction{end, end, end})
	}
	forward := []instruction{{op: opI32Const, operand: 2}, setPC, br(2)}
	back := []instruction{zero, setPC, br(1)}
	backFromAnIf := []instruction{one, ifThen, one, setPC, br(2), end}
	readsPC, keepsPC := []instruction{getPC, {op: opDrop}}, []instruction{br(1)}
	for name, c := range map[string]struct{ code, want []instruction }{
		"back":            {pieces(forward, back), pieces([]instruction{br(1)}, back)},
		"back from an if": {pieces(forward, backFromAnIf), pieces([]instruction{br(1)}, backFromAnIf)},
		"PC is read":      {pieces(forward, readsPC), pieces(forward, readsPC)},
		"PC is not set":   {pieces(forward, keepsPC), pieces(forward, keepsPC)},
	} {
		f := function{code: c.code}
		if f.jumpStraight(); !slices.Equal(f.code, c.want) {
			t.Errorf("%s: got %v, want %v", name, f.code, c.want)
		}
	}
}

func TestJoinedDataNeverWipesOutEarlierData(t *testing.T) {
	at := func(address byte, data string) []byte {
		return appendSized([]byte{0, byte(opI32Const), address, byte(opEnd)}, []byte(data))
	}
	got, err := joinSegments(slices.Concat([]byte{4}, at(10, "a"), at(13, "b"), at(5, "c"), at(20, "d")))
	if want := slices.Concat([]byte{3}, at(10, "a\x00\x00b"), at(5, "c"), at(20, "d")); !bytes.Equal(got, want) {
		t.Errorf("got %q, %v; want %q", got, err, want)
	}
}
