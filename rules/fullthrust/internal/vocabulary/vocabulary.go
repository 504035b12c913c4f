// Package vocabulary is how Full Thrust commanders talk about their ships. It
// respells their words as orders, and leaves the judging of those to the game.
package vocabulary

import (
	"cmp"
	"slices"
	"strings"

	"example.org/umpire/rules"
	"example.org/umpire/rules/lazy"
	"example.org/umpire/rules/phrase"
	"example.org/umpire/rules/words"
)

// A listener reads orders in a commander's own words. The subjects of its
// context are the units that they are for, and the topic is the unit before those.
type listener struct {
	Fleet
	units words.Names[*Unit]
}

// everyShip stands first among the subjects if they were not named one by one.
const everyShip = "*"

// classes are what ships are called when they are not named. "Scout" is only
// an everyday word, or Scott's signature would be taken for a slip.
const classes = "destroyer frigate corvette cruiser carrier battleship dreadnought flagship gunboat"

const shipsOrPlayers = "This may be for your own ships, or for the other players. Nothing was sent."

// Of returns the vocabulary of a fleet's commander.
func Of(f Fleet) phrase.Vocabulary {
	l, own := listener{Fleet: f}, new(phrase.Names)
	for _, u := range f.Units {
		own.Add(u.Name)
		l.units.Add(u, u.Name, f.Seat+"/"+u.Name)
	}
	for _, q := range f.Squadrons {
		own.Add(q.Name)
	}
	phrases := []phrase.Phrase{
		{Pattern: "{form|create|make} [a] [new] squadron [called|named] <name:unit> ~ {with|of|from} <unit...>", Means: func(m *phrase.Match, r *phrase.Reading) error {
			r.Say("SQUADRON %s IS %s", m.Get("name"), strings.Join(m.Values("unit"), ", "))
			r.Heading, r.Subjects = "", nil
			return nil
		}},
		{Pattern: "[have|let|get|tell|order|want|use|give|keep|send|ship ~|<class>|[order] {for|to}|as for] <who> [<class>] [order|->] [to|is to|are to|which]", Means: l.address},
		{Pattern: "{they [all|both|each]|she|it|have [it|them]}", Means: func(_ *phrase.Match, r *phrase.Reading) error {
			if r.Awaits = len(r.Orders) > 0 && !r.Awaits; !r.Awaits {
				return rules.ErrOther
			}
			return nil
		}},
		{Pattern: "let them {coast|drift}", Means: phrase.Idle},
		{Pattern: "{nobody|no one|no ship} [else] {move|thrust|maneuver|manoeuvre|turn|touch engine|change {course|speed}|fire|shoot}", Means: func(m *phrase.Match, r *phrase.Reading) error {
			if r.Heading, r.Subjects, r.Awaits = "", l.fleet(), true; m.Says("fire", "shoot") {
				return l.forEach(m, r, holdFire)
			}
			return l.forEach(m, r, l.drift)
		}},
		{Pattern: "<who> ~ {too|also|as well}", Means: func(m *phrase.Match, r *phrase.Reading) error {
			if !m.Closes {
				return rules.ErrOther
			}
			return cmp.Or(l.address(m, r), l.repeat(m, r))
		}},
		{Pattern: "{[do] same [order|thing|move] [as {<model:unit>|above}]|ditto|likewise|as {above|<model:unit>}|follow suit|copy <model:unit>} [for <who>]", Means: l.repeat},
		{Pattern: "all fire {at|on} <foe>", Means: func(m *phrase.Match, r *phrase.Reading) error {
			if !r.Awaits {
				return rules.ErrOther
			}
			return l.forEach(m, r, l.fire)
		}},
	}
	phrases = append(phrases, l.hangarPhrases()...)
	for _, a := range slices.Concat(l.intentActions(), l.helmActions(), l.fighterActions(), l.gunActions(), l.vagueActions()) {
		phrases = append(phrases, phrase.Phrase{
			Pattern: a.pattern + " [~ {for|by|with|from|on} <who>]",
			Means:   func(m *phrase.Match, r *phrase.Reading) error { return l.forEach(m, r, a.do) },
		}, phrase.Phrase{
			// "Fire on Kirov: Resolute, Valiant"
			Pattern: a.pattern + " {{:|-} <who>|<who:all round>}",
			Means: func(m *phrase.Match, r *phrase.Reading) error {
				if !m.Opens || !m.Closes {
					return rules.ErrOther
				}
				return l.forEach(m, r, a.do)
			},
		})
	}
	phrases = append(phrases, phrase.Phrase{Pattern: "<words>", LastResort: true, Means: func(m *phrase.Match, r *phrase.Reading) error {
		return l.forEach(m, r, l.anyClause)
	}})
	return phrase.Vocabulary{
		Self:  []string{f.Seat, f.Seat + " fleet"},
		Names: map[string]*phrase.Names{"unit": own, "foe": f.Foes},
		Terms: map[string]string{
			"who":       "{<unit...> [both|each|all]|<all> [~ {except [for]|but|apart from|other than} <unit...>]|<others>|<wings>}",
			"wings":     "[all|both] [your] [<count:number>] {fighter [group|wing|squadron]|group}",
			"all":       "{all [of] [<number>] [of] [ship|unit|vessel|them|you]|everyone|everybody|anybody|anyone|[whole|entire] {fleet|squadron}|{every|each|any} [of] ship|both ship|ships|[whole] lot {them|you}}",
			"class":     "{scout|" + strings.ReplaceAll(classes, " ", "|") + "}",
			"all round": "<all> round",
			"others":    "{[all] other [<number>] [ship]|{everyone|everybody|everything} else|rest [of {fleet|them}]|remaining ship}",
			"side":      "{<port>|<starboard>}", "port": "P = {p|port|left|anticlockwise|counterclockwise}", "starboard": "S = {s|starboard|stbd|stb|right|clockwise}",
			"code": "{md|tp|ts|pp|ps|pr}", "that one": "{it|him|same {target|ship|one}}",
			"points": "<number> [point|pt|clock point|facing]",
			"weapon": "{<kind> [<number...>|<first:number> {-|to} <last:number>]}", "kind": "{beam|<torpedo>|needle [beam]|submunition [pack]|<b>}", "b": "beam = b", "torpedo": "torpedo = {[pulse] {torpedo|torp}}",
			"arms": "{{everything|all} [[it|she|they] {have|has|got|have got|has got}|that bear]|[all|every] [<count:number> [x]] [of] {weapon|gun|cannon|batteries|<weapon...> [<weapon> [<weapon>]]}|[a] [full] {broadside|alpha strike}|{rest|remaining [beam|weapon]|other beam}}",
		},
		Verbs:    "md tp ts pp ps thrust starboard beam torpedo salvo missile scan drift decoy ecm pds accelerate rotate stays behind belay disband fighter " + classes,
		Everyday: "fire shoot turn move push burn launch attack target hold port left speed slow stop brake full repair screen defend enter roll coast everyone everybody stay leave keep remain scout engage face",
		Titles:   "move movement fire firing shooting combat weapon gun helm sensor scan target",
		Targets:  "foe",
		Phrases:  phrases, Reconcile: l.reconcile,
		Texts: []phrase.Text{
			{Pattern: "{tell|inform|warn|say to} <all> [that]", Heading: "PRESS TO ALL", Kind: phrase.Press, Manner: phrase.Spoken, Doubt: shipsOrPlayers},
			{Pattern: "{to|for} <all>", Heading: "PRESS TO ALL", Kind: phrase.Press, Manner: phrase.Label, Doubt: shipsOrPlayers},
		},
	}
}

