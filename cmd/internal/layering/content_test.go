package layering

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
)

// The game reads only the content that it is handed. So a package keeps its use of the embedded files, which is a
// default or a forward for outside callers, in a file of this name, and no other file calls such a forward.
const embeddedFile = "embedded.go"

// choosesContent are the tools and test aids, which may take the embedded files.
var choosesContent = []string{
	"cmd/", "sprites/internal/sheet/", "scenes/internal/ui/uitest/", "rules/review/internal/fit/",
}

func TestTheGameReadsOnlyTheContentThatItIsHanded(t *testing.T) {
	for _, fault := range contentFaults(t, os.DirFS(root)) {
		t.Error(fault)
	}
}

func TestReachingForTheEmbeddedFilesIsFaulted(t *testing.T) {
	file := func(source string) *fstest.MapFile { return &fstest.MapFile{Data: []byte(source)} }
	got := contentFaults(t, fstest.MapFS{
		"cmd/sabre/main.go":     file(`package main; var _, _ = assets.Data, lang.All()`),
		"game/lang/embedded.go": file(`package lang; func All() { List(assets.Languages) }`),
		"game/lang/list.go":     file(`package lang; func first() { All() }`),
		"scenes/title.go":       file(`package scenes; var _, _, _ = assets.Art, lang.All, maps.All`),
		"scenes/title_test.go":  file(`package scenes; var _ = assets.Art`),
	})
	want := []string{
		"game/lang/list.go must not use lang.All",
		"scenes/title.go must not use assets.Art",
		"scenes/title.go must not use lang.All",
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func contentFaults(t *testing.T, tree fs.FS) (faults []string) {
	t.Helper()
	files, forwards := parseGame(t, tree), map[string]bool{}
	for name, file := range files {
		if path.Base(name) != embeddedFile {
			continue
		}
		for _, declared := range file.Decls {
			if function, ok := declared.(*ast.FuncDecl); ok && function.Name.IsExported() {
				forwards[file.Name.Name+"."+function.Name.Name] = true
			}
		}
		delete(files, name)
	}
	for name, file := range files {
		for node := range ast.Preorder(file) {
			if used := nameUsed(file, node); forwards[used] || strings.HasPrefix(used, "assets.") {
				faults = append(faults, fmt.Sprintf("%s must not use %s", name, used))
			}
		}
	}
	slices.Sort(faults)
	return faults
}

// nameUsed is what a node selects or calls, as package.Name; empty if it does neither.
func nameUsed(file *ast.File, node ast.Node) string {
	switch node := node.(type) {
	case *ast.SelectorExpr:
		if from, ok := node.X.(*ast.Ident); ok {
			return from.Name + "." + node.Sel.Name
		}
	case *ast.CallExpr:
		if called, ok := node.Fun.(*ast.Ident); ok {
			return file.Name.Name + "." + called.Name
		}
	}
	return ""
}

// parseGame parses all but the tests and what chooses its own content.
func parseGame(t *testing.T, tree fs.FS) map[string]*ast.File {
	t.Helper()
	files := map[string]*ast.File{}
	err := fs.WalkDir(tree, ".", func(name string, _ fs.DirEntry, err error) error {
		exempt := slices.ContainsFunc(choosesContent, func(folder string) bool { return strings.HasPrefix(name, folder) })
		if err != nil || exempt || name[0] == '.' || path.Ext(name) != ".go" || strings.HasSuffix(name, "_test.go") {
			return err
		}
		source, err := fs.ReadFile(tree, name)
		if err == nil {
			files[name], err = parser.ParseFile(token.NewFileSet(), name, source, parser.SkipObjectResolution)
		}
		return err
	})
	if err != nil || len(files) == 0 {
		t.Fatalf("parsed %d files: %v", len(files), err)
	}
	return files
}
