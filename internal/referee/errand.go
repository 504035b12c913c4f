package referee

import (
	"errors"
	"slices"
	"strings"
	"time"

	"example.org/umpire/internal/record"
	"example.org/umpire/rules"
)

// A paper is orders as they reach the referee, by whatever route.
type paper struct {
	text      string
	signature string
	filledIn  []string // lines typed inside a quote
	files     []rules.File
	dropped   []string // a sentence on each attachment that is not among the files
	arrived   time.Time
	mail      *incoming // nil unless it came by mail
}

// An errand is one paper being carried out for one chair.
type errand struct {
	*table
	paper
	chair  *chair
	proven bool
	// stale is set if the paper answers an earlier step than the open one.
	stale    bool
	released bool // it was held, and has been confirmed
	forSeat  bool // the moderator wrote it for the seat
	// rehearsal is set if only its refusals are wanted.
	rehearsal bool

	// What the paper says.
	flags     []flag
	commands  []typed
	visit     *visit // its requests to the club
	gameText  string
	namesStep bool
	muddled   bool // a line that steers the whole paper was refused

	enclosed []string // the files that have been sent somewhere
	receipt  receipt
	answer   func(rules.Document)

	rolledBack rolledBack
}

// A command is an order that every game has.
type command interface {
	rules.Order
	// obey carries it out, and says what was done.
	obey(*errand) (string, error)
}

// Commands travel as orders, so a slip in one's methods would drop it in silence.
var _ = []command{
	concede{}, drop{}, resign{},
	admit{}, moreTime{}, readdress{}, staffing{},
	announcement{}, extend{}, finish{}, forSeat{}, handout{}, note{}, pause{},
	press{}, replace{}, resolve{}, resume{}, roll{}, rollback{}, setDeadline{}, start{},
}

// A typed is a command and where it stood.
type typed struct {
	command
	passage rules.Passage
}

// newErrand reads a paper, and changes nothing.
func (t *table) newErrand(c *chair, p paper) *errand {
	e := &errand{table: t, paper: p, chair: c, proven: true, visit: t.newVisit(c.Person, p.mail)}
	e.receipt.dropped = p.dropped
	e.read(e.forms())
	return e
}

const insideQuote = "You wrote this inside the quoted mail, where nothing is read as an order. Write it above the quote, with no > in front."

func (e *errand) read(forms []rules.Form) {
	reader := e.reader(e.text, forms)
	var forGame []rules.Passage
	for p, ok := reader.Next(); ok; p, ok = reader.Next() {
		switch {
		case p.Form == nil:
			e.receipt.chat = append(e.receipt.chat, p.Lines...)
		case reader.ForGame(p):
			forGame = append(forGame, p)
		case p.Err != nil:
			e.receipt.refuse(p, p.Err)
			e.muddled = e.muddled || steers(p.Form, e.game.Terms())
		default:
			e.sortCommands(p)
		}
	}
	e.gameText = reader.GameText(forGame)
	e.unaddressOrders(forGame)
	e.noticeStrays(forms, strings.Join(e.filledIn, "\n"), insideQuote)
	e.noticeStrays(forms, e.signature, `This stands below your signature mark ("-- "), where nothing is read as an order. Write it above.`)
}

func (e *errand) reader(text string, forms []rules.Form) *rules.Reader {
	if !e.underWay() {
		return rules.NewReader(text, forms, nil, nil)
	}
	return rules.NewReader(text, forms, e.game.View(e.chair.Seat), e.commonTemplate(e.chair))
}

func (e *errand) sortCommands(p rules.Passage) {
	for _, order := range p.Orders {
		switch order := order.(type) {
		case flag:
			e.flags = append(e.flags, order)
			e.namesStep = e.namesStep || order == stepNamed
		case command:
			e.commands = append(e.commands, typed{order, p})
		case request:
			e.visit.requests = append(e.visit.requests, asked{order, p})
		}
	}
}

