package civilwar

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"example.org/umpire/rules"
	"example.org/umpire/rules/internal/hex"
	"example.org/umpire/rules/internal/saved"
	"example.org/umpire/rules/lazy"
	"example.org/umpire/rules/words"
)

// wanted names the non-player commanders on whose hexes the dispatches of the
// turn under review depend.
func (g *game) wanted() []rules.Seat {
	if !g.Reviewing {
		return nil
	}
	matters := map[rules.Seat]bool{}
	var note func(name rules.Seat)
	note = func(name rules.Seat) {
		was := g.Opening.Commanders.find(name)
		if was == nil || matters[name] {
			return
		}
		if matters[name] = true; was.player() {
			note(was.StayWith)
			note(g.Commanders.find(name).StayWith)
		}
	}
	for _, d := range g.Dispatches {
		if d.Sent == g.Turn {
			note(d.From)
			note(d.To)
		}
	}
	return namesOf(g.Commanders.where(func(c *commander) bool { return matters[c.Name] && c.nonPlayer() && c.onMap() }))
}

// began is the field as the closed turn began, with the moderator's corrections.
// Players' views keep to the Opening, or they would show whom he was asked about.
func (g *game) began() field {
	if len(g.Closed.Located) == 0 {
		return *g.Opening
	}
	f := field{Commanders: slices.Clone(g.Opening.Commanders)}
	for i := range f.Commanders {
		c := &g.Opening.Commanders[i]
		for hops := 0; c != nil && hops < len(f.Commanders); hops++ { // two may stay with each other
			if at, located := g.Closed.Located[c.Name]; located {
				f.Commanders[i].Hex, f.Commanders[i].Arrival = at, nil
				break
			}
			c = g.beganWith(c)
		}
	}
	f.Sightings = g.Opening.Sightings.current(f.Commanders)
	return f
}

// beganWith returns the one whose hex gave a commander of the Opening his, or nil.
func (g *game) beganWith(c *commander) *commander {
	was := g.Opening.Commanders
	if leader := was.find(cmp.Or(c.StayWith, g.Commanders.find(c.Name).StayWith)); c.player() && leader != nil && c.with(leader) {
		return leader
	}
	return was.followed(c)
}

// A location is LOCATE: where a leader stood as the turn under review began.
type location struct {
	who   rules.Seat
	place string // as typed
}

func (location) Slot() rules.Slot { return rules.Setting() }
func (location) StepBound()       {}
func (l location) String() string { return fmt.Sprintf("LOCATE %s %s", l.who, l.place) }

var nameAndPlace = lazy.Regexp(`(?i)^(.+?)(?:[\s:,=]*(?:\b(?:at|in|on)\b\s*)?(?:\bhex\b\s*)?([(\[]\s*\d+[\s,;/]+\d+\s*[)\]]|\b\d+[\s,;/]+\d+)|\s+(?:at|in|on)\s+(.+))$`)

func (m moderator) readLocate(l *rules.Line) ([]rules.Order, error) {
	parts := nameAndPlace().FindStringSubmatch(strings.Trim(words.Straighten(l.Get("name and hex")), betweenValues))
	if parts == nil {
		return nil, words.Doubt("Name a leader and his hex or landmark, as in LOCATE Law (12,31) or LOCATE Law at Oak Hill.")
	}
	c, err := m.lookUp(parts[1])
	if err != nil {
		return nil, err
	}
	return []rules.Order{location{c.Name, parts[2] + parts[3]}}, nil
}

func (l location) apply(g *game, env rules.Env) (rules.Outcome, error) {
	c := g.Commanders.find(l.who)
	switch {
	case !g.Reviewing:
		return rules.Outcome{}, words.Refuse("No turn is under review, so there is no courier to time again. Write SET %s hex %s.", l.who, l.place)
	case c.Aide:
		return rules.Outcome{}, words.Refuse("An aide rides with his general. LOCATE the general.")
	case c.Eliminated:
		return rules.Outcome{}, errEliminated(c)
	}
	before := g.began().Commanders
	at, err := g.readHex(l.place, cmp.Or(before.find(c.Name), c).Hex)
	if err != nil {
		return rules.Outcome{}, err
	}
	saved.Put(&g.Closed.Located, c.Name, at)
	t := g.closing(env.Dice)
	if was := before.find(c.Name); was == nil || c.Follows || !c.onMap() {
		c.place(at)
	}
	for i, was := range before {
		if now := t.start.Commanders[i]; now.Hex != was.Hex {
			t.restart(g.Commanders.find(was.Name), was.Hex, now.Hex)
		}
	}
	said := t.retimeAll()
	if env.Preview {
		said = "This turn's couriers would be timed again."
	}
	if c.Hex != at {
		said = fmt.Sprintf("He has since moved to %s. %s", g.screenHex(c.Hex), said)
	}
	return answered(said)
}

// restart has a commander begin the turn in another hex. If the moderator has
// moved him since, he ends it there all the same.
func (t *closingTurn) restart(c *commander, was, now hex.Hex) {
	c.Began = &now
	rode := slices.Contains(t.Closed.Moves, move{c.Name, was, c.Hex})
	if c.Hex != was && !rode {
		return
	}
	c.Hex = now
	if c.player() && !c.Aide {
		t.setOut(c, nil)
		t.noteMove(c, now)
	}
}

// retimeAll times this turn's couriers again, and says what has changed.
func (t *closingTurn) retimeAll() string {
	var changes []string
	for i := range t.Dispatches {
		d := &t.Dispatches[i]
		if d.Sent != t.Turn || d.roll(courierTable) == nil || d.carriedOut(t.Turn) {
			continue
		}
		was := d.fate(t.Turn)
		if t.retime(d); d.fate(t.Turn) == was {
			continue
		}
		change := fmt.Sprintf("Dispatch %d, to %s: %s (before: %s).", d.Serial, d.addressee(), d.fate(t.Turn), was)
		if d.carriedOut(t.Turn) {
			change += " " + rollLines(d)
		}
		changes = append(changes, change)
	}
	return cmp.Or(strings.Join(changes, " "), "No courier's time has changed.")
}

// retime keeps the dice that have been rolled, and rolls those that are now due.
func (t *closingTurn) retime(d *dispatch) {
	again, was := *d, d.roll(courierTable)
	again.Done, again.Effect, again.Anticipated = 0, 0, false
	again.Rolls = []roll{t.timeCourier(&again, errand{moved: was.has(receiverMoved), stayed: was.has(receiverStayed)}, was.Dice)}
	if again.Due != nil && d.Due != nil && *again.Due == *d.Due { // all that followed from its time stands
		*was, d.Origin, d.Target, d.Ride = again.Rolls[0], again.Origin, again.Target, again.Ride
		return
	}
	if r := d.roll(acceptanceTable); r != nil {
		again.Acceptance = r.Dice
	}
	*d, t.occasion = again, fmt.Sprintf(", dispatch %d", d.Serial)
	t.Reports = slices.DeleteFunc(t.Reports, func(r report) bool { return r.Verifies == d.Serial })
	t.obey(d)
}
