package postoffice

import (
	"bytes"
	"strings"
	"sync"
	"time"

	"github.com/emersion/go-imap/v2"
	"github.com/emersion/go-imap/v2/imapserver"
	"github.com/emersion/go-imap/v2/imapserver/imapmemserver"
)

// boxes holds everybody's mailbox.
type boxes struct {
	mu     sync.Mutex
	owners map[string]*imapmemserver.User
	bell   chan struct{} // closed and replaced at each delivery
	watch  func(to string, raw []byte)
}

func newBoxes() *boxes {
	return &boxes{owners: map[string]*imapmemserver.User{}, bell: make(chan struct{})}
}

// owner returns the account that gets an address's mail, opening it if need be.
func (b *boxes) owner(address string) (*imapmemserver.User, error) {
	local, domain, _ := strings.Cut(strings.ToLower(address), "@")
	local, _, _ = strings.Cut(local, "+")
	name := local + "@" + domain

	b.mu.Lock()
	defer b.mu.Unlock()
	if b.owners[name] == nil {
		user := imapmemserver.NewUser(name, Password)
		if err := user.Create("INBOX", nil); err != nil {
			return nil, err
		}
		b.owners[name] = user
	}
	return b.owners[name], nil
}

func (b *boxes) deliver(address string, raw []byte) error {
	user, err := b.owner(address)
	if err != nil {
		return err
	}
	if _, err := user.Append("INBOX", bytes.NewReader(raw), &imap.AppendOptions{}); err != nil {
		return err
	}
	b.mu.Lock()
	defer b.mu.Unlock()
	if b.watch != nil {
		b.watch(address, raw)
	}
	close(b.bell)
	b.bell = make(chan struct{})
	return nil
}

func (b *boxes) nextDelivery() <-chan struct{} {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.bell
}

// A reader is one IMAP connection.
type reader struct {
	*imapmemserver.UserSession // nil until Login
	boxes                      *boxes
}

func (r *reader) Login(address, password string) error {
	if password != Password {
		return imapserver.ErrAuthFailed
	}
	user, err := r.boxes.owner(address)
	if err != nil {
		return err
	}
	r.UserSession = imapmemserver.NewUserSession(user)
	return nil
}

// Idle replaces imapmemserver's, which keeps quiet about mail that came
// between the client's last command and the start of IDLE.
func (r *reader) Idle(w *imapserver.UpdateWriter, stop <-chan struct{}) error {
	for {
		delivery := r.boxes.nextDelivery()
		if err := r.Poll(w, true); err != nil {
			return err
		}
		select {
		case <-delivery:
		case <-time.After(time.Second): // for changes made by other IMAP connections
		case <-stop:
			return nil
		}
	}
}
