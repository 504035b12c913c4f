package politics

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"example.org/umpire/rules/words"
)

// A ballot is one race's votes, cast as a block.
type ballot struct {
	voter, choice string
	votes         int
}

// A poll is the votes that one choice drew.
type poll struct {
	choice  string
	votes   int
	ballots []ballot
}

// A tally is the polls of one vote, the winner first.
type tally []poll

// tallyOf counts ballots, which come in order of precedence. Equal polls keep
// the order of their first voters, so a tie goes to the foremost of them.
func tallyOf(ballots []ballot) tally {
	var t tally
	for _, b := range ballots {
		i := slices.IndexFunc(t, func(p poll) bool { return p.choice == b.choice })
		if i < 0 {
			i, t = len(t), append(t, poll{choice: b.choice})
		}
		t[i].votes += b.votes
		t[i].ballots = append(t[i].ballots, b)
	}
	slices.SortStableFunc(t, func(a, b poll) int { return cmp.Compare(b.votes, a.votes) })
	return t
}

// String shows every ballot, and who broke a tie.
func (t tally) String() string {
	if len(t) == 0 {
		return "No votes are cast."
	}
	polls := make([]string, len(t))
	for i, p := range t {
		voters := make([]string, len(p.ballots))
		for j, b := range p.ballots {
			voters[j] = fmt.Sprintf("%s %d", b.voter, b.votes)
		}
		polls[i] = fmt.Sprintf("%s: %s (%s).", p.choice, words.Count(p.votes, "vote"), strings.Join(voters, ", "))
	}
	if len(t) > 1 && t[0].votes == t[1].votes {
		polls = append(polls, t[0].ballots[0].voter+" has precedence and breaks the tie.")
	}
	return strings.Join(polls, " ")
}
