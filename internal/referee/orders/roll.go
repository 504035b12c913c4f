package orders

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"example.org/umpire/internal/record"
	"example.org/umpire/internal/referee/game"
	"example.org/umpire/rules"
	"example.org/umpire/rules/lazy"
	"example.org/umpire/rules/words"
)

// A roll is the moderator's own dice. Each is numbered and told to everyone,
// so none can be rolled again until it suits.
type roll struct {
	Repeatable
	count, sides, modifier int
	reason                 string
}

var diceShape = lazy.Regexp(`(?i)^(\d{0,4})d(\d{1,6})(?: ?([+-]) ?(\d{1,4}))?\b[\s:,]*(.*)$`)

func readRoll(l *rules.Line) ([]rules.Order, error) {
	const mostSides = 1000
	parts := diceShape().FindStringSubmatch(words.Straighten(l.Get("dice and reason")))
	if parts == nil {
		return nil, words.Doubt("Say which dice and why, such as: ROLL 2d6 for the weather")
	}
	r := roll{reason: TrimStop(parts[5])}
	r.count, _ = strconv.Atoi(cmp.Or(parts[1], "1"))
	r.sides, _ = strconv.Atoi(parts[2])
	r.modifier, _ = strconv.Atoi(parts[3] + parts[4])
	if r.count < 1 || r.count > record.MostDice || r.sides < 2 || r.sides > mostSides {
		return nil, words.Refuse("Roll from 1 to %d dice, of 2 to %d sides.", record.MostDice, mostSides)
	}
	return One(r)
}

func (r roll) dice() string {
	if r.modifier != 0 {
		return fmt.Sprintf("%dd%d%+d", r.count, r.sides, r.modifier)
	}
	return fmt.Sprintf("%dd%d", r.count, r.sides)
}

func (r roll) String() string { return strings.TrimSpace("ROLL " + r.dice() + " " + r.reason) }

func (r roll) obey(run *Run) (string, error) {
	if err := run.Game.NeedsPlay(); err != nil {
		return "", err
	}
	run.Game.Rolls++
	entry := &record.Entry{Kind: record.Roll, Text: r.String(), Throw: &record.Throw{Number: run.Game.Rolls, Count: r.count, Sides: r.sides}}
	run.Game.Record(entry)
	total, faces := r.modifier, make([]string, r.count)
	for i, face := range entry.Rolls[0].Faces {
		total, faces[i] = total+face, strconv.Itoa(face)
	}
	result := fmt.Sprintf("Roll %d: %s shows %s, for a total of %d.", run.Game.Rolls, r.dice(), words.And(faces), total)
	doc := rules.Document{Subject: fmt.Sprintf("the moderator's roll %d", run.Game.Rolls)}
	doc.Text("%s", result)
	if r.reason != "" {
		doc.Quote("The moderator's reason:", r.reason)
	}
	run.Game.NotifyOnce(game.Seats(run.Game.Players()), doc)
	return result + " Everyone has been told.", nil
}