// noticeStrays refuses orders that stand where they are not obeyed, and shows
// the rest of the text there, so that nothing is dropped in silence.
func (e *errand) noticeStrays(forms []rules.Form, text, advice string) {
	if text == "" {
		return
	}
	reader := e.reader(text, forms)
	for p, ok := reader.Next(); ok; p, ok = reader.Next() {
		if p.Form == nil || p.Err != nil && !reader.ForGame(p) {
			e.receipt.unread = append(e.receipt.unread, p.Lines...)
		} else if len(p.Orders) > 0 || p.Err != nil {
			e.receipt.refused = append(e.receipt.refused, rules.Problem{Text: strings.Join(p.Lines, "\n"), Reason: advice})
		}
	}
}

func (e *errand) has(f flag) bool { return slices.Contains(e.flags, f) }

// files reports whether the paper would touch the seat's orders for the step.
func (e *errand) files() bool {
	if e.has(check) {
		return false
	}
	return e.gameText != "" || e.has(pass) || e.has(cancel) || e.has(wait) || e.has(noWait) || len(e.gameFiles()) > 0
}

// gameFiles returns the attachments that the game reads. No others enter the record.
func (e *errand) gameFiles() (files []rules.File) {
	if len(e.paper.files) == 0 || !e.underWay() {
		return nil
	}
	if reader, reads := e.game.View(e.chair.Seat).(rules.FileReader); reads {
		for _, f := range e.paper.files {
			if _, err := reader.ReadFile(f); err != rules.ErrOther { //nolint:errorlint // never wrapped
				files = append(files, f)
			}
		}
	}
	return files
}

// onlyAsks reports whether the paper wants an answer and nothing else.
func (e *errand) onlyAsks() bool {
	return e.has(check) || (e.has(help) || e.has(status)) && !e.files() && len(e.commands) == 0 && len(e.visit.requests) == 0
}

// run carries the paper out, and answers it.
func (e *errand) run() {
	if e.mustRollBack() {
		e.runRollback()
		return
	}
	if e.proven && !e.chair.moderates() {
		e.Clock.Heard, e.Quiet = true, 0
	}
	var outcome rules.Outcome
	colleagues := e.moderators()
	switch {
	case e.muddled:
		e.receipt.void = true
	case e.has(check):
		e.rehearse()
		e.hostVisit()
	case !e.proven:
	case e.isChat():
		e.passOnChat()
		return
	default:
		outcome = e.submit()
		e.obey(func(c command) bool { return !closes(c) })
		e.hostVisit()
		e.passOnFiles()
		e.leaveRemarks(e.chair, e.receipt.chat, e.looseFiles())
	}
	e.settleSlate()
	if !e.chair.moderates() {
		// The receipt goes first: the player will answer what comes after it.
		e.answer(e.writeReceipt())
		e.carryOut(outcome)
		e.afterReceipt()
		return
	}
	// The moderator's receipt goes last, as it speaks of the step now open.
	e.carryOut(outcome)
	if !e.receipt.void && !e.has(check) && e.proven {
		e.obey(closes)
	}
	e.tellColleagues(colleagues)
	e.answer(e.writeReceipt())
	e.afterReceipt()
}

func (e *errand) afterReceipt() {
	e.visit.sendApplications()
	if e.has(newKey) && e.proven && !e.has(check) && !e.muddled {
		e.rekey(e.chair, "You asked for a new key.")
	}
}

func (e *errand) isChat() bool {
	asks := slices.ContainsFunc(e.flags, func(f flag) bool { return f != also && f != stepNamed })
	return !asks && !e.files() && len(e.commands) == 0 && len(e.visit.requests) == 0 && len(e.receipt.refused) == 0
}

func (e *errand) submission() *rules.Submission {
	slate := e.chair.Slate
	return &rules.Submission{
		Seat: e.chair.Seat, Text: e.gameText, Files: e.unaddressFiles(e.gameFiles()), Cancel: e.has(cancel), Pass: e.has(pass),
		Also: e.has(also), Mending: slate.Mending, Stale: e.stale, Done: slate.Done,
	}
}

