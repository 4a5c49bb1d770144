// Package bench measures the game's frames, start, memory and idling, and the same game in a browser.
// Ebitengine runs once in a process, so each native measure is a probe: this program again, with -probe.
package bench

import (
	"bufio"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"runtime/pprof"
	"slices"
	"strings"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"sabreandbullet/cmd/internal/bench/loop"
	"sabreandbullet/game"
	"sabreandbullet/game/lang"
	"sabreandbullet/game/store"
)

var measures = []string{
	"sky", "road", "screens", "turn", "start", "memory", "idle", "save", "visit", "battle", "tour",
}

type bench struct {
	frames, battles, starts int
	profile, probe          string
	// folder holds the bare program and the saves.
	folder string
	out    io.Writer
}

// Run takes the measures that args name, or all of them, and writes a line for each figure.
func Run(args []string, out io.Writer) error {
	b := bench{out: out}
	flags := flag.NewFlagSet("bench", flag.ContinueOnError)
	flags.Usage = func() {
		fmt.Fprintf(flags.Output(), "Usage: bench [options] [%s]\n", strings.Join(measures, "] ["))
		flags.PrintDefaults()
	}
	flags.IntVar(&b.frames, "frames", 2400, "frames of each battle scene")
	flags.IntVar(&b.battles, "battles", 50, "battles to play while memory is watched")
	flags.IntVar(&b.starts, "starts", 15, "starts of each program")
	flags.StringVar(&b.profile, "profile", "", "write each measure's CPU profile into this `folder`")
	flags.StringVar(&b.probe, "probe", "", "for its own use: take one `measure` in this process")
	flags.StringVar(&b.folder, "folder", "", "for its own use: the probe's `folder`")
	switch err := flags.Parse(args); {
	case errors.Is(err, flag.ErrHelp):
		return nil
	case err != nil:
		return err
	case min(b.frames, b.battles, b.starts) < 1:
		return errors.New("-frames, -battles and -starts must be at least 1")
	case b.probe != "":
		return b.runProbe()
	}
	asked := flags.Args()
	for _, name := range asked {
		if !slices.Contains(measures, name) {
			return fmt.Errorf("no measure %q: there are %s", name, strings.Join(measures, ", "))
		}
	}
	options := args[:len(args)-len(asked)]
	if len(asked) == 0 {
		asked = measures
	}
	return b.take(asked, options)
}

func (b *bench) take(asked, options []string) (err error) {
	if b.folder, err = os.MkdirTemp("", "sabre-bench"); err != nil {
		return err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(b.folder)) }()
	if said, err := exec.Command("go", "build", "-o", b.bareProgram(), "sabreandbullet/cmd/internal/bench/bare").CombinedOutput(); err != nil {
		return fmt.Errorf("cannot build the bare program; run bench from the source tree: %w: %s", err, said)
	}
	self, err := os.Executable()
	if err != nil {
		return err
	}
	for _, name := range asked {
		probe := slices.Concat([]string{self, "-probe", name, "-folder", b.folder}, options)
		switch {
		case name == "save":
			err = b.timeSaves()
		case name == "start":
			err = b.timeStarts(probe)
		case inBrowser[name] != "":
			err = b.measureInBrowser(name)
		default:
			command := exec.Command(probe[0], probe[1:]...)
			command.Stdout, command.Stderr = b.out, os.Stderr
			err = command.Run()
		}
		if err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
	}
	return nil
}

func (b *bench) bareProgram() string { return filepath.Join(b.folder, "bare.exe") }

func (b *bench) timeStarts(title []string) error {
	var taken [2]samples
	for range b.starts {
		for i, program := range [][]string{{b.bareProgram()}, title} {
			began := time.Now()
			stop, err := show(program...)
			if err != nil {
				return err
			}
			taken[i] = append(taken[i], time.Since(began))
			stop()
		}
	}
	b.compare("start", "median time to the first frame", taken[1].at(0.5), taken[0].at(0.5))
	return nil
}

func startProbe(r game.Remote) ebiten.Game {
	return &loop.Announcing{Game: r, Blank: func() bool { return r.Painted() == 0 }}
}

// show starts a program and waits for its first frame.
func show(program ...string) (stop func(), err error) {
	command := exec.Command(program[0], program[1:]...)
	command.Stderr = os.Stderr
	lines, err := command.StdoutPipe()
	if err != nil {
		return nil, err
	}
	if err := command.Start(); err != nil {
		return nil, err
	}
	if !bufio.NewScanner(lines).Scan() {
		return nil, errors.Join(errors.New("the program showed nothing"), command.Wait())
	}
	return func() {
		// Both only tell that the program was killed, or had ended.
		_, _ = command.Process.Kill(), command.Wait()
	}, nil
}

func (b *bench) runProbe() error {
	wrap, ok := map[string]func(game.Remote) ebiten.Game{
		"sky":     func(r game.Remote) ebiten.Game { return b.frameProbe(r, sixASide) },
		"road":    func(r game.Remote) ebiten.Game { return b.frameProbe(r, eightCars) },
		"start":   startProbe,
		"screens": b.screensProbe,
		"turn":    b.turnProbe,
		"memory":  b.memoryProbe,
		"idle":    b.idleProbe,
	}[b.probe]
	if !ok {
		return fmt.Errorf("no probe %q", b.probe)
	}
	if b.profile != "" {
		file, err := os.Create(filepath.Join(b.profile, b.probe+".pprof"))
		if err != nil {
			return err
		}
		defer file.Close()
		if err := pprof.StartCPUProfile(file); err != nil {
			return err
		}
		defer pprof.StopCPUProfile()
	}
	return game.Drive(game.Options{Language: lang.English, Window: loop.Window, Seed: 1, Place: store.Place{Data: filepath.Join(b.folder, b.probe)}}, wrap)
}

func (b *bench) report(measure, format string, figures ...any) {
	fmt.Fprintf(b.out, "%-7s %s\n", measure, fmt.Sprintf(format, figures...))
}

func (b *bench) compare(measure, what string, own, bare time.Duration) {
	b.report(measure, "%s: %s, bare %s, %.2f times", what, ms(own), ms(bare), float64(own)/float64(bare))
}