// An action is a phrase that gives each of the subjects an order.
type action struct {
	pattern string
	do      func(m *phrase.Match, r *phrase.Reading, to *addressee) error
}

// An addressee is one unit that an action is for.
type addressee struct {
	*Unit
	general bool
	whole   bool // the order is for the whole fleet
	// guessed, if set, says why an order for it must be asked about.
	guessed string
	named   bool // in the line in hand
	// several is the squadron that the order is for, if it is for one. The unit
	// is then its slowest ship.
	several string
}

func (a *addressee) name() string { return cmp.Or(a.several, a.Name) }

func (a *addressee) say(r *phrase.Reading, clause string) {
	a.doubtSecondMove(r, clause)
	r.Add(phrase.Order{Text: a.name() + ": " + clause, General: a.general, Named: a.named})
	r.Doubt = cmp.Or(r.Doubt, a.guessed)
}

// address makes the units named the subjects of what follows.
func (l listener) address(m *phrase.Match, r *phrase.Reading) error {
	subjects := l.subjectsIn(m, r)
	if len(subjects) == 0 || r.Awaits {
		return rules.ErrOther
	}
	above := l.subjects(r)
	r.Topic = ""
	if len(above) > 0 {
		r.Topic = above[len(above)-1]
	}
	r.Heading, r.Subjects, r.Awaits, r.Parted = "", subjects, true, false
	return nil
}

