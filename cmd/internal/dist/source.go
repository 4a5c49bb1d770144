package dist

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

// platform is a system that Go builds for.
type platform struct{ os, arch string }

var browser = platform{"js", "wasm"}

func (p platform) env() []string {
	return []string{"CGO_ENABLED=0", "GOOS=" + p.os, "GOARCH=" + p.arch}
}

// notInlined are the packages that do little work in a frame. Without inlining they make the site a tenth lighter.
var notInlined = []string{
	"sabreandbullet/scenes/...", "sabreandbullet/game/...", "sabreandbullet/rules/...",
	"github.com/pelletier/...", "github.com/hajimehoshi/ebiten/v2/internal/shader...", "golang.org/x/text/...",
	"go/...", "text/...", "regexp/...", "math/big", "archive/...", "log/...", "encoding/gob",
	"os/...", "net/...", "testing/...", "image/png", "flag", "fmt", "reflect", "golang.org/x/image/font/...",
}

// inlinedAfterAll are those among them that search, forecast or lay out.
var inlinedAfterAll = []string{
	"sabreandbullet/rules/dice", "sabreandbullet/rules/contact", "sabreandbullet/rules/dogfight",
	"sabreandbullet/rules/pursuit", "sabreandbullet/rules/ai/...", "sabreandbullet/scenes/internal/ui",
}

// flags are the platform's own flags for go build.
func (p platform) flags() (flags []string) {
	if p == browser {
		for _, pattern := range notInlined {
			flags = append(flags, "-gcflags="+pattern+"=-l")
		}
		for _, pattern := range inlinedAfterAll {
			flags = append(flags, "-gcflags="+pattern+"=")
		}
	}
	return flags
}

// source is the game's source tree and the toolchain that builds it.
type source struct{ root, goroot, version string }

func findSource(ctx context.Context, version string) (source, error) {
	if _, err := exec.LookPath("go"); err != nil {
		return source{}, errors.New("building needs the go command, which is not on the PATH")
	}
	var s source
	root, err := s.output(ctx, nil, "go", "list", "-m", "-f", "{{.Dir}}", "sabreandbullet")
	if err != nil {
		return s, errors.New("run this from the game's source folder")
	}
	s.root, s.version = root, version
	if version == "" {
		s.version, err = s.output(ctx, nil, "git", "describe", "--tags", "--always", "--dirty")
		if err != nil || !safeVersion.MatchString(s.version) {
			s.version = "dev"
		}
	}
	s.goroot, err = s.output(ctx, nil, "go", "env", "GOROOT")
	return s, err
}

// output runs a program in the source folder and returns what it printed.
func (s source) output(ctx context.Context, env []string, program string, args ...string) (string, error) {
	cmd := exec.CommandContext(ctx, program, args...)
	var complaints bytes.Buffer
	cmd.Dir, cmd.Env, cmd.Stderr = s.root, append(os.Environ(), env...), &complaints
	out, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("%s %s: %w\n%s", program, strings.Join(args, " "), err, &complaints)
	}
	return strings.TrimSpace(string(out)), nil
}

// compile builds one of the commands under cmd and returns the program.
func (s source) compile(ctx context.Context, p platform, command string) ([]byte, error) {
	scratch, err := os.MkdirTemp("", "sabre-dist")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(scratch)
	program := filepath.Join(scratch, command)
	link := "-ldflags=-s -w -X main.version=" + s.version
	args := slices.Concat([]string{"build", "-trimpath", link, "-o", program}, p.flags(), []string{"./cmd/" + command})
	if _, err := s.output(ctx, p.env(), "go", args...); err != nil {
		return nil, err
	}
	return os.ReadFile(program)
}

// read returns the files that match the patterns, by their base names. Each pattern must match something.
func (s source) read(patterns ...string) (files, error) {
	found := files{}
	for _, pattern := range patterns {
		names, err := fs.Glob(os.DirFS(s.root), pattern)
		if err != nil || len(names) == 0 {
			return nil, fmt.Errorf("nothing in %s matches %s", s.root, pattern)
		}
		for _, name := range names {
			data, err := os.ReadFile(filepath.Join(s.root, name))
			if err != nil {
				return nil, err
			}
			found[filepath.Base(name)] = file{data: data}
		}
	}
	return found, nil
}
