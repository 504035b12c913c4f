// Package web serves a club's pages: the public ones, which can also be
// written to a folder, and the private page of each seat and moderator.
//
// Pages hold no scripts, and opening one changes nothing. A private link is a
// secret, so nothing here logs a path. A page that fails says only that it
// failed; the cause goes to the log.
package web

import (
	"log/slog"
	"net/http"
	"sync"

	"github.com/prometheus/client_golang/prometheus"

	"example.org/umpire/internal/config"
	"example.org/umpire/internal/referee"
	"example.org/umpire/internal/referee/pages"
	"example.org/umpire/internal/scenario"
	"example.org/umpire/internal/store"
)

// A Site is the pages of one club.
type Site struct {
	cfg       *config.Config
	store     *store.Store
	referee   *referee.Referee
	public    pages.Public
	private   pages.Private
	log       *slog.Logger
	uploads   *uploads
	practices func() ([]scenario.Practice, error)

	requests *prometheus.HistogramVec
}

// New returns a site that listens nowhere yet.
func New(cfg *config.Config, st *store.Store, ref *referee.Referee, log *slog.Logger) *Site {
	s := &Site{
		cfg: cfg, store: st, referee: ref, public: pages.Public{Club: ref.Club}, private: pages.Private{Club: ref.Club},
		log: log, uploads: &uploads{most: mostDesksUploading * cfg.Limits.Mail}, requests: newRequestMetric(),
	}
	s.practices = sync.OnceValues(s.firstPractices)
	return s
}

// Handler answers every request for a page.
func (s *Site) Handler() http.Handler {
	mux := http.NewServeMux()
	mux.HandleFunc(nowhere, s.notFound)
	routeStatic(mux)
	s.routePublic(mux)
	s.routePrivate(mux)
	return frontHandler{s, mux, make(chan struct{}, mostAtWork), make(chan struct{}, mostBulky)}
}

// private keeps an answer out of caches and search engines.
func private(next http.HandlerFunc) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		keepPrivate(w.Header())
		next(w, r)
	}
}

func keepPrivate(h http.Header) {
	h.Set("Cache-Control", "no-store")
	h.Set("X-Robots-Tag", "noindex, nofollow")
}
