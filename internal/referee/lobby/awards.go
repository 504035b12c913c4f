package lobby

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.org/umpire/internal/referee/orders"
	"example.org/umpire/internal/referee/txn"
	"example.org/umpire/rules"
	"example.org/umpire/rules/lazy"
	"example.org/umpire/rules/ranking"
	"example.org/umpire/rules/reader"
	"example.org/umpire/rules/words"
)

// An award is the staff's points for one player or side of a ranked game.
type award struct {
	orders.Repeatable
	game, points int
	to           string
}

var (
	// awardShape is a line that is meant for an award, however its keyword is spelt.
	awardShape = lazy.Regexp(`(?i)^\W*(award\b|\pL+\s+(game\s+)?#?\d+\s+\S)`)
	awardTerms = lazy.Regexp(`(?i)^(?:game\s+)?#?(\d{1,9})[:,]?\s+(.+?)[\s:,=]+\+?(\d{1,7})(?:\s+points?)?[.*]*$`)
)

func readAward(l *rules.Line) ([]rules.Order, error) {
	typed := l.Get("game, player or side, and points")
	terms := awardTerms().FindStringSubmatch(typed)
	if terms == nil {
		refuse := words.Doubt // "Award yourself a medal"
		if strings.ContainsAny(typed, "@0123456789") {
			refuse = words.Refuse
		}
		return nil, refuse("Write the game's number, a player or side, and the points, such as: AWARD 12 ann@example.org 3")
	}
	a := award{to: memberName(terms[2])}
	a.game, _ = strconv.Atoi(terms[1]) // the pattern allows only a few digits
	a.points, _ = strconv.Atoi(terms[3])
	return orders.One(a)
}

func (a award) String() string { return fmt.Sprintf("AWARD %d %s %d", a.game, a.to, a.points) }

// grant only checks who asks: recordAwards takes a game's lines together.
func (award) grant(req *Requests) (string, error) {
	if !req.isStaff() {
		return "", words.Refuse("Only the club's staff can award points.")
	}
	return "", nil
}

// recordAwards makes one result of each game's awards. A game has only one,
// so a line that was refused, and might have been part of it, stops them all.
func recordAwards(req *Requests) error {
	var games []int
	awards, first := map[int][]award{}, map[int]reader.Passage{}
	for _, line := range req.list {
		if a, ok := line.request.(award); ok && req.isStaff() && !slices.Contains(awards[a.game], a) {
			if awards[a.game] == nil {
				games, first[a.game] = append(games, a.game), line.passage
			}
			awards[a.game] = append(awards[a.game], a)
		}
	}
	if len(games) > 0 && len(req.receipt.Refusals()) > 0 {
		req.receipt.More.Alert("No award was recorded, because a line was refused. Mend it and send all the awards again.")
		return nil
	}
	for _, game := range games {
		if err := recordResult(req, game, awards[game]); txn.Failed(err) {
			return err
		} else if err != nil {
			req.receipt.Refuse(first[game], err)
			req.receipt.More.Alert("No award was recorded for game %d. Mend its lines and send them all again.", game)
			continue
		}
		var lines []string
		for _, a := range awards[game] {
			lines = append(lines, a.String())
		}
		deed := orders.Deed{Order: strings.Join(lines, "\n"), Result: fmt.Sprintf("The result of game %d is recorded.", game)}
		deed.Forecast = req.tense("", fmt.Sprintf("The result of game %d would be recorded.", game))
		req.receipt.Done = append(req.receipt.Done, deed)
	}
	return nil
}

// recordResult gives a side's award to each of its players who stayed to the end.
func recordResult(req *Requests, number int, awards []award) error {
	ranked, err := rankedGame(req, number)
	if err != nil {
		return err
	}
	entry := ranking.Entry{Kind: ranking.Result, Game: number}
	for _, a := range awards {
		before := len(entry.Awards)
		for _, p := range ranked.Players {
			if p.Side != "" && !p.Left && words.Fold(p.Side) == words.Fold(a.to) {
				entry.Awards = append(entry.Awards, ranking.Award{Who: p.Address, Points: a.points})
			}
		}
		if len(entry.Awards) == before {
			entry.Awards = append(entry.Awards, ranking.Award{Who: a.to, Points: a.points})
		}
	}
	return req.record(entry)
}
