// Bench is "make bench": it measures "umpire serve" beside a bare loop on the
// same libraries and mail servers, and prints the table of
// docs/performance.md. It needs Linux, root, Dovecot and Postfix.
//
//	make bench BENCHFLAGS='-only rate -mails 300 -cpuprofile prof'  # then: go tool pprof prof/01-rate.prof
//	make bench BENCHFLAGS=-help                                     # every figure and scale
//
// An order has a SOP and three messages, in plain text and HTML above a quote
// of the whole report, and must get exactly one receipt that shows it on file.
// The servers share the machine. Postfix syncs its queue, and Dovecot tells of
// new mail half a second late. The figures games, steps, deadline, idle and
// growth use the built-in mail server. What each figure times or weighs:
//
//   - rate: from the first order submitted, over four SMTP connections, to the
//     last answer. As a backlog, from the start of the process with the orders
//     in the mailbox.
//   - latency: one order at a time, to each side in turn, from its arrival to
//     its answer's.
//   - games, steps, mailbox: the same, to a large site and a small one; medians.
//     The crowd of games is copies of one game's rows.
//   - deliver: user and system time of one process for each order, against the
//     first release, which is built from git or named by -released.
//   - deadline: games with ten orders on file fall due, while ten orders a
//     second come for others.
//   - idle: with the pages on, after one order and one look at the front page.
//   - growth: the database's pages in use over each system's demo, for each step
//     closed, without the sent mail that is kept for a week.
//
// It exits with 1 if a figure could not be taken, which is marked NOT RUN, or
// an answer was wrong. A missed target is only reported.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"os/signal"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"time"
)

// A figure gives one or more rows. Its name is for -only to choose it by.
type figure struct {
	name string
	take func(*trial)
}

var figures = []figure{
	{"rate", rate},
	{"latency", latency},
	{"deliver", deliver},
	{"games", manyGames},
	{"steps", oldGame},
	{"mailbox", fullMailbox},
	{"deadline", commonDeadline},
	{"idle", idle},
	{"growth", growth},
}

// A plan is what the flags ask for, and how far the run has come.
type plan struct {
	only, profiles string
	released       string
	anyDisk        bool
	mails, samples int
	games, steps   int
	oldMails, due  int
	rest, patience time.Duration

	dir, umpire string // the run's folder, and the program built there
	figure      string
	profiled    int
}

func readFlags(args []string) (*plan, error) {
	p := new(plan)
	flags := flag.NewFlagSet("bench", flag.ExitOnError)
	var names []string
	for _, f := range figures {
		names = append(names, f.name)
	}
	flags.StringVar(&p.only, "only", "", "take only these `figures`, with commas between:\n"+strings.Join(names, " "))
	flags.StringVar(&p.profiles, "cpuprofile", "", "write a CPU profile of each daemon into this `folder`")
	flags.StringVar(&p.released, "released", firstRelease, "deliver: the `program` to compare with, or the commit to build it from")
	flags.BoolVar(&p.anyDisk, "any-disk", false, "run even if TMPDIR is in memory")
	flags.IntVar(&p.mails, "mails", 2000, "rate: orders")
	flags.IntVar(&p.samples, "samples", 500, "latency, deliver, games, steps, mailbox: orders a side, fewer through Dovecot")
	flags.IntVar(&p.games, "games", 10000, "games, idle: live games")
	flags.IntVar(&p.steps, "steps", 500, "steps: the old game's step")
	flags.IntVar(&p.oldMails, "old", 100000, "mailbox: old mails")
	flags.IntVar(&p.due, "due", 1000, "deadline: games that are due together")
	flags.DurationVar(&p.rest, "rest", 20*time.Second, "idle: how long to watch")
	flags.DurationVar(&p.patience, "patience", 5*time.Minute, "how long to wait for mail")
	if err := flags.Parse(args); err != nil {
		return nil, err
	}
	for _, word := range append(p.words(), flags.Args()...) {
		if !slices.Contains(names, word) || flags.NArg() > 0 {
			return nil, fmt.Errorf("cannot take %q: write -only and some of %s", word, strings.Join(names, ","))
		}
	}
	if min(p.mails, p.samples, p.games, p.steps, p.oldMails, p.due) < 1 || p.rest <= 0 {
		return nil, errors.New("every number must be 1 or more")
	}
	return p, nil
}

func (p *plan) words() []string {
	return strings.Fields(strings.ReplaceAll(strings.ToLower(p.only), ",", " "))
}

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	err := run(ctx, os.Args[1:], os.Stdout, os.Stderr)
	if stop(); err != nil {
		fmt.Fprintln(os.Stderr, "bench:", err)
		os.Exit(1)
	}
}

func run(ctx context.Context, args []string, out, progress io.Writer) (err error) {
	if isChild(args) {
		return runChild(ctx, args[0], args[1], args[2])
	}
	p, err := readFlags(args)
	if err != nil {
		return err
	}
	if p.dir, err = os.MkdirTemp("", "umpire-bench-"); err != nil {
		return err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(p.dir)) }()
	machine, err := describeMachine(ctx, p.dir, p.anyDisk)
	if err != nil {
		return err
	}
	if err := p.prepare(ctx); err != nil {
		return err
	}
	rows, err := p.takeAll(ctx, progress)
	fmt.Fprintf(out, "\n%s\n\n", machine)
	return errors.Join(err, writeTable(out, rows))
}

func (p *plan) prepare(ctx context.Context) error {
	p.umpire = filepath.Join(p.dir, "umpire")
	if err := build(ctx, ".", p.umpire); err != nil {
		return err
	}
	if p.profiles == "" {
		return nil
	}
	return os.MkdirAll(p.profiles, 0o750)
}

// takeAll goes on after a figure that fails.
func (p *plan) takeAll(ctx context.Context, progress io.Writer) (rows []row, failures error) {
	for _, f := range figures {
		if len(p.words()) > 0 && !slices.Contains(p.words(), f.name) {
			continue
		}
		if ctx.Err() != nil {
			return rows, errors.Join(failures, ctx.Err())
		}
		fmt.Fprint(progress, f.name, ": ")
		p.figure = f.name
		began := time.Now()
		taken, err := p.try(ctx, f.take)
		rows = append(rows, taken...)
		if err != nil {
			rows = append(rows, row{figure: f.name, verdict: "NOT RUN"})
			failures = errors.Join(failures, fmt.Errorf("could not take %s: %w", f.name, err))
		}
		fmt.Fprintln(progress, time.Since(began).Round(time.Second))
	}
	return rows, failures
}
