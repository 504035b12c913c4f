package sfb

import (
	"slices"
	"strings"

	"example.org/umpire/rules"
	"example.org/umpire/rules/internal/saved"
	"example.org/umpire/rules/lazy"
	"example.org/umpire/rules/words"
)

// orders are what a captain sends the moderator for one step (PBC3.2).
type orders struct {
	EAF      string    `json:"eaf,omitempty"`
	SOP      string    `json:"sop,omitempty"`
	Messages []message `json:"messages,omitempty"`
}

// standing is what a ship has sent that lasts to the end of the turn.
type standing struct {
	EAF     string `json:"eaf,omitempty"`
	SOP     string `json:"first_sop,omitempty"`
	SOPStep string `json:"first_sop_step,omitempty"`
}

// A sop (standard operating procedure) and an eaf (energy allocation form)
// are free text for the moderator. A later mail replaces the whole of it.
type (
	sop string
	eaf string
)

func (sop) Slot() rules.Slot { return rules.Single("sop") }
func (eaf) Slot() rules.Slot { return rules.Single("eaf") }
func (s sop) String() string { return "SOP\n" + string(s) + "\nEND" }
func (e eaf) String() string { return "EAF\n" + string(e) + "\nEND" }

// Two in one mail are parts of one.
func (s sop) Join(earlier rules.Order) rules.Order { return joinPapers(earlier, s) }
func (e eaf) Join(earlier rules.Order) rules.Order { return joinPapers(earlier, e) }

// A paper is a sop or an eaf.
type paper interface {
	~string
	rules.Order
}

func joinPapers[P paper](earlier rules.Order, later P) P {
	if first, ok := earlier.(P); ok && first != later {
		return first + "\n\n" + later
	}
	return later
}

func (o orders) list() []rules.Order {
	var list []rules.Order
	if o.EAF != "" {
		list = append(list, eaf(o.EAF))
	}
	if o.SOP != "" {
		list = append(list, sop(o.SOP))
	}
	for _, m := range o.Messages {
		list = append(list, m)
	}
	return list
}

func (g *game) File(seat rules.Seat, list []rules.Order) {
	var o orders
	for _, order := range list {
		switch order := order.(type) {
		case eaf:
			o.EAF = string(order)
		case sop:
			o.SOP = string(order)
		case message:
			o.Messages = append(o.Messages, order)
		}
	}
	if delete(g.Filed, seat); len(list) > 0 {
		saved.Put(&g.Filed, seat, o)
	}
}

// period is what veterans put after SOP or EAF: "for turn 2, impulses 5-8".
var period = lazy.Regexp(`(?i)^(?:for|turn|t|impulses?|imps?|to|[\d\s.,:()#-])+$`)

// paperForm reads a SOP or an EAF. A period after the keyword stays in the text.
func paperForm[P paper](keyword, help string, closed error) rules.Form {
	return rules.Form{Pattern: keyword + " [<period>]", Help: helpUnless(closed, help), Body: rules.OpenBody,
		Read: func(l *rules.Line) ([]rules.Order, error) {
			text, heading := l.Body, strings.Trim(l.Get("period"), " .,:;!")
			switch {
			case heading == "":
			case period().MatchString(words.Straighten(heading)):
				text = heading + "\n" + text
			default:
				return nil, rules.ErrOther // "EAF as last turn" may be a line of a SOP
			}
			if closed != nil {
				return nil, closed
			}
			return []rules.Order{P(text)}, nil
		}}
}

// helpUnless leaves out of HELP an order that cannot be given now. Its form
// stays, so that whoever tries is told why not.
func helpUnless(closed error, help string) string {
	if closed != nil {
		return ""
	}
	return help
}

// closedTo says why the captain cannot now file something that belongs to
// the given phases, or returns nil.
func (c *captain) closedTo(phases ...phase) error {
	switch {
	case c.Condition.Destroyed:
		return words.Refuse("%s is destroyed, and can give no more orders. To write to the moderator, use NOTE ... END.", c.Ship.Name)
	case c.Condition.Disengaged:
		return words.Refuse("%s has disengaged, and gives no orders unless the moderator brings it back. To ask, use NOTE ... END.", c.Ship.Name)
	case c.Condition.Waiting && c.Clock.Phase != briefing:
		return words.Refuse("%s has not arrived yet. A sitrep will say when it does. To write to the moderator, use NOTE ... END.", c.Ship.Name)
	case c.UnderReview:
		return words.Refuse("Orders for %s have closed, and the moderator is working on them. "+
			"Wait for the sitrep, or ask the moderator with NOTE ... END.", c.Clock)
	case slices.Contains(phases, c.Clock.Phase):
		return nil
	case c.Clock.Phase == briefing:
		return words.Refuse("The battle has not begun. To talk to your side now, write PRESS TO %s, your words, and END.", c.Condition.Side)
	}
	return words.Refuse("This step is for energy forms only: EAF ... END. Send your %s in the next one.", c.stepsOrders())
}

// stepsOrders names what a captain sends for some impulses.
func (c common) stepsOrders() string {
	if c.Duel {
		return "SOP"
	}
	return "SOP and messages"
}

// closedToSOP is closedTo, but after a break only those who have it may send a SOP.
func (c *captain) closedToSOP() error {
	if err := c.closedTo(impulses); err != nil || !c.sitsOut() {
		return err
	}
	return words.Refuse("%s does not have this break, so your SOP cannot change before impulse %d is played. %s",
		c.Ship.Name, c.Clock.Last, whoRebids(c.Rebidders, c.Clock))
}

// sitsOut reports whether this step is a rebid for other ships.
func (c *captain) sitsOut() bool {
	return c.Clock.Rebid > 0 && !slices.Contains(c.Rebidders, c.Ship.Name)
}