// submit hands the game its part of the paper.
func (e *errand) submit() rules.Outcome {
	if !e.files() || !e.underWay() {
		return rules.Outcome{}
	}
	if e.comesLate() {
		e.keepLate()
		return rules.Outcome{}
	}
	slate := &e.chair.Slate
	entry := &record.Entry{Kind: record.Orders, Orders: e.submission(), Arrived: e.arrived}
	if e.forSeat {
		entry.By = byModerator
	}
	verdict := e.play(entry)
	e.receipt.take(verdict)
	slate.Done = append(slate.Done, verdict.Done...)
	if e.has(cancel) {
		slate.Filed, slate.Ready, slate.Waits = false, false, false
	}
	slate.Waits = (slate.Waits || e.has(wait)) && !e.has(noWait)
	if verdict.Ready && !e.chair.moderates() {
		slate.Filed, slate.Ready, slate.Mending = true, true, false
	}
	if verdict.Ready || e.has(cancel) || len(verdict.Filed) > 0 {
		slate.Filings++
		// New orders have a new receipt, which needs its own time to be read.
		if e.Charter.Settle > 0 {
			e.Clock.ReadyAt = time.Time{}
		}
		if e.mail != nil {
			slate.Dated = later(slate.Dated, e.mail.dated())
		} else if e.by == byWeb && !e.forSeat {
			slate.Dated = later(slate.Dated, e.arrived.Truncate(time.Second))
		}
	}
	return verdict.Outcome
}

// rehearse tries the paper on a copy of the game, with dice that mean nothing.
func (e *errand) rehearse() {
	e.receipt.preview = true
	for _, c := range e.commands {
		if entered, ok := c.command.(forSeat); ok {
			entered.rehearse(e)
		}
	}
	if e.underWay() {
		e.rehearseOrders()
	}
	e.rehearseCommands()
}

func (e *errand) rehearseOrders() {
	if e.comesLate() {
		e.receipt.refused = append(e.receipt.refused, e.tryLate(e.chair.Seat, e.gameText).Refused...)
		e.receipt.notes = append(e.receipt.notes, "The step has closed, so these orders would count only if the moderator admitted them.")
		return
	}
	game, s := e.copyOfGame(), e.submission()
	s.Preview = true
	e.receipt.take(rules.Submit(game, *s, rules.Env{Dice: rules.NewDice(""), Arrived: e.arrived, Now: e.now, Deadline: e.Clock.Deadline}))
	e.receipt.view = game.View(e.chair.Seat)
}

// obey carries out some of the commands, in the order written.
func (e *errand) obey(which func(command) bool) {
	for _, c := range e.commands {
		if !which(c.command) {
			continue
		}
		said := markOf(c.command)
		once := c.Slot() == rules.AtOnce()
		if once && !e.has(also) && slices.Contains(e.chair.Slate.Said, said) {
			e.receipt.repeats = append(e.receipt.repeats, c.String())
			continue
		}
		if closes(c.command) && len(e.receipt.refused) > 0 {
			e.receipt.withheld = append(e.receipt.withheld, c.String())
			continue
		}
		result, err := c.obey(e)
		if why, declined := errors.AsType[demurral](err); declined {
			e.receipt.notes = append(e.receipt.notes, string(why))
			continue
		}
		if err != nil {
			e.receipt.refuse(c.passage, err)
			continue
		}
		e.receipt.done = append(e.receipt.done, deed{c.String(), result})
		if once {
			e.chair.Slate.Said = append(e.chair.Slate.Said, said)
		}
	}
}

// markOf stands for the words of a command, whatever their case and spacing.
func markOf(c command) string {
	return record.Hash([]byte(strings.ToLower(strings.Join(strings.Fields(c.String()), " "))))[:16]
}

// settleSlate keeps a seat awaited while it has a refused line to mend.
func (e *errand) settleSlate() {
	if len(e.receipt.refused) > 0 && e.proven && !e.has(check) && !e.answersClosedStep() || len(e.receipt.refused) > 0 && e.released {
		// If nothing of this paper stood, there is nothing for the next to add to.
		e.chair.Slate.Mending = e.chair.Slate.Mending || e.receipt.filed > 0
		e.chair.Slate.Ready = false
	}
}
