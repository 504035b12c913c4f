// Package lobby obeys the commands that belong to an address, and need no seat:
// to join and start games, to be ranked, to be away and to move.
//
// They come in a [Mail] of their own, or as [Requests] among a seat's orders.
package lobby

import (
	"slices"

	"example.org/umpire/internal/referee/game"
	"example.org/umpire/internal/referee/orders"
	"example.org/umpire/internal/referee/txn"
	"example.org/umpire/internal/scenario"
	"example.org/umpire/rules"
	"example.org/umpire/rules/reader"
	"example.org/umpire/rules/words"
)

// A request is one such command.
type request interface {
	rules.Order
	// grant carries it out, and says what was done. An error refuses it, unless it is a failure.
	grant(*Requests) (string, error)
}

// Requests travel as orders, so a slip in one's methods would drop it in silence.
var _ = []request{
	award{}, away{}, back{}, faultyLine{}, newAddress{}, notAway{}, openDuel{}, rank{}, register{}, result{}, standings{}, stillHere{},
	scenarioRequest{}, newGame{}, join{}, listGames{}, playerLine{}, practice{}, withdrawal{}, explanation{},
}

// A harmless request may need no proof, as it only has its own address answered.
type harmless interface{ harmless(*Requests) bool }

// An asked is a request and where it stood.
type asked struct {
	request
	passage reader.Passage
}

// Requests are those of one mail or form.
type Requests struct {
	games  *game.Set
	person scenario.Person
	mail   *txn.Incoming // nil unless they came by mail
	files  []rules.File  // the mail's, once they are asked for
	// amongOrders is set if the text may be for a game, and so be full of
	// words that only look like requests.
	amongOrders bool
	byForm      bool // the answer is shown on a page, and mailed too
	released    bool // its address was shown the requests, and answered CONFIRM

	// These serve the forms' readers, which must change nothing, and can only refuse.
	scratch   *game.Set
	lookupErr error
	offered   []scenario.Practice

	list    []asked
	receipt orders.Receipt
	idle    int // how many of the requests granted are ones that a robot might write
	told    int // how many were answered with a list, and did nothing

	explained    orders.Explanations
	applications []application
	seatedNow    bool // a game may have sent the writer its first mail
}

func newRequests(games *game.Set, person scenario.Person, m *txn.Incoming) *Requests {
	return &Requests{games: games, person: person, mail: m, amongOrders: m == nil || !answersLobby(m)}
}

// ReadOrders is orders.Read, with the club's commands allowed among the orders.
func ReadOrders(g *game.Game, writer *game.Participant, in orders.Input) (*orders.Run, *Requests, error) {
	req := newRequests(g.Set, writer.Person, in.Mail)
	run, err := orders.Read(g, writer, in, req)
	return run, req, err
}

// The methods from here to Understood are those of orders.ClubRequests.

func (req *Requests) Fresh(games *game.Set) orders.ClubRequests {
	return newRequests(games, req.person, req.mail)
}

func (req *Requests) Err() error               { return req.lookupErr }
func (req *Requests) Receipt() *orders.Receipt { return &req.receipt }

func (req *Requests) Add(order rules.Order, p reader.Passage) {
	if r, ok := order.(request); ok {
		req.list = append(req.list, asked{r, p})
	}
}

func (req *Requests) Lines() []reader.Passage {
	lines := make([]reader.Passage, len(req.list))
	for i, a := range req.list {
		lines[i] = a.passage
	}
	return lines
}

// Grant takes the requests in the order written, then records the awards.
func (req *Requests) Grant(byForm bool) error {
	const most = 250 // each may cost a reading of the whole ledger
	req.byForm = byForm
	var seen []string
	for i, a := range req.list {
		if i == most {
			req.receipt.Refuse(a.passage, words.Refuse("A mail can hold at most %d of these commands. None was read from here on.", most))
			break
		}
		if line := a.String(); line != "" && slices.Contains(seen, line) {
			continue
		}
		seen = append(seen, a.String())
		switch said, err := a.grant(req); {
		case txn.Failed(err):
			return err
		case err != nil:
			req.receipt.Refuse(a.passage, err)
		case said != "":
			deed := orders.Deed{Order: a.String(), Result: said}
			if f, ok := a.request.(forecaster); ok && req.receipt.Preview {
				deed.Forecast = f.forecast()
			}
			req.receipt.Done = append(req.receipt.Done, deed)
		}
	}
	return recordAwards(req)
}

// Preview answers CHECK, in a transaction that is thrown away.
func (req *Requests) Preview(byForm bool) error {
	kept := req.games
	req.games, req.receipt.Preview = kept.Scratch(), true
	err := req.Grant(byForm)
	req.games = kept
	for i := range req.receipt.Done {
		req.receipt.Done[i].Result = ""
	}
	for _, a := range req.applications {
		req.receipt.More.Text("%s", a.prospect)
	}
	req.applications = nil
	return err
}

func (req *Requests) NeedsConfirm() bool { return len(req.applications) > 0 }

// AskToConfirm follows a seat's receipt with the notice, as a mail of its own.
func (req *Requests) AskToConfirm() error {
	if !req.NeedsConfirm() {
		return nil
	}
	doc, info := req.applicationNotice(req.mail)
	doc.Subject = "Confirm your sign-up"
	if req.mail != nil {
		return req.games.Tx.Answer(req.person, doc, info, true)
	}
	req.games.Tx.Post(req.person, doc, info)
	return nil
}

func (req *Requests) Understood() bool { return len(req.receipt.Done)+req.told > req.idle }

// NeedMoreThanSignature reports whether a request is too grave for a signed
// mail to prove it, as anyone who has one can send it again.
func (req *Requests) NeedMoreThanSignature() bool {
	return wants[award](req) || wants[openDuel](req) || wants[result](req) || wants[newAddress](req)
}

// needProof reports whether any request must be known to come from its address.
func (req *Requests) needProof() bool {
	return slices.ContainsFunc(req.list, func(a asked) bool {
		h, ok := a.request.(harmless)
		return !ok || !h.harmless(req)
	})
}

// wants reports whether there is a request of one kind.
func wants[R request](req *Requests) bool {
	return slices.ContainsFunc(req.list, func(a asked) bool {
		_, ok := a.request.(R)
		return ok
	})
}

func (req *Requests) isStaff() bool {
	return txn.ContainsFolded(req.games.Tx.Config.Staff, req.person.Address)
}

// noteFailure keeps for Err what a form's reader cannot return.
func (req *Requests) noteFailure(err error) {
	if req.lookupErr == nil && txn.Failed(err) {
		req.lookupErr = err
	}
}
