package sfb

import (
	"slices"

	"example.org/umpire/rules"
)

// A signal is a message in the radio room.
type signal struct {
	From  rules.Seat `json:"from"`
	Place int        `json:"place"` // among its sender's messages, from 1
	message
	Blocked string       `json:"blocked_because,omitempty"`
	Fate    fate         `json:"fate,omitempty"`
	Missed  []rules.Seat `json:"missed_by,omitempty"`
}

// A fate says whether a message went out, or why not.
type fate string

const (
	wentOut  fate = "sent"
	blocked  fate = "blocked"
	shipLost fate = "ship lost"
	shipGone fate = "ship disengaged"
	radioOff fate = "radios off"
	noLockOn fate = "no lock-on"
	noRadio  fate = "no radio"
)

func (f fate) reason() string {
	return map[fate]string{
		blocked:  "blocked by the moderator, PBC6.12",
		shipLost: "the ship was lost",
		shipGone: "the ship had disengaged",
		radioOff: "its player uses the base ship's radios, PBC5.41",
		noLockOn: "no lock-on, PBC5.4",
		noRadio:  "no radio was free, PBC5.8",
	}[f]
}

// An exchange is a communications step being worked out.
type exchange struct {
	battle
	logbook
	free   map[rules.Seat]int // radios not yet used
	chains map[rules.Seat]chain
}

// communicate returns the logbook with the fate of every message. Each pass
// covers the whole battle, and uses the radios that the earlier ones left.
func (b battle) communicate(l logbook) logbook {
	l.Traffic, l.Heard = slices.Clone(l.Traffic), nil
	x := exchange{b, l, map[rules.Seat]int{}, map[rules.Seat]chain{}}
	for _, s := range b.Ships {
		x.free[s.Name], x.chains[s.Name] = b.radios(s.Name), b.chain(b.sideOf(s.Name))
	}

	x.send(true)     // PBC5.7a: Priority One, outgoing
	x.receive(true)  // PBC5.7b: Priority One, incoming
	x.send(false)    // PBC5.7c: other outgoing
	x.receive(false) // PBC5.7d: other incoming

	x.Voided = b.voided(x.Traffic)
	return x.logbook
}

// send puts messages on the air in the order written. One that cannot go uses no radio.
func (x *exchange) send(priorityOne bool) {
	for i := range x.Traffic {
		s := &x.Traffic[i]
		switch sender := x.conditions[s.From]; {
		case s.Priority != priorityOne:
		case s.Blocked != "":
			s.Fate = blocked
		case sender.Destroyed || sender.Captor != "":
			s.Fate = shipLost
		case sender.Disengaged:
			s.Fate = shipGone
		case x.silent(s.From):
			s.Fate = radioOff
		case s.Scope == oneShip && !x.lockOn(s.From, s.Ship):
			s.Fate = noLockOn
		case x.free[s.From] == 0:
			s.Fate = noRadio
		default:
			s.Fate = wentOut
			x.free[s.From]--
		}
	}
}

func (x *exchange) receive(priorityOne bool) {
	for _, hearer := range x.shipsWhere(func(s rules.Seat) bool { return x.radios(s) > 0 }) {
		var byRank [ranks][]int
		for i, s := range x.Traffic {
			if s.Fate != wentOut || !x.reaches(s, x.chains[s.From], hearer) {
				continue
			}
			// An enemy's Priority One comes in last, so that nobody can jam with it.
			if r := x.rank(s.From, hearer); priorityOne == (s.Priority && r != fromEnemy) {
				byRank[r] = append(byRank[r], i)
			}
		}
		for _, equals := range byRank {
			x.hear(hearer, equals)
		}
	}
}

// The order of incoming messages within a pass.
const (
	fromFlagship = iota
	fromLeader
	fromFriend
	fromEnemy
	ranks
)

func (x *exchange) rank(from, hearer rules.Seat) int {
	own := x.chains[hearer]
	q, inSquadron := own.squadronOf(hearer)
	switch {
	case !x.friends(from, hearer):
		return fromEnemy
	case from == own.Flagship:
		return fromFlagship
	case inSquadron && from == q.Ships[0]:
		return fromLeader
	}
	return fromFriend
}
