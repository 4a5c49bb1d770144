package referee

import (
	"cmp"
	"errors"
	"flag"
	"fmt"
	"io"

	"sabreandbullet/assets"
	"sabreandbullet/game/pack"
	"sabreandbullet/game/pack/archive"
	"sabreandbullet/rules/datafile"
	"sabreandbullet/rules/mission"
	"sabreandbullet/sprites/typeface"
)

// checked is the verdict on a mission file or a pack.
type checked struct {
	File     string         `json:"file"`
	Game     mission.Game   `json:"game,omitempty"`
	Pack     mission.PackID `json:"pack,omitempty"`
	Mistakes []mistake      `json:"mistakes"`
	Warnings []mistake      `json:"warnings"`

	mission *mission.Mission
	pack    *pack.Pack
}

type mistake struct {
	File  string `json:"file,omitempty"` // only in a pack
	Line  int    `json:"line"`           // 0 for the file as a whole
	Cause string `json:"cause"`
}

func prepareCheck(flags *flag.FlagSet, _ io.Writer) func(string) (report, error) {
	var packs packPaths
	packs.declare(flags)
	return func(path string) (report, error) {
		switch {
		case !archive.IsPack(path):
			return check(path, packs)
		case len(packs) > 0:
			return nil, errors.New("--pack goes with a mission file: a pack stands by itself")
		}
		return checkPack(path)
	}
}

func check(path string, packs packPaths) (report, error) {
	catalogue, err := packs.catalogue()
	if err != nil {
		return nil, err
	}
	result := checked{File: path, Mistakes: []mistake{}, Warnings: []mistake{}}
	f, err := datafile.Open(path)
	if err == nil {
		result.mission, err = mission.Decode(f, catalogue)
	}
	if err == nil {
		result.Game = result.mission.Game
		err = result.review(f)
		return result, err
	}
	found, located := errors.AsType[*datafile.Error](err)
	if !located {
		return nil, err
	}
	for _, one := range found.All() {
		result.Mistakes = append(result.Mistakes, mistake{Line: one.Line, Cause: one.Cause})
	}
	return result, fmt.Errorf("%s has %s", path, counted(len(result.Mistakes), "mistake"))
}

// review adds the warnings of a sound mission.
func (c *checked) review(f *datafile.File) error {
	fonts, err := typeface.Load(assets.Fonts)
	if err != nil {
		return err
	}
	for _, warning := range c.mission.Review(f, fonts.Lack).Warnings() {
		c.Warnings = append(c.Warnings, mistake{Line: warning.Line, Cause: warning.Cause.Error()})
	}
	return nil
}

func counted(n int, thing string) string {
	return fmt.Sprintf("%d %s%s", n, thing, either(n == 1, "", "s"))
}

func (c checked) writeText(w io.Writer) {
	for _, m := range c.Mistakes {
		fmt.Fprintln(w, &datafile.Error{File: cmp.Or(m.File, c.File), Line: m.Line, Cause: m.Cause})
	}
	for _, m := range c.Warnings {
		fmt.Fprintln(w, &datafile.Error{File: cmp.Or(m.File, c.File), Line: m.Line, Cause: "warning: " + m.Cause})
	}
	if c.pack != nil {
		writePack(w, c.File, c.pack)
	}
	if m := c.mission; m != nil {
		fmt.Fprintf(w, "%s: a sound %s, %q: %s, %s, up to %s\n", c.File, m.Game, cmp.Or(m.Title["en"], m.Title["ru"], "untitled"),
			counted(len(m.Objectives), "objective"), counted(len(m.Triggers), "trigger"), counted(m.Rounds(), "round"))
	}
}
