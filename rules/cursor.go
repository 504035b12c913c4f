package rules

import (
	"regexp"
	"slices"
	"strings"
)

// A page is the lines of one mail and the forms to read them by.
type page struct {
	lines    []string
	forms    []Form
	unfilled map[int]bool // lines of the template, sent back as they were
}

// A cursor is a place on a page.
type cursor struct {
	page *page
	at   int
	// probing is set while asking only whether a line starts an order, which
	// must not in turn ask the same of every line below it.
	probing bool
}

func isQuoted(line string) bool {
	line = strings.TrimSpace(line)
	return strings.HasPrefix(line, "|") || strings.HasPrefix(line, ">")
}

func isEnd(line string) bool { return strings.EqualFold(strings.Trim(line, " \t.*"), "END") }

func (c *cursor) peek() (string, bool) {
	switch {
	case c.at >= len(c.page.lines) || isQuoted(c.page.lines[c.at]):
		return "", false
	case c.page.unfilled[c.at]:
		return "", true
	}
	return c.page.lines[c.at], true
}

func (c *cursor) atOrder(heading string) bool {
	line, ok := c.peek()
	if !ok || strings.TrimSpace(line) == "" {
		return false
	}
	return c.probing || isEnd(line) || c.probe(heading).Form != nil
}

func (c *cursor) probe(heading string) Passage {
	probe := cursor{page: c.page, at: c.at, probing: true}
	return probe.read(&heading)
}

// block takes the body of a block and its END. Another block's header before
// the END means that this one has none: its text must not run on into words
// meant for someone else.
func (c *cursor) block(kind Body, heading string) (body string, closed bool) {
	start, end := c.at, c.at
	for scan := *c; scan.at < len(c.page.lines); scan.at++ {
		if closed = isEnd(c.page.lines[scan.at]); closed || scan.atHeader(heading) {
			break
		}
		end++
	}
	if !closed && kind == OpenBody {
		for _, ok := c.peek(); ok && c.at < end && !c.atOrder(heading); _, ok = c.peek() {
			c.at++
		}
		end = c.at
	}
	if c.at = end; closed {
		c.at++
	}
	var lines []string
	for i := start; i < end; i++ {
		if !c.page.unfilled[i] {
			lines = append(lines, strings.TrimRight(c.page.lines[i], " \t"))
		}
	}
	return strings.Trim(strings.Join(lines, "\n"), "\n"), closed
}

// atHeader reports whether the line opens a block, or was surely meant to.
func (c *cursor) atHeader(heading string) bool {
	line := c.page.lines[c.at]
	if strings.TrimSpace(line) == "" || isQuoted(line) {
		return false
	}
	passage := c.probe(heading)
	return passage.Form != nil && passage.Form.Body != NoBody && (passage.fits || passage.slip)
}

var bullet = regexp.MustCompile(`^(?:[-•·–]|\d{1,2}[.)])\s+(\S+\s.*|\p{Lu}+)$`)

// read takes the passage that starts at the cursor. It has no Form if it is chat.
func (c *cursor) read(heading *string) Passage {
	first := c.at
	c.at++
	text := strings.TrimSpace(c.page.lines[first])
	passage := c.readAs(text, heading)
	if item := bullet.FindStringSubmatch(text); passage.Form == nil && item != nil {
		passage = c.readAs(item[1], heading)
	}
	passage.Line, passage.Lines = first+1, c.page.lines[first:c.at]
	return passage
}

func (c *cursor) readAs(text string, heading *string) Passage {
	tokens := tokenize(text)
	form, best := c.bestTry(text, tokens, *heading)
	if best.rank() > 1 || best.rank() == 1 && shouted(text) {
		c.at, *heading = best.line.at, best.line.Heading
		return Passage{Form: form, Orders: best.orders, Err: best.err, fits: true}
	}
	return c.mistyped(text, tokens, *heading)
}

func (c *cursor) bestTry(text string, tokens []token, heading string) (form *Form, best try) {
	best.err = ErrOther
	for i := range c.page.forms {
		f := &c.page.forms[i]
		if t := f.try(text, tokens, heading, *c); t.rank() > best.rank() {
			if form, best = f, t; t.err == nil {
				break
			}
		}
	}
	return form, best
}

// formsFor returns the forms that can start with a word.
func (p *page) formsFor(keyword string) []*Form {
	var forms []*Form
	for i := range p.forms {
		if f := &p.forms[i]; !f.Free && slices.Contains(keywords(compile(f.Pattern)), keyword) {
			forms = append(forms, f)
		}
	}
	return forms
}
