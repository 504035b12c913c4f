package referee

import (
	"context"
	"errors"
	"fmt"

	"example.org/umpire/internal/ledger"
	"example.org/umpire/internal/scenario"
	"example.org/umpire/internal/secret"
	"example.org/umpire/rules"
	"example.org/umpire/rules/ranking"
)

// An edition is all that the ledger's news depends on.
type edition struct {
	entries int
	day     ranking.Day
}

// newEdition returns how the ledger stands, unless it has been searched for news like that.
func (r *Referee) newEdition(ctx context.Context) (*edition, error) {
	entries, err := r.store.LedgerLength(ctx)
	now := edition{entries, ledger.Today(r.Now())}
	if last := r.heralded.Load(); err != nil || entries == 0 || last != nil && *last == now {
		return nil, err
	}
	return &now, nil
}

// MayHaveNews reports whether the ledger has grown, or the day has changed,
// since RunClocks last looked. It is cheap enough to ask every second.
func (r *Referee) MayHaveNews(ctx context.Context) bool {
	fresh, _ := r.newEdition(ctx)
	return fresh != nil
}

// herald mails the promotions and warnings that have not been mailed yet.
func (r *Referee) herald(ctx context.Context) error {
	fresh, err := r.newEdition(ctx)
	if fresh == nil {
		return err
	}
	err = r.do(ctx, func(s *sitting) {
		told, err := s.store.NewsSent(ctx)
		if s.fail(err) {
			return
		}
		h := herald{sitting: s, told: told}
		for _, p := range s.ladder().Standings() {
			h.congratulate(p)
			h.warn(p)
		}
	})
	if f, broken := errors.AsType[*fault](err); broken {
		// It would only break again, and the games must go on.
		r.log.Error("the ledger's news was not mailed", "cause", secret.Scrub(f.cause), "stack", string(f.stack))
		err = nil
	}
	if err == nil {
		r.heralded.Store(fresh)
	}
	return err
}

// A herald is a sitting that tells the ledger's news.
type herald struct {
	*sitting
	told map[string]bool
}

// isNews reports whether something is yet to be told, and notes that it now is.
func (h herald) isNews(format string, args ...any) bool {
	name := fmt.Sprintf(format, args...)
	if !h.told[name] {
		h.change.MarkNewsSent(name)
	}
	return !h.told[name]
}

// congratulate tells of a rank that games have earned, if it is still held. A
// promotion is known by how often that rank has been reached and not by its
// entry, so that a correction which only moves it is no news.
func (h herald) congratulate(p *ranking.Person) {
	reached, promoted := map[ranking.Rank]int{}, false
	for _, l := range p.History {
		if l.Game == 0 {
			continue // a roster's points were earned long ago
		}
		for climber := (ranking.Person{Points: l.Total - l.Points}); ; {
			next, ok := climber.NextRank()
			if !ok || next.Points > l.Total {
				break
			}
			climber.Points = next.Points
			reached[next]++
			if h.isNews("%d reached %s, time %d", p.ID, next.Title, reached[next]) && next == p.Rank() {
				promoted = true
			}
		}
	}
	if promoted {
		doc := rules.Document{Subject: "You are promoted to " + p.Rank().Title}
		doc.Text("Congratulations on your promotion. %s", placeOf(p))
		doc.Text("Reply RANK to see how you came by each point.")
		h.tell(p, doc)
	}
}

// warn gives a month's notice of what the calendar is about to do.
func (h herald) warn(p *ranking.Person) {
	today := h.ladder().Day
	near := func(day ranking.Day) bool { return day != 0 && today >= ranking.DayOf(day.Time().AddDate(0, -1, 0)) }
	switch {
	case p.Status == ranking.Active && near(p.InactiveOn) && h.isNews("%d inactive on %s", p.ID, p.InactiveOn):
		doc := rules.Document{Subject: "Are you still here? You become inactive on " + spellDay(p.InactiveOn)}
		doc.Text("You have had no ranked game this year, and sent no note, so on %s you go on the inactive list. "+
			"You would keep your points, but could not join a ranked game.", spellDay(p.InactiveOn))
		doc.Text("To stay active, reply with the words STILL HERE.")
		h.tell(p, doc)
	case p.Status == ranking.Inactive && near(p.RevokedOn) && h.isNews("%d revoked on %s", p.ID, p.RevokedOn):
		doc := rules.Document{Subject: "Your registration will be revoked on " + spellDay(p.RevokedOn)}
		doc.Text("You have been inactive since %s. On %s your registration is revoked, and your rank and points go with it. %s",
			spellDay(p.Since), spellDay(p.RevokedOn), placeOf(p))
		if p.OwesExplanation {
			doc.Text("To keep them, reply with BACK and why you left your game without notice, such as: BACK I was in hospital")
		} else {
			doc.Text("To keep them, reply with the one word BACK.")
		}
		h.tell(p, doc)
	}
}

func (h herald) tell(p *ranking.Person, doc rules.Document) {
	h.post(scenario.Person{Name: p.Name, Address: p.Address}, doc, lobbyMark(nil))
}
