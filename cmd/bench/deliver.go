package main

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"time"
)

// deliver sets the processor time of one "umpire deliver" against the released program's.
func deliver(t *trial) {
	released, own := t.install(t.releasedProgram()), t.install(t.umpire)
	rounds := min(t.samples, 100) // more would meet the hourly limit on answers
	var ownTimes, releasedTimes waits
	for n := range rounds {
		ownTimes, releasedTimes = append(ownTimes, own.deliver(n)), append(releasedTimes, released.deliver(n))
	}
	figure := fmt.Sprintf("One deliver, median of %d: CPU, against %s", rounds, filepath.Base(t.released))
	t.add(compare(figure, ownTimes.percentile(50), releasedTimes.percentile(50), timeTaken).atMost(0.4))
}

// An installation is a program and a data folder with one game. Only that
// program touches the folder, as each has a schema of its own.
type installation struct {
	*trial
	program, data string
	captains      []*captain
}

const deliverAddress = "games@example.org"

func (t *trial) install(program string) *installation {
	request, captains := newGame("g1")
	in := &installation{t, program, t.folder(), captains}
	in.run(nil, "init", "--address", deliverAddress)
	file := filepath.Join(t.folder(), "battle.yaml")
	t.must(os.WriteFile(file, request.Data, 0o600))
	args := []string{"game", "new", file, "--id", request.ID, "--moderator", request.Moderator}
	for _, player := range request.Players {
		args = append(args, "--player", player)
	}
	in.run(nil, args...)
	for _, l := range in.export() {
		m, err := openMail(l.raw)
		t.must(err)
		if i := slices.IndexFunc(captains, func(c *captain) bool { return c.address == m.to }); i >= 0 {
			captains[i].last = l.raw
		}
	}
	return in
}

// run returns the processor time that a command took, in the kernel too.
func (in *installation) run(input []byte, args ...string) time.Duration {
	command := exec.CommandContext(in.ctx, in.program, append([]string{"--data", in.data}, args...)...) //nolint:gosec // the program to be measured
	command.Stdin = bytes.NewReader(input)
	if out, err := command.CombinedOutput(); err != nil {
		in.Fatalf("%v: %w\n%s", command, err, out)
	}
	return command.ProcessState.UserTime() + command.ProcessState.SystemTime()
}

// export empties the outbox.
func (in *installation) export() (mails []delivery) {
	dir := in.folder()
	in.run(nil, "outbox", "export", dir)
	files, err := os.ReadDir(dir)
	in.must(err)
	for _, file := range files {
		raw, err := os.ReadFile(filepath.Join(dir, file.Name()))
		in.must(err)
		mails = append(mails, delivery{raw, time.Now()})
	}
	return mails
}

// deliver times the nth order, and checks its receipt.
func (in *installation) deliver(n int) time.Duration {
	o := in.write(in.captains[n%len(in.captains)], deliverAddress)
	took := in.run(o.raw, "deliver")
	in.match([]*order{o}, in.export())
	return took
}
