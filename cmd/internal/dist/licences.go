package dist

import (
	"bytes"
	"context"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

const licencesFile = "LICENCES.txt"

var licenceName = regexp.MustCompile(`(?i)^(licen[cs]e|copying|notice|patents)(\.md|\.txt)?$|-OFL\.txt$`)

// licences gathers the terms of everything that goes into the commands: the game, fonts, Go itself and each module.
func licences(ctx context.Context, src source, p platform, commands ...string) (file, error) {
	args := []string{"list", "-deps", "-f", "{{with .Module}}{{if not .Main}}{{.Path}} {{.Version}}\t{{.Dir}}{{end}}{{end}}"}
	for _, command := range commands {
		args = append(args, "./cmd/"+command)
	}
	list, err := src.output(ctx, p.env(), "go", args...)
	if err != nil {
		return file{}, err
	}
	modules := strings.FieldsFunc(list, func(r rune) bool { return r == '\n' })
	slices.Sort(modules)

	var text bytes.Buffer
	text.WriteString("The terms of Sabre & Bullet, and then of the work of others that it includes.\n")
	if err := appendLicences(&text, "Sabre & Bullet", filepath.Join(src.root, "docs")); err != nil {
		return file{}, err
	}
	// Some systems keep Go's licence apart from Go; the modules under golang.org/x carry the same one.
	if _, err := os.Stat(filepath.Join(src.goroot, "LICENSE")); err == nil {
		modules = append(modules, "Go\t"+src.goroot)
	}
	for _, line := range append(slices.Compact(modules), "Fonts\t"+filepath.Join(src.root, "assets", "fonts")) {
		title, dir, _ := strings.Cut(line, "\t")
		if err := appendLicences(&text, title, dir); err != nil {
			return file{}, err
		}
	}
	return file{data: text.Bytes()}, nil
}

func appendLicences(text *bytes.Buffer, title, dir string) error {
	entries, err := os.ReadDir(dir)
	if err != nil {
		return err
	}
	before := text.Len()
	for _, entry := range entries {
		if entry.IsDir() || !licenceName.MatchString(entry.Name()) {
			continue
		}
		terms, err := os.ReadFile(filepath.Join(dir, entry.Name()))
		if err != nil {
			return err
		}
		fmt.Fprintf(text, "\n\n======== %s: %s ========\n\n%s", title, entry.Name(), terms)
	}
	if text.Len() == before {
		return fmt.Errorf("%s has no licence file in %s", title, dir)
	}
	return nil
}
