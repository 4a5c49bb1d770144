package referee

import (
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

const projectRoot = "../../.."

func projectText(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(projectRoot, path))
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

// testNames are the project's Go tests, and its cases as "A name" or "P name" by their game.
func testNames(t *testing.T) map[string]bool {
	t.Helper()
	names, declared := map[string]bool{}, regexp.MustCompile(`(?m)^func (Test\w+)\(`)
	for _, top := range []string{"rules", "cmd"} {
		err := fs.WalkDir(os.DirFS(projectRoot), top, func(path string, _ fs.DirEntry, err error) error {
			if strings.HasSuffix(path, "_test.go") {
				for _, match := range declared.FindAllStringSubmatch(projectText(t, path), -1) {
					names[match[1]] = true
				}
			}
			return err
		})
		if err != nil {
			t.Fatal(err)
		}
	}
	for letter, game := range map[string]string{"A": "dogfight", "P": "pursuit"} {
		files, _ := filepath.Glob("testdata/" + game + "/*/*.toml")
		for _, file := range files {
			names[letter+" "+strings.TrimSuffix(filepath.Base(file), ".toml")] = true
		}
	}
	return names
}

// ruleNumbers lists a manual's numbered rules, and its sections that have none.
func ruleNumbers(manual string) (numbers []string) {
	for _, section := range regexp.MustCompile(`\n###? `).Split(manual, -1) {
		head := regexp.MustCompile(`^([APO]\d+)\.`).FindStringSubmatch(section)
		if head == nil {
			continue
		}
		items := regexp.MustCompile(`(?m)^(\d+)\. `).FindAllStringSubmatch(section, -1)
		for _, item := range items {
			numbers = append(numbers, head[1]+"."+item[1])
		}
		if len(items) == 0 {
			numbers = append(numbers, head[1])
		}
	}
	return numbers
}

func TestEveryRuleNamesTestsThatExist(t *testing.T) {
	exists, quoted := testNames(t), regexp.MustCompile("`([^`]+)`")
	var pinned []string
	rows := regexp.MustCompile(`(?m)^\| (([APO])[\d.]+) \|(.*)$`)
	for _, row := range rows.FindAllStringSubmatch(projectText(t, "docs/rule-tests.md"), -1) {
		for _, name := range quoted.FindAllStringSubmatch(row[3], -1) {
			if pinned = append(pinned, row[1]); !exists[name[1]] && !exists[row[2]+" "+name[1]] {
				t.Errorf("%s names %s, which does not exist", row[1], name[1])
			}
		}
	}
	for _, manual := range []string{"dogfight", "pursuit", "theatres"} {
		rules := ruleNumbers(projectText(t, "docs/"+manual+".md"))
		if len(rules) == 0 {
			t.Errorf("no rule was found in docs/%s.md", manual)
		}
		for _, rule := range rules {
			if !slices.Contains(pinned, rule) {
				t.Errorf("%s has no test", rule)
			}
		}
	}
}
