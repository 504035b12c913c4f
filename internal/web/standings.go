package web

import (
	"cmp"
	"context"
	"net/http"
	"slices"
	"strings"
	"sync"

	"example.org/umpire/internal/ledger"
	"example.org/umpire/internal/scenario"
	"example.org/umpire/internal/store"
	"example.org/umpire/rules/ranking"
)

const linesAPage = 100

// A ladder is the ledger worked out for one day. It is only read.
type ladder struct {
	*ranking.Book
	length  int        // of the ledger
	listed  []standing // the active by place, then the inactive
	byID    map[int]standing
	playing map[int][]*ranking.Game // the open games, by person
}

// A standing is all that a page may know of a person: it has no address.
type standing struct {
	ID, Place                   int // only the active have a place
	Name, Rank                  string
	Next                        ranking.Rank
	Status                      ranking.Status
	Points, Wins, Losses, Draws int

	history func() []ranking.Line
}

// A ladderCache spares each page the replay of the whole ledger.
type ladderCache struct {
	mu   sync.Mutex
	last *ladder
}

func (g *publicSite) ladder(ctx context.Context) (*ladder, error) {
	g.ladders.mu.Lock()
	defer g.ladders.mu.Unlock()
	today := ledger.Today(g.referee.Now())
	length, err := g.store.LedgerLength(ctx)
	if last := g.ladders.last; err != nil || last != nil && last.length == length && last.Day == today {
		return last, err
	}
	entries, err := ledger.Read(ctx, g.store)
	if err != nil {
		return nil, err
	}
	l := &ladder{Book: entries.Book(today), length: len(entries.Entries()), byID: map[int]standing{}, playing: map[int][]*ranking.Game{}}
	byStatus := map[ranking.Status][]standing{}
	for _, s := range l.Standings() {
		l.byID[s.ID] = g.standing(s)
		byStatus[s.Status] = append(byStatus[s.Status], l.byID[s.ID])
	}
	l.listed = slices.Concat(byStatus[ranking.Active], byStatus[ranking.Inactive])
	for _, game := range l.Games() {
		for _, player := range game.Players {
			if game.Ended == 0 && !player.Left {
				l.playing[player.ID] = append(l.playing[player.ID], game)
			}
		}
	}
	g.ladders.last = l
	return l, nil
}

func (g *publicSite) standing(s ranking.Standing) standing {
	next, _ := s.NextRank()
	return standing{
		ID: s.ID, Place: s.Place, Name: g.public.Redact(s.Name), Rank: s.Rank().Title, Next: next, Status: s.Status,
		Points: s.Points, Wins: s.Wins, Losses: s.Losses, Draws: s.Draws, history: s.PublicHistory,
	}
}

// book returns the ledger as the standings have it.
func (g *publicSite) book(ctx context.Context) (*ranking.Book, error) {
	l, err := g.ladder(ctx)
	if err != nil {
		return nil, err
	}
	return l.Book, nil
}

// A pager has the numbers of the pages on either side, or 0.
type pager struct{ Before, After int }

// turnTo cuts out the page of a list that a request names.
func turnTo[T any](r *http.Request, list []T) ([]T, pager, error) {
	n, pages := cmp.Or(numbered(r, "page"), 1), max((len(list)+linesAPage-1)/linesAPage, 1)
	if n < 1 || n > pages {
		return nil, pager{}, store.ErrNotFound
	}
	p := pager{Before: n - 1}
	if n < pages {
		p.After = n + 1
	}
	return list[(n-1)*linesAPage : min(n*linesAPage, len(list))], p, nil
}

type standingsPage struct {
	pager
	Address          string // the club's
	Active, Inactive []standing
}

func (g *publicSite) standings(r *http.Request) (resource, error) {
	l, err := g.ladder(r.Context())
	if err != nil {
		return resource{}, err
	}
	people, pager, err := turnTo(r, l.listed)
	body := standingsPage{pager: pager, Address: g.cfg.Address, Active: people}
	if i := slices.IndexFunc(people, func(s standing) bool { return s.Place == 0 }); i >= 0 {
		body.Active, body.Inactive = people[:i], people[i:]
	}
	return resource{page: page{Template: "standings", Title: "Standings", Body: body}}, err
}

type playerPage struct {
	standing
	pager
	Playing []rankedGame
	Lines   []playerLine
}

// A playerLine has the rules' own words. The reasons that staff and players
// type into the ledger may be private, and are on no page.
type playerLine struct {
	ranking.Line
	Of rankedGame
}

type rankedGame struct {
	Number  int
	Outcome string
	ID      string // if its page is on this site
	Page    string // if it is elsewhere
}

// On gives a game of this site its link from a page.
func (g rankedGame) On(p page) rankedGame {
	if g.ID != "" {
		g.Page = p.Link("games", g.ID)
	}
	return g
}

func (g *publicSite) player(r *http.Request) (resource, error) {
	l, err := g.ladder(r.Context())
	if err != nil {
		return resource{}, err
	}
	person, known := l.byID[numbered(r, "player")]
	if !known {
		return resource{}, store.ErrNotFound
	}
	history := person.history()
	slices.Reverse(history)
	body := playerPage{standing: person}
	if history, body.pager, err = turnTo(r, history); err != nil {
		return resource{}, err
	}
	for _, line := range history {
		shown := playerLine{Line: line}
		shown.Rule = g.public.Redact(line.Rule)
		if game, missing := l.Game(line.Game); missing == nil {
			if shown.Of, err = g.rankedGame(r.Context(), game); err != nil {
				return resource{}, err
			}
		}
		body.Lines = append(body.Lines, shown)
	}
	for _, game := range l.playing[person.ID] {
		shown, err := g.rankedGame(r.Context(), game)
		if err != nil {
			return resource{}, err
		}
		body.Playing = append(body.Playing, shown)
	}
	return resource{page: page{Template: "player", Title: person.Name, Body: body}}, nil
}

func (g *publicSite) rankedGame(ctx context.Context, game *ranking.Game) (rankedGame, error) {
	shown := rankedGame{Number: game.Number, Outcome: g.public.Redact(game.Outcome)}
	if id, ours := strings.CutPrefix(game.Page, g.cfg.Web.URL+"/games/"); ours {
		if here, err := g.store.HasGame(ctx, id); here || err != nil {
			shown.ID = id
			return shown, err
		}
	}
	if scenario.IsPage(game.Page) && g.public.Redact(game.Page) == game.Page {
		shown.Page = game.Page
	}
	return shown, nil
}
