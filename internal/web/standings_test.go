package web

import (
	"sync"
	"testing"
)

func TestRequestsShareOneReplayOfTheLedger(t *testing.T) {
	g := &publicSite{Site: openParlour(t).Site}
	var ladders [8]*ladder
	var requests sync.WaitGroup
	for i := range ladders {
		requests.Go(func() { ladders[i] = must(g.ladder(t.Context())) })
	}
	requests.Wait()
	for _, l := range ladders {
		if l != ladders[0] {
			t.Fatal("the ledger was replayed twice")
		}
	}
}
