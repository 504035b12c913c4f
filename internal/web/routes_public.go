package web

import (
	"bytes"
	"errors"
	"net/http"
	"strconv"
	"time"

	"example.org/umpire/internal/store"
)

// A publicSite is the part of a site that anybody may read.
type publicSite struct {
	*Site
	ladders ladderCache
}

// A resource is what lies at a public path: a page, or else a file.
type resource struct {
	page
	mediaType string
	data      []byte
	etag      string // if the bytes at this path never change
}

// A finder returns the resource that a request names, or store.ErrNotFound.
type finder func(*http.Request) (resource, error)

// routes serve both the server and the export.
func (g *publicSite) routes() map[string]finder {
	return map[string]finder{
		"/{$}":                     g.club,
		"/lists/{status}/{after}":  g.list,
		"/games/{id}":              g.game,
		"/games/{id}/record.json":  g.record,
		"/games/{id}/steps/{step}": g.step,
		"/games/{id}/steps/{step}/pictures/{picture}":              g.picture,
		"/games/{id}/steps/{step}/seats/{seat}":                    g.seatReports,
		"/games/{id}/steps/{step}/seats/{seat}/pictures/{picture}": g.picture,
		"/rules":                    g.guides,
		"/rules/{system}":           g.guide,
		"/rules/{system}/{picture}": g.guidePicture,
		"/standings":                g.standings,
		"/standings/{page}":         g.standings,
		"/players/{player}":         g.player,
		"/players/{player}/{page}":  g.player,
	}
}

// routePublic registers the pages that anybody may read.
func (s *Site) routePublic(mux *http.ServeMux) {
	g := &publicSite{Site: s}
	for pattern, find := range g.routes() {
		mux.HandleFunc("GET "+pattern, g.serve(find))
	}
	// A static host adds this slash, and people pass on what they see.
	mux.HandleFunc("GET /games/{id}/{$}", g.serve(g.game))
	mux.HandleFunc("GET /rules/{$}", g.serve(g.guides))
	mux.HandleFunc("GET /rules/{system}/{$}", g.serve(g.guide))
}

func (g *publicSite) serve(find finder) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		l, err := find(r)
		if errors.Is(err, store.ErrNotFound) {
			g.notFound(w, r)
			return
		} else if err != nil {
			g.failed(w, r, err)
			return
		}
		// A rollback can close an open record again, so a cache must always ask.
		w.Header().Set("Cache-Control", "no-cache")
		if l.mediaType == "" {
			g.answer(w, r, http.StatusOK, l.page)
			return
		}
		w.Header().Set("Content-Type", l.mediaType)
		if l.etag != "" {
			w.Header().Set("ETag", strconv.Quote(l.etag))
		}
		http.ServeContent(w, r, "", time.Time{}, bytes.NewReader(l.data))
	}
}

// numbered reads a part of the path that counts from 1. It is 0 if the route
// has no such part, and -1, which nothing has, if it is no such number.
func numbered(r *http.Request, name string) int {
	text := r.PathValue(name)
	if n, err := strconv.Atoi(text); text == "" || err == nil && n > 0 && strconv.Itoa(n) == text {
		return n
	}
	return -1
}
