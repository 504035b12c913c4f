package main

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"

	"example.org/umpire/internal/mailserver"
	"example.org/umpire/internal/postoffice"
	"example.org/umpire/internal/realpost"
)

// players is the mailbox that all players share, each under a plus tag, so
// that one watcher sees every answer land.
const players = "players"

// A post is a pair of mail servers.
type post struct {
	*trial
	client   func(address string) *postoffice.Client
	servers  *realpost.Servers // nil for the embedded office
	accounts int

	mu      sync.Mutex
	landed  []delivery
	ordered time.Time // when the embedded office last took in an order
}

// A delivery is a mail that has reached the players' mailbox.
type delivery struct {
	raw []byte
	at  time.Time
}

func embeddedPost(t *trial) *post {
	office, err := postoffice.Open()
	t.must(err)
	t.Cleanup(func() { t.must(office.Close()) })
	p := &post{trial: t, client: office.Client}
	office.Watch(func(to string, raw []byte) {
		if strings.HasPrefix(to, players) {
			p.land(raw)
			return
		}
		p.mu.Lock()
		defer p.mu.Unlock()
		p.ordered = time.Now()
	})
	return p
}

func realPost(t *trial) *post {
	servers := realpost.Start(t)
	p := &post{trial: t, client: servers.Client, servers: servers}
	// IMAP would load the server, and tell of a mail half a second late.
	stop := make(chan struct{})
	var watcher sync.WaitGroup
	watcher.Go(func() {
		for {
			select {
			case <-stop:
				return
			case <-time.After(2 * time.Millisecond):
				p.empty(filepath.Join(servers.Maildir(players+"@example.org"), "new"))
			}
		}
	})
	t.Cleanup(func() { close(stop); watcher.Wait() })
	return p
}

// empty takes the mail out of a folder.
func (p *post) empty(dir string) {
	files, err := os.ReadDir(dir)
	if !errors.Is(err, fs.ErrNotExist) {
		p.must(err)
	}
	for _, file := range files {
		raw, err := os.ReadFile(filepath.Join(dir, file.Name()))
		p.must(err)
		p.land(raw)
		p.must(os.Remove(filepath.Join(dir, file.Name())))
	}
}

func (p *post) land(raw []byte) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.landed = append(p.landed, delivery{raw, time.Now()})
}

func (p *post) count() int {
	p.mu.Lock()
	defer p.mu.Unlock()
	return len(p.landed)
}

// collect waits for a number of mails, and takes all that there are.
func (p *post) collect(n int) []delivery {
	if !p.within(p.patience, func() bool { return p.count() >= n }) {
		p.Fatalf("%d of %d mails came", p.count(), n)
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	landed := p.landed
	p.landed = nil
	return landed
}

// newAccount returns the address of an empty mailbox.
func (p *post) newAccount() string {
	p.accounts++
	return fmt.Sprintf("games%d@example.org", p.accounts)
}

func (p *post) dial() *mailserver.SMTP {
	from := players + "@example.org"
	line, err := mailserver.DialSMTP(p.ctx, p.client(from).Config().SMTP, from)
	p.must(err)
	return line
}

// submit sends one order, and notes when it arrived.
func (p *post) submit(line *mailserver.SMTP, o *order) {
	p.must(line.Send(p.ctx, o.raw, o.to))
	if o.arrived = time.Now(); p.servers == nil {
		p.mu.Lock()
		defer p.mu.Unlock()
		o.arrived = p.ordered
	}
}

// flood sends orders as fast as the server takes them.
func (p *post) flood(orders []*order) {
	const lines = 4
	var senders sync.WaitGroup
	for share := range slices.Chunk(orders, (len(orders)+lines-1)/lines) {
		senders.Go(func() {
			line := p.dial()
			defer line.Close()
			for _, o := range share {
				p.must(line.Send(p.ctx, o.raw, o.to))
			}
		})
	}
	senders.Wait()
	p.must(p.ctx.Err())
}
