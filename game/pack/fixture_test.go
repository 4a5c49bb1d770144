package pack

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"io/fs"
	"maps"
	"slices"
	"strings"
	"sync"
	"testing"

	"sabreandbullet/assets"
	"sabreandbullet/game/pack/archive"
	"sabreandbullet/rules/campaign"
	"sabreandbullet/rules/datafile"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

var base = sync.OnceValue(func() Base { return Base{assets.Content, must(campaign.Read(assets.Content))} })

// files are a pack's, by their paths.
type files map[string]string

func example() files {
	all := files{}
	for _, file := range must(archive.Open("../../docs/packs/air-mail")) {
		all[file.Path] = string(file.Data)
	}
	return all
}

func own(name string) string { return string(must(fs.ReadFile(assets.Content, name))) }

// garage has one of everything for the road.
func garage() files {
	return files{
		"pack.toml": "version = 1\nid = 'garage'\ntitle = 'The Garage'",
		"data/vehicles.toml": `version = 1
			vehicle = [{ id = "hearse", top_speed = 300 }, { id = "milk_float", top_speed = 50 }, { id = "bus" }]`,
		"data/driver_talents.toml": "version = 1\ntalent = [{ id = 'solemn', turns = 2 }]",
		"data/talents.toml":        "version = 1\ntalent = [{ id = 'tumbler', maneuvers = ['loop'], checks = 1 }]",
		"data/people.toml": `version = 1
			temperament = [{ id = "grave", aggression = 0.5, caution = 2, ramming = 0 }]
			person = [{ id = "old_sexton", side = "red", ace = true, temperament = "grave", signature = "tumbler" }]`,
		"data/courses/lychway.toml": own("data/courses/town.toml"),
		"missions/cortege.toml": `version = 1
			game = "pursuit"
			[road]
			course = "lychway"
			rounds = 4
			quarry = "a"
			vehicle = [
			  { id = "a", side = "blue", type = "hearse", at = 100, speed = 50, talents = ["solemn"] },
			  { id = "b", side = "red", type = "bus", driver = "old_sexton", at = 0, speed = 50 },
			]`,
	}
}

func (f files) with(name, text string) files {
	changed := maps.Clone(f)
	changed[name] = text
	return changed
}

func (f files) without(names ...string) files {
	changed := maps.Clone(f)
	maps.DeleteFunc(changed, func(name, _ string) bool { return slices.Contains(names, name) })
	return changed
}

func (f files) edited(name, old, with string) files {
	if !strings.Contains(f[name], old) {
		panic(name + " does not have " + old)
	}
	return f.with(name, strings.Replace(f[name], old, with, 1))
}

// check goes through a zip, as an import does.
func (f files) check() *Pack {
	var list []archive.File
	for name, text := range f {
		list = append(list, archive.File{Path: name, Data: []byte(text)})
	}
	return base().Check(must(archive.FromZip("", must(archive.Zip(list)))))
}

func (f files) sound(t *testing.T) *Pack {
	t.Helper()
	p := f.check()
	if !p.Sound() {
		t.Fatal(lines(p.Mistakes))
	}
	return p
}

func lines(remarks []*datafile.Error) string {
	var all []string
	for _, r := range remarks {
		all = append(all, r.Error())
	}
	return strings.Join(all, "\n")
}

func pngOf(side int) string {
	img := image.NewNRGBA(image.Rect(0, 0, side, side))
	draw.Draw(img, img.Rect.Inset(side/4), image.NewUniform(color.NRGBA{B: 200, A: 255}), image.Point{}, draw.Src)
	var file bytes.Buffer
	must(0, png.Encode(&file, img))
	return file.String()
}
