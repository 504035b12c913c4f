// Package mailserver talks IMAP and SMTP to the servers that umpire.yaml
// names: dialling, TLS, logging in, and the few commands that Umpire needs.
//
// The libraries beneath know no contexts and can wait for ever, so every
// operation runs under a timer. When the timer or the context ends first, the
// socket is closed, the operation fails, and the caller dials again. A failure
// to dial is a *DialError, which says how far it got.
package mailserver

import (
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"net"
	"strings"
	"time"

	"example.org/umpire/internal/config"
)

// Failures that call for a particular change to the configuration.
var (
	ErrSilent     = errors.New("the server did not answer in time")
	ErrNoStartTLS = errors.New("the server does not offer STARTTLS")
	ErrHello      = errors.New("the server did not accept EHLO")
	ErrNoLogin    = errors.New("the server offers no login by password on this connection")
)

// A Stage is one step on the way to a working connection.
type Stage string

// The stages, in order.
const (
	Preparing  Stage = "setting up"
	Connecting Stage = "connecting"
	Greeting   Stage = "greeting" // includes TLS, of either kind
	LoggingIn  Stage = "logging in"
)

// A DialError is a failure to reach a server or log in to it.
type DialError struct {
	Protocol string // "IMAP" or "SMTP"
	Addr     string
	Stage    Stage
	Err      error
}

func (e *DialError) Error() string {
	return fmt.Sprintf("%s: %s: %v", strings.TrimSpace(e.Protocol+" "+e.Addr), e.Stage, e.Err)
}

func (e *DialError) Unwrap() error { return e.Err }

const (
	// slowestLink, in bytes a second, sets the extra time that a large transfer gets.
	slowestLink = 16 << 10
	// farewell is how long a polite ending may delay a caller who wants to go on.
	farewell = 2 * time.Second
)

// A timedConn is a socket whose operations are timed.
type timedConn struct {
	socket   net.Conn
	patience time.Duration
}

// do runs op, and closes the socket under it if ctx or patience runs out.
func (c *timedConn) do(ctx context.Context, op func() error) error {
	return c.within(ctx, c.patience, op)
}

// carry is do for an operation that moves size bytes.
func (c *timedConn) carry(ctx context.Context, size int64, op func() error) error {
	return c.within(ctx, c.patience+transferTime(size), op)
}

func transferTime(size int64) time.Duration {
	return time.Duration(size/slowestLink) * time.Second
}

func (c *timedConn) within(ctx context.Context, limit time.Duration, op func() error) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	ctx, cancel := context.WithTimeoutCause(ctx, limit, ErrSilent)
	defer cancel()
	spare := context.AfterFunc(ctx, c.cut)
	err := op()
	if !spare() && err != nil {
		return context.Cause(ctx)
	}
	if timeout, ok := errors.AsType[net.Error](err); ok && timeout.Timeout() {
		return ErrSilent // one of the libraries' own timers was quicker
	}
	return err
}

func (c *timedConn) cut() { _ = c.socket.Close() }

// A protocol is the part of dialling in which IMAP and SMTP differ.
type protocol interface {
	// greet starts the conversation, and goes over to TLS unless startTLS is nil.
	greet(conn net.Conn, startTLS *tls.Config) error
	logIn(user, password string) error
	present(token xoauth2) error
}

// dial connects c to the server and logs in, if the server has a user.
func (c *timedConn) dial(ctx context.Context, name string, server config.Server, p protocol) error {
	fail := func(stage Stage, err error) error {
		if c.socket != nil {
			c.cut()
		}
		return &DialError{Protocol: name, Addr: server.Addr, Stage: stage, Err: err}
	}
	if server.Addr == "" {
		return fail(Preparing, fmt.Errorf("%s names no server; fill in its %q section", config.FileName, strings.ToLower(name)))
	}
	secure, err := server.TLS()
	if err != nil {
		return fail(Preparing, err)
	}
	secret, err := credential(ctx, server)
	if err != nil {
		return fail(Preparing, err)
	}

	c.patience = server.Patience()
	dialer := net.Dialer{Timeout: c.patience}
	if c.socket, err = dialer.DialContext(ctx, "tcp", server.Addr); err != nil {
		return fail(Connecting, err)
	}
	err = c.do(ctx, func() error {
		switch server.Security {
		case config.None:
			return p.greet(c.socket, nil)
		case config.StartTLS:
			return p.greet(c.socket, secure)
		default:
			conn := tls.Client(c.socket, secure)
			if err := conn.HandshakeContext(ctx); err != nil {
				return err
			}
			return p.greet(conn, nil)
		}
	})
	if err != nil {
		return fail(Greeting, err)
	}
	if server.User == "" {
		return nil
	}
	if err := c.authenticate(ctx, server, p, secret); err != nil {
		return fail(LoggingIn, secret.Hide(err))
	}
	return nil
}