// endsList finds the "too" of "Resolute too, DD-3", which is padding, but parts two orders.
var endsList = lazy.Regexp(`(?i)\b(?:too|also|as well)\s*(?:[,&+/]|and\b|plus\b)`)

// subjectsIn returns the names that a match's <who> stands for.
func (l listener) subjectsIn(m *phrase.Match, r *phrase.Reading) []string {
	if endsList().MatchString(m.All("who")[0].Text) {
		return nil
	}
	if m.All("who")[0].Has("wings") {
		return l.groupsInFlight(m.All("wings")[0], r)
	}
	named := m.Values("unit")
	if !m.Has("all", "others") {
		return named
	}
	if m.Has("others") {
		for _, o := range r.SoFar() {
			name, _ := cutOrder(o)
			named = append(named, name)
		}
	}
	subjects := l.fleet()
	for _, name := range named {
		spared := l.shipsCalled(name)
		subjects = slices.DeleteFunc(subjects, func(ship string) bool { return slices.Contains(spared, ship) })
	}
	if n, counted := m.All("who")[0].Number("number"); len(subjects) == 1 || counted && n != len(subjects)-1 || m.Has("others") && len(named) == 0 {
		return nil
	}
	return subjects
}

// forEach does an action for each unit that it is meant for.
func (l listener) forEach(m *phrase.Match, r *phrase.Reading, do func(*phrase.Match, *phrase.Reading, *addressee) error) error {
	subjects, guessed := l.subjects(r), ""
	switch fleet := l.fleet(); {
	case m.Has("who"):
		if subjects = l.subjectsIn(m, r); len(subjects) == 0 || r.Awaits {
			return rules.ErrOther
		}
		// In "TP1, MD5 for Valiant" there is no telling where Valiant's orders start, and they hand nothing down.
		if !m.Opens && subjects[0] != everyShip && len(r.Orders) > 0 && !m.Says("turn", "push") {
			guessed = "This names its ship only after other orders."
		}
	case r.Awaits && len(subjects) > 0:
	case m.Says("concentrate", "focus") && (m.Opens || len(subjects) == 0), len(subjects) == 0 && (len(fleet) == 2 || (m.FirstPerson || m.Says("everything", "weapon", "gun")) && !r.Lost && len(r.Earlier) == 0):
		subjects = fleet
	case len(subjects) == 0, m.Opens && subjects[0] != everyShip && (m.FirstPerson || r.Parted || l.mayMeanAllShips(m, r, subjects) || ordersSeveral(r.Orders, subjects) || followsRollCall(r, subjects)):
		subjects, guessed = fleet, "This does not say which ship it is for."
	}
	general, named := subjects[0] == everyShip, namesUnit(m, r)
	if general && len(subjects) == 1 {
		return rules.ErrOther
	}
	whole := general && len(subjects) == len(l.fleet())
	for _, name := range subjects {
		if to, known := l.addresseeCalled(name); known {
			to.general, to.whole, to.guessed, to.named = general, whole, guessed, named
			if err := do(m, r, &to); err != nil {
				return err
			}
		}
	}
	r.Heading, r.Subjects, r.Awaits = "", subjects, false
	r.Parted = m.Has("who") && m.Closes && !general
	return nil
}

