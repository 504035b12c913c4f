package mailserver

import (
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"math"
	"net"
	"strconv"
	"strings"
	"time"

	"github.com/emersion/go-imap/v2"
	"github.com/emersion/go-imap/v2/imapclient"
	"github.com/emersion/go-sasl"

	"example.org/umpire/internal/config"
	"example.org/umpire/internal/oauth"
)

// IMAP is a connection that reads a mailbox and changes nothing in it. It is
// for one goroutine at a time.
type IMAP struct {
	timedConn
	client    *imapclient.Client
	account   config.Server
	canIdle   bool
	limit     int           // how many mails one command may cover; 0 for any number
	count     uint32        // of the open folder's mails, when it was opened
	news      chan struct{} // holds a token if mail was announced since the last look
	announced bool
}

// A Folder is what a server says of a folder on opening it.
type Folder struct {
	Validity uint32 // UIDs mean the same mails only while this stays the same
	Next     uint32 // no later mail has a lower UID; 0 if the server does not say
	Count    uint32
	ReadOnly bool // the account may not write to it
}

// DialIMAP connects to a server and logs in.
func DialIMAP(ctx context.Context, server config.Server) (*IMAP, error) {
	m := &IMAP{news: make(chan struct{}, 1), account: server}
	if err := m.dial(ctx, "IMAP", server, m); err != nil {
		return nil, m.explain(err)
	}
	if err := m.do(ctx, m.learnOffers); err != nil {
		m.cut()
		return nil, &DialError{Protocol: "IMAP", Addr: server.Addr, Stage: LoggingIn, Err: m.explain(err)}
	}
	return m, nil
}

// learnOffers asks afresh: a server may offer more after the login, and for a
// moment the library still remembers what it offered before.
func (m *IMAP) learnOffers() error {
	if _, err := m.client.Capability().Wait(); err != nil {
		return err
	}
	offers := m.client.Caps()
	m.canIdle = offers.Has(imap.CapIdle)
	for offer := range offers {
		if number, ok := strings.CutPrefix(string(offer), "MESSAGELIMIT="); ok { // RFC 9738, 3
			limit, err := strconv.ParseUint(number, 10, 32)
			if err != nil {
				return fmt.Errorf("reading the capability %s: %w", offer, err)
			}
			m.limit = int(min(limit, math.MaxInt32))
		}
	}
	return nil
}

// explain adds the cure to what Microsoft says, at any command, when the token
// is good but belongs to an account that cannot open this mailbox.
func (m *IMAP) explain(err error) error {
	if strings.Contains(strings.ToLower(err.Error()), "authenticated but not connected") {
		return fmt.Errorf("%w (the sign-in may have been to another account than %s): %w", err, m.account.User, oauth.ErrLogin)
	}
	return err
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

func (m *IMAP) logIn(user, password string) error {
	switch offers := m.client.Caps(); {
	case !offers.Has(imap.CapLoginDisabled):
		return m.client.Login(user, password).Wait()
	case offers.Has(imap.AuthCap(sasl.Plain)):
		return m.client.Authenticate(sasl.NewPlainClient("", user, password))
	}
	return ErrNoLogin
}

// Open opens a folder. Opening it again is the one way to be sure, on every
// server, of seeing all that has arrived by now.
func (m *IMAP) Open(ctx context.Context, name string) (Folder, error) {
	m.forgetNews()
	var folder Folder
	err := m.do(ctx, func() error {
		// Never EXAMINE: Courier does not save the UIDs that it gives out under
		// that, and gives them to other mails later. Nor is a folder ever left by
		// CLOSE, which expunges (RFC 3501, 6.4.2).
		data, err := m.client.Select(name, nil).Wait()
		if err == nil {
			folder = Folder{Validity: data.UIDValidity, Next: uint32(data.UIDNext), Count: data.NumMessages, ReadOnly: data.ReadOnly}
		}
		return err
	})
	if err != nil {
		return Folder{}, fmt.Errorf("opening the folder %q: %w", name, m.explain(err))
	}
	m.count = folder.Count
	return folder, nil
}

// Unchanged reports whether it is certain that no mail has come to a folder,
// other than the open one, since Open described it as was.
func (m *IMAP) Unchanged(ctx context.Context, name string, was Folder) (same bool, err error) {
	if was.Next == 0 {
		return false, nil // as on Courier, whose STATUS counts UIDs that it has not saved
	}
	err = m.do(ctx, func() error {
		now, err := m.client.Status(name, &imap.StatusOptions{UIDNext: true, UIDValidity: true}).Wait()
		same = err == nil && uint32(now.UIDNext) == was.Next && now.UIDValidity == was.Validity
		return err
	})
	return same, err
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

// Limit is how many mails one command may cover (RFC 9738), or 0 for any number.
func (m *IMAP) Limit() int { return m.limit }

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
