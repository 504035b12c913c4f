package web

import (
	"context"
	"errors"
	"fmt"
	"log"
	"net"
	"net/http"
	"strings"
	"time"

	"golang.org/x/net/netutil"

	"example.org/umpire/internal/store"
)

const (
	mostConnections = 512
	// lastOrders is how long the requests under way get when the site closes.
	lastOrders = 10 * time.Second
)

// Open serves the pages and the monitor, each if the settings give it an
// address, until shut is called.
func (s *Site) Open(scanStatus func() store.ScanStatus) (shut func(), err error) {
	shutPages, err := s.listen("web.listen", s.cfg.Web.Listen, s.Handler())
	if err != nil {
		return nil, err
	}
	shutMonitor, err := s.listen("web.metrics", s.cfg.Web.Metrics, s.monitorHandler(scanStatus))
	if err != nil {
		shutPages()
		return nil, err
	}
	return func() { shutPages(); shutMonitor() }, nil
}

func (s *Site) listen(key, address string, handler http.Handler) (shut func(), err error) {
	if address == "" {
		return func() {}, nil
	}
	listener, err := net.Listen("tcp", address)
	if err != nil {
		return nil, fmt.Errorf("cannot use %s: %w; stop the program that holds the port, or change %[1]s in umpire.yaml", key, err)
	}
	server := &http.Server{
		Handler:           handler,
		ReadHeaderTimeout: 10 * time.Second,
		ReadTimeout:       30 * time.Second,
		WriteTimeout:      90 * time.Second,
		IdleTimeout:       30 * time.Second,
		MaxHeaderBytes:    32 << 10,
		ErrorLog:          log.New(serverLog{s}, "", 0),
	}
	s.log.Info("listening", "setting", key, "address", listener.Addr().String())
	done := make(chan struct{})
	go func() {
		defer close(done)
		if err := server.Serve(netutil.LimitListener(listener, mostConnections)); !errors.Is(err, http.ErrServerClosed) {
			s.log.Error("no longer listening", "setting", key, "cause", err)
		}
	}()
	return func() {
		ctx, cancel := context.WithTimeout(context.Background(), lastOrders)
		defer cancel()
		if server.Shutdown(ctx) != nil {
			_ = server.Close() // its listener is closed already
		}
		<-done
	}, nil
}

// serverLog takes the complaints of net/http.
type serverLog struct{ *Site }

func (l serverLog) Write(line []byte) (int, error) {
	l.log.Warn("the web server complains", "cause", withoutLinks(strings.TrimSpace(string(line))))
	return len(line), nil
}
