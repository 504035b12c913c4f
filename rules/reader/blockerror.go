package reader

import (
	"errors"
	"fmt"
	"strings"

	"example.org/umpire/rules"
	"example.org/umpire/rules/words"
)

// explainBlock adds to the refusal of a block what its form cannot know: that
// the words were put on its first line, or that it took orders down with it.
func (c *cursor) explainBlock(p Passage, heading string) error {
	if p.Err == nil || p.Form.Body == rules.NoBody || c.probing || errors.Is(p.Err, errUnclosed) {
		return p.Err
	}
	err := p.Err
	header, rest, _ := strings.Cut(words.Trimmed(p.Lines[0]), ":")
	trial := cursor{input: c.input, at: p.Line, probing: true}
	if words.Trimmed(rest) != "" && !errors.As(err, new(runOnError)) && trial.try(p.Form, header, tokenize(header), heading).err == nil {
		err = words.Refuse(`Write "%.60s" on a line of its own, your words below it, and then a line that says END.`, words.Trimmed(header))
	}
	below := strings.TrimSpace(strings.Join(p.Lines[1:], "\n"))
	if last := below[strings.LastIndexByte(below, '\n')+1:]; last != "" && !IsEnd(last) && p.Form.Body == rules.ClosedBody {
		return fmt.Errorf(`%w As it has no END, nothing down to "%.60s" was read as an order.`, err, words.Trimmed(last))
	}
	return err
}
