package reader

import (
	"strings"
	"unicode"

	"example.org/umpire/rules"
	"example.org/umpire/rules/lazy"
	"example.org/umpire/rules/words"
)

// A cursor is a place in the input.
type cursor struct {
	input *input
	at    int
	// probing is set while asking only whether a line starts an order, which
	// must not in turn ask the same of every line below it.
	probing bool
}

func (c *cursor) peek() (string, bool) {
	c.input.peeks++
	switch {
	case c.at >= len(c.input.lines) || isQuoted(c.input.lines[c.at]):
		return "", false
	case c.input.unfilled[c.at]:
		return "", true
	}
	return c.input.lines[c.at], true
}

func (c *cursor) atOrder(heading string) bool {
	line, ok := c.peek()
	if !ok || words.Trimmed(line) == "" || isVerbatim(line) {
		return false
	}
	return c.probing || IsEnd(line) || c.probe(heading).order
}

// A probe is what a trial reading of a line showed, under a heading.
type probe struct {
	heading       string
	version       int
	order, header bool
}

func (c *cursor) probe(heading string) probe {
	if c.input.probes == nil {
		c.input.probes = make([]probe, len(c.input.lines))
	}
	known := &c.input.probes[c.at]
	if known.version != c.input.version || known.heading != heading {
		trial, after := cursor{input: c.input, at: c.at, probing: true}, heading
		p := trial.read(&after)
		header := p.Form != nil && p.Form.Body != rules.NoBody && (p.fits || p.slip)
		*known = probe{heading: heading, version: c.input.version, order: p.Form != nil, header: header}
	}
	return *known
}

// blockEnd returns the line at which a block that starts here stops. Another
// block's header before the END means that this one has none: its text must
// not run on into words meant for someone else.
func (c *cursor) blockEnd(heading string) (end int, closed bool) {
	lines, searched := c.input.lines, &c.input.searched
	if c.at < searched.from || c.at >= searched.to {
		scan := *c
		for scan.at < len(lines) && !IsEnd(lines[scan.at]) && lines[scan.at] != omitted && !scan.atHeader(heading) {
			scan.at++
		}
		searched.from, searched.to = c.at, scan.at
	}
	return searched.to, searched.to < len(lines) && IsEnd(lines[searched.to])
}

// block takes the body of a block and its END.
func (c *cursor) block(kind rules.Body, heading string) (body string, closed bool) {
	start := c.at
	end, closed := c.blockEnd(heading)
	if !closed && kind == rules.OpenBody {
		for _, ok := c.peek(); ok && c.at < end && !c.atOrder(heading); _, ok = c.peek() {
			c.at++
		}
		end = c.at
	}
	if c.at = end; closed {
		c.at++
	}
	lines := make([]string, end-start)
	for i, line := range c.input.lines[start:end] {
		if !c.input.unfilled[start+i] {
			lines[i] = strings.TrimRightFunc(strings.TrimPrefix(line, verbatim), unicode.IsSpace)
		}
	}
	return strings.Trim(strings.Join(lines, "\n"), "\n"), closed
}

// atHeader reports whether the line opens a block, or was surely meant to.
func (c *cursor) atHeader(heading string) bool {
	line := c.input.lines[c.at]
	return words.Trimmed(line) != "" && !isQuoted(line) && !isVerbatim(line) && c.probe(heading).header
}

var bullet = lazy.Regexp(`^(?:[-•·–]|\d{1,2}[.)])\s+(\S+\s.*|\p{Lu}+)$`)

// read takes the passage that starts at the cursor. It has no Form if it is chat.
func (c *cursor) read(heading *string) Passage {
	first := c.at
	c.at++
	text := words.Trimmed(c.input.lines[first])
	passage := c.readAs(text, heading)
	if passage.Form == nil {
		if item := bullet().FindStringSubmatch(text); item != nil {
			passage = c.readAs(item[1], heading)
		}
	}
	passage.Line, passage.Lines, passage.Heading = first+1, c.input.lines[first:c.at], *heading
	passage.Err = c.explainBlock(passage, *heading)
	return passage
}

func (c *cursor) readAs(text string, heading *string) Passage {
	tokens := tokenize(text)
	form, best := c.bestTry(text, tokens, *heading)
	if best.meant() {
		c.at, *heading = best.at, best.line.Heading
		return Passage{Form: form, Orders: best.orders, Err: best.err, Presumed: best.line.Presumed, Headless: best.line.Headless, fits: true}
	}
	return c.mistyped(text, tokens, *heading)
}

func (c *cursor) bestTry(text string, tokens []token, heading string) (form *rules.Form, best attempt) {
	best.err = rules.ErrOther
	for i, pattern := range c.input.patterns {
		if !pattern.mayFit(tokens) {
			continue
		}
		f := &c.input.forms[i]
		if t := c.try(f, text, tokens, heading); t.rank() > best.rank() {
			if form, best = f, t; t.err == nil {
				break
			}
		}
	}
	return form, best
}
