package main

import (
	"fmt"
	"io"
	"net"
	"net/http"
	"time"
)

// idle watches a daemon that has answered an order and served a page.
func idle(t *trial) {
	const mostMegabytes, mostPercent = 60, 0.5
	p, site := embeddedPost(t), t.freeAddress()
	umpire := p.crowded(fmt.Sprintf("web: {listen: %q, url: http://%[1]s}\n", site))
	umpire.warm()
	t.visit("http://" + site + "/")
	t.sleep(t.rest / 10)

	began, before := time.Now(), umpire.cpu()
	t.sleep(t.rest)
	percent, memory := 100*(umpire.cpu()-before).Seconds()/time.Since(began).Seconds(), umpire.resident()
	size := row{figure: fmt.Sprintf("Idle with %d games: resident memory", max(t.games, fewGames)), own: fmt.Sprintf("%.1f MB", memory)}
	load := row{figure: fmt.Sprintf("The same: share of one core over %v", t.rest), own: fmt.Sprintf("%.3f%%", percent)}
	t.add(size.judged(fmt.Sprint("< ", mostMegabytes, " MB"), memory < mostMegabytes))
	t.add(load.judged(fmt.Sprint("< ", mostPercent, "%"), percent < mostPercent))
}

func (d *responder) resident() float64 {
	size := megabytes(fmt.Sprintf("/proc/%d/status", d.pid), "VmRSS")
	if size == 0 {
		d.Fatalf("/proc tells no memory for process %d", d.pid)
	}
	return size
}

func (t *trial) freeAddress() string {
	door, err := new(net.ListenConfig).Listen(t.ctx, "tcp", "127.0.0.1:0")
	t.must(err)
	t.must(door.Close())
	return door.Addr().String()
}

func (t *trial) visit(url string) {
	request, err := http.NewRequestWithContext(t.ctx, http.MethodGet, url, nil)
	t.must(err)
	page, err := http.DefaultClient.Do(request)
	t.must(err)
	defer page.Body.Close()
	_, err = io.Copy(io.Discard, page.Body)
	if t.must(err); page.StatusCode != http.StatusOK {
		t.Fatalf("%s: %s", url, page.Status)
	}
}
