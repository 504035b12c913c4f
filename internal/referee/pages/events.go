package pages

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.org/umpire/internal/record"
	"example.org/umpire/internal/referee/game"
	"example.org/umpire/internal/store"
	"example.org/umpire/rules"
	"example.org/umpire/rules/reader"
	"example.org/umpire/rules/words"
)

// tellEvents tells what happened in some entries: all of it once the game is
// over, and until then what everybody in it was told.
func tellEvents(g *game.Game, entries []record.Entry) (doc rules.Document) {
	seats := g.Rules.Terms().Seats
	for _, e := range entries {
		at := g.Settings.Local(e.At).Format("2 Jan 15:04")
		switch announced := e.Kind == record.Press && e.From == rules.Moderator && toAll(e.To, seats); {
		case announced:
			doc.Quote(at+", the moderator to everyone:", e.Text)
		case e.Kind == record.Roll && len(e.Rolls) > 0:
			doc.Quote(fmt.Sprintf("%s, the moderator's roll %d shows %s:", at, e.Throw.Number, faces(e.Rolls[0])), e.Text)
		case g.Status == store.Finished, e.Kind == record.Rollback:
			doc.Append(tellEntry(at, e))
			doc.Append(tellRolls(g.Rules, e.Rolls))
		}
	}
	return doc
}

// toAll goes by name, since a rollback can take a seat away.
func toAll(to []rules.Seat, seats []rules.SeatTerms) bool {
	return !slices.ContainsFunc(seats, func(seat rules.SeatTerms) bool { return !slices.Contains(to, seat.Name) })
}

func tellEntry(at string, e record.Entry) (doc rules.Document) {
	switch e.Kind {
	case record.Orders:
		doc.Quote(fmt.Sprintf("%s, orders from %s:", at, e.Orders.Seat), asSent(e.Orders))
	case record.Press:
		doc.Quote(fmt.Sprintf("%s, %s to %s:", at, e.From, words.And(e.To)), e.Text)
	case record.Resolve:
		doc.Text("%s. %s closed.", at, e.Step)
		if len(e.Silent) > 0 {
			doc.Text("Nothing had come from %s.", words.And(e.Silent))
		}
	case record.Concede:
		doc.Text("%s. %s conceded.", at, e.From)
	default:
		if e.Text != "" {
			doc.Text("%s. %s", at, e.Text)
		}
	}
	return doc
}

// tellRolls shows the dice, and names the lots.
func tellRolls(played rules.Game, rolls []rules.Roll) (doc rules.Document) {
	var rows [][]string
	var lots []string
	namer, drawsLots := played.(rules.LotNamer)
	for _, roll := range rolls {
		if !drawsLots || namer.Lot(roll) == "" {
			rows = append(rows, []string{roll.Purpose, roll.Actor, faces(roll)})
		} else if lot := namer.Lot(roll); !slices.Contains(lots, lot) {
			lots = append(lots, lot)
		}
	}
	doc.Table([]string{"Roll", "For", "Dice"}, rows)
	if len(lots) > 0 {
		doc.Text("Drawn by lot: %s.", strings.Join(lots, "; "))
	}
	return doc
}

// asSent puts back the commands that a Submission keeps as flags.
func asSent(s *reader.Submission) string {
	var lines []string
	if s.Cancel {
		lines = append(lines, "CANCEL")
	}
	if s.Also {
		lines = append(lines, "ALSO")
	}
	if text := reader.AsTyped(s.Text); text != "" {
		lines = append(lines, text)
	}
	if s.Pass {
		lines = append(lines, "PASS")
	}
	for _, file := range s.Files {
		lines = append(lines, "[attached: "+file.Name+"]")
	}
	return strings.Join(lines, "\n")
}

func faces(roll rules.Roll) string {
	shown := make([]string, len(roll.Faces))
	for i, face := range roll.Faces {
		shown[i] = strconv.Itoa(face)
	}
	return strings.Join(shown, ", ")
}