// namesUnit reports whether the line in hand has said whom an action is for.
func namesUnit(m *phrase.Match, r *phrase.Reading) bool {
	return r.Awaits || m.Has("who") || slices.ContainsFunc(r.Orders, func(o phrase.Order) bool { return o.Named })
}

// followsRollCall reports whether a line starts below a line for each of several
// ships. If it names none, it is as likely for them all as for the last.
func followsRollCall(r *phrase.Reading, subjects []string) bool {
	above := slices.DeleteFunc(r.SoFar(), func(o phrase.Order) bool { return o.General || o.Text == "" })
	if len(r.Orders) > 0 || !ordersSeveral(above, subjects) {
		return false
	}
	last, _ := cutOrder(above[0])
	return slices.Contains(subjects, last) && !slices.ContainsFunc(above, func(o phrase.Order) bool { return !o.Named })
}

// mayMeanAllShips is true of "All on Kirov" below a ship that has had its orders.
func (l listener) mayMeanAllShips(m *phrase.Match, r *phrase.Reading, subjects []string) bool {
	bare := strings.HasPrefix(strings.ToLower(m.Text), "all ") && !m.Has("weapon") && !m.Says("weapon", "gun")
	return bare && slices.ContainsFunc(r.SoFar(), func(o phrase.Order) bool { return strings.HasPrefix(o.Text, subjects[0]+": ") })
}

// ordersSeveral reports whether a line has already ordered other units than its present subjects.
func ordersSeveral(orders []phrase.Order, subjects []string) bool {
	return slices.ContainsFunc(orders, func(o phrase.Order) bool {
		name, _ := cutOrder(o)
		return !slices.Contains(subjects, name)
	})
}

// cutOrder parts an order, or the note that stands for the lack of one, into unit and clause.
func cutOrder(o phrase.Order) (name, clause string) {
	name, clause, _ = strings.Cut(cmp.Or(o.Text, o.Note), ": ")
	return name, clause
}

// repeat gives the subjects the orders of the unit above, or of one that is named.
func (l listener) repeat(m *phrase.Match, r *phrase.Reading) error {
	if m.Has("who") && !r.Awaits {
		if err := l.address(m, r); err != nil {
			return err
		}
	}
	model := cmp.Or(m.Get("model"), r.Topic)
	var clauses []string
	for _, o := range r.SoFar() {
		name, clause := cutOrder(o)
		if name == model && o.Text != "" && (!m.Says("move") || kindOfClause(clause) == moving) && (!isSteps(clause) || !slices.ContainsFunc(clauses, isSteps)) {
			clauses = slices.Insert(clauses, 0, clause)
		}
	}
	if len(clauses) == 0 || !r.Awaits {
		return rules.ErrOther
	}
	return l.forEach(new(phrase.Match), r, func(_ *phrase.Match, r *phrase.Reading, to *addressee) error {
		for _, clause := range clauses {
			to.say(r, clause)
		}
		return nil
	})
}

// anyClause takes one of the manual's clauses, as it stands among other words.
func (l listener) anyClause(m *phrase.Match, r *phrase.Reading, to *addressee) error {
	clause := m.Get("words")
	if l.Movement.Opens(clause) {
		return rules.ErrOther // it would lose the steps beside it
	}
	if !to.Takes(clause) {
		return rules.ErrOther
	}
	l.sayShared(r, to, clause)
	return nil
}
