package referee

import (
	"cmp"
	"errors"
	"flag"
	"fmt"
	"io"
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"sabreandbullet/assets"
	"sabreandbullet/game/pack"
	"sabreandbullet/game/pack/archive"
	"sabreandbullet/rules/campaign"
	"sabreandbullet/rules/datafile"
	"sabreandbullet/rules/mission"
	"sabreandbullet/sprites/typeface"
)

var readBase = sync.OnceValues(func() (pack.Base, error) {
	war, err := campaign.Read(assets.Content)
	return pack.Base{Content: assets.Content, War: war}, err
})

// packPaths is the flag --pack, which may be given several times.
type packPaths []string

func (p *packPaths) declare(flags *flag.FlagSet) {
	flags.Func("pack", "add the pack in this folder or zip, by its `path`; may be repeated", func(path string) error {
		*p = append(*p, path)
		return nil
	})
}

// lay refuses a pack that cannot be played.
func (p packPaths) lay() (*pack.Set, error) {
	base, err := readBase()
	if err != nil {
		return nil, err
	}
	var packs []*pack.Pack
	for _, path := range p {
		read := base.Open(path)
		if !read.Sound() {
			told := []error{fmt.Errorf("--pack %s has %s", path, counted(len(read.Mistakes), "mistake"))}
			for _, mistake := range read.Mistakes {
				told = append(told, onDisk(path, read, mistake))
			}
			return nil, errors.Join(told...)
		}
		packs = append(packs, read)
	}
	set := base.Lay(packs...)
	for i, read := range packs {
		if clash := set.Clash(read); clash != nil {
			return nil, fmt.Errorf("--pack %s: %w", p[i], clash)
		}
	}
	return set, nil
}

// catalogue is the game's own with the packs.
func (p packPaths) catalogue() (*mission.Catalogue, error) {
	if len(p) == 0 {
		return readCatalogue()
	}
	set, err := p.lay()
	if err != nil {
		return nil, err
	}
	return set.Catalogue, nil
}

// war is the campaign of the one pack that has one.
func (p packPaths) war() (*campaign.Campaign, error) {
	set, err := p.lay()
	if err != nil {
		return nil, err
	}
	if len(set.Wars) != 2 {
		return nil, fmt.Errorf("--pack: give one pack with a campaign, not %d", len(set.Wars)-1)
	}
	return set.Wars[1], nil
}

// onDisk gives a remark on a pack the path by which an editor can open its file.
func onDisk(path string, p *pack.Pack, remark *datafile.Error) *datafile.Error {
	if !p.Readable() {
		return remark
	}
	if strings.EqualFold(filepath.Base(path), archive.Manifest) {
		path = filepath.Dir(path)
	}
	return datafile.At(filepath.Join(path, remark.File), remark.Line, remark.Reason())
}

func checkPack(path string) (report, error) {
	base, err := readBase()
	if err != nil {
		return nil, err
	}
	fonts, err := typeface.Load(assets.Fonts)
	if err != nil {
		return nil, err
	}
	p := base.Open(path)
	p.Review(fonts.Lack)
	listed := func(remarks []*datafile.Error) []mistake {
		list := []mistake{}
		for _, remark := range remarks {
			list = append(list, mistake{File: onDisk(path, p, remark).File, Line: remark.Line, Cause: remark.Cause})
		}
		return list
	}
	result := checked{File: path, Pack: p.ID, Mistakes: listed(p.Mistakes), Warnings: listed(p.Warnings)}
	if !p.Sound() {
		return result, fmt.Errorf("%s has %s", path, counted(len(p.Mistakes), "mistake"))
	}
	result.pack = p
	return result, nil
}

func writePack(w io.Writer, path string, p *pack.Pack) {
	var parts []string
	counts := p.Counts()
	for _, sort := range slices.Sorted(maps.Keys(counts)) {
		parts = append(parts, fmt.Sprintf("%s: %d", sort, counts[sort]))
	}
	title := cmp.Or(p.Title["en"], p.Title[slices.Min(slices.Collect(maps.Keys(p.Title)))])
	fmt.Fprintf(w, "%s: a sound pack, %q (%s)\n", path, title, cmp.Or(strings.Join(parts, ", "), "empty"))
}
