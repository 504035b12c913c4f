package civilwar

import (
	"slices"

	"example.org/umpire/rules"
	"example.org/umpire/rules/internal/hex"
)

// moved reports whether he has left the hex in which he began the turn.
func (c *commander) moved() bool { return c.Began != nil && *c.Began != c.Hex }

// ride moves the generals (section 7). Each keeps clear of the enemy as the
// turn began, so it does not matter who rides first.
func (t *closingTurn) ride() {
	for i := range t.Commanders {
		c := &t.Commanders[i]
		t.setOut(c, t.Filed[c.Name].Ride)
	}
	t.follow()
	for i := range t.Commanders {
		if c := &t.Commanders[i]; c.player() && !c.Aide {
			t.noteMove(c, t.start.Commanders[i].Hex)
		}
	}
}

// noteMove enters a general's ride for the worklist, in place of any earlier one.
func (t *closingTurn) noteMove(c *commander, from hex.Hex) {
	t.Closed.Moves = slices.DeleteFunc(t.Closed.Moves, func(m move) bool { return m.Who == c.Name })
	if c.Hex != from {
		t.Closed.Moves = append(t.Closed.Moves, move{c.Name, from, c.Hex})
	}
}

// setOut gives a general his new ride, if he has one, and takes him towards his goal.
func (t *closingTurn) setOut(c *commander, r *ride) {
	switch {
	case r == nil || c.Aide:
	case r.With != "":
		c.Goal, c.StayWith = nil, r.With
	default:
		c.Goal, c.StayWith = &r.To, ""
	}
	if c.Goal != nil && c.onMap() && c.player() {
		c.Hex = t.ground.Ride(c.Hex, *c.Goal, ridingPoints, t.enemy[c.Side])
	}
}

// follow applies STAY WITH, and brings the followers along. Done again after the
// moderator's half, it takes the place of the first ride and adds no second.
func (g *game) follow() {
	settled := map[rules.Seat]bool{}
	var settle func(*commander)
	settle = func(c *commander) {
		leader := g.Commanders.find(c.StayWith)
		if settled[c.Name] || c.StayWith == "" || leader == nil || !c.player() {
			return
		}
		settled[c.Name] = true
		leader = g.Commanders.chiefOf(leader)
		if settle(leader); leader != c && c.onMap() && leader.onMap() {
			c.Hex = g.pursuit(c, leader)
		}
	}
	for i := range g.Commanders {
		settle(&g.Commanders[i])
	}
	g.Commanders.gather()
}

// followed returns the one in whose hex a follower or an aide always is, or nil.
func (cs commanders) followed(c *commander) *commander {
	switch {
	case c.Aide:
		return cs.senior(c.Side)
	case c.Follows:
		return cs.find(c.ReportsTo)
	}
	return nil
}

// chiefOf returns the first who follows nobody, from a commander upwards.
func (cs commanders) chiefOf(c *commander) *commander {
	for next := cs.followed(c); next != nil; next = cs.followed(c) {
		c = next
	}
	return c
}

// gather brings followers and aides to their chiefs, on the map or on the road to it.
func (cs commanders) gather() {
	for i := range cs {
		chief := cs.chiefOf(&cs[i])
		cs[i].Hex, cs[i].Arrival = chief.Hex, chief.Arrival
	}
}

// pursuit returns where a general ends who stays with a leader. Once they
// are together, he goes wherever the leader does.
func (g *game) pursuit(c, leader *commander) hex.Hex {
	was := g.began().Commanders
	from := c.Hex
	if i := slices.IndexFunc(g.Closed.Moves, func(m move) bool { return m.Who == c.Name && m.To == c.Hex }); i >= 0 {
		from = g.Closed.Moves[i].From
	}
	if before := was.find(leader.Name); before != nil && before.onMap() && (from == before.Hex || leader.Began != nil && from == *leader.Began) {
		return leader.Hex
	}
	return g.ground.Ride(from, leader.Hex, ridingPoints, g.Commanders.enemyOf(c.Side))
}

// halt ends a commander's turn, and brings him on to the map if he is due.
func (c *commander) halt(nextTurn int) {
	if c.Still++; c.moved() || !c.onMap() {
		c.Still = 0
	}
	if c.Goal != nil && *c.Goal == c.Hex && c.onMap() {
		c.Goal = nil
	}
	if c.dueBy(nextTurn) {
		c.Arrival = nil
	}
	c.Began = new(c.Hex)
}

func (c *commander) dueBy(turn int) bool { return c.marching() && c.Arrival.Turn <= turn }
