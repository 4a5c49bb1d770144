package dist

import (
	"context"
	"crypto/sha256"
	"fmt"
	"io"
	"maps"
	"os"
	"strings"
)

const checksumsFile = "SHA256SUMS"

// edition is the archive for one desktop system.
type edition struct {
	platform
	name, extension string
	// layOut names the game and the referee as the system expects, and adds the icon.
	layOut func(game, referee file, version string) (files, error)
}

var editions = []edition{
	{platform{"linux", "amd64"}, "linux-amd64", ".tar.gz", layOutLinux},
	{platform{"windows", "amd64"}, "windows-amd64", ".zip", layOutWindows},
	{platform{"darwin", "arm64"}, "macos-arm64", ".zip", layOutMac},
	{platform{"darwin", "amd64"}, "macos-amd64", ".zip", layOutMac},
}

// release writes every archive and their checksums into dir, or nothing if one cannot be built.
func release(ctx context.Context, src source, dir string, log io.Writer) error {
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return err
	}
	site, err := buildSite(ctx, src, log)
	if err != nil {
		return err
	}
	// The site has no folder around it, since hosts that take a zip look for the page at its top.
	web, err := site.zip()
	if err != nil {
		return err
	}
	stem := "sabre-and-bullet-" + src.version + "-"
	archives := files{stem + "web.zip": {data: web}}
	for _, e := range editions {
		fmt.Fprintf(log, "building %s for %s\n", src.version, e.name)
		archive, err := e.build(ctx, src, stem+e.name)
		if err != nil {
			return err
		}
		archives[stem+e.name+e.extension] = file{data: archive}
	}
	archives[checksumsFile] = checksums(archives)
	if err := archives.write(dir); err != nil {
		return err
	}
	fmt.Fprintf(log, "wrote in %s:\n  %s\n", dir, strings.Join(archives.names(), "\n  "))
	return nil
}

func (e edition) build(ctx context.Context, src source, folder string) ([]byte, error) {
	if e.os == "windows" {
		remove, err := addWindowsResources(ctx, src, e.arch)
		if err != nil {
			return nil, err
		}
		defer remove()
	}
	game, err := src.compile(ctx, e.platform, "sabre")
	if err != nil {
		return nil, err
	}
	referee, err := src.compile(ctx, e.platform, "referee")
	if err != nil {
		return nil, err
	}
	content, err := e.layOut(file{game, true}, file{referee, true}, src.version)
	if err != nil {
		return nil, err
	}
	if content[licencesFile], err = licences(ctx, src, e.platform, "sabre", "referee"); err != nil {
		return nil, err
	}
	manual, err := src.read("README.md")
	if err != nil {
		return nil, err
	}
	maps.Copy(content, manual)
	if e.extension == ".zip" {
		return content.under(folder).zip()
	}
	return content.under(folder).tarGz()
}

// checksums lists the files as sha256sum does.
func checksums(f files) file {
	var list []byte
	for _, name := range f.names() {
		list = fmt.Appendf(list, "%x  %s\n", sha256.Sum256(f[name].data), name)
	}
	return file{data: list}
}

func layOutLinux(game, referee file, _ string) (files, error) {
	icon, err := iconPNG(256)
	return files{"sabre": game, "referee": referee, "sabre.png": {data: icon}}, err
}

func layOutWindows(game, referee file, _ string) (files, error) {
	return files{"sabre.exe": game, "referee.exe": referee}, nil
}
