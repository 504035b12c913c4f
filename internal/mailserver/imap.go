package mailserver

import (
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"net"
	"time"

	"github.com/emersion/go-imap/v2"
	"github.com/emersion/go-imap/v2/imapclient"
	"github.com/emersion/go-sasl"

	"example.org/umpire/internal/config"
)

// IMAP is a connection that reads a mailbox and changes nothing in it. It is
// for one goroutine at a time.
type IMAP struct {
	line
	client    *imapclient.Client
	canIdle   bool
	news      chan struct{} // holds a token if mail was announced since the last look
	announced bool
}

// A Folder is what a server says of a folder on opening it.
type Folder struct {
	Validity uint32 // UIDs mean the same mails only while this stays the same
	Next     uint32 // no later mail has a lower UID; 0 if the server does not say
	Count    uint32
}

// DialIMAP connects to a server and logs in.
func DialIMAP(ctx context.Context, server config.Server) (*IMAP, error) {
	m := &IMAP{news: make(chan struct{}, 1)}
	if err := m.dial(ctx, "IMAP", server, m); err != nil {
		return nil, err
	}
	return m, nil
}

func (m *IMAP) greet(conn net.Conn, startTLS *tls.Config) (err error) {
	options := &imapclient.Options{
		TLSConfig:             startTLS,
		UnilateralDataHandler: &imapclient.UnilateralDataHandler{Mailbox: m.announce},
	}
	if startTLS == nil {
		m.client = imapclient.New(conn, options)
		return m.client.WaitGreeting()
	}
	m.client, err = imapclient.NewStartTLS(conn, options)
	if reply, ok := errors.AsType[*imap.Error](err); ok && reply.Type != imap.StatusResponseTypeBye {
		return ErrNoStartTLS
	}
	return err
}

// announce runs in the library's reader, and so must never block.
func (m *IMAP) announce(update *imapclient.UnilateralDataMailbox) {
	if update.NumMessages == nil {
		return
	}
	select {
	case m.news <- struct{}{}:
	default:
	}
}

func (m *IMAP) logIn(user, password string) (err error) {
	switch offers := m.client.Caps(); {
	case !offers.Has(imap.CapLoginDisabled):
		err = m.client.Login(user, password).Wait()
	case offers.Has(imap.AuthCap(sasl.Plain)):
		err = m.client.Authenticate(sasl.NewPlainClient("", user, password))
	default:
		err = ErrNoLogin
	}
	if err == nil {
		m.canIdle = m.client.Caps().Has(imap.CapIdle)
	}
	return err
}

// Open opens a folder, read-only. Opening it again is the one way to be sure,
// on every server, of seeing all that has arrived by now.
func (m *IMAP) Open(ctx context.Context, name string) (Folder, error) {
	m.forgetNews()
	var folder Folder
	err := m.do(ctx, func() error {
		data, err := m.client.Select(name, &imap.SelectOptions{ReadOnly: true}).Wait()
		if err == nil {
			folder = Folder{Validity: data.UIDValidity, Next: uint32(data.UIDNext), Count: data.NumMessages}
		}
		return err
	})
	if err != nil {
		return Folder{}, fmt.Errorf("opening the folder %q: %w", name, err)
	}
	return folder, nil
}

// Status asks after a folder other than the open one. It leaves Count zero.
func (m *IMAP) Status(ctx context.Context, name string) (folder Folder, err error) {
	err = m.do(ctx, func() error {
		data, err := m.client.Status(name, &imap.StatusOptions{UIDNext: true, UIDValidity: true}).Wait()
		if err == nil {
			folder = Folder{Validity: data.UIDValidity, Next: uint32(data.UIDNext)}
		}
		return err
	})
	return folder, err
}

func (m *IMAP) forgetNews() {
	m.announced = false
	select {
	case <-m.news:
	default:
	}
}

// Announced reports whether the last Wait was ended by news of mail that has
// not been looked for since.
func (m *IMAP) Announced() bool { return m.announced }

// CanIdle reports whether the server announces new mail by itself (RFC 2177).
func (m *IMAP) CanIdle() bool { return m.canIdle }

// Wait returns when the server announces mail in the open folder, or after
// the longest wait at the latest. If ctx ends first, Wait returns its error and
// the connection is still good, unless the server is too slow to let go.
func (m *IMAP) Wait(ctx context.Context, longest time.Duration) error {
	if m.announced = false; !m.canIdle {
		return m.await(ctx, longest)
	}
	// Cutting the line is the only way to abort a command, so the two short
	// exchanges around the wait get a moment to finish.
	lingering, cancel := context.WithCancel(context.WithoutCancel(ctx))
	defer cancel()
	defer context.AfterFunc(ctx, func() { time.AfterFunc(farewell, cancel) })()

	var idle *imapclient.IdleCommand
	err := m.do(lingering, func() (err error) {
		idle, err = m.client.Idle()
		return err
	})
	if _, refused := errors.AsType[*imap.Error](err); refused {
		m.canIdle = false
		return m.await(ctx, longest)
	} else if err != nil {
		return err
	}
	waited := m.await(ctx, longest)
	defer context.AfterFunc(lingering, m.cut)()
	err = m.do(context.WithoutCancel(ctx), func() error { // even if late, IDLE must be closed
		if err := idle.Close(); err != nil {
			return err
		}
		return idle.Wait()
	})
	if waited != nil {
		return waited
	}
	return err
}

func (m *IMAP) await(ctx context.Context, longest time.Duration) error {
	select {
	case <-m.news:
		m.announced = true
	case <-time.After(longest):
	case <-m.client.Closed():
		return errors.New("the server hung up")
	case <-ctx.Done():
		return ctx.Err()
	}
	return nil
}

// Close logs out and hangs up.
func (m *IMAP) Close() {
	// Nothing was written, so a goodbye that fails loses nothing.
	_ = m.within(context.Background(), farewell, func() error { return m.client.Logout().Wait() })
	m.cut()
}
