package web

import (
	"context"
	"net/http"
	"slices"

	"example.org/umpire/internal/guide"
	"example.org/umpire/internal/referee/game"
	"example.org/umpire/internal/referee/pages"
	"example.org/umpire/internal/scenario"
	"example.org/umpire/internal/store"
)

const gamesAPage = 50

// A gameList lists some of the games of one status.
type gameList struct {
	Status  store.Status
	Heading string
	Games   []pages.GameSummary
	More    string // the ID that the next page follows
}

var lists = []gameList{
	{Status: store.Playing, Heading: "In play"},
	{Status: store.Paused, Heading: "Paused"},
	{Status: store.Forming, Heading: "Not yet begun"},
	{Status: store.Finished, Heading: "Finished"},
}

type clubPage struct {
	Address   string
	Vacancies []game.Vacancy
	Practices []scenario.Practice
	Guides    []*guide.Guide
	Lists     []gameList
}

func (g *publicSite) club(r *http.Request) (resource, error) {
	vacancies, err := g.public.Vacancies(r.Context(), gamesAPage)
	if err != nil {
		return resource{}, err
	}
	for i, v := range vacancies {
		vacancies[i].Title = g.public.Redact(v.Title)
	}
	body := clubPage{Address: g.cfg.Address, Vacancies: vacancies, Guides: g.allGuides()}
	if body.Practices, err = g.practices(); err != nil {
		return resource{}, err
	}
	for _, b := range lists {
		if err := g.fill(r.Context(), &b, ""); err != nil {
			return resource{}, err
		}
		if b.Status == store.Forming {
			b.Games = slices.DeleteFunc(b.Games, func(listed pages.GameSummary) bool {
				return slices.ContainsFunc(vacancies, func(v game.Vacancy) bool { return v.ID == listed.ID })
			})
		}
		if len(b.Games) > 0 || b.More != "" {
			body.Lists = append(body.Lists, b)
		}
	}
	return resource{page: page{Template: "club", Title: "Games", Body: body}}, nil
}

// firstPractices returns the practice game of each rule system that is best to learn from.
func (s *Site) firstPractices() ([]scenario.Practice, error) {
	if s.cfg.Limits.PracticeGames == 0 {
		return nil, nil
	}
	list, err := scenario.Practices(s.referee.Club.Systems)
	return slices.CompactFunc(list, func(a, b scenario.Practice) bool { return a.Edition == b.Edition }), err
}

func (g *publicSite) list(r *http.Request) (resource, error) {
	i := slices.IndexFunc(lists, func(b gameList) bool { return string(b.Status) == r.PathValue("status") })
	if i < 0 {
		return resource{}, store.ErrNotFound
	}
	b := lists[i]
	err := g.fill(r.Context(), &b, r.PathValue("after"))
	return resource{page: page{Template: "club", Title: b.Heading, Body: clubPage{Address: g.cfg.Address, Lists: []gameList{b}}}}, err
}

func (g *publicSite) fill(ctx context.Context, b *gameList, after string) (err error) {
	b.Games, err = g.public.Summaries(ctx, b.Status, after, gamesAPage+1)
	if len(b.Games) > gamesAPage {
		b.Games, b.More = b.Games[:gamesAPage], b.Games[gamesAPage-1].ID
	}
	return err
}
