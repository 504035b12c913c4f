package rules

import (
	"errors"
	"fmt"
	"strings"
)

// explainBlock adds to the refusal of a block what its form cannot know: that
// the words were put on its first line, or that it took orders down with it.
func (c *cursor) explainBlock(p Passage, heading string) error {
	if p.Err == nil || p.Form.Body == NoBody || c.probing || errors.Is(p.Err, errUnclosed) {
		return p.Err
	}
	err := p.Err
	header, words, _ := strings.Cut(Trimmed(p.Lines[0]), ":")
	glance := cursor{page: c.page, at: p.Line, probing: true}
	if Trimmed(words) != "" && !errors.As(err, new(runOnError)) && p.Form.try(header, tokenize(header), heading, glance).err == nil {
		err = Refuse(`Write "%.60s" on a line of its own, your words below it, and then a line that says END.`, Trimmed(header))
	}
	below := strings.TrimSpace(strings.Join(p.Lines[1:], "\n"))
	if last := below[strings.LastIndexByte(below, '\n')+1:]; last != "" && !IsEnd(last) && p.Form.Body == ClosedBody {
		return fmt.Errorf(`%w As it has no END, nothing down to "%.60s" was read as an order.`, err, Trimmed(last))
	}
	return err
}
