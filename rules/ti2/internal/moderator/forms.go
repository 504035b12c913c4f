// Package moderator has the Game Master's last word (General Guidelines 13):
// corrections, rulings on cards, and the hold on a step. Each acts at once and
// is announced. One that is refused changes nothing.
package moderator

import (
	"example.org/umpire/rules"
	"example.org/umpire/rules/ti2/internal/state"
)

// Forms lists the moderator's orders.
func Forms(v *state.View) []rules.Form {
	if !v.Started || v.Phase == state.PhaseOver {
		return nil
	}
	return []rules.Form{
		{Pattern: "HOLD", Help: "Keep the step open, whoever is ready and whatever the time, until RULED or RESOLVE.", Read: func(*rules.Line) ([]rules.Order, error) { return state.One(holdOrder{}) }},
		{Pattern: "RULED", Help: "End the hold. The deadline is then at least 24 hours away.", Read: func(*rules.Line) ([]rules.Order, error) { return state.One(ruledOrder{}) }},
		{Pattern: "EFFECT <race> <effect...>", Help: "Give a race, or ALL, one of the box's effects, as in EFFECT Sol move carrier +1 FOR 2 TURNS. NONE takes them back.", Read: v.Bind(readEffect)},
		{Pattern: "CANCEL CARD <card>", Help: "Return a waiting card, by name or number, to its hand.", Read: v.Bind(readCancel)},
		{Pattern: "SET AGENDA [TO] <agenda>", Help: "Replace the open agenda, voiding all ballots, or name the next.", Read: v.Bind(readAgenda)},
		{Pattern: "SET <race> CREDITS [TO] <number>", Help: "Correct a race's credits.", Read: correcting(v, readCredits)},
		{Pattern: "SET <race> RANK [TO] <rank>", Help: "Correct a race's place on the progression chart.", Read: correcting(v, readRank)},
		{Pattern: "SET <planet> {RESOURCES|INFLUENCE} [TO] <number>", Help: "Correct a planet's printed value.", Read: v.Bind(readValue)},
		{Pattern: "SET <planet> {SPECIALTY|SPECIALITY} [TO] <colour>", Help: "Give a planet a technology specialty, or NONE.", Read: v.Bind(readSpecialty)},
		{Pattern: "{GIVE|TAKE [FROM]} <race> [CARD|TECHNOLOGY|PLANET] <what>", Help: "Give or take credits, action cards, a technology or a planet.", Read: correcting(v, readAward)},
		{Pattern: "{GIVE|TAKE} [CARD|TECHNOLOGY|PLANET] <what> {TO|FROM} <race>", Read: correcting(v, readAward)},
		{Pattern: "{ADD|REMOVE} <race> <units> {AT|ON} <place>", Help: "Put units on the board, or take them off.", Read: correcting(v, readUnits)},
		{Pattern: "{ADD|REMOVE} LAW <law> [{FOR|AT|ON} <elected>]", Help: "Put a law in force, with the race or planet that it elects, or end it.", Read: v.Bind(readLaw)},
		{Pattern: "{ADD|REMOVE} [TRADE] AGREEMENT [BETWEEN] <race> {AND|WITH} <partner>", Help: "Open or end a trade agreement.", Read: correcting(v, readAgreement)},
	}
}

// Guide reminds the moderator of a hold.
func Guide(v *state.View) (g rules.Guide) {
	if v.Held && v.Phase != state.PhaseOver {
		g.Hint("The step is on hold. Make any corrections, and then write RULED.")
	}
	return g
}
