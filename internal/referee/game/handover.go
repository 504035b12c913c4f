package game

import (
	"fmt"
	"slices"

	"example.org/umpire/internal/referee/txn"
	"example.org/umpire/internal/scenario"
	"example.org/umpire/rules"
)

// A Transfer is a seat that the rules gave to someone else. Unlike the
// moderator's REPLACE it is part of play, so a rollback undoes it.
type Transfer struct {
	After int             `json:"after"` // this entry of the journal
	Seat  rules.Seat      `json:"seat"`
	From  scenario.Person `json:"from,omitzero"`
	// Into is a seat that the former player then held, if any. The seat goes
	// back to whoever holds that one, so nobody who was replaced returns.
	Into rules.Seat `json:"into,omitempty"`
}

// handOver moves seats as the rules demand, and returns the new participants.
func handOver(g *Game, handovers []rules.Handover) (welcomed []*Participant, err error) {
	if len(handovers) == 0 {
		return nil, nil
	}
	before, former := g.seating().Players, g.Players()
	seated := make([][]*Participant, len(handovers))
	for i, h := range handovers {
		if seated[i], err = moveSeat(g, h, before); err != nil {
			return nil, err
		}
	}
	noteTransfers(g, former)
	for _, old := range former {
		if old.Follows == "" && len(g.At(old.Address)) == 0 {
			dismiss(g, old)
		}
	}
	outcome, err := updateRoster(g, "")
	if err != nil {
		return nil, err
	}
	for i, h := range handovers {
		if h.History {
			err = welcomeSuccessors(g, seated[i]...)
		} else {
			err = welcome(g, seated[i])
		}
		if err != nil {
			return nil, err
		}
	}
	outcome.Handovers = nil
	return slices.Concat(seated...), CarryOut(g, outcome)
}

// moveSeat does one handover, going by who held each seat before the first.
func moveSeat(g *Game, h rules.Handover, before map[rules.Seat]scenario.Person) ([]*Participant, error) {
	person, known := before[h.To]
	if h.Address != "" {
		var err error
		if person, err = scenario.ParsePerson(h.Address); err == nil {
			err = MayTake(g, h.Seat, person)
		}
		if txn.Failed(err) {
			return nil, err
		}
		if known = err == nil; !known {
			g.TellModerators(fmt.Sprintf("%s has no player", h.Seat), "%v To fill the seat, write REPLACE %s WITH an address.", err, h.Seat)
		}
	}
	if !known {
		return nil, nil
	}
	seated, err := seatPlayer(g, h.Seat, person)
	for _, p := range seated {
		withheld := !h.History && before[p.Seat].Address != p.Address
		if passHistory(g, p.Seat, withheld); withheld {
			withholdLate(g, p, before[p.Seat])
		}
	}
	return seated, err
}

// noteTransfers records how the players differ from the former ones.
func noteTransfers(g *Game, former []*Participant) {
	fresh := g.Filter(func(p *Participant) bool { return !p.Moderates() && !slices.Contains(former, p) })
	then, now := Metadata{Participants: former}, Metadata{Participants: slices.Concat(fresh, g.Players())}
	for _, p := range fresh {
		moved := Transfer{After: g.Entries, Seat: p.Seat}
		if old := then.Holder(p.Seat); old != nil {
			moved.From = old.Person
			if into := now.At(old.Address); len(into) > 0 {
				moved.Into = into[0].Seat
			}
		}
		g.Transfers = append(g.Transfers, moved)
	}
}
