package ranking

import (
	"fmt"
	"strings"

	"example.org/umpire/rules/words"
)

// A Kind says what an Entry records.
type Kind string

// The kinds of Entry, with the fields that each uses. Brackets mark options.
const (
	Register      Kind = "register"   // Who, Name
	CarryOver     Kind = "carry-over" // Who, Name, Points [Wins, Losses, Draws, LastActive]
	StillHere     Kind = "still-here" // Who
	Back          Kind = "back"       // Who [Why]
	ChangeAddress Kind = "address"    // Who, Address
	Open          Kind = "open"       // Who (the moderator), Players, Page [Game, Format]
	Result        Kind = "result"     // Game, and Winner or Draw or Awards [Points, Eliminated]
	Drop          Kind = "drop"       // Game, Who, Turn [Notice, Replacement]
	PageLost      Kind = "page-lost"  // Game [Notice]
	PageMoved     Kind = "page-moved" // Game, Page
	Cancel        Kind = "cancel"     // Game [Why]
	Void          Kind = "void"       // Voids, Why
)

// A Format is a kind of game.
type Format string

// The formats. Two players make a Duel and named sides make Sides, unless the
// entry says otherwise.
const (
	Duel       Format = "duel"
	Sides      Format = "sides"
	FreeForAll Format = "free-for-all"
)

// An Entry is one dated fact. People are given to Check by address or name,
// and come back from it by the address that they had on the day.
type Entry struct {
	Number int  `json:"number,omitzero"` // from 1, in the order recorded; Check sets it
	Day    Day  `json:"day,omitzero"`
	Kind   Kind `json:"kind,omitzero"`

	Who     string `json:"who,omitzero"`
	Name    string `json:"name,omitzero"`
	Address string `json:"address,omitzero"` // the new one
	Why     string `json:"why,omitzero"`
	Voids   int    `json:"voids,omitzero"`

	Points     int `json:"points,omitzero"` // carried over; in a Result, the award to each winner
	Wins       int `json:"wins,omitzero"`
	Losses     int `json:"losses,omitzero"`
	Draws      int `json:"draws,omitzero"`
	LastActive Day `json:"last_active,omitzero"`

	Game    int    `json:"game,omitzero"` // Check gives the next number to an Open without one
	Format  Format `json:"format,omitzero"`
	Players []Seat `json:"players,omitempty"`
	Page    string `json:"page,omitzero"`

	Winner     string   `json:"winner,omitzero"` // a person or a side
	Awards     []Award  `json:"awards,omitempty"`
	Eliminated []string `json:"eliminated,omitempty"` // first out first; anyone left out survived

	Turn        int    `json:"turn,omitzero"` // the turn in progress
	Replacement string `json:"replacement,omitzero"`
	Notice      bool   `json:"notice,omitzero"`
	Draw        bool   `json:"draw,omitzero"`
}

// A Seat is a player of a game that is being opened.
type Seat struct {
	Who  string `json:"who"`
	Side string `json:"side,omitzero"`
}

// An Award is what staff give one player of a game of sides or a free-for-all.
type Award struct {
	Who    string `json:"who"`
	Points int    `json:"points"`
}

// String says what the entry records, without its number and day.
func (e Entry) String() string {
	switch e.Kind {
	case Register:
		return fmt.Sprintf("%s registered as %s", e.Who, e.Name)
	case CarryOver:
		return fmt.Sprintf("%s carried over as %s with %s", e.Who, e.Name, words.Count(e.Points, "point"))
	case StillHere:
		return e.Who + " is still here"
	case Back:
		return e.Who + " is back" + after(": ", e.Why)
	case ChangeAddress:
		return e.Who + " changed address to " + e.Address
	case Open:
		var players []string
		for _, s := range e.Players {
			players = append(players, s.Who+after(" for ", s.Side))
		}
		return fmt.Sprintf("game %d opened for %s, moderated by %s", e.Game, words.And(players), e.Who)
	case Result:
		return e.describeResult()
	case Drop:
		return fmt.Sprintf("%s left game %d in turn %d %s%s", e.Who, e.Game, e.Turn, e.notice(), after(", replaced by ", e.Replacement))
	case PageLost:
		return fmt.Sprintf("game %d lost its page %s", e.Game, e.notice())
	case PageMoved:
		return fmt.Sprintf("game %d moved to %s", e.Game, e.Page)
	case Cancel:
		return fmt.Sprintf("game %d cancelled%s", e.Game, after(": ", e.Why))
	case Void:
		return fmt.Sprintf("entry %d voided: %s", e.Voids, e.Why)
	}
	return string(e.Kind)
}

func (e *Entry) describeResult() string {
	outcome := "ended"
	if e.Draw {
		outcome = "drawn"
	} else if e.Winner != "" {
		outcome = "won by " + e.Winner
	}
	if e.Points != 0 {
		outcome += " for " + words.Count(e.Points, "point")
	}
	var awards []string
	for _, a := range e.Awards {
		awards = append(awards, words.Count(a.Points, "point")+" to "+a.Who)
	}
	return fmt.Sprintf("game %d %s%s%s", e.Game, outcome, after("; ", words.And(awards)), after("; eliminated: ", strings.Join(e.Eliminated, ", then ")))
}

func (e *Entry) notice() string {
	if e.Notice {
		return "with notice"
	}
	return "without notice"
}

// after puts lead before text, if there is any text.
func after(lead, text string) string {
	if text == "" {
		return ""
	}
	return lead + text
}
