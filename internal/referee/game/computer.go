package game

import (
	"fmt"
	"slices"
	"strings"

	"example.org/umpire/internal/letter"
	"example.org/umpire/internal/record"
	"example.org/umpire/internal/scenario"
	"example.org/umpire/rules"
	"example.org/umpire/rules/reader"
	"example.org/umpire/rules/words"
)

// IsComputer reports whether the computer plays a seat.
func (m *Metadata) IsComputer(seat rules.Seat) bool {
	p := m.Holder(seat)
	return p != nil && p.Computer
}

func (m *Metadata) computers() []*Participant {
	return m.Filter(func(p *Participant) bool { return p.Computer })
}

// people lists the players who are not the computer.
func (m *Metadata) people() []*Participant {
	return m.Filter(func(p *Participant) bool { return !p.Computer && !p.Moderates() })
}

func expectsPerson(g *Game) bool { return slices.ContainsFunc(g.people(), g.Expects) }

// letComputersPlay has the computer order for each of its seats that the step
// waits for, or that has had news.
func letComputersPlay(g *Game, news rules.Outcome) error {
	computers := g.computers()
	if len(computers) == 0 {
		return nil
	}
	if g.Attended == 0 || expectsPerson(g) {
		g.Attended = g.Current.Turn
	}
	const mostRounds = 20
	for range mostRounds {
		told, next, played := news.Told(), rules.Outcome{}, false
		for _, p := range computers {
			if g.UnderWay() && (owesOrders(g, p) || slices.Contains(told, p.Seat)) {
				outcome, err := playFor(g, p)
				if err != nil {
					return err
				}
				next.Add(outcome)
				played = true
			}
		}
		if news = next; !played {
			return nil
		}
	}
	return g.Tx.Fault(fmt.Errorf("the computer's seats never finish answering each other in %s", g.Step))
}

func owesOrders(g *Game, p *Participant) bool { return !p.Orders.Ready && g.Expects(p) }

// playFor enters the computer's orders in the journal, as anyone's are. A replay
// reads them there, so a better computer changes no old game.
func playFor(g *Game, p *Participant) (none rules.Outcome, _ error) {
	computer, plays := g.system.(rules.Computer)
	if !plays {
		return none, g.Tx.Fault(scenario.NeedsComputer(g.system))
	}
	owed, text := owesOrders(g, p), computer.Play(g.Rules.View(p.Seat))
	if text == "" && !owed {
		return none, nil
	}
	orders := &reader.Submission{Seat: p.Seat, Text: text, Pass: true}
	verdict, err := g.Play(&record.Entry{Kind: record.Orders, By: ByComputer, Orders: orders, Arrived: g.Tx.Now})
	if err != nil {
		return none, err
	}
	for _, refused := range verdict.Refused {
		g.Tx.Log.Warn("an order of the computer was refused", "game", g.ID, "step", g.Step, "seat", p.Seat, "line", refused.Line)
	}
	if owed {
		p.Orders.Filed, p.Orders.Ready = true, true
	}
	return verdict.Outcome, doAsAsked(g, verdict.Outcome)
}

// isLeftToComputers reports whether no person has a part in the game any more:
// none has a seat, or a whole turn has gone by that expected none.
func isLeftToComputers(g *Game) bool {
	if len(g.computers()) == 0 || expectsPerson(g) {
		return false
	}
	return !slices.ContainsFunc(g.people(), func(p *Participant) bool { return !g.HasConceded(p) }) || g.Current.Turn > g.Attended+1
}

// computerSeats tells a reader which seats the computer plays, if any.
func computerSeats(g *Game, reader *Participant) (doc rules.Document) {
	if seats := g.AsKnownTo(reader.Seat, Seats(g.computers())); len(seats) > 0 {
		doc.Text("The computer plays %s. It is shown only what a person in its seat would be, and reads no press.", words.And(seats))
	}
	return doc
}

// computersOrders returns, for the last mail, all that the computer has written as a file.
func computersOrders(g *Game) (doc rules.Document, _ error) {
	if len(g.computers()) == 0 {
		return doc, nil
	}
	entries, err := StoredEntries(g, 1, g.Entries)
	journal := record.Record{Journal: entries}
	var text []byte
	for i, undone := range journal.Undone() {
		if e := entries[i]; e.By == ByComputer && e.Orders.Text != "" && !undone {
			text = fmt.Appendf(text, "##### %s: %s\n\n%s\n\n", e.Step, e.Orders.Seat, strings.TrimSpace(e.Orders.Text))
		}
	}
	if len(text) > 0 {
		doc.Text("The orders that the computer wrote are attached, step by step.")
		doc.Files = []rules.File{{Name: letter.OwnFile + "computer.txt", Type: "text/plain", Data: text}}
	}
	return doc, err
}
