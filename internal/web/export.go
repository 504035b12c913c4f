package web

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"net/http"
	"slices"
	"strings"

	"example.org/umpire/internal/guide"
	"example.org/umpire/internal/store"
)

// Export writes the public pages to a folder: all of them, or those of one
// game. It takes them from the routes that the server uses, following links.
// A game that cannot be read keeps the pages that it had, and is the error.
func (s *Site) Export(ctx context.Context, dir, game string) (done Exported, err error) {
	var start string
	if game != "" {
		g, err := s.store.Game(ctx, game)
		if errors.Is(err, store.ErrNotFound) {
			return done, fmt.Errorf("there is no game %q; \"umpire game list\" shows them all", game)
		} else if err != nil {
			return done, err
		}
		start = "games/" + g.ID
	}
	f, err := openFolder(dir)
	if err != nil {
		return done, err
	}
	defer func() { done, err = f.Exported, errors.Join(err, f.close()) }()
	c := newCrawl(s, f, start)
	if err := c.copyStatic(); err != nil {
		return done, err
	}
	for c.follow(start); len(c.queue) > 0; c.queue = c.queue[1:] {
		if err := c.visit(ctx, c.queue[0]); err != nil {
			return done, err
		}
	}
	return done, errors.Join(f.sweep(c.isStale), errors.Join(slices.Collect(maps.Values(c.unread))...))
}

// A crawl is one export.
type crawl struct {
	folder *folder
	scope  string // the path that it stays under
	alone  bool   // the folder has no club page to link to
	mux    *http.ServeMux
	found  func() (resource, error) // set by the mux
	seen   map[string]bool
	queue  []string
	unread map[string]error // by the path of the game
}

func newCrawl(s *Site, f *folder, scope string) *crawl {
	c := &crawl{
		folder: f, scope: scope, alone: scope != "" && !f.owned[fileOf("")],
		mux: http.NewServeMux(), seen: map[string]bool{}, unread: map[string]error{},
	}
	routes := (&publicSite{Site: s}).routes()
	routes["/"] = func(*http.Request) (resource, error) { return resource{}, store.ErrNotFound }
	for pattern, find := range routes {
		c.mux.HandleFunc(pattern, func(_ http.ResponseWriter, r *http.Request) {
			c.found = func() (resource, error) { return find(r) }
		})
	}
	return c
}

func (c *crawl) copyStatic() error {
	for _, file := range must(fs.ReadDir(staticFiles, ".")) {
		c.seen[file.Name()] = true
		if err := c.folder.write(file.Name(), must(fs.ReadFile(staticFiles, file.Name()))); err != nil {
			return err
		}
	}
	return nil
}

func (c *crawl) follow(path string) {
	// One game is exported with its guide.
	if !c.seen[path] && (isUnder(path, c.scope) || isUnder(path, guide.Path)) {
		c.seen[path], c.queue = true, append(c.queue, path)
	}
}

func (c *crawl) visit(ctx context.Context, path string) error {
	r, err := http.NewRequestWithContext(ctx, http.MethodGet, "/"+path, nil)
	if err != nil {
		return err
	}
	c.mux.ServeHTTP(nil, r) // links are clean, so it has no redirect to write
	l, err := c.found()
	switch {
	case errors.Is(err, store.ErrNotFound): // a game was reopened meanwhile
		return nil
	case err != nil && gameOf(path) != "" && ctx.Err() == nil:
		c.unread[gameOf(path)] = fmt.Errorf("%s was not brought up to date: %w", gameOf(path), err)
		return nil
	case err != nil:
		return err
	case l.mediaType != "":
		return c.folder.write(path, l.data)
	}
	l.Root, l.Exported, l.Alone, l.linked = rootOf(fileOf(path)), true, c.alone, c.follow
	var text bytes.Buffer
	if err := l.render(&text); err != nil {
		return err
	}
	return c.folder.write(fileOf(path), text.Bytes())
}

// isStale reports whether a file that the crawl did not write has to go.
func (c *crawl) isStale(file string) bool {
	return isUnder(file, c.scope) && c.unread[gameOf(file)] == nil
}

func isUnder(path, scope string) bool { return scope == "" || strings.HasPrefix(path+"/", scope+"/") }

// gameOf returns "games/g1" for that path and all under it.
func gameOf(path string) string {
	rest, ok := strings.CutPrefix(path, "games/")
	if !ok {
		return ""
	}
	id, _, _ := strings.Cut(rest, "/")
	return "games/" + id
}
