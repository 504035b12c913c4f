package reference

import "example.org/umpire/rules"

// summary tells what the players' guide cannot: this game's goal and pace.
func (b book) summary() (d rules.Document) {
	d.Heading("In this game")
	d.Text("%s", b.victory())
	if b.Quick {
		d.Text("A turn has two deadlines. Send purchases with your vote, and battle orders, landings and research with your moves.")
	} else {
		d.Text("Each phase in which somebody has a choice has its own deadline. To save mail, put later orders between LATER and END.")
	}
	d.Text(topicList)
	return d
}
