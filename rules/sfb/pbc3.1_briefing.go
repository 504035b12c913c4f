package sfb

import "example.org/umpire/rules"

// company says whom a captain may talk to without a radio: the whole side in
// the briefing (PBC3.1), and then nobody (PBC3.5) but shipmates (PBC7.2).
// In a duel all may talk, but for a reinforcement that is still a secret.
func (b battle) company(me rules.Seat, now phase) rules.Company {
	fleet := b.fleet(b.conditions[me].Side)
	switch own := b.conditions[me]; {
	case b.Duel && own.Waiting:
		return rules.Company{Known: fleet, Press: without(fleet, me), NoPress: "The enemy must not hear of your ship before it arrives."}
	case b.Duel:
		return rules.Company{Known: fleet, Press: b.shipsWhere(func(s rules.Seat) bool { return s != me && b.knows(ofSide(own.Side), s) })}
	case now == briefing:
		return rules.Company{Known: fleet, Press: without(fleet, me),
			NoPress: "The briefing is for your own side only (PBC3.1)."}
	}
	return rules.Company{Known: fleet, Press: b.shipmates(me),
		NoPress: `During the battle, captains talk only by radio (PBC3.5). Write a message such as "TO FLEET: Close up."`}
}
