package lessons

import "example.org/umpire/rules/ti2/internal/state"

// byPhase has each step's lessons, the most needed first.
func byPhase() map[state.Phase][]lesson {
	build := lesson{title: "build", marks: []string{"BUILD "}, text: "Your planets' resources are your income. Spend it at a Space Dock, " +
		"and the units arrive at the end of the turn. It takes a Carrier and Ground Forces to win a planet."}
	return map[state.Phase][]lesson{
		state.PhaseTiles: {
			{title: "place a tile", marks: []string{"PLACE "}, text: "The players build the galaxy from the centre outwards. " +
				"Reply with one of your tiles and an open hex, each by its number. Your tiles are listed below, and the picture numbers the hexes. " +
				"Keep those with the highest figures for the hexes near your home."},
			{title: "name a second choice", marks: []string{"PLACE "}, lines: 3, text: "A rival may fill a hex before you. " +
				"So send several placements, the best first: at each of your turns, the first that is still legal is used."},
			{title: "keep the rich tiles near home", marks: []string{"PLACE "}, text: "A planet marked 4/2 has 4 resources, which pay credits every turn, " +
				"and 2 influence, which are votes. The throne needs plenty of both, so put such planets beside your home, and empty space beside a rival's."},
		},
		state.PhaseAnnex: {{title: "buy your first planets", marks: []string{"ANNEX "}, text: "Before turn 1 your credits can buy the neutral planets " +
			"next to your home. Each comes with a Ground Force, and pays its resources every turn. Put the one you want most first."}},
		state.PhasePolitical: {
			{title: "vote", marks: []string{"VOTE "}, text: "Each turn the council votes on one agenda, which is shown below. " +
				"You have as many votes as influence, and cast them all one way, in secret."},
			build,
			{title: "make a deal", marks: []string{"TRADE WITH "}, text: "Credits and action cards change hands in this phase. " +
				"The computer answers an offer at once, and takes only one that favours it."},
		},
		state.PhaseEconomy: {build},
		state.PhaseMovement: {{title: "move", marks: []string{"->"}, text: "Name the ships, any troops that they take along, and each system on the way. " +
			"A ship's speed is listed with your forces. All races move at once, and fleets that meet will fight. Only Ground Forces can take a planet, so bring some."}},
		state.PhaseBattle: {{title: "fight a battle", marks: []string{" FIGHT", " RETREAT"}, text: "Each round, every ship rolls a die to hit. " +
			"One line can say how long you stay, and you will not be asked again in this battle."}},
		state.PhaseInvasion: {{title: "take a planet", marks: []string{"INVADE "}, text: "Land Ground Forces from the ships in a planet's system. " +
			"One is enough for a neutral planet. Against a garrison, bring twice its number."}},
		state.PhaseTechnology: {{title: "research", marks: []string{"RESEARCH "}, text: "You may buy one technology a turn. " +
			"The throne needs several, so keep some credits for this phase."}},
	}
}

// generalOrders are good in any step.
var generalOrders = []string{"PASS", "STANDING FIGHT", "STANDING LOSSES Fighter, Cruiser"}

// general has the lessons for a step that has no more of its own.
func general() []lesson {
	return []lesson{
		{title: "pass", marks: []string{"PASS"}, text: "When you have nothing to order, say so, and the game need not wait for the deadline."},
		{title: "leave a standing order", marks: []string{"STANDING FIGHT"}, text: "A standing order holds until you change it. " +
			"With this one your battles are fought to the end, and you are not asked each round."},
		{title: "choose your losses", marks: []string{"STANDING LOSSES"}, text: "One hit destroys any ship, and its owner says which goes. Lose the cheap ones first."},
	}
}
