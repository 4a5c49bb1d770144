package referee

import (
	"cmp"
	"errors"
	"flag"
	"fmt"
	"io"

	"sabreandbullet/assets"
	"sabreandbullet/rules/datafile"
	"sabreandbullet/rules/mission"
	"sabreandbullet/sprites/typeface"
)

// checked is the verdict on a mission file.
type checked struct {
	File     string       `json:"file"`
	Game     mission.Game `json:"game,omitempty"`
	Mistakes []mistake    `json:"mistakes"`
	Warnings []mistake    `json:"warnings"`

	mission *mission.Mission
}

type mistake struct {
	Line  int    `json:"line"` // 0 for the file as a whole
	Cause string `json:"cause"`
}

func prepareCheck(*flag.FlagSet, io.Writer) func(string) (report, error) { return check }

func check(path string) (report, error) {
	catalogue, err := readCatalogue()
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
		result.Mistakes = append(result.Mistakes, mistake{one.Line, one.Cause})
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
		c.Warnings = append(c.Warnings, mistake{warning.Line, warning.Cause.Error()})
	}
	return nil
}

func counted(n int, thing string) string {
	return fmt.Sprintf("%d %s%s", n, thing, either(n == 1, "", "s"))
}

func (c checked) writeText(w io.Writer) {
	for _, m := range c.Mistakes {
		fmt.Fprintln(w, &datafile.Error{File: c.File, Line: m.Line, Cause: m.Cause})
	}
	for _, m := range c.Warnings {
		fmt.Fprintln(w, &datafile.Error{File: c.File, Line: m.Line, Cause: "warning: " + m.Cause})
	}
	if m := c.mission; m != nil {
		fmt.Fprintf(w, "%s: a sound %s, %q: %s, %s, up to %s\n", c.File, m.Game, cmp.Or(m.Title["en"], m.Title["ru"], "untitled"),
			counted(len(m.Objectives), "objective"), counted(len(m.Triggers), "trigger"), counted(m.Rounds(), "round"))
	}
}
