package referee

import (
	"cmp"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"example.org/umpire/internal/record"
	"example.org/umpire/rules"
	"example.org/umpire/rules/words"
)

// A roll is the moderator's own dice. Each is numbered and told to everyone,
// so none can be rolled again until it suits.
type roll struct {
	repeatable
	count, sides, modifier int
	reason                 string
}

var diceShape = regexp.MustCompile(`(?i)^(\d{0,4})d(\d{1,6})(?: ?([+-]) ?(\d{1,4}))?\b[\s:,]*(.*)$`)

func readRoll(l *rules.Line) ([]rules.Order, error) {
	const mostSides = 1000
	parts := diceShape.FindStringSubmatch(words.Straighten(l.Get("dice and reason")))
	if parts == nil {
		return nil, words.Doubt("Say which dice and why, such as: ROLL 2d6 for the weather")
	}
	r := roll{reason: trimStop(parts[5])}
	r.count, _ = strconv.Atoi(cmp.Or(parts[1], "1"))
	r.sides, _ = strconv.Atoi(parts[2])
	r.modifier, _ = strconv.Atoi(parts[3] + parts[4])
	if r.count < 1 || r.count > record.MostDice || r.sides < 2 || r.sides > mostSides {
		return nil, words.Refuse("Roll from 1 to %d dice, of 2 to %d sides.", record.MostDice, mostSides)
	}
	return one(r)
}

func (r roll) dice() string {
	if r.modifier != 0 {
		return fmt.Sprintf("%dd%d%+d", r.count, r.sides, r.modifier)
	}
	return fmt.Sprintf("%dd%d", r.count, r.sides)
}

func (r roll) String() string { return strings.TrimSpace("ROLL " + r.dice() + " " + r.reason) }

func (r roll) obey(e *errand) (string, error) {
	if err := e.needsPlay(); err != nil {
		return "", err
	}
	e.Throws++
	entry := &record.Entry{Kind: record.Roll, Text: r.String(), Throw: &record.Throw{Number: e.Throws, Count: r.count, Sides: r.sides}}
	e.play(entry)
	total, faces := r.modifier, make([]string, r.count)
	for i, face := range entry.Rolls[0].Faces {
		total, faces[i] = total+face, strconv.Itoa(face)
	}
	result := fmt.Sprintf("Roll %d: %s shows %s, for a total of %d.", e.Throws, r.dice(), words.And(faces), total)
	doc := rules.Document{Subject: fmt.Sprintf("the moderator's roll %d", e.Throws)}
	doc.Text("%s", result)
	if r.reason != "" {
		doc.Quote("The moderator's reason:", r.reason)
	}
	e.proclaim(seatsOf(e.players()), doc)
	return result + " Everyone has been told.", nil
}
