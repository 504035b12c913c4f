package ladder

import (
	"fmt"
	"slices"

	"example.org/umpire/internal/referee/txn"
	"example.org/umpire/internal/scenario"
	"example.org/umpire/rules"
	"example.org/umpire/rules/ranking"
	"example.org/umpire/rules/words"
)

// SendNews mails the promotions and warnings that have not been mailed yet.
func SendNews(tx *txn.Tx) error {
	told, err := tx.Store.NewsSent(tx.Ctx)
	if err != nil {
		return err
	}
	book, err := New(tx).Book()
	if err != nil {
		return err
	}
	n := news{tx: tx, today: book.Day, told: told}
	for _, s := range book.Standings() {
		n.congratulate(s.Person)
		n.warn(s.Person)
	}
	return nil
}

type news struct {
	tx    *txn.Tx
	today ranking.Day
	told  map[string]bool
}

// isNews reports whether something is yet to be told, and notes that it now is.
func (n news) isNews(format string, args ...any) bool {
	name := fmt.Sprintf(format, args...)
	if !n.told[name] {
		n.tx.Change.MarkNewsSent(name)
	}
	return !n.told[name]
}

// congratulate tells of a rank that games have earned, if it is still held. A
// promotion is known by how often that rank has been reached and not by its
// entry, so that a correction which only moves it is no news.
func (n news) congratulate(p *ranking.Person) {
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
			if n.isNews("%d reached %s, time %d", p.ID, next.Title, reached[next]) && next == p.Rank() {
				promoted = true
			}
		}
	}
	if promoted {
		doc := rules.Document{Subject: "You are promoted to " + p.Rank().Title}
		doc.Text("Congratulations on your promotion. %s", PlaceOf(p))
		doc.Text("Reply RANK to see how you came by each point.")
		n.tell(p, doc)
	}
}

// warn gives a month's notice of what the calendar is about to do.
func (n news) warn(p *ranking.Person) {
	near := func(day ranking.Day) bool { return day != 0 && n.today >= ranking.DayOf(day.Time().AddDate(0, -1, 0)) }
	switch {
	case p.Status == ranking.Active && near(p.InactiveOn) && n.isNews("%d inactive on %s", p.ID, p.InactiveOn):
		doc := rules.Document{Subject: "Are you still here? You become inactive on " + SpellDay(p.InactiveOn)}
		doc.Text("You have had no ranked game this year, and sent no note, so on %s you go on the inactive list. "+
			"You would keep your points, but could not join a ranked game.", SpellDay(p.InactiveOn))
		doc.Text("To stay active, reply with the words STILL HERE.")
		n.tell(p, doc)
	case p.Status == ranking.Inactive && near(p.RevokedOn) && n.isNews("%d revoked on %s", p.ID, p.RevokedOn):
		doc := rules.Document{Subject: "Your registration will be revoked on " + SpellDay(p.RevokedOn)}
		doc.Text("You have been inactive since %s. On %s your registration is revoked, and your rank and points go with it. %s",
			SpellDay(p.Since), SpellDay(p.RevokedOn), PlaceOf(p))
		if p.OwesExplanation {
			doc.Text("To keep them, reply with BACK and why you left your game without notice, such as: BACK I was in hospital")
		} else {
			doc.Text("To keep them, reply with the one word BACK.")
		}
		n.tell(p, doc)
	}
}

func (n news) tell(p *ranking.Person, doc rules.Document) {
	n.tx.Post(scenario.Person{Name: p.Name, Address: p.Address}, doc, txn.For(txn.ForLobby, nil))
}

// PlaceOf says in a sentence or two where someone stands.
func PlaceOf(p *ranking.Person) string {
	title := p.Rank().Title
	if title == "" {
		title = "no rank"
	}
	place := fmt.Sprintf("%s: %s, with %s.", p.Name, title, words.Count(p.Points, "point"))
	if next, ok := p.NextRank(); ok {
		place += fmt.Sprintf(" %s takes %d more.", next.Title, next.Points-p.Points)
	}
	return place
}

// Scores says what an entry did for each player of a game.
func Scores(g *ranking.Game, entry ranking.Entry) (lines []string) {
	for _, p := range g.Players {
		if i := slices.IndexFunc(p.History, func(l ranking.Line) bool { return l.Entry == entry.Number }); i >= 0 {
			lines = append(lines, fmt.Sprintf("%s: %+d, now %s. %s", p.Name, p.History[i].Points, words.Count(p.Points, "point"), p.History[i].Rule))
		}
	}
	return lines
}

// SpellDay writes a day as mail does.
func SpellDay(day ranking.Day) string { return day.Time().Format("2 January 2006") }
