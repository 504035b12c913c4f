package web

import (
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strings"

	"example.org/umpire/internal/referee/pages"
	"example.org/umpire/internal/store"
	"example.org/umpire/rules"
)

type gamePage struct {
	pages.PublicGame
	Address string // the club's
}

func (p gamePage) Earlier() int { return p.StepRecord.Serial - 1 }
func (p gamePage) Later() int   { return p.StepRecord.Serial + 1 }

// Nameless counts those in the game who have neither a name nor a seat to show.
func (p gamePage) Nameless() (count int) {
	for _, person := range p.People {
		if person == (pages.Person{}) {
			count++
		}
	}
	return count
}

// Seats are the links to the seats' reports of the step.
func (p gamePage) Seats() []seatLink { return seatLinks(p.Readers) }

// A seatLink goes by number, as a seat's name need not be fit for a path.
type seatLink struct {
	Number int
	Seat   rules.Seat
}

func seatLinks(seats []rules.Seat) []seatLink {
	links := make([]seatLink, len(seats))
	for i, seat := range seats {
		links[i] = seatLink{i + 1, seat}
	}
	return links
}

func (g *publicSite) game(r *http.Request) (resource, error) {
	x, err := g.public.Game(r.Context(), r.PathValue("id"), 0, g.book)
	return resource{page: page{Template: "game", Title: x.ID + ": " + x.Title, Body: gamePage{x, g.cfg.Address}}}, err
}

func (g *publicSite) step(r *http.Request) (resource, error) {
	x, err := g.public.Game(r.Context(), r.PathValue("id"), numbered(r, "step"), g.book)
	return resource{page: page{Template: "step", Title: x.ID + ": " + x.StepRecord.Label, Body: gamePage{x, g.cfg.Address}}}, err
}

type reportsPage struct {
	pages.SeatReports
	Number int
	Seats  []seatLink
}

func (g *publicSite) seatReports(r *http.Request) (resource, error) {
	n := numbered(r, "seat")
	p, err := g.public.Reports(r.Context(), r.PathValue("id"), numbered(r, "step"), n)
	title := fmt.Sprintf("%s: %s at %s", p.ID, p.Seat, p.StepRecord.Label)
	return resource{page: page{Template: "public-reports", Title: title, Body: reportsPage{p, n, seatLinks(p.Readers)}}}, err
}

// PicturesOf gives the addresses of the stored pictures on the page at a path.
func (p page) PicturesOf(parts ...any) func(rules.File) string {
	return func(picture rules.File) string {
		return p.File(append(slices.Clip(parts), "pictures", hex.EncodeToString(picture.Data)+".png")...)
	}
}

func (g *publicSite) picture(r *http.Request) (resource, error) {
	name, isPNG := strings.CutSuffix(r.PathValue("picture"), ".png")
	hash, err := hex.DecodeString(name)
	if !isPNG || err != nil {
		return resource{}, store.ErrNotFound
	}
	data, err := g.public.Picture(r.Context(), r.PathValue("id"), numbered(r, "step"), numbered(r, "seat"), hash)
	return resource{mediaType: "image/png", data: data, etag: name}, err
}

func (g *publicSite) record(r *http.Request) (resource, error) {
	data, err := g.public.Record(r.Context(), r.PathValue("id"))
	if errors.Is(err, pages.ErrAddressed) {
		data, err = json.Marshal(struct {
			Withheld string `json:"withheld"`
		}{"This record is not published, because " + err.Error() + "."})
	}
	return resource{mediaType: "application/json", data: data}, err
}
