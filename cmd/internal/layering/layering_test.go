package layering

import (
	"errors"
	"go/build"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

const root = "../../.."

func TestImportsRunOneWay(t *testing.T) {
	for goos, goarch := range map[string]string{"linux": "amd64", "js": "wasm", "windows": "amd64", "darwin": "arm64"} {
		g := readGraph(t, goos, goarch)
		if !slices.Contains(g["sprites"].code, ebitengine) || !slices.Contains(g["cmd/dist"].code, "cmd/internal/dist") {
			t.Fatalf("%s: the imports were not read: %v", goos, g)
		}
		for _, fault := range layers.faults(g) {
			t.Errorf("%s: %s", goos, fault)
		}
	}
}

func TestABadGraphIsFaulted(t *testing.T) {
	code := func(pkgs ...string) imports { return imports{code: pkgs} }
	got := layers.faults(graph{
		"cmd/referee":            code("cmd/internal/referee"),
		"cmd/internal/referee":   code("rules/dice", "assets"),
		"assets":                 code(ebitengine + "/text/v2"),
		"audio/internal/synth":   code("rules/dice", "rules/datafile"),
		"game":                   code("scenes", "rules/dice", ebitengine),
		"game/lang":              code("scenes"),
		"rules/contact":          code(resolv),
		"rules/dice":             code("rules/battle"),
		"rules/pursuit":          {tests: []string{resolv, "rules/ai", ebitengine}},
		"rules/weather":          code(),
		"scenes/internal/hangar": code(),
		"scenes/internal/sky":    code("scenes/internal/road", "scenes/internal/ui"),
		"tools":                  code(),
	})
	want := []string{
		"audio/internal/synth must not import rules/dice",
		"cmd/internal/referee must not depend on Ebitengine",
		"cmd/referee must not depend on Ebitengine",
		"game/lang must not import scenes",
		"rules/dice must not import rules/battle",
		"rules/pursuit must leave resolv to rules/contact",
		"rules/pursuit must not depend on Ebitengine",
		"rules/weather has no place in the layers",
		"scenes/internal/hangar has no place in the layers",
		"scenes/internal/sky must not import scenes/internal/road",
		"tools has no place in the layers",
	}
	if !slices.Equal(got, want) {
		t.Errorf("got:\n%s\nwant:\n%s", strings.Join(got, "\n"), strings.Join(want, "\n"))
	}
}

func readGraph(t *testing.T, goos, goarch string) graph {
	t.Helper()
	context := build.Default
	context.GOOS, context.GOARCH = goos, goarch
	local := func(paths []string) []string {
		for i, p := range paths {
			paths[i] = strings.TrimPrefix(p, module)
		}
		return paths
	}
	g := graph{}
	err := fs.WalkDir(os.DirFS(root), ".", func(folder string, entry fs.DirEntry, err error) error {
		if err != nil || !entry.IsDir() {
			return err
		}
		if name := entry.Name(); folder != "." && (name == "testdata" || name[0] == '.') {
			return fs.SkipDir
		}
		pkg, err := context.ImportDir(filepath.Join(root, folder), 0)
		if _, noCode := errors.AsType[*build.NoGoError](err); noCode {
			return nil
		}
		g[folder] = imports{local(pkg.Imports), local(slices.Concat(pkg.TestImports, pkg.XTestImports))}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return g
}
