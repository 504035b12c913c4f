package report

import (
	"fmt"
	"strings"

	"example.org/umpire/rules"
	"example.org/umpire/rules/ti2/internal/economy"
	"example.org/umpire/rules/ti2/internal/find"
	"example.org/umpire/rules/ti2/internal/state"
	"example.org/umpire/rules/words"
)

// Write returns a seat's report. It is the same for every reader, but for what the
// view holds and for whose private affairs it shows. hasChoice says whom the
// open step is for.
func Write(v *state.View, hasChoice func(*state.Race) bool) rules.Document {
	d := rules.Document{Subject: v.Label()}
	printStandings(v, &d)
	printSituation(v, &d, hasChoice)
	d.Summary = len(d.Blocks)
	printLog(v, &d)
	printBoard(v, &d)
	if v.Me != nil {
		printHoldings(v, &d, v.Me, "Your")
		printPrices(v, &d)
	}
	printStatistics(v, &d)
	printPublicAffairs(v, &d)
	printSystems(v, &d)
	if v.Seat == rules.Moderator {
		for _, r := range v.Living() {
			printHoldings(v, &d, r, r.String()+"'s")
		}
		printDecks(v, &d)
	}
	return d
}

// printPrices lists what the reader can buy in this step.
func printPrices(v *state.View, d *rules.Document) {
	takes := func(p state.Phase) bool { return v.Playing() && state.TakesOrdersOf(v.Game, p) }
	if takes(state.PhaseEconomy) {
		economy.ListUnits(v, d)
	}
	if takes(state.PhaseTechnology) {
		economy.ListTechnologies(v, d)
	}
}

// stepTitle says where the game stands, as a title.
func stepTitle(g *state.Game) string { return phaseTitle(g.Turn, g.Phase) }

func phaseTitle(turn int, p state.Phase) string {
	title := strings.TrimPrefix(p.Title(), "the ")
	if turn == 0 || p.Public() == "setup" {
		return "Set-up: " + title
	}
	return fmt.Sprintf("Turn %d: %s", turn, title)
}

// stepAsks says what each step wants of a race that it awaits.
func stepAsks(quick bool) map[state.Phase]string {
	asks := map[state.Phase]string{
		state.PhaseTiles:      "Place a tile from your hand on an open hex.",
		state.PhaseAnnex:      "List the neutral planets next to your home system that you want to buy, the most wanted first.",
		state.PhasePolitical:  "This is the only time to trade credits and cards.",
		state.PhaseEconomy:    "Order the units that you want, and name the dock that builds each.",
		state.PhaseMovement:   "Give the whole path of each ship that is to move, and say what it takes aboard.",
		state.PhaseBattle:     "Give your orders for this round of fire, or for the whole battle: targets, losses or a retreat.",
		state.PhaseInvasion:   "Order your landings, bombardments and PDS shots. Without an order nobody lands.",
		state.PhaseTechnology: "You may buy one technology. New units are then placed, and the turn ends.",
	}
	if quick {
		asks[state.PhaseTiles] = "List tiles to place in this ring of hexes, your first choice first."
		asks[state.PhasePolitical] += " Order this turn's purchases too."
		asks[state.PhaseMovement] += " Add your battle orders, landings and research."
	}
	return asks
}

// printSituation opens the report with what is wanted of the reader.
func printSituation(v *state.View, d *rules.Document, hasChoice func(*state.Race) bool) {
	switch {
	case v.Stopped:
		d.Alert("Play has ended. What follows is how things then stood.")
		return
	case v.Phase == state.PhaseOver && v.Winner == "":
		d.Alert("The game is over, and is a draw.")
		return
	case v.Phase == state.PhaseOver:
		d.Alert("The game is over. %s has won.", v.NameOf(v.Winner))
		return
	case !v.Started:
		d.Text("The game has not begun.")
		return
	}
	if printAsk(v, d, hasChoice); v.Held {
		d.Alert("The step is on hold for the moderator's ruling.")
	}
	if card, ok := v.Box.PoliticalCard(v.Agenda); ok && v.Phase == state.PhasePolitical {
		d.Alert("The agenda is %s (%s). %s", card.Name, BallotNote(card), card.Text)
	}
	printBattles(v, d)
	printWaiting(v, d)
}

func printAsk(v *state.View, d *rules.Document, hasChoice func(*state.Race) bool) {
	var names []string
	for _, r := range find.All(v.Living(), hasChoice) {
		names = append(names, r.String())
	}
	others := ""
	if len(names) > 0 && !v.Held {
		others = " The choices are with " + words.And(names) + "."
	}
	if v.Me == nil {
		d.Text("%s.%s", stepTitle(v.Game), others)
		return
	}
	ask := stepAsks(v.Quick)[v.Phase]
	switch {
	case v.Me.Out:
		ask = "You are out of the game."
	case v.Me.Caretaken:
		ask = "You take over at the next Political Phase. Until then your standing orders hold."
	case v.Me.Answered && len(v.Me.Orders) > 0:
		ask = "What you have on file answers this step."
	case v.Me.Answered:
		ask = "This step needs nothing from you."
	case !hasChoice(v.Me):
		ask = "This step needs nothing from you." + others
	case v.Phase == state.PhasePolitical && v.Agenda != "":
		ask = "Vote on the agenda. " + ask
	}
	d.Text("%s. You play %s, with %s. %s", stepTitle(v.Game), v.Me, words.Count(v.Me.Credits, "credit"), ask)
}

// contested lists the hexes where a battle is being fought.
func contested(g *state.Game) []int {
	var found []int
	for _, s := range g.Systems {
		if g.Phase == state.PhaseBattle && len(g.FleetsIn(s.Hex)) > 1 {
			found = append(found, s.Hex)
		}
	}
	return found
}

// placeAndHex names a hex by both its planet and its number.
func placeAndHex(g *state.Game, hex int) string {
	if s := g.System(hex); s != nil && len(s.Planets) > 0 {
		return fmt.Sprintf("%s (hex %d)", g.Place(hex), hex)
	}
	return g.Place(hex)
}

// titledList adds a list under a subheading, unless it is empty.
func titledList(d *rules.Document, title string, items []string) {
	if len(items) > 0 {
		d.Subheading("%s", title)
		d.List(items...)
	}
}
