package dist

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"sabreandbullet/cmd/internal/dist/tighten"
)

const (
	megabyte = 1_000_000
	// siteLimit is the most that the whole site may weigh, gzipped.
	siteLimit = 8 * megabyte

	pageFile   = "index.html"
	workerFile = "worker.js"
	gameFile   = "sabre.wasm"
)

// buildSite compiles the game for the browser, and refuses a site that has grown too heavy.
func buildSite(ctx context.Context, src source, log io.Writer) (files, error) {
	fmt.Fprintf(log, "building %s for the browser\n", src.version)
	game, err := src.compile(ctx, browser, "sabre")
	if err != nil {
		return nil, err
	}
	if game, err = tighten.Module(game); err != nil {
		return nil, fmt.Errorf("%s: %w", gameFile, err)
	}
	site, err := assembleSite(ctx, src, game)
	if err != nil {
		return nil, err
	}
	return site, weigh(site, log)
}

func assembleSite(ctx context.Context, src source, game []byte) (files, error) {
	pages, err := src.read("assets/web/*")
	if err != nil {
		return nil, err
	}
	site, err := src.read("assets/art/props/emblem.svg", "assets/art/aircraft/kestrel.svg",
		"assets/fonts/Vollkorn-Bold.ttf", "assets/fonts/Manrope-SemiBold.ttf")
	if err != nil {
		return nil, err
	}
	glue, err := os.ReadFile(filepath.Join(src.goroot, "lib", "wasm", "wasm_exec.js"))
	if err != nil {
		return nil, err
	}
	icons, err := siteIcons()
	if err != nil {
		return nil, err
	}
	notices, err := licences(ctx, src, browser, "sabre")
	if err != nil {
		return nil, err
	}
	maps.Copy(site, pages)
	maps.Copy(site, icons)
	maps.Copy(site, files{gameFile: {data: game}, "wasm_exec.js": {data: glue}, licencesFile: notices})

	build := sha256.New()
	for _, name := range site.names() {
		build.Write(site[name].data)
	}
	offline := slices.DeleteFunc(site.names(), func(name string) bool { return name == pageFile || name == workerFile })
	blanks := strings.NewReplacer(
		"@BUILD@", fmt.Sprintf("%.6x", build.Sum(nil)),
		"@FILES@", strings.Join(offline, " "),
		"@WASM_BYTES@", strconv.Itoa(len(game)))
	for name, page := range pages {
		site[name] = file{data: []byte(blanks.Replace(string(page.data)))}
	}
	return site, nil
}

func weigh(site files, log io.Writer) error {
	weight := 0
	for _, f := range site {
		small, err := gzipped(f.data)
		if err != nil {
			return err
		}
		weight += len(small)
	}
	report := fmt.Sprintf("the site is %.2f MB gzipped; the limit is %d MB", float64(weight)/megabyte, siteLimit/megabyte)
	if weight > siteLimit {
		return errors.New(report)
	}
	fmt.Fprintln(log, report)
	return nil
}
