// Package postoffice is a small IMAP and SMTP service on loopback, with a mail
// program to go with it. It carries the mail of "umpire demo" and of the tests.
//
// Every address has a mailbox, and nothing is ever passed on to another
// machine. Mail lives in memory and is gone when the office closes.
package postoffice

import (
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"io"
	"log"
	"net"
	"sync"

	"github.com/emersion/go-imap/v2"
	"github.com/emersion/go-imap/v2/imapserver"
	"github.com/emersion/go-smtp"

	"example.org/umpire/internal/config"
)

// Password opens every mailbox.
const Password = "secret"

// largestMail is above Umpire's own limit, so that the limit can be tried.
const largestMail = 64 << 20

// An Office is a running pair of servers.
type Office struct {
	boxes              *boxes
	imap               *imapserver.Server
	smtp               *smtp.Server
	imapDoor, smtpDoor net.Listener
	security           config.Security
	serving            sync.WaitGroup
	closing            sync.Once
}

// Open starts an office on two free loopback ports, without encryption.
func Open() (*Office, error) { return OpenSecure(config.None, nil) }

// OpenSecure starts an office that takes logins only under the given security.
func OpenSecure(security config.Security, certificate *tls.Config) (*Office, error) {
	o := &Office{boxes: newBoxes(), security: security}
	var err error
	if o.imapDoor, err = listen(security, certificate); err != nil {
		return nil, err
	}
	if o.smtpDoor, err = listen(security, certificate); err != nil {
		return nil, errors.Join(err, o.imapDoor.Close())
	}
	quiet := log.New(io.Discard, "", 0) // clients get every error as a reply

	o.imap = imapserver.New(&imapserver.Options{
		NewSession: func(*imapserver.Conn) (imapserver.Session, *imapserver.GreetingData, error) {
			return &reader{boxes: o.boxes}, nil, nil
		},
		Caps:         imap.CapSet{imap.CapIMAP4rev1: {}, imap.CapNamespace: {}, imap.CapUIDPlus: {}, imap.CapMove: {}},
		TLSConfig:    certificate,
		InsecureAuth: security == config.None,
		Logger:       quiet,
	})
	o.smtp = smtp.NewServer(smtp.BackendFunc(func(*smtp.Conn) (smtp.Session, error) {
		return &sender{boxes: o.boxes}, nil
	}))
	o.smtp.Domain = "localhost"
	o.smtp.TLSConfig = certificate
	o.smtp.AllowInsecureAuth = security == config.None
	o.smtp.EnableSMTPUTF8 = true
	o.smtp.MaxMessageBytes = largestMail
	o.smtp.MaxLineLength = largestMail
	o.smtp.ErrorLog = quiet

	// Serve ends only when its listener is closed.
	o.serving.Go(func() { _ = o.imap.Serve(o.imapDoor) })
	o.serving.Go(func() { _ = o.smtp.Serve(o.smtpDoor) })
	return o, nil
}

func listen(security config.Security, certificate *tls.Config) (net.Listener, error) {
	door, err := new(net.ListenConfig).Listen(context.Background(), "tcp", "127.0.0.1:0")
	if err != nil {
		return nil, fmt.Errorf("opening the post office: %w", err)
	}
	if security == config.TLS {
		door = tls.NewListener(door, certificate)
	}
	return door, nil
}

// IMAPAddr is the host and port at which mail is read.
func (o *Office) IMAPAddr() string { return o.imapDoor.Addr().String() }

// SMTPAddr is the host and port at which mail is sent. Logging in is optional.
func (o *Office) SMTPAddr() string { return o.smtpDoor.Addr().String() }

// Client returns a mail program for an address at an office without encryption.
func (o *Office) Client(address string) *Client {
	return &Client{IMAP: o.IMAPAddr(), SMTP: o.SMTPAddr(), Address: address, Password: Password}
}

// Config returns the settings with which Umpire runs at this office under address.
func (o *Office) Config(address string) *config.Config {
	cfg := o.Client(address).Config()
	cfg.IMAP.Security, cfg.SMTP.Security = o.security, o.security
	return cfg
}

// Watch shows each mail to a function, one at a time, as it lands in a mailbox.
func (o *Office) Watch(watch func(to string, raw []byte)) {
	o.boxes.mu.Lock()
	defer o.boxes.mu.Unlock()
	o.boxes.watch = watch
}

// Close stops both servers and hangs up on their clients. It may be called again.
func (o *Office) Close() (err error) {
	o.closing.Do(func() {
		// The listeners go first: a server that has yet to start serving does not know its own.
		err = errors.Join(o.imapDoor.Close(), o.smtpDoor.Close())
		o.serving.Wait()
		_, _ = o.imap.Close(), o.smtp.Close() // they can only complain of the closed listeners
	})
	return err
}
