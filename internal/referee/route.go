package referee

import (
	"regexp"
	"slices"
	"strings"

	"example.org/umpire/internal/scenario"
	"example.org/umpire/internal/store"
	"example.org/umpire/rules"
	"example.org/umpire/rules/words"
)

// A proof is why a mail is believed to come from its seat.
type proof int

const (
	unproven proof = iota
	byReference
	byKey
	bySignature
)

// A writer is the seat that a mail is for.
type writer struct {
	*chair
	table *table
	proof proof
}

var (
	gameLine = regexp.MustCompile(`(?im)^[ \t*]*game[ \t:]+([a-z0-9][a-z0-9_-]*)[ \t.*]*$`)
	wordLine = regexp.MustCompile(`(?m)^[ \t*]*(\pL+)[ \t:]+(.{1,80}?)[ \t.*]*$`)
)

// route finds a mail's game and seat, or returns what to ask its sender.
func (s *sitting) route(m *incoming) (writer, error) {
	all, live, err := s.sendersGames(m)
	if s.fail(err) {
		return writer{}, nil
	}
	id, question := s.findGame(m, all, live)
	if question != nil {
		return writer{}, question
	}
	t := s.open(id, byMail)
	if t == nil {
		return writer{}, nil
	}
	w := writer{table: t}
	if w.chair, question = t.findChair(m); question != nil {
		return writer{}, question
	}
	switch {
	case w.Address != m.From.Address:
	case m.ref.Game == t.ID && m.ref.Epoch == w.Epoch:
		w.proof = byReference
	case slices.Contains(t.keyedChairs(m), w.chair):
		w.proof = byKey
	}
	return w, nil
}

// sendersGames returns the games among which a mail must be placed. A plain
// reply needs none, and so costs no more from someone who is in thousands.
func (s *sitting) sendersGames(m *incoming) (all, live []string, err error) {
	if m.ref.Seat != "" && namesGame(m.Subject, m.ref.Game) {
		return nil, nil, nil
	}
	holdings, err := s.store.Holdings(s.ctx, m.From.Address)
	for _, h := range holdings {
		if all = append(all, h.Game); h.Status != store.Finished {
			live = append(live, h.Game)
		}
	}
	return slices.Compact(all), slices.Compact(live), err
}

func (s *sitting) findGame(m *incoming, all, live []string) (string, error) {
	named, keyed := s.gamesNamed(m, all), s.gameOfKey(m)
	switch {
	case len(named) > 1:
		return "", words.Refuse("Your mail points to more than one game: %s. Reply to the last mail of the one you mean, and leave its subject as it is.", words.And(named))
	case len(named) == 1 && (m.ref.Seat != "" || containsFolded(all, named[0])):
		return named[0], nil
	case containsFolded(named, keyed), keyed != "" && len(named) == 0 && (len(all) == 0 || containsFolded(live, keyed)):
		return keyed, nil
	case len(all) == 0:
		return "", words.Refuse("%s has no seat in any game here. If you play under another address, reply to your game's last mail, or add your KEY line. "+
			"To find a game, reply with the one word GAMES, or HELP for all that you can write.", m.From.Address)
	case len(named) == 1:
		return "", words.Refuse("You have no seat in a game called %s. Yours: %s.", named[0], words.And(all))
	case len(live) == 1:
		return live[0], nil
	case len(all) == 1:
		return all[0], nil
	}
	return "", words.Refuse("Which game is it for: %s? Reply to the last mail of that game, or send it again with a line such as: GAME %s",
		words.Or(all), all[0])
}

// gamesNamed returns every game that a mail points to, the surest first.
func (s *sitting) gamesNamed(m *incoming, own []string) []string {
	var named []string
	add := func(id string) {
		if id != "" && !containsFolded(named, id) {
			named = append(named, id)
		}
	}
	if m.ref.Seat != "" {
		add(m.ref.Game)
	}
	for _, address := range slices.Concat(m.Recipients, m.Envelope) {
		if _, tag := splitTag(address); s.isOurs(address) && !strings.EqualFold(address, s.cfg.Address) && gameID.MatchString(tag) {
			add(tag)
		}
	}
	// Once the game is known its own reader finds these lines, and can tell
	// them from the words of a message.
	if len(named) == 0 {
		for _, line := range gameLine.FindAllStringSubmatch(m.Text, 20) {
			if containsFolded(own, line[1]) {
				add(line[1])
			}
		}
	}
	if !slices.ContainsFunc(named, func(id string) bool { return namesGame(m.Subject, id) }) {
		for _, id := range own {
			if namesGame(m.Subject, id) {
				add(id)
			}
		}
	}
	return named
}

