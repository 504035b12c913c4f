package reference

import "example.org/umpire/rules"

// summary tells how the game is played, with an order for each phase.
func (b book) summary() (d rules.Document) {
	d.Heading("How Twilight Imperium II is played")
	d.Text("Races take planets, which give resources for income and influence for votes. %s", b.victory())
	d.Subheading("A turn")
	d.List(
		"Political: vote on the agenda, and trade credits and cards.",
		"Economy: draw a card, collect your resources as credits, and buy units at your docks.",
		"Movement: all ships move at once, a hex at a time. A rival's fleet stops yours.",
		"Battles: each ship rolls a ten-sided die a round, and a hit destroys a ship. Ships with movement left may retreat after round 1, and any after round 2.",
		"Invasions: Ground Forces land from Carriers. One takes a neutral planet.",
		"Technology: buy one. New units then arrive, and races rise in rank.",
	)
	if b.Quick {
		d.Text("A turn has two deadlines. Send purchases with your vote, and battle orders, landings and research with your moves.")
	} else {
		d.Text("Each phase in which somebody has a choice has its own deadline. To save mail, put later orders between LATER and END.")
	}
	d.Subheading("Orders")
	d.Code(
		"VOTE FOR",
		"TRADE WITH Hacan GIVE 5 credits GET Sabotage",
		"BUILD 2 Cruisers, 1 GF AT Jord",
		"Carrier, 2 GF, Arnor->Lor",
		"AT Lor RETREAT IF 2 SHIPS LEFT",
		"INVADE Lor WITH 2 GF",
		"RESEARCH Deep Space Cannon",
		"PLAY Plague ON Lor",
	)
	d.Text("A card is announced at once, and the others have 24 hours to answer it. Hands and unresolved orders are secret; the rest is public.")
	d.Text(topicList)
	return d
}
