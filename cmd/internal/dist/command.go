// Package dist turns the source tree into what players get: a static site and an archive for each system.
package dist

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"regexp"
)

const usage = `Usage, from the game's source folder:
  dist web   [--out DIR]   write the static site (default dist/web)
  dist serve [--port N]    build the site and show it on localhost (default 8080; 0 takes a free port)
  dist all   [--out DIR]   write archives for Linux, Windows, macOS and the web, with checksums (default dist)

Each takes --version V; without it the version comes from git.
`

// A version goes into file names, linker flags and XML, so it is kept to what is safe in all three.
var safeVersion = regexp.MustCompile(`^[0-9A-Za-z][0-9A-Za-z.+_-]*$`)

type options struct {
	command, out, version string
	port                  int
}

// Run carries out a command line and returns the exit status: 1 for a failure, 2 for a mistake in the arguments.
func Run(ctx context.Context, args []string, stdout, stderr io.Writer) int {
	o, err := parse(args)
	if errors.Is(err, flag.ErrHelp) {
		fmt.Fprint(stdout, usage)
		return 0
	}
	if err != nil {
		fmt.Fprintf(stderr, "dist: %v\n\n%s", err, usage)
		return 2
	}
	if err := o.run(ctx, stdout); err != nil {
		fmt.Fprintln(stderr, "dist:", err)
		return 1
	}
	return 0
}

func parse(args []string) (options, error) {
	if len(args) == 0 {
		return options{}, errors.New("name a command")
	}
	o := options{command: args[0]}
	flags := flag.NewFlagSet("dist", flag.ContinueOnError)
	flags.SetOutput(io.Discard)
	flags.StringVar(&o.version, "version", "", "")
	switch o.command {
	case "web":
		flags.StringVar(&o.out, "out", "dist/web", "")
	case "all":
		flags.StringVar(&o.out, "out", "dist", "")
	case "serve":
		flags.IntVar(&o.port, "port", 8080, "")
	case "help", "-h", "-help", "--help":
		return o, flag.ErrHelp
	default:
		return o, fmt.Errorf("unknown command %q", o.command)
	}
	switch err := flags.Parse(args[1:]); {
	case err != nil:
		return o, err
	case flags.NArg() > 0:
		return o, fmt.Errorf("unexpected argument %q", flags.Arg(0))
	case o.command != "serve" && o.out == "":
		return o, errors.New("--out needs a folder")
	case o.port < 0 || o.port > 65535:
		return o, fmt.Errorf("--port %d is not between 0 and 65535", o.port)
	case o.version != "" && !safeVersion.MatchString(o.version):
		return o, fmt.Errorf("--version %q may hold only letters, digits and . + _ -", o.version)
	}
	return o, nil
}

func (o options) run(ctx context.Context, log io.Writer) error {
	src, err := findSource(ctx, o.version)
	if err != nil {
		return err
	}
	switch o.command {
	case "serve":
		return serve(ctx, src, o.port, log)
	case "all":
		return release(ctx, src, o.out, log)
	}
	site, err := buildSite(ctx, src, log)
	if err != nil {
		return err
	}
	if err := site.write(o.out); err != nil {
		return err
	}
	fmt.Fprintln(log, "wrote", o.out)
	return nil
}
