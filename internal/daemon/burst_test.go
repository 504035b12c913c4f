package daemon_test

import (
	"context"
	"fmt"
	"sync"
	"testing"
	"time"

	"example.org/umpire/internal/referee/standin"
	"example.org/umpire/internal/scenario"
	"example.org/umpire/internal/store"
)

func TestMailIsAnsweredWhileManyGamesClose(t *testing.T) {
	r := newRig(t)
	st, err := store.Open(t.Context(), r.dir)
	r.must(err)
	defer st.Close()
	// While a daemon has the folder, the last order leaves the close to it.
	release, err := st.Claim(t.Context())
	r.must(err)
	for i := range 60 {
		request := scenario.Request{ID: fmt.Sprint("other", i), Data: []byte(standin.Scenario), Players: []string{"North=cy@example.org", "South=di@example.org"}}
		_, err := r.commandLine.NewGame(t.Context(), request, "")
		r.must(err)
		for _, seat := range []string{"North", "South"} {
			_, err := r.commandLine.Orders(t.Context(), request.ID, seat, []byte("PASS"))
			r.must(err)
		}
	}
	r.must(release())

	// Each close is slow until the answer has come.
	slow, hurry := context.WithCancel(t.Context())
	defer hurry()
	closing := make(chan struct{})
	begun := sync.OnceFunc(func() { close(closing) })
	r.system.Trap = func(string) {
		begun()
		select {
		case <-slow.Done():
		case <-time.After(time.Second):
		}
	}
	r.serve()
	<-closing
	r.reply(r.ann, r.await(r.ann, "You play North"), "BID one")
	r.await(r.ann, "on file")
	if due, err := st.Due(t.Context(), time.Now(), 1); err != nil || len(due) == 0 {
		t.Errorf("the receipt waited for every game: %v", err)
	}
}
