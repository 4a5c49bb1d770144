// Command sabre is the game Sabre & Bullet.
package main

import (
	"cmp"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	"sabreandbullet/game"
	"sabreandbullet/game/lang"
	"sabreandbullet/game/store"
)

// version is set by the packager.
var version = "development"

const usage = `Sabre & Bullet: turn-based dogfights and car chases, 1919.

Usage: sabre [options]

`

func main() { os.Exit(run(os.Args[1:], os.Stdout, os.Stderr, game.Run)) }

// languages lists the codes of the embedded languages, with a word before the last.
func languages(conjunction string) string {
	var list strings.Builder
	all := lang.All()
	for i, language := range all {
		switch i {
		case 0:
		case len(all) - 1:
			list.WriteString(" " + conjunction + " ")
		default:
			list.WriteString(", ")
		}
		list.WriteString(string(language))
	}
	return list.String()
}

// speaks lets any code pass that a pack may have.
func speaks(options game.Options) bool {
	l := options.Language
	return l == "" || slices.Contains(lang.All(), l) || options.Packs != nil && l.WellFormed()
}

func run(args []string, stdout, stderr io.Writer, play func(game.Options) error) int {
	options := game.Options{Version: version}
	flags := flag.NewFlagSet("sabre", flag.ContinueOnError)
	flags.SetOutput(io.Discard)
	showVersion := flags.Bool("version", false, "print the version and exit")
	flags.BoolVar(&options.Mute, "mute", false, "play without sound")
	flags.StringVar(&options.Place.Data, "data-dir", "", "keep saves, replays and settings in this `folder`")
	flags.StringVar(&options.Replay, "replay", "", "watch the replay in this `file`")
	flags.StringVar(&options.Mission, "mission", "", "play the mission in this `file`")
	flags.Func("pack", "also play with the pack in this folder or zip, by its `path`", func(path string) error {
		options.Packs = new(append(*cmp.Or(options.Packs, new([]string)), path))
		return nil
	})
	flags.Func("lang", "play in this `language`: "+languages("or")+", or one from --pack", func(code string) error {
		options.Language = lang.Language(strings.ToLower(code))
		return nil
	})
	flags.Func("window", "open a window of this `size`, such as 1280x720", func(size string) error {
		w := &options.Window
		if _, err := fmt.Sscanf(strings.ToLower(size), "%dx%d", &w.X, &w.Y); err != nil || min(w.X, w.Y) < 1 || max(w.X, w.Y) > 16384 {
			return errors.New("write a width and a height, such as 1280x720")
		}
		return nil
	})
	err := flags.Parse(args)
	if err == nil && flags.NArg() > 0 {
		err = fmt.Errorf("unexpected argument %q", flags.Arg(0))
	} else if err == nil && options.Replay != "" && options.Mission != "" {
		err = errors.New("give --replay or --mission, not both")
	} else if err == nil && !speaks(options) {
		err = fmt.Errorf("invalid value %q for flag -lang: the languages are %s", options.Language, languages("and"))
	}
	switch {
	case errors.Is(err, flag.ErrHelp):
		fmt.Fprint(stdout, usage)
		flags.SetOutput(stdout)
		flags.PrintDefaults()
	case err != nil:
		fmt.Fprintf(stderr, "sabre: %v; see sabre --help\n", err)
		return 2
	case *showVersion:
		fmt.Fprintln(stdout, "sabre", version)
	default:
		if options.Place.Data == "" {
			if options.Place, err = store.UsualPlace(); err != nil {
				fmt.Fprintf(stderr, "sabre: %v; nothing will be saved without --data-dir\n", err)
			}
		}
		if err := play(options); err != nil {
			fmt.Fprintln(stderr, "sabre:", strings.Join(strings.Fields(err.Error()), " "))
			return 1
		}
	}
	return 0
}
