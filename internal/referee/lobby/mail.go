package lobby

import (
	"slices"
	"strings"

	"example.org/umpire/internal/referee/game"
	"example.org/umpire/internal/referee/orders"
	"example.org/umpire/internal/referee/txn"
	"example.org/umpire/internal/store"
	"example.org/umpire/rules/lazy"
	"example.org/umpire/rules/words"
)

// A Mail is one that is dealt with outside any game.
type Mail struct {
	in    *txn.Incoming
	req   *Requests
	flags []orders.Flag
	// question is what must be settled before the rest of the mail can go to a game.
	question error
	seated   bool  // the sender has a seat somewhere
	answered Route // the seat whose mail of the open step it answers, if any
}

// A Route is where a mail would go, were it not for the lobby: to a seat, or
// back with a question.
type Route struct {
	Game     *game.Game
	Writer   *game.Participant
	IsReply  bool // to a mail of the seat's, whose reference is live
	Question error
}

func answersLobby(m *txn.Incoming) bool { return m.Ref.Purpose == txn.ForLobby || answersNotice(m) }

// answersNotice reports whether the mail replied to asked for CONFIRM, outside any game.
func answersNotice(m *txn.Incoming) bool {
	return strings.HasPrefix(m.Ref.Purpose, txn.ForJoining) || m.Ref.Purpose == txn.ForLobbyHolding
}

var (
	// signUpLine finds the requests that are the lobby's even in a reply to a game.
	signUpLine = lazy.Regexp(`(?im)^[ \t*]*(join|new game)\b`)
	endLine    = lazy.Regexp(`(?im)^[ \t*]*end[ \t.*]*\r?$`)
)

// Claim reads a mail, and returns it if it is the lobby's and not a seat's. It changes nothing.
func Claim(games *game.Set, in *txn.Incoming, route Route) (_ *Mail, claimed bool, _ error) {
	if !in.IsReadable() || route.IsReply && !signUpLine().MatchString(in.Text) {
		return nil, false, nil
	}
	holdings, err := games.Tx.Store.Holdings(games.Tx.Ctx, in.From.Address)
	if err != nil {
		return nil, false, err
	}
	m, err := readMail(games, in, len(holdings) > 0, route)
	if err != nil {
		return nil, false, err
	}
	forClub := len(m.req.list) > 0 || answersLobby(in)
	switch {
	case answersNotice(in) && m.has(orders.Confirm):
		claimed = true
	case route.IsReply && !wants[join](m.req) && !wants[newGame](m.req):
	case route.Question == nil && forClub:
		if route.IsReply && in.Ref.Serial == route.Game.Serial {
			m.answered = route
		}
		claimed, err = m.outranks(route)
	case route.Question == nil:
	case !m.seated:
		claimed = forClub || m.has(orders.Help) || len(m.req.receipt.Refusals()) > 0 && in.Ref.Seat == ""
	case endLine().MatchString(in.Text):
		// With no game to read it by, a word inside a block could pass for a request.
	default:
		m.question, claimed = route.Question, forClub || m.has(orders.Help)
	}
	return m, claimed, err
}

// outranks reports whether a mail that found a seat is the lobby's all the same.
func (m *Mail) outranks(route Route) (bool, error) {
	// Only the game's own reader can tell whether there is anything else in it.
	run, among, err := ReadOrders(route.Game, route.Writer, orders.MailInput(m.in))
	if err != nil {
		return false, err
	}
	ordered, requests := run.HasOrderLines(), len(m.req.list) > 0
	if wants[newGame](among) || wants[newGame](m.req) && !ordered {
		// A scenario is full of secrets, and a game passes its attachments on.
		if ordered {
			m.question = words.Refuse("Send orders for game %s apart from NEW GAME.", route.Game.ID)
		}
		return true, nil
	}
	forGame := ordered || len(run.GameFiles()) > 0 || run.AsksOfGame() ||
		slices.ContainsFunc(run.Flags(), func(f orders.Flag) bool { return f != orders.Check && (f != orders.Help || !requests) })
	return !forGame || route.Writer.Address != m.in.From.Address && requests, nil
}

func (m *Mail) has(f orders.Flag) bool { return slices.Contains(m.flags, f) }

// An Unpack reads a stored letter.
type Unpack func(store.Letter) (*txn.Incoming, error)

// Receive holds or carries out the mail, answers it, and returns a note for the log.
func (m *Mail) Receive(unpack Unpack) (_ string, err error) {
	in, tx := m.in, m.req.games.Tx
	if in.Idle, err = m.isIdle(); err != nil {
		return "", err
	}
	proven, err := m.isProven()
	if err != nil {
		return "", err
	}
	// A stranger's robot answers our answer, and must not earn a player's limits by that.
	proven = proven && (m.seated || !in.Idle)
	acts := !m.has(orders.Check) && !m.req.receipt.Void
	if acts && !proven && m.req.needProof() {
		return "held in the lobby", m.hold()
	}
	var note string
	if acts && m.has(orders.Confirm) {
		if m, note, err = m.confirmed(unpack); err != nil {
			return "", err
		}
	}
	before, req := len(tx.Mails()), m.req
	switch {
	case req.receipt.Void:
	case m.has(orders.Check):
		err = req.Preview(false)
	default:
		err = req.Grant(false)
	}
	if err != nil {
		return "", err
	}
	in.ChangedClub = req.released || len(req.receipt.Done) > 0 && !req.receipt.Preview
	in.Understood = proven && (req.Understood() || m.has(orders.Help))
	allowed, err := tx.MayAnswer(in.From.Address, in, proven)
	if allowed {
		m.reply(in, note, before)
	}
	return "lobby: " + req.receipt.Summary(), err
}
