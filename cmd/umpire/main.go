// Umpire is a play-by-email referee: it reads players' orders from a mailbox,
// judges them by the rules of their game and mails each player a report.
//
// Results go to standard output, logs and errors to standard error. It exits
// with 0 on success, 1 on a refusal, 2 on a wrong call, and 75 if deliver could
// not store its mail.
package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	_ "time/tzdata" // deadlines name time zones, which a small server may lack
)

func main() {
	os.Exit(run(context.Background(), os.Args[1:], os.Stdin, os.Stdout, os.Stderr))
}

const (
	exitRefused   = 1
	exitWrongCall = 2
	exitTryLater  = 75 // EX_TEMPFAIL: a mail server keeps the mail and tries again
)

// An exitError is an error that knows its exit code.
type exitError struct {
	code int
	error
}

func wrongCall(format string, args ...any) error {
	return exitError{exitWrongCall, fmt.Errorf(format, args...)}
}

// run carries out one command line and returns the exit code.
func run(ctx context.Context, args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	root := rootCommand()
	root.SetArgs(args)
	root.SetIn(stdin)
	root.SetOut(stdout)
	root.SetErr(stderr)
	cmd, err := root.ExecuteContextC(ctx)
	if err == nil {
		return 0
	}
	fmt.Fprintln(stderr, "umpire:", err)
	if exit, ok := errors.AsType[exitError](err); ok && exit.code != exitWrongCall {
		return exit.code
	}
	fmt.Fprintf(stderr, "\nUsage: %s\nSee: %s --help\n", cmd.UseLine(), cmd.CommandPath())
	return exitWrongCall
}
