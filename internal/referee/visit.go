package referee

import (
	"errors"
	"slices"
	"strings"

	"example.org/umpire/internal/scenario"
	"example.org/umpire/rules"
	"example.org/umpire/rules/reader"
	"example.org/umpire/rules/words"
)

// A request is a command that belongs to an address, and needs no seat.
type request interface {
	rules.Order
	// grant carries it out, and says what was done.
	grant(*visit) (string, error)
}

// Requests travel as orders, so a slip in one's methods would drop it in silence.
var _ = []request{award{}, away{}, back{}, misfit{}, newAddress{}, notAway{}, rank{}, register{}, stillHere{}}

var _ = []request{browsing{}, founding{}, join{}, listGames{}, placing{}, withdrawal{}}

// A harmless request may need no proof, as it only has its own address answered.
type harmless interface{ harmless(*visit) bool }

// An asked is a request and where it stood.
type asked struct {
	request
	passage reader.Passage
}

// A visit is the requests of one paper, which may hold a seat's orders too.
type visit struct {
	*sitting
	person scenario.Person
	mail   *incoming    // nil unless it came by mail
	files  []rules.File // the mail's, once they are asked for
	// amongOrders is set if the paper may be for a game, and so be full of
	// words that only look like requests.
	amongOrders bool
	byForm      bool   // the answer is shown on a page, and mailed too
	scout       *visit // looks at games while the paper is read, and commits nothing

	requests []asked
	outcome  receipt // apart from the seat's, as a refusal here leaves its orders alone
	idle     int     // how many of the requests granted are ones that a robot might write
	told     int     // how many were answered with a list, and did nothing

	released     bool // its address was shown the requests, and answered CONFIRM
	applications []application
	seatedNow    bool // a game may have sent the visitor its first mail
}

// forms is the table of the lobby's commands.
func (v *visit) forms() []rules.Form {
	forms := []rules.Form{
		{Pattern: "REGISTER [:] <name...>", Help: "Join the club's ranking under this name.", Read: readRegister},
		{Pattern: "RANK", Help: "Send my points and rank, and how I came by them.", Read: always(rank{})},
		{Pattern: "STILL HERE", Help: "Keep me on the active list for another year.", Read: always(stillHere{})},
		{Pattern: "BACK [:] [<explanation...>]", Help: "Put me on the active list again. After leaving a game without notice, say why.", Read: v.readBack},
		{Pattern: "AWARD <game, player or side, and points...>", Read: readAward},
	}
	if v.isStaff() {
		forms[len(forms)-1].Help = "Give points to a player or side, such as AWARD 12 ann@example.org 3. One line for each."
	}
	return slices.Concat(v.signUpForms(), v.whereaboutsForms(), forms)
}

func always(order rules.Order) func(*rules.Line) ([]rules.Order, error) {
	return func(*rules.Line) ([]rules.Order, error) { return one(order) }
}

func (v *visit) isStaff() bool { return containsFolded(v.cfg.Staff, v.person.Address) }

// guestForm lets requests stand among a game's orders. It has no keyword, so
// that JACK under a mail is no slip for BACK, and STILL THINKING is chat.
func (v *visit) guestForm() rules.Form {
	forms := v.forms()
	return rules.Form{Pattern: "RANK", Free: true, Read: func(l *rules.Line) ([]rules.Order, error) {
		orders, err := l.Clause(l.Text, forms)
		switch {
		case err == nil:
			return orders, nil
		case !errors.Is(err, rules.ErrOther) && (strings.HasPrefix(l.Text, "REGISTER") || whereaboutsLine.MatchString(l.Text) || v.isStaff() && awardShape.MatchString(l.Text)):
			return one(misfit{err: err})
		}
		return nil, rules.ErrOther
	}}
}

// A misfit is a line that was surely meant for a request, and is none.
type misfit struct {
	repeatable
	err error
}

func (misfit) String() string                 { return "" }
func (m misfit) grant(*visit) (string, error) { return "", m.err }

func (misfit) harmless(*visit) bool { return true }

// needsProof reports whether any request must be known to come from its address.
func (v *visit) needsProof() bool {
	return slices.ContainsFunc(v.requests, func(a asked) bool {
		h, ok := a.request.(harmless)
		return !ok || !h.harmless(v)
	})
}

// wants reports whether the visit has a request of one kind.
func wants[R request](v *visit) bool {
	return slices.ContainsFunc(v.requests, func(a asked) bool {
		_, ok := a.request.(R)
		return ok
	})
}

// run grants the requests in the order written, then records the awards.
func (v *visit) run() {
	const most = 250 // each may cost a reading of the whole ledger
	var seen []string
	for i, a := range v.requests {
		if i == most {
			v.outcome.refuse(a.passage, words.Refuse("A mail can hold at most %d of these commands. None was read from here on.", most))
			break
		}
		if line := a.String(); line != "" && slices.Contains(seen, line) {
			continue
		}
		seen = append(seen, a.String())
		if result, err := a.grant(v); err != nil {
			v.outcome.refuse(a.passage, err)
		} else if result != "" {
			v.outcome.done = append(v.outcome.done, deed{a.String(), result})
		}
	}
	v.recordAwards()
}

// rehearse answers CHECK. It runs in a sitting that is thrown away.
func (v *visit) rehearse() {
	kept := v.sitting
	v.sitting = kept.aside()
	v.run()
	kept.fail(v.err)
	v.sitting, v.outcome.preview = kept, true
	for i := range v.outcome.done {
		v.outcome.done[i].result = ""
	}
	for _, a := range v.applications {
		v.outcome.more.Text("%s", a.prospect)
	}
	v.applications = nil
}

func (v *visit) fruitful() bool { return len(v.outcome.done)+v.told > v.idle }

// hostVisit sees to the requests among a seat's orders.
func (e *errand) hostVisit() {
	v := e.visit
	v.byForm = e.by == byWeb
	switch {
	case len(v.requests) == 0:
		return
	case e.has(check):
		v.rehearse()
	default:
		v.run()
	}
	if refused := len(v.outcome.refusals()); refused > 0 {
		e.receipt.notes = append(e.receipt.notes, "For the club, "+words.Count(refused, "line")+" could not be taken. That leaves your orders in the game as they are.")
	}
	if len(v.applications) > 0 {
		e.receipt.notes = append(e.receipt.notes, "Your JOIN needs CONFIRM, in reply to the notice that follows this mail.")
	}
}

// newVisit begins the visit of whoever wrote a paper.
func (s *sitting) newVisit(person scenario.Person, m *incoming) *visit {
	return &visit{sitting: s, person: person, mail: m, amongOrders: m == nil || !m.answersLobby()}
}
