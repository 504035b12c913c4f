package civilwar

import (
	"fmt"
	"slices"

	"example.org/umpire/rules"
	"example.org/umpire/rules/civilwar/internal/wording"
	"example.org/umpire/rules/words"
)

// Receipt says what each dispatch is and costs. It does not say when one will
// arrive: that would tell how far away its addressee is.
func (v *general) Receipt() rules.Document {
	var d rules.Document
	left := v.CommandPoints
	for _, l := range v.filed.Letters {
		left -= cost(send{l})
		d.Quote(v.describe(l), l.Text)
		v.remark(&d, l)
	}
	switch r := v.filed.Ride; {
	case r == nil:
	case r.With != "":
		d.Text("You will stay with %s until you say otherwise.", r.With)
	default:
		d.Text("You will ride to %s.", r.Place)
		// By the ground alone: a way round the enemy would show where he is.
		if _, ok := v.ground.Cost(v.You.at, r.To, nil); !ok {
			d.Alert("The map shows no way from here to %s. Choose another place.", r.Place)
		}
	}
	if v.filed.Until != "" {
		d.Text("After this turn you will not be waited for until %s, or the next roll call.", awaiting(v.filed.Until))
	}
	if len(d.Blocks) > 0 && !v.You.Aide {
		d.Text("Command points left: %d of %d.", left, v.CommandPoints)
	}
	return d
}

func awaiting(until string) string {
	if until == untilArrival {
		return "you reach the map"
	}
	return "a message comes"
}

func (v *general) addresseeOf(l letter) comrade {
	if i := slices.IndexFunc(v.Army, func(c comrade) bool { return c.Name == l.To }); i >= 0 {
		return v.Army[i]
	}
	return v.You
}

func (v *general) willBeOrder(l letter) bool { return l.Unit != "" || !v.addresseeOf(l).Player }

func (v *general) describe(l letter) string {
	kind, price := "Message", "1 command point"
	if v.willBeOrder(l) {
		kind = "Order"
	}
	if l.InPerson {
		price = "no command point"
	}
	return fmt.Sprintf("%s to %s, %s: %s, %s", kind, l.addressee(), carriage(l), price, words.Count(l.words(), "word"))
}

func carriage(l letter) string {
	if l.InPerson {
		return "in person"
	}
	return "by courier"
}

// remark adds what the writer of a letter may want to mend.
func (v *general) remark(d *rules.Document, l letter) {
	if l.Censored > 0 {
		d.Text("Censored: %s. A courier may carry none, so name a landmark instead (section 8).", words.Count(l.Censored, "hex number"))
	}
	if v.willBeOrder(l) {
		if l.words() >= complicatedWords {
			d.Text("An order of %d words or more is complicated: -1 to its acceptance (section 3).", complicatedWords)
		}
		if !v.addresseeOf(l).Yours {
			d.Text("%s is not in your chain of command: -1 to its acceptance (section 5).", l.To)
		}
	}
	if line := wording.Swallowed(l.Text); line != "" {
		d.Alert(`The line "%s" is part of this dispatch. If it was meant for Umpire, send your dispatches again with END before it.`, line)
	}
}
