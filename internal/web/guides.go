package web

import (
	"net/http"
	"slices"

	"example.org/umpire/internal/guide"
	"example.org/umpire/internal/store"
	"example.org/umpire/rules"
	"example.org/umpire/rules/words"
)

type guidePage struct {
	*guide.Guide
	Address string // the club's
}

// Anchor names a section within its page.
func (guidePage) Anchor(s guide.Section) string { return words.Fold(s.Title) }

// GuideLink leads to a rule system's guide, and is empty if it has none.
func (p page) GuideLink(system string) string {
	if !guide.Exists(system) {
		return ""
	}
	return p.Link(guide.Path, system)
}

// GuidePictures gives the addresses of the pictures in a rule system's guide.
func (p page) GuidePictures(system string) func(rules.File) string {
	return func(picture rules.File) string { return p.File(guide.Path, system, picture.Name) }
}

func (g *publicSite) allGuides() []*guide.Guide { return guide.All(g.referee.Club.Systems) }

func (g *publicSite) guides(*http.Request) (resource, error) {
	return resource{page: page{Template: "guides", Title: "How to play", Body: g.allGuides()}}, nil
}

func (g *publicSite) guide(r *http.Request) (resource, error) {
	found := guide.For(r.PathValue("system"))
	if found == nil {
		return resource{}, store.ErrNotFound
	}
	return resource{page: page{Template: "guide", Title: found.Title, Body: guidePage{found, g.cfg.Address}}}, nil
}

func (g *publicSite) guidePicture(r *http.Request) (resource, error) {
	found := guide.For(r.PathValue("system"))
	if found == nil {
		return resource{}, store.ErrNotFound
	}
	blocks := found.Document().Blocks
	i := slices.IndexFunc(blocks, func(b rules.Block) bool { return b.Picture != nil && b.Picture.Name == r.PathValue("picture") })
	if i < 0 {
		return resource{}, store.ErrNotFound
	}
	return resource{mediaType: blocks[i].Picture.Type, data: blocks[i].Picture.Data}, nil
}
