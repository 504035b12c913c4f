package game

import (
	"slices"
	"strings"
	"time"

	"example.org/umpire/internal/calendar"
	"example.org/umpire/internal/scenario"
	"example.org/umpire/rules"
)

// A Participant is a person in a seat. Only the moderator's seat may have several.
type Participant struct {
	Seat rules.Seat `json:"seat"`
	scenario.Person
	// Epoch is unique in the game. It changes with the person or the key, and
	// references of another epoch prove nothing.
	Epoch   int    `json:"epoch"`
	KeyHash string `json:"key_hash,omitempty"`
	// Formerly are the addresses that the person has moved from.
	Formerly []string `json:"formerly,omitempty"`
	// Aliases are other addresses that the person has shown to be theirs.
	Aliases []string `json:"aliases,omitempty"`
	// Follows is set if the seat goes to whoever holds that one.
	Follows rules.Seat  `json:"follows,omitempty"`
	Orders  OrderStatus `json:"slate,omitzero"`
	// Bouncing is the address from a bounce until its next proven mail.
	Bouncing string `json:"bouncing,omitempty"`
	// Missed counts the steps running that the person has sent nothing for.
	Missed int `json:"missed,omitempty"`
	// Spent is how much of the allowance the person has used.
	Spent time.Duration `json:"spent,omitempty"`
	// Away is a copy of the person's absences, so that the clock need not look them up.
	Away []calendar.Stay `json:"away,omitempty"`
}

// Moderates reports whether the seat is the moderator's.
func (p *Participant) Moderates() bool { return p.Seat == rules.Moderator }

// IsBouncing reports whether mail to the address is known not to arrive.
func (p *Participant) IsBouncing() bool { return p.Bouncing == p.Address }

// wasAt reports whether the person has or had an address.
func (p *Participant) wasAt(address string) bool {
	return p.Address == address || slices.Contains(p.Formerly, address)
}

// An OrderStatus is what a seat has done in the open step.
type OrderStatus struct {
	Filed   bool `json:"filed,omitempty"` // has orders on file, or passed
	Ready   bool `json:"ready,omitempty"`
	Waits   bool `json:"waits,omitempty"`
	Mending bool `json:"mending,omitempty"` // its last orders had a refused line
	// Proposal is what YES would file, and Proposals how many there have been.
	Proposal  *Proposal `json:"proposal,omitempty"`
	Proposals int       `json:"proposals,omitempty"`
	// Chatter counts its mails running with nothing of the game in them.
	Chatter int       `json:"chatter,omitempty"`
	Filings int       `json:"filings,omitempty"`
	Dated   time.Time `json:"dated,omitzero"` // of the mail now on file
	Done    []string  `json:"done,omitempty"` // marks of its acts in the game
	Said    []string  `json:"said,omitempty"` // marks of its press and notes
	// Extended are the marks among Said that moved the deadline, or asked to.
	Extended []string `json:"extended,omitempty"`
	// Late is orders that came during review, and wait for ADMIT.
	Late string `json:"late,omitempty"`
}

// inherited is what stays with the seat when its player goes.
func (o OrderStatus) inherited() OrderStatus {
	return OrderStatus{Filed: o.Filed, Done: o.Done, Late: o.Late}
}

// A Proposal is the likely reading of refused lines, which YES files. It lapses
// with its step, or when the seat sends other orders.
type Proposal struct {
	// Number tells it from the seat's earlier ones in the step.
	Number int    `json:"number"`
	Text   string `json:"text"`
	// Whole is set if it answers every refusal, and Ready if the seat was ready but for those.
	Whole bool `json:"whole,omitempty"`
	Ready bool `json:"ready,omitempty"`
}

// Seats lists those of some participants.
func Seats(participants []*Participant) []rules.Seat {
	seats := make([]rules.Seat, len(participants))
	for i, p := range participants {
		seats[i] = p.Seat
	}
	return seats
}

// JoinSeats lists seats as an order does.
func JoinSeats(seats []rules.Seat) string {
	names := make([]string, len(seats))
	for i, seat := range seats {
		names[i] = string(seat)
	}
	return strings.Join(names, ", ")
}

// followersFirst orders mail so that the last, which a player will answer, is
// for their own seat.
func followersFirst(participants []*Participant) []*Participant {
	var followers, others []*Participant
	for _, p := range participants {
		if p.Follows != "" {
			followers = append(followers, p)
		} else {
			others = append(others, p)
		}
	}
	return append(followers, others...)
}

func oncePerAddress(participants []*Participant) (first []*Participant) {
	for _, p := range participants {
		if !slices.ContainsFunc(first, func(other *Participant) bool { return other.Address == p.Address }) {
			first = append(first, p)
		}
	}
	return first
}
