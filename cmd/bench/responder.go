package main

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"sync"
	"syscall"
	"time"

	"example.org/umpire/internal/config"
	"example.org/umpire/internal/postoffice"
)

const password = postoffice.Password

// A responder is a mailbox, and the process that answers it: Umpire or the baseline.
type responder struct {
	*post
	address, dir string
	bare         bool
	old          int        // mails that are not to be answered
	captains     []*captain // who write to it, in turn
	written      int

	pid  int
	stop func()
}

func (p *post) newResponder(settings string) *responder {
	d := &responder{post: p, address: p.newAccount(), dir: p.folder()}
	account := p.client(d.address)
	p.must(os.WriteFile(filepath.Join(d.dir, config.FileName), fmt.Appendf(nil,
		"address: %s\nimap: {server: %q, security: none, password: %s}\nsmtp: {server: %q, security: none}\n%s",
		d.address, account.IMAP, password, account.SMTP, settings), 0o600))
	return d
}

// baseline returns a bare loop that gets the same mail as this responder.
func (d *responder) baseline() *responder {
	b := d.newResponder("")
	b.bare, b.captains = true, d.captains
	return b
}

// nextOrder is by the captain whose turn it is.
func (d *responder) nextOrder() *order {
	d.written++
	o := d.write(d.captains[(d.written-1)%len(d.captains)], d.address)
	o.bare = d.bare
	return o
}

func (d *responder) command() *exec.Cmd {
	self, err := os.Executable()
	d.must(err)
	program, args := d.umpire, []string{"--data", d.dir, "serve"}
	if d.bare {
		program, args = self, []string{asBaseline, d.dir, strconv.Itoa(d.old + 1)}
	} else if d.profiles != "" {
		d.profiled++
		file := filepath.Join(d.profiles, fmt.Sprintf("%02d-%s.prof", d.profiled, d.figure))
		program, args = self, []string{asDaemon, d.dir, file}
	}
	return exec.CommandContext(d.ctx, program, args...) //nolint:gosec // this program, or the one that it built
}

// start starts the process. Its failure fails the trial.
func (d *responder) start() {
	var log bytes.Buffer
	process := d.command()
	process.Stderr = &log
	d.must(process.Start())
	d.pid = process.Process.Pid
	var running sync.WaitGroup
	running.Go(func() {
		if err := process.Wait(); err != nil {
			d.Fatalf("%v: %w\n%s", process, err, log.Bytes()[max(0, log.Len()-2000):])
		}
	})
	d.stop = sync.OnceFunc(func() {
		_ = process.Process.Signal(syscall.SIGTERM) // it may have ended
		running.Wait()
	})
	d.Cleanup(d.stop)
}

// warm starts the process, and has it answer an order that is not timed.
func (d *responder) warm() {
	d.start()
	orders := []*order{d.nextOrder()}
	d.flood(orders)
	d.expect(orders)
}

// expect waits for the answers to some orders, and returns when the last landed.
func (p *post) expect(orders []*order) time.Time {
	landed := p.collect(len(orders))
	if other := p.match(orders, landed); len(other) > 0 {
		p.Fatalf("a mail came unasked:\n%s", other[0].raw)
	}
	return landed[len(landed)-1].at
}

// cpu is the processor time that the process's threads have had.
func (d *responder) cpu() (total time.Duration) {
	threads, err := filepath.Glob(fmt.Sprintf("/proc/%d/task/*/schedstat", d.pid))
	d.must(err)
	for _, thread := range threads {
		text, _ := os.ReadFile(thread) // it may just have ended
		ran, _, _ := strings.Cut(string(text), " ")
		nanoseconds, _ := strconv.ParseInt(ran, 10, 64)
		total += time.Duration(nanoseconds)
	}
	if total == 0 {
		d.Fatalf("/proc tells no processor time for process %d", d.pid)
	}
	return total
}
