package lobby

import (
	"slices"

	"example.org/umpire/internal/fate"
	"example.org/umpire/internal/referee/game"
	"example.org/umpire/internal/referee/orders"
	"example.org/umpire/internal/referee/txn"
	"example.org/umpire/internal/scenario"
	"example.org/umpire/internal/secret"
	"example.org/umpire/rules"
	"example.org/umpire/rules/lazy"
	"example.org/umpire/rules/reader"
)

var mailForms = []rules.Form{
	orders.Check.Form("Read this mail and answer, but do nothing."),
	orders.Help.Form("Send this list."),
	orders.Confirm.Form(""),
	orders.KeyForm,
}

// readMail changes nothing.
func readMail(games *game.Set, in *txn.Incoming, seated bool, route Route) (*Mail, error) {
	req := newRequests(games, scenario.Person{Address: in.From.Address}, in)
	req.amongOrders = req.amongOrders && seated
	m := &Mail{in: in, req: req, seated: seated}
	forms, input := req.Forms(), orders.MailInput(in)
	if req.amongOrders {
		forms = []rules.Form{req.GuestForm()}
	}
	forms = append(forms, req.rulesForm(route))
	m.read(input.Text, slices.Concat(forms, mailForms))
	// Some people put the command in the subject, and some attach a scenario and write nothing.
	if in.Ref.Token == "" && !slices.ContainsFunc(req.list, signsUp) {
		m.readSubject(forms)
	}
	if m.hasOnlyScenario() {
		req.Add(newGame{}, reader.Passage{Lines: []string{newGame{}.String()}})
	}
	for _, line := range input.FilledIn {
		if stray, ok := reader.New(line, forms, nil, nil).Next(); ok && stray.Form != nil {
			req.receipt.Account.Settle(fate.Span{Text: line}, fate.Refuse(orders.InsideQuote))
		} else {
			req.receipt.Account.Settle(fate.Span{Text: line}, fate.LeaveAside("part of the quoted mail"))
		}
	}
	return m, req.Err()
}

func (m *Mail) read(text string, forms []rules.Form) {
	r := reader.New(text, forms, nil, nil)
	for passage, ok := r.Next(); ok; passage, ok = r.Next() {
		m.take(passage)
	}
}

var helpQuery = lazy.Regexp(`(?i)^[\s*]*help\s*\?[\s*?!]*$`)

func (m *Mail) take(p reader.Passage) {
	r := &m.req.receipt
	switch {
	case len(p.Orders) == 0 && len(p.Lines) == 1 && helpQuery().MatchString(p.Lines[0]):
		m.flags = append(m.flags, orders.Help)
		r.Settle(p, fate.Obey())
	case p.Form == nil:
		r.Chat = append(r.Chat, p.Lines...)
		r.Settle(p, fate.LeaveAside("chat, which reaches nobody here"))
	case p.Err != nil:
		r.Refuse(p, p.Err)
		r.Void = r.Void || p.Form.Pattern == string(orders.Check)
	}
	if p.Form != nil {
		r.Settle(p, fate.Obey())
	}
	for _, order := range p.Orders {
		if f, ok := order.(orders.Flag); ok {
			m.flags = append(m.flags, f)
		} else {
			m.req.Add(order, p)
		}
	}
}

func (m *Mail) readSubject(forms []rules.Form) {
	p, _ := reader.New(secret.Scrub(m.in.Subject), append(slices.Clip(forms), orders.Help.Form("")), nil, nil).Next()
	if p.Err != nil || len(p.Orders) != 1 {
		return
	}
	// A player's words under the subject "Games" or "Help" are for the moderator.
	bare := !m.seated || len(m.req.receipt.Chat) == 0
	switch p.Line = 0; p.Orders[0].(type) {
	case join, newGame, practice:
		m.take(p)
	case scenarioRequest, listGames, standings, withdrawal:
		if bare {
			m.take(p)
		}
	case explanation:
		if bare && !wants[explanation](m.req) {
			m.take(p)
		}
	case orders.Flag:
		if !m.seated && len(m.req.list) == 0 {
			m.take(p)
		}
	}
}

func signsUp(a asked) bool {
	switch a.request.(type) {
	case scenarioRequest, join, practice, newGame, listGames, withdrawal:
		return true
	}
	return false
}

// hasOnlyScenario reports whether an attachment is all that says what the mail is for.
func (m *Mail) hasOnlyScenario() bool {
	req := m.req
	return req.mayStartGames() && m.in.Ref.Seat == "" && !wants[newGame](req) && !wants[scenarioRequest](req) &&
		!m.has(orders.Confirm) && !m.has(orders.Help) && len(req.receipt.Refusals()) == 0 &&
		slices.ContainsFunc(mailedScenarios(req), namesSystem)
}
