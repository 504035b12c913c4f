package lobby

import (
	"errors"
	"slices"
	"strings"

	"example.org/umpire/internal/referee/orders"
	"example.org/umpire/rules"
)

// Forms is the table of the club's commands.
func (req *Requests) Forms() []rules.Form {
	forms := []rules.Form{
		{Pattern: "REGISTER [:] <name...>", Help: "Join the club's ranking under this name.", Read: readRegister},
		{Pattern: "STANDINGS", Help: "Send the active players' ranks and points.", Read: orders.Always(standings{})},
		{Pattern: "RANK [:] [<name...>]", Help: "Send my points and rank, or someone else's, and how they were earned.", Read: req.readRank},
		{Pattern: "STILL HERE", Help: "Keep me on the active list for another year.", Read: orders.Always(stillHere{})},
		{Pattern: "BACK [:] [<explanation...>]", Help: "Put me on the active list again. After leaving a game without notice, say why.", Read: req.readBack},
		{Pattern: "AWARD <game, player or side, and points...>", Read: readAward},
	}
	if req.isStaff() {
		forms[len(forms)-1].Help = "Give points to a player or side, such as AWARD 12 ann@example.org 3. One line for each."
	}
	return slices.Concat(req.signUpForms(), req.whereaboutsForms(), forms, req.secretaryForms())
}

// GuestForm lets requests stand among a game's orders. It has no keyword, so
// that JACK under a mail is no slip for BACK, and STILL THINKING is chat.
func (req *Requests) GuestForm() rules.Form {
	forms := req.Forms()
	return rules.Form{Pattern: "RANK", Free: true, Read: func(l *rules.Line) ([]rules.Order, error) {
		// A clause has no lines below it, which OPEN may have been wrapped into.
		if found, err := req.readOpen(l); err == nil {
			return found, nil
		}
		found, err := l.Clause(l.Text, forms)
		switch {
		case err == nil:
			return found, nil
		case errors.Is(err, rules.ErrOther):
		case strings.HasPrefix(l.Text, "REGISTER"), whereaboutsLine().MatchString(l.Text), resultShape().MatchString(l.Text),
			req.isStaff() && awardShape().MatchString(l.Text):
			return orders.One(faultyLine{err: err})
		}
		return nil, rules.ErrOther
	}}
}

// A faultyLine was surely meant for a request, and is none.
type faultyLine struct {
	orders.Repeatable
	err error
}

func (faultyLine) String() string                    { return "" }
func (f faultyLine) grant(*Requests) (string, error) { return "", f.err }
func (faultyLine) harmless(*Requests) bool           { return true }

// inCapitals reports whether a line starts with a keyword in capitals, or has a colon after it.
func inCapitals(l *rules.Line, keyword string) bool {
	text := strings.TrimLeft(l.Text, "* ")
	return strings.HasPrefix(text, keyword) || strings.HasPrefix(strings.ToUpper(text), keyword+":")
}
