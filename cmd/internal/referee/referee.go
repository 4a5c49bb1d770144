// Package referee is the referee command, apart from its process.
package referee

import (
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"io"
	"slices"
	"strings"

	"sabreandbullet/rules/datafile"
)

// Exit codes.
const (
	exitDone    = 0
	exitIllegal = 1
	exitBad     = 2
)

// report is a command's result. With --json it is printed as JSON.
type report interface {
	writeText(w io.Writer)
}

// illegalError marks an error as a broken rule, not a bad file or call.
type illegalError struct{ error }

func (e illegalError) Unwrap() error { return e.error }

// command is one verb of the referee.
type command struct {
	name, summary string
	takesFile     bool
	// prepare declares the command's flags, and returns what runs once they are parsed.
	prepare func(flags *flag.FlagSet, stderr io.Writer) func(file string) (report, error)
}

var commands = []command{
	{"play", "play a file's turns with its rolls: the state afterwards, and every check", true,
		onFile(func(g game) fileCommand { return g.play })},
	{"odds", "the exact odds of a file's last turn, which has no rolls", true,
		onFile(func(g game) fileCommand { return g.odds })},
	{"moves", "count the distinct ends of a turn for a file's first aircraft", true,
		onFile(func(g game) fileCommand { return g.moves })},
	{"check", "name every mistake in a mission file or a pack, with its line", true, prepareCheck},
	{"generate", "make up a mission from a seed, and print its file", false, prepareGenerate},
	{"verify", "resolve a replay again, and compare every event, state and hash", true, prepareVerify},
	{"review", "a replay's chance to win, turn by turn, split into choice and dice", true, prepareReview},
	{"dice", "the chance of a success and of a raise on one check", false, prepareDice},
	{"sim", "play a tournament between two levels of the computer", false, prepareSim},
	{"balance", "run the simulations that show how the games are balanced", false, prepareBalance},
	{"careers", "play whole careers, and measure how the campaign is balanced", false, prepareCareers},
	{"duels", "play whole duels for two, and measure how even they are", false, prepareDuels},
}

// Run runs the referee with the arguments after its name, and returns its exit code.
func Run(args []string, stdout, stderr io.Writer) int {
	if len(args) == 0 {
		usage(stderr)
		return exitBad
	}
	if slices.Contains([]string{"help", "-h", "-help", "--help"}, args[0]) {
		if len(args) == 1 {
			usage(stdout)
			return exitDone
		}
		args = []string{args[1], "--help"}
	}
	err := dispatch(args, stdout, stderr)
	if err == nil {
		return exitDone
	}
	fmt.Fprintln(stderr, "referee:", err)
	if _, illegal := errors.AsType[illegalError](err); illegal {
		return exitIllegal
	}
	return exitBad
}

func usage(w io.Writer) {
	fmt.Fprint(w, "The rules of Sabre & Bullet on the command line.\n\nUsage: referee COMMAND [--json] [flags] [FILE]\n\n")
	for _, c := range commands {
		fmt.Fprintf(w, "  %-10s%s\n", c.name, c.summary)
	}
	fmt.Fprint(w, "\n\"referee COMMAND --help\" lists a command's flags.\nExit codes: 0 done, 1 an illegal plan or a replay that differs, 2 a bad file or call.\n")
}

func dispatch(args []string, stdout, stderr io.Writer) error {
	var names []string
	for _, c := range commands {
		names = append(names, c.name)
	}
	index, err := datafile.Choose(args[0], names...)
	if err != nil {
		return fmt.Errorf("the command comes first: %w", err)
	}
	c := commands[index]
	flags := flag.NewFlagSet(c.name, flag.ContinueOnError)
	flags.SetOutput(io.Discard)
	asJSON := flags.Bool("json", false, "print JSON instead of text")
	run := c.prepare(flags, stderr)
	files, err := parseAnywhere(flags, args[1:])
	switch {
	case errors.Is(err, flag.ErrHelp):
		c.help(stdout, flags)
		return nil
	case err != nil:
		return fmt.Errorf("%w; see \"referee %s --help\"", err, c.name)
	case c.takesFile && len(files) != 1:
		return fmt.Errorf("%s needs one file, as in \"referee %[1]s turn.toml\"", c.name)
	case !c.takesFile && len(files) > 0:
		return fmt.Errorf("%s takes only flags, not %q; see \"referee %[1]s --help\"", c.name, files[0])
	}
	result, err := run(strings.Join(files, ""))
	if _, listsMistakes := result.(checked); err != nil && !listsMistakes {
		return err
	}
	if *asJSON {
		return errors.Join(json.NewEncoder(stdout).Encode(result), err)
	}
	result.writeText(stdout)
	return err
}

// parseAnywhere lets flags follow the file as well as come before it.
func parseAnywhere(flags *flag.FlagSet, args []string) (files []string, err error) {
	for {
		if err := flags.Parse(args); err != nil || flags.NArg() == 0 {
			return files, err
		}
		files, args = append(files, flags.Arg(0)), flags.Args()[1:]
	}
}

func (c command) help(w io.Writer, flags *flag.FlagSet) {
	operand := ""
	if c.takesFile {
		operand = " FILE"
	}
	fmt.Fprintf(w, "Usage: referee %s [flags]%s\n\n%s%s.\n\n", c.name, operand, strings.ToUpper(c.summary[:1]), c.summary[1:])
	flags.VisitAll(func(f *flag.Flag) {
		value, text := flag.UnquoteUsage(f)
		if !slices.Contains([]string{"", "0", "false"}, f.DefValue) {
			text += " (default " + f.DefValue + ")"
		}
		fmt.Fprintf(w, "  %-22s%s\n", "--"+f.Name+" "+value, text)
	})
}

// fileCommand answers for one game's file.
type fileCommand func(f *datafile.File) (report, error)

// onFile makes a command that hands a file to the game that it names.
func onFile(pick func(game) fileCommand) func(*flag.FlagSet, io.Writer) func(string) (report, error) {
	return func(flags *flag.FlagSet, _ io.Writer) func(string) (report, error) {
		return func(path string) (report, error) {
			f, err := datafile.Open(path)
			if err != nil {
				return nil, err
			}
			return answer(f, flags.Name(), pick)
		}
	}
}

func answer(f *datafile.File, verb string, pick func(game) fileCommand) (report, error) {
	if !f.Has("game") {
		return nil, f.Errorf("game", "game is missing; begin the file with game = %q", games[0].name)
	}
	g, err := gameNamed(f.Word("game"))
	if err != nil {
		return nil, f.Errorf("game", "game: %v", err)
	}
	if pick(g) == nil {
		return nil, f.Errorf("game", "%s does not apply to a %s", verb, g.name)
	}
	return pick(g)(f)
}

func gameNamed(name string) (game, error) {
	var names []string
	for _, g := range games {
		names = append(names, string(g.name))
	}
	index, err := datafile.Choose(name, names...)
	return games[index], err
}