func containsFolded(ids []string, id string) bool {
	return slices.ContainsFunc(ids, func(other string) bool { return strings.EqualFold(other, id) })
}

// gameOfKey returns the game in which the mail's key is live, if it has one.
func (s *sitting) gameOfKey(m *incoming) string {
	keys := m.keys()
	for _, id := range s.gamesOfKeys(keys) {
		if t := s.aside().openBooks(id, byMail); t != nil && t.chairWithKey(keys) != nil {
			return id
		}
	}
	return ""
}

func (b *books) chairWithKey(keys []string) *chair {
	return b.chairWhere(func(c *chair) bool { return c.hasKey(keys) })
}

// keyedChair returns the sender's one chair whose key is in the mail.
func (t *table) keyedChair(m *incoming) *chair {
	if chairs := t.keyedChairs(m); len(chairs) == 1 {
		return chairs[0]
	}
	return nil
}

// keyedChairs returns the sender's chairs whose keys are in the mail.
func (t *table) keyedChairs(m *incoming) []*chair {
	keys := m.keys()
	return t.chairsWhere(func(c *chair) bool { return c.Address == m.From.Address && c.hasKey(keys) })
}

func (t *table) findChair(m *incoming) (*chair, error) {
	own := t.chairsWhere(func(c *chair) bool { return c.Address == m.From.Address })
	if m.ref.Seat != "" {
		return t.chairAnswered(m, own)
	}
	if len(own) == 1 {
		return own[0], nil
	}
	if len(own) == 0 { // only the key led here, and the mail is held
		if c := t.chairWithKey(m.keys()); c != nil {
			return c, nil
		}
		return nil, words.Refuse("You have no seat in game %s.", t.ID)
	}
	for _, chosen := range [][]*chair{
		t.chairsNamed(m, own),
		t.keyedChairs(m),
		slices.DeleteFunc(slices.Clone(own), func(c *chair) bool { return !strings.Contains(words.Fold(m.Subject), words.Fold(string(c.Seat))) }),
		slices.DeleteFunc(slices.Clone(own), func(c *chair) bool { return c.Follows != "" && !slices.Contains(t.expected(), c) }),
	} {
		if len(chosen) == 1 {
			return chosen[0], nil
		}
	}
	return nil, words.Refuse("Which of your seats in game %s is it for: %s? Reply to the last mail for that seat, or send it again with a line such as: SEAT %s",
		t.ID, words.Or(seatsOf(own)), own[0].Seat)
}

// chairAnswered returns the seat of the mail replied to.
func (t *table) chairAnswered(m *incoming, own []*chair) (*chair, error) {
	if i := slices.IndexFunc(own, func(c *chair) bool { return c.Seat == m.ref.Seat }); i >= 0 {
		return own[i], nil
	}
	holder := t.chairWhere(func(c *chair) bool { return c.Epoch == m.ref.Epoch })
	switch {
	case m.ref.To == m.From.Address:
		return nil, words.Refuse("You no longer hold the seat that you answered for in game %s.", t.ID)
	case holder != nil && len(own) == 0:
		// Most likely the player, writing from another address: the mail is held.
		return holder, nil
	}
	return nil, words.Refuse("You answered a mail that was sent to someone else. Reply to the last mail that came to this address.")
}

// chairsNamed returns those of the sender's chairs that a SEAT line names.
func (t *table) chairsNamed(m *incoming, own []*chair) []*chair {
	terms := t.game.Terms()
	names := scenario.SeatNames(terms)
	names.Add(rules.Moderator, string(rules.Moderator))
	var seats []rules.Seat
	for _, line := range wordLine.FindAllStringSubmatch(m.Text, -1) {
		if strings.EqualFold(line[1], "SEAT") || strings.EqualFold(line[1], terms.SeatWord) {
			if seat, err := names.Find("seat", line[2]); err == nil {
				seats = append(seats, seat)
			}
		}
	}
	return slices.DeleteFunc(slices.Clone(own), func(c *chair) bool { return !slices.Contains(seats, c.Seat) })
}
