package lang

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"maps"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"unicode"
)

var verb = regexp.MustCompile(`%([-+# 0]*\d*(?:\.\d+)?)(?:\[(\d+)\])?([a-zA-Z%])`)

// verbs lists which argument a format prints in which way.
func verbs(format string) []string {
	var found []string
	argument := 0
	for _, v := range verb.FindAllStringSubmatch(format, -1) {
		if v[3] == "%" {
			continue
		}
		argument++
		if v[2] != "" {
			argument, _ = strconv.Atoi(v[2])
		}
		found = append(found, fmt.Sprintf("%d:%%%s%s", argument, v[1], v[3]))
	}
	return slices.Compact(slices.Sorted(slices.Values(found)))
}

func hasWords(format string) bool {
	return strings.ContainsFunc(verb.ReplaceAllString(format, ""), unicode.IsLetter)
}

// source is parsed Go code.
type source struct {
	positions *token.FileSet
	files     []*ast.File
}

// gameSource is the code whose errors can come before a player, for every platform.
func gameSource(t *testing.T) source {
	return parse(t, "../../rules", "../../game", "../../scenes", "../../sprites/picture", "../../sprites/internal/svg")
}

func parse(t *testing.T, folders ...string) source {
	t.Helper()
	s := source{positions: token.NewFileSet()}
	for _, folder := range folders {
		err := filepath.WalkDir(folder, func(name string, _ fs.DirEntry, err error) error {
			if err != nil || !strings.HasSuffix(name, ".go") || strings.HasSuffix(name, "_test.go") {
				return err
			}
			file, err := parser.ParseFile(s.positions, name, nil, parser.SkipObjectResolution)
			s.files = append(s.files, file)
			return err
		})
		if err != nil {
			t.Fatal(err)
		}
	}
	return s
}

// call is a call of a function by name. Its qualifier is the package or variable before the dot, if any.
type call struct {
	qualifier, name, place string
	args                   []ast.Expr
}

func (s source) calls() (calls []call) {
	for _, file := range s.files {
		for node := range ast.Preorder(file) {
			expression, ok := node.(*ast.CallExpr)
			if !ok {
				continue
			}
			c := call{args: expression.Args, place: filepath.ToSlash(s.positions.Position(node.Pos()).String())}
			c.name = nameOf(expression.Fun)
			if selector, ok := expression.Fun.(*ast.SelectorExpr); ok {
				c.qualifier, c.name = nameOf(selector.X), selector.Sel.Name
			}
			calls = append(calls, c)
		}
	}
	return calls
}

func nameOf(e ast.Expr) string {
	if ident, ok := e.(*ast.Ident); ok {
		return ident.Name
	}
	return ""
}

// formatters finds the functions, other than reason.Errorf, that make an error of a parameter named format.
// It gives that parameter's place by the function's name.
func (s source) formatters() map[string]int {
	found := map[string]int{}
	for _, file := range s.files {
		for _, declaration := range file.Decls {
			f, ok := declaration.(*ast.FuncDecl)
			if !ok || file.Name.Name == "reason" || f.Type.Results == nil || nameOf(f.Type.Results.List[0].Type) != "error" {
				continue
			}
			var parameters []*ast.Ident
			for _, field := range f.Type.Params.List {
				parameters = append(parameters, field.Names...)
			}
			if i := slices.IndexFunc(parameters, func(p *ast.Ident) bool { return p.Name == "format" }); i >= 0 {
				found[f.Name.Name] = i
			}
		}
	}
	return found
}

// formats gives the place of each format that has words in it.
func (s source) formats(t *testing.T) map[string]string {
	t.Helper()
	formatters, found := s.formatters(), map[string]string{}
	for _, c := range s.calls() {
		i, formats := formatters[c.name]
		if c.qualifier == "reason" && c.name == "Errorf" {
			i, formats = 0, true
		}
		library := c.qualifier == "fmt" || c.qualifier == "t"
		if !formats || library || i >= len(c.args) || nameOf(c.args[i]) == "format" {
			continue
		}
		format, ok := literal(c.args[i])
		if !ok {
			t.Errorf("%s: the format is not written out, so it cannot be translated", c.place)
		} else if hasWords(format) {
			found[format] = c.place
		}
	}
	return found
}

func literal(e ast.Expr) (string, bool) {
	switch e := e.(type) {
	case *ast.BasicLit:
		text, err := strconv.Unquote(e.Value)
		return text, err == nil
	case *ast.BinaryExpr:
		left, leftOK := literal(e.X)
		right, rightOK := literal(e.Y)
		return left + right, leftOK && rightOK
	}
	return "", false
}

func TestEveryReasonHasItsRussian(t *testing.T) {
	written, russian := gameSource(t).formats(t), load(t, Russian).reasons.Formats
	for _, format := range slices.Sorted(maps.Keys(written)) {
		if russian[format] == "" {
			t.Errorf("%s: assets/lang/ru/reasons lacks\n%q = \"\"", written[format], format)
		}
	}
	for format := range russian {
		if written[format] == "" {
			t.Errorf("no code has the format %q any more", format)
		}
	}
}

func TestEveryTranslatedReasonKeepsItsVerbs(t *testing.T) {
	r := load(t, Russian).reasons
	for _, table := range []map[string]string{r.Formats, r.Foreign} {
		for english, russian := range table {
			if !slices.Equal(verbs(english), verbs(strings.ReplaceAll(russian, "%.0s", "%s"))) {
				t.Errorf("%q prints %v, and %q prints %v", english, verbs(english), russian, verbs(russian))
			}
			if russian == english {
				t.Errorf("%q is not translated", english)
			}
		}
	}
}

// neverShown are the places whose errors come before no player, or only in a terminal once the game cannot run.
var neverShown = []string{
	"rules/dice/script.go", "rules/replay/verify.go", // the referee's
	"rules/review/internal/fit/",       // a developer's tool
	"rules/document/internal/bounded/", // reworded by its caller
	"game/lang/", "game/game.go", "game/keeping.go", "scenes/routes.go",
}

func TestErrorsWithWordsInThemAreReasons(t *testing.T) {
	for _, c := range gameSource(t).calls() {
		function := c.qualifier + "." + c.name
		if function != "fmt.Errorf" && function != "errors.New" {
			continue
		}
		exempt := slices.ContainsFunc(neverShown, func(place string) bool { return strings.Contains(c.place, place) })
		if text, _ := literal(c.args[0]); hasWords(text) && !exempt {
			t.Errorf("%s: make %q with reason.Errorf, so that it can be translated", c.place, text)
		}
	}
}
