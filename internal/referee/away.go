package referee

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"example.org/umpire/internal/calendar"
	"example.org/umpire/internal/store"
	"example.org/umpire/rules"
	"example.org/umpire/rules/words"
)

// whereaboutsForms are the requests that say when and where someone can be reached.
func (v *visit) whereaboutsForms() []rules.Form {
	return []rules.Form{
		{Pattern: "AWAY [:] <date to date...>", Read: v.readAway,
			Help: "In all my games, put off deadlines that fall on these days, such as AWAY 5 March TO 12 March."},
		{Pattern: "NOT AWAY", Help: "Forget the days that I said I would be away.", Read: always(notAway{})},
		{Pattern: "{NO LONGER|CANCEL} AWAY", Read: always(notAway{})},
		{Pattern: "NEW ADDRESS [:] <address...>", Help: "Move all my games to another address, which must CONFIRM.", Read: readNewAddress},
		{Pattern: "CHANGE [OF|MY] {ADDRESS|EMAIL} [TO] [:] <address...>", Read: readNewAddress},
		{Pattern: "NEW {ADDRESS|EMAIL} [IS] [:] <address...>", Read: readNewAddress},
	}
}

// whereaboutsLine starts a line that, if it is refused, must not pass for chat.
var whereaboutsLine = regexp.MustCompile(`(?i)^(away|(new|change( of| my)?) (address|email))\b`)

type away struct {
	repeatable
	stay calendar.Stay
}

func (v *visit) readAway(l *rules.Line) ([]rules.Order, error) {
	typed, now := strings.Trim(l.Get("date to date"), "*.! "), v.now
	if len(v.tables) > 0 {
		now = v.tables[0].Charter.Local(now)
	}
	if typed == "" && inCapitals(l, "AWAY") {
		return nil, words.Refuse("Say when, such as AWAY 5 March TO 12 March.")
	}
	stay, err := calendar.ParseStay(typed, now)
	openEnded := stay.First.Equal(stay.Last) || strings.HasPrefix(strings.ToLower(typed), "until")
	switch {
	case err != nil:
		return nil, err
	case openEnded && !inCapitals(l, "AWAY"): // "Away until Monday", says the robot
		return nil, rules.ErrOther
	}
	return one(away{stay: stay})
}

func (a away) String() string {
	return "AWAY " + a.stay.First.Format("2 January 2006") + " TO " + a.stay.Last.Format("2 January 2006")
}

func (a away) grant(v *visit) (string, error) {
	const most = 12
	before := v.absences(v.person.Address)
	stays := append(slices.DeleteFunc(slices.Clone(before), a.stay.Overlaps), a.stay)
	if len(stays) > most {
		return "", words.Refuse("You have %d absences on file already. NOT AWAY clears them.", most)
	}
	said := fmt.Sprintf("You are away from %s, both days included.", a.stay)
	repeated := slices.Contains(before, a.stay)
	if repeated {
		v.idle++
	} else if len(stays) <= len(before) {
		said += " That replaces the dates that it overlaps."
	}
	v.setAbsences(v.person.Address, stays)
	var lines []string
	for _, t := range v.liveTablesOf(v.person.Address) {
		t.noteAbsences(v.person.Address, stays)
		if !repeated {
			t.spreadAbsence(v.person.Address, "is away from "+a.stay.String()+".")
		}
		lines = append(lines, fmt.Sprintf("%s (%s): %s", t.ID, t.Title, t.outlook(v.person.Address, a.stay)))
	}
	if len(lines) > 0 {
		v.outcome.more.Heading("Your games from %s", a.stay.First.Format("2 January"))
		v.outcome.more.List(lines...)
	}
	return said + " It also covers games that you join later. NOT AWAY takes it back.", nil
}

type notAway struct{ repeatable }

func (notAway) String() string { return "NOT AWAY" }

