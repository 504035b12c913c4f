package sfb

import (
	"fmt"
	"slices"
	"strings"

	"example.org/umpire/rules"
	"example.org/umpire/rules/words"
)

// Receipt shows the orders on file, and how they use the radios (PBC5.3).
func (c *captain) Receipt() rules.Document {
	var d rules.Document
	if c.UnderReview {
		d.Text("The orders that you had on file for %s are with the moderator.", c.Clock)
		return d
	}
	c.Orders.write(&d)
	for _, text := range []string{c.Orders.EAF, c.Orders.SOP} {
		if strays := c.messagesIn(text); len(strays) > 0 && !c.Duel {
			d.Alert("Text before END goes to the moderator only, and is not transmitted. To send it by radio, write it again below END.")
			d.Quote("This looks like a radio message", strings.Join(strays, "\n"))
		}
	}
	switch {
	case c.Silent && len(c.Filed()) > 0:
		d.Alert("%s", c.silence())
	case c.Radios > 0 && c.Clock.Phase == impulses:
		c.writeRadioUse(&d)
	}
	return d
}

func (o orders) write(d *rules.Document) {
	if o.EAF != "" {
		d.Quote("Energy form", o.EAF)
	}
	if o.SOP != "" {
		d.Quote("SOP", o.SOP)
	}
	for _, m := range o.Messages {
		d.Quote(fmt.Sprintf("Message %s (%s)", m.route(), words.Count(m.length(), "character")), m.Text)
	}
}

func (c *captain) writeRadioUse(d *rules.Document) {
	sending := 0
	var unlocked []rules.Seat
	for _, m := range c.Orders.Messages {
		switch {
		case m.Scope != oneShip || c.Condition.canLockOn(m.Ship):
			sending++
		case !slices.Contains(unlocked, m.Ship):
			unlocked = append(unlocked, m.Ship)
		}
	}
	d.Text("You have %s: %d sending, %d left for listening.",
		words.Count(c.Radios, "radio"), min(sending, c.Radios), max(c.Radios-sending, 0))
	if sending > c.Radios {
		d.Alert("That is %s too many. Priority One goes first, then the others in the order written (PBC5.7).",
			words.Count(sending-c.Radios, "message"))
	}
	if len(unlocked) > 0 {
		d.Alert("As things stand you have no lock-on to %s, and a message to one ship needs it (PBC5.4). A broadcast does not.", words.Or(unlocked))
	}
	if c.Condition.Cloaked && len(c.Orders.Messages) > 0 {
		d.Alert("Your cloak is on. Any message that goes out voids it, and every ship is told (PBC5.6).")
	}
	if slices.ContainsFunc(c.Orders.Messages, message.misplacesPriority) {
		d.Alert(`PRIORITY ONE counts only before the colon, as in "TO FLEET P1: Break left." After it, it is part of the text.`)
	}
}

// messagesIn returns the lines of a SOP that would be messages outside it.
func (c *captain) messagesIn(text string) []string {
	var strays []string
	for line := range strings.SplitSeq(text, "\n") {
		if parts := messageLine().FindStringSubmatch(strings.TrimSpace(line)); parts != nil {
			if _, err := c.envelope(parts[1]); err == nil || strings.Contains(line, "TO ") {
				strays = append(strays, line)
			}
		}
	}
	return strays
}
