package ti2

import (
	"fmt"
	"strings"

	"example.org/umpire/rules"
	"example.org/umpire/rules/words"
)

// writeReport returns a seat's report. It is the same for every reader, but for what the
// view holds and for whose private affairs it shows. hasChoice says whom the
// open step is for.
func (v *view) writeReport(hasChoice func(*race) bool) rules.Document {
	d := rules.Document{Subject: v.label()}
	v.printSituation(&d, hasChoice)
	v.printLog(&d)
	v.printBoard(&d)
	if v.me != nil {
		v.printHoldings(&d, v.me, "Your")
	}
	v.printStatistics(&d)
	v.printPublicAffairs(&d)
	v.printSystems(&d)
	if v.seat == rules.Moderator {
		for _, r := range v.living() {
			v.printHoldings(&d, r, r.String()+"'s")
		}
		v.printDecks(&d)
	}
	return d
}

// moment says where the game stands, as a title.
func (g *game) moment() string { return momentOf(g.Turn, g.Phase) }

func momentOf(turn int, p phase) string {
	title := strings.TrimPrefix(p.title(), "the ")
	if turn == 0 || p.public() == "setup" {
		return "Set-up: " + title
	}
	return fmt.Sprintf("Turn %d: %s", turn, title)
}

// stepAsks says what each step wants of a race that it awaits.
func stepAsks() map[phase]string {
	return map[phase]string{
		phaseTiles:      "Place a tile from your hand on an open hex.",
		phaseAnnex:      "List the neutral planets next to your home system that you want to buy, the most wanted first.",
		phasePolitical:  "Vote on any agenda. This is also the only time to trade credits and cards.",
		phaseEconomy:    "Order the units that you want, and name the dock that builds each.",
		phaseMovement:   "Give the whole path of each ship that is to move, and say what it takes aboard.",
		phaseBattle:     "Give your orders for this round of fire: targets, losses or a retreat. Standing orders save such mails.",
		phaseInvasion:   "Order your landings, bombardments and PDS shots. Without an order nobody lands.",
		phaseTechnology: "You may buy one technology. New units are then placed, and the turn ends.",
	}
}

// printSituation opens the report with what is wanted of the reader.
func (v *view) printSituation(d *rules.Document, hasChoice func(*race) bool) {
	switch {
	case v.Phase == phaseOver && v.Winner == "":
		d.Alert("The game is over, and is a draw.")
		return
	case v.Phase == phaseOver:
		d.Alert("The game is over. %s has won.", v.nameOf(v.Winner))
		return
	case !v.Started:
		d.Text("The game has not begun.")
		return
	}
	v.printAsk(d, hasChoice)
	if card, ok := v.Box.PoliticalCard(v.Agenda); ok && v.Phase == phasePolitical {
		d.Alert("The agenda is %s (%s). %s", card.Name, ballotNote(card), card.Text)
	}
	v.printBattles(d)
	v.printWaiting(d)
}

func (v *view) printAsk(d *rules.Document, hasChoice func(*race) bool) {
	var names []string
	for _, r := range filter(v.living(), hasChoice) {
		names = append(names, r.String())
	}
	others := ""
	if len(names) > 0 {
		others = " The choices are with " + words.And(names) + "."
	}
	if v.me == nil {
		d.Text("%s.%s", v.moment(), others)
		return
	}
	ask := stepAsks()[v.Phase]
	switch {
	case v.me.Out:
		ask = "You are out of the game."
	case v.me.Caretaken:
		ask = "You take over at the next Political Phase. Until then your standing orders hold."
	case v.me.Answered:
		ask = "The orders that you sent ahead have answered this step."
	case !hasChoice(v.me):
		ask = "This step needs nothing from you." + others
	}
	d.Text("%s. You play %s, with %s. %s", v.moment(), v.me, words.Count(v.me.Credits, "credit"), ask)
}

// contested lists the hexes where a battle is being fought.
func (g *game) contested() []int {
	var found []int
	for _, s := range g.Systems {
		if g.Phase == phaseBattle && len(g.fleetsIn(s.Hex)) > 1 {
			found = append(found, s.Hex)
		}
	}
	return found
}

// address names a hex by both its planet and its number.
func (g *game) address(hex int) string {
	if s := g.system(hex); s != nil && len(s.Planets) > 0 {
		return fmt.Sprintf("%s (hex %d)", g.place(hex), hex)
	}
	return g.place(hex)
}

// titledList adds a list under a subheading, unless it is empty.
func titledList(d *rules.Document, title string, items []string) {
	if len(items) > 0 {
		d.Subheading("%s", title)
		d.List(items...)
	}
}