func (notAway) grant(v *visit) (string, error) {
	if len(v.absences(v.person.Address)) == 0 {
		v.idle++
		return "You had no absence on file.", nil
	}
	v.setAbsences(v.person.Address, nil)
	var lines []string
	for _, t := range v.liveTablesOf(v.person.Address) {
		t.noteAbsences(v.person.Address, nil)
		t.spreadAbsence(v.person.Address, "is not away after all.")
		if t.Status == store.Playing && !t.game.Step().Review {
			lines = append(lines, fmt.Sprintf("%s (%s): the deadline for %s is %s.", t.ID, t.Title, t.Step, t.spell(t.Clock.Deadline)))
		}
	}
	v.outcome.more.List(lines...)
	return "Your absences are forgotten.", nil
}

// absences returns the stays of an address that are not yet over in every zone.
func (s *sitting) absences(address string) []calendar.Stay {
	stays, changed := s.stays[address]
	if !changed {
		var err error
		stays, err = s.store.Absences(s.ctx, address, s.now.AddDate(0, 0, -2))
		s.fail(err)
	}
	return stays
}

func (s *sitting) setAbsences(address string, stays []calendar.Stay) {
	if s.stays == nil {
		s.stays = map[string][]calendar.Stay{}
	}
	s.stays[address] = stays
	s.change.SetAbsences(address, stays)
}

// liveTablesOf opens the unfinished games in which an address has a chair.
func (s *sitting) liveTablesOf(address string) (tables []*table) {
	holdings, err := s.store.Holdings(s.ctx, address)
	s.fail(err)
	for _, h := range holdings {
		if h.Status == store.Finished {
			continue
		}
		if t := s.tableInHand(h.Game); t != nil && !slices.Contains(tables, t) && len(t.chairsOf(address)) > 0 {
			tables = append(tables, t)
		}
	}
	return tables
}

func (b *books) chairsOf(address string) []*chair {
	return b.chairsWhere(func(c *chair) bool { return c.Address == address })
}

func (t *table) noteAbsences(address string, stays []calendar.Stay) {
	for _, c := range t.chairsOf(address) {
		c.Away = stays
	}
	t.heedAbsences(t.chairsOf(address)...)
}

// spreadAbsence tells those who have to plan around it.
func (t *table) spreadAbsence(address, news string) {
	if seated := t.seatedAt(address); len(seated) > 0 {
		if t.chairWhere(func(c *chair) bool { return c.moderates() && c.Address == address }) == nil {
			t.consult(seated[0], "a player's absence", news)
		}
		return
	}
	own := t.chairsOf(address)[0]
	if len(t.moderators()) == 1 && t.underWay() {
		t.announce("the moderator's absence", "The moderator "+news)
	}
	for _, c := range t.moderators() {
		if c != own {
			doc := rules.Document{Subject: "a moderator's absence"}
			doc.Text("Your fellow moderator %s %s", own.Person, news)
			t.send(c, doc, postmark{})
		}
	}
}

// outlook tells someone what a stay means in this game.
func (t *table) outlook(address string, stay calendar.Stay) string {
	seated := t.seatedAt(address)
	switch {
	case len(seated) == 0 && len(t.moderators()) > 1:
		return "the other moderators have been told. Your half of a step waits for you only if they are all away too."
	case len(seated) == 0:
		return "the players' deadlines run on, and your own half of a step waits for your return. To stop the whole game, write PAUSE there."
	}
	left := fmt.Sprintf(" Allowance left: %s.", spellSpan(t.allowanceLeft(seated[0])))
	own := func(l leave) bool { return l.Address == address && stay.Covers(t.Charter.Local(l.From)) }
	switch {
	case slices.ContainsFunc(t.Clock.Lull.Leaves, own):
		return fmt.Sprintf("the deadline for %s has moved to %s. If you file sooner, you are charged only for the time used.", t.Step, t.spell(t.Clock.Deadline)) + left
	case slices.ContainsFunc(t.Clock.Lull.Referred, own):
		return fmt.Sprintf("the deadline for %s is still %s. To move it is beyond your allowance, so the moderator has been asked.", t.Step, t.spell(t.Clock.Deadline)) + left
	}
	return "no deadline of yours falls on those days yet. One that does will move past your return or, beyond your allowance, the moderator will be asked." + left
}
