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

// letComputersPlay has the computer order for each of its seats that the step
// expects, or that the rules have asked to answer something.
func letComputersPlay(g *Game, asked []rules.Seat) error {
	if len(g.computers()) == 0 {
		return nil
	}
	if g.Attended == 0 || slices.ContainsFunc(g.people(), g.Expects) {
		g.Attended = g.Current.Turn
	}
	const mostAnswers = 20 // for each seat
	for range mostAnswers * len(g.computers()) {
		p := g.Find(func(p *Participant) bool {
			return p.Computer && !p.Orders.Ready && (g.Expects(p) || slices.Contains(asked, p.Seat))
		})
		if p == nil || !g.UnderWay() {
			return nil
		}
		outcome, err := playFor(g, p)
		if err != nil {
			return err
		}
		asked = slices.DeleteFunc(slices.Clone(asked), func(seat rules.Seat) bool { return seat == p.Seat })
		asked = append(asked, outcome.Reawait...)
		if err := doAsAsked(g, outcome); err != nil {
			return err
		}
	}
	return g.Tx.Fault(fmt.Errorf("the computer's seats never finish answering each other in %s", g.Step))
}

// playFor enters the computer's orders in the journal, as anyone's are. A replay
// reads them there, so a better computer changes no old game.
func playFor(g *Game, p *Participant) (rules.Outcome, error) {
	computer, plays := g.system.(rules.Computer)
	if !plays {
		return rules.Outcome{}, g.Tx.Fault(scenario.NeedsComputer(g.system))
	}
	expected := g.Expects(p)
	orders := &reader.Submission{Seat: p.Seat, Text: computer.Play(g.Rules.View(p.Seat)), Pass: true, Done: p.Orders.Done}
	verdict, err := g.Play(&record.Entry{Kind: record.Orders, By: ByComputer, Orders: orders, Arrived: g.Tx.Now})
	for _, refused := range verdict.Refused {
		g.Tx.Log.Warn("an order of the computer was refused", "game", g.ID, "step", g.Step, "seat", p.Seat, "line", refused.Line)
	}
	p.Orders.Done = append(p.Orders.Done, verdict.Done...)
	p.Orders.Filed, p.Orders.Ready = p.Orders.Filed || expected, expected
	return verdict.Outcome, err
}

// isLeftToComputers reports whether no person has a part in the game any more:
// none has a seat, or a whole turn has gone by that expected none.
func isLeftToComputers(g *Game) bool {
	if len(g.computers()) == 0 || slices.ContainsFunc(g.people(), g.Expects) {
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
