package referee

import (
	"slices"
	"strings"
	"time"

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
		case e.takeNearMiss(p):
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

func (e *errand) isChat() bool {
	asks := slices.ContainsFunc(e.flags, func(f flag) bool { return f != also && f != stepNamed })
	return !asks && !e.files() && len(e.commands) == 0 && len(e.visit.requests) == 0 && len(e.receipt.refused) == 0
}
