package referee

import (
	"context"
	"errors"
	"regexp"
	"slices"
	"strings"

	"example.org/umpire/internal/report"
	"example.org/umpire/internal/secret"
	"example.org/umpire/internal/store"
)

// ErrNoPage is the one answer to a link that is wrong, dead or malformed, and
// to one that asks for what its seat does not have.
var ErrNoPage = errors.New("there is no such page")

// newLink stores a link, and returns its token. That is not the mail's
// reference, which the logs of mail servers keep.
func (s *sitting) newLink(link store.Link) string {
	link.Token = secret.Link.New()
	s.change.AddLink(link)
	return link.Token
}

// hasPage reports whether a chair is still at the table, and pages are served:
// an exported site has no private ones.
func (t *table) hasPage(c *chair) bool {
	return t.cfg.Web.URL != "" && t.cfg.Web.Listen != "" && slices.Contains(t.Chairs, c)
}

// pageAddress returns a new link for the reader and the step of a mail.
func (s *sitting) pageAddress(p postmark) string {
	address := s.cfg.Web.URL + "/seat/" + s.newLink(store.Link{Game: p.Game, Seat: p.Seat, Epoch: p.Epoch, Serial: p.Serial})
	if p.draft != "" {
		address += "?" + DraftParameter + "=" + p.draft
	}
	return address
}

// holderOf returns the chair that a link is for, or nil if the link has died.
func (b *books) holderOf(link store.Link) *chair {
	return b.chairWhere(func(c *chair) bool { return c.Epoch == link.Epoch && c.Seat == link.Seat && c.Address != "" })
}

// A caller is a chair at its table, come by a link.
type caller struct {
	*table
	chair *chair
	link  store.Link
}

// current reports whether the link is the open step's.
func (c caller) current() bool { return c.link.Serial == c.Serial }

// late reports whether the link is a player's for the step under review, and so
// can file late orders. The game must be loaded.
func (c caller) late() bool {
	return c.takesLate() && !c.chair.moderates() && c.isUnderReview(c.link.Serial)
}

// linked opens the books of a link's game. The chair is nil if the link has
// died, and the table too if the sitting has failed.
func (s *sitting) linked(token string) caller {
	link, err := s.store.Link(s.ctx, token)
	if errors.Is(err, store.ErrNotFound) {
		err = ErrNoPage
	}
	if s.fail(err) {
		return caller{}
	}
	t := s.openBooks(link.Game, byWeb)
	if t == nil {
		return caller{}
	}
	return caller{table: t, chair: t.holderOf(link), link: link}
}

// live fails the sitting unless the link still opens its page.
func (c caller) live() bool {
	if c.table != nil && c.chair == nil {
		c.fail(ErrNoPage)
	}
	return c.chair != nil
}

// glance does some work for a live link, and commits nothing of it.
func glance[T any](ctx context.Context, r *Referee, token string, work func(caller) T) (T, error) {
	return peek(ctx, r, func(s *sitting) (seen T) {
		if c := s.linked(token); c.live() {
			return work(c)
		}
		return seen
	})
}

// linksIn returns, as references, the links that a mail shows. They prove nothing.
func (s *sitting) linksIn(m *incoming) (refs []store.Ref) {
	for _, token := range secret.Link.In(m.Text, m.Signature, m.Subject, m.Quoted) {
		if link, err := s.store.Link(s.ctx, token); !errors.Is(err, store.ErrNotFound) && !s.fail(err) {
			refs = append(refs, store.Ref{Game: link.Game, Seat: link.Seat, Epoch: link.Epoch})
		}
	}
	return refs
}

// copiedLink is the link at the foot of our mail, however it has been rewritten.
var copiedLink = regexp.MustCompile(`(?m)^[ \t]*` + regexp.QuoteMeta(report.LinkCaption) + `\s*(?:\S*` + regexp.QuoteMeta(secret.Scrubbed) + `\S*[ \t]*)+$`)

// withoutCopiedLink blanks that link in scrubbed text, and keeps the lines' numbers.
func withoutCopiedLink(text string) string {
	if !strings.Contains(text, report.LinkCaption) {
		return text
	}
	return copiedLink.ReplaceAllStringFunc(text, func(copied string) string { return strings.Repeat("\n", strings.Count(copied, "\n")) })
}

// showsLink reports whether a line has a link in it. In a quote that is ours,
// though a scanner may have made it look typed.
func showsLink(line string) bool { return len(secret.Link.In(line)) > 0 }
