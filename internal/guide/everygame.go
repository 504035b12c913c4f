package guide

// everyGame follows the first section of each guide, for a reader who has no
// manual to look these up in.
func everyGame() Section {
	s := Section{
		Title: "In every game", Aliases: []string{"commands", "joining"},
		Keywords: []string{"GAMES", "JOIN", "CONFIRM", "PASS", "CANCEL", "CHECK", "ALSO", "STATUS", "HELP", "EXTEND", "NOTE"},
	}
	d := &s.Document
	d.Heading("%s", s.Title)
	d.Text("A player's place in a game is a seat. Mail GAMES to the club to hear which are free, and what to send for one. " +
		"Once you play, write your orders above the quoted mail, one a line. Each report ends with the deadline and orders to fill in. " +
		"In this guide, parts in square brackets may be left out.")
	d.Table([]string{"Write", "To"}, [][]string{
		{"PASS", "say that you have no more orders this step"},
		{"CANCEL", "withdraw your orders"},
		{"CHECK", "get this mail's receipt, but file nothing"},
		{"ALSO", "add to your orders; otherwise a mail replaces what it mentions"},
		{"STATUS", "get your report and orders again"},
		{"HELP", "list every order that you can give"},
		{"EXTEND 2d", "ask for two more days"},
		{"NOTE: your words", "write to the moderator, the person who runs the game"},
	})
	return s
}
