package civilwar

import (
	"strconv"
	"strings"

	"example.org/umpire/rules"
	"example.org/umpire/rules/civilwar/internal/ground"
	"example.org/umpire/rules/civilwar/internal/wording"
	"example.org/umpire/rules/lazy"
	"example.org/umpire/rules/words"
)

// A secretary reads a general's mail.
type secretary struct{ *general }

func (v *general) Forms() []rules.Form {
	s := secretary{v}
	return []rules.Form{
		{Pattern: "To: <name>", Free: true, Read: s.readDispatch},
		{
			// The free form reads every dispatch. This one is for HELP, and
			// for the template's block when only its text was filled in.
			Pattern: "TO: <name>", Body: rules.OpenBody,
			Help: "A message to a player or an order to anyone else of your side, with its text below. " +
				"In your own hex it is free; a courier costs 1 command point. " +
				"The header may also have From:, Sent: and IPVM or IPVO. Name a unit with its leader: 20th Maine (Vincent).",
			Read: func(*rules.Line) ([]rules.Order, error) { return nil, rules.ErrOther },
		},
		{Pattern: "MOVE TO <place...>", Help: "Ride to a hex, such as (29,48), or to a landmark. It costs no command point.", Read: s.readMove},
		{Pattern: "STAY WITH <name...>", Help: "Ride with a commander of your side until you say otherwise.", Read: s.readStay},
		{
			Pattern: "PASS UNTIL {MESSAGE|ARRIVAL}", Read: s.readPass,
			Help: "Do not wait for me until a message comes, or until I reach the map. There is a roll call every ten turns.",
		},
	}
}

// readDispatch works out whether a dispatch is a message or an order, and
// whether it needs a courier (sections 4 and 5).
func (s secretary) readDispatch(line *rules.Line) ([]rules.Order, error) {
	draft, err := wording.ReadDraft(line, func(name string) bool { return s.army().has(name) })
	if err != nil {
		return nil, err
	}
	if draft.From != "" {
		if from, _, _ := s.army().findUnit(draft.From); from != &s.You {
			return nil, words.Refuse(`You are %s, and cannot write as "%.60s". Write "From: %[1]s" or leave it out, and start the text on the next line.`, s.You.Name, draft.From)
		}
	}
	to, unit, err := s.army().findUnit(draft.To)
	if err != nil {
		return nil, errNoAddressee(err)
	}
	l := letter{From: s.You.Name, To: to.Name, Unit: unit, Text: draft.Text, InPerson: to.WithYou}
	message := to.Player && unit == ""
	switch {
	case to == &s.You && unit == "":
		return nil, words.Refuse(`You are %s yourself. Put the addressee's name after "To:".`, to.Name)
	case to.Aide && !message:
		return nil, words.Refuse("%s is an aide's seat, and takes only messages, when it has a player. Write to a commander.", to.Name)
	case draft.InPerson != "" && !to.WithYou:
		return nil, words.Refuse("%s is not in your hex, so you cannot speak in person. Leave out %s to send a courier, for 1 command point.", to.Name, draft.InPerson)
	case l.InPerson && message:
		return []rules.Order{talk{l}}, nil
	case s.You.Aide:
		return nil, errAide
	case !l.InPerson:
		l.Text, l.Censored = wording.Censor(l.Text) // section 8
	}
	return []rules.Order{send{l}}, nil
}

// errNoAddressee gives an enemy's name the same answer as one that nobody has.
func errNoAddressee(unknown error) error {
	return words.Refuse(`%v A dispatch is for one addressee, never on the other side. A unit is named with its leader: "20th Maine (Vincent)".`, unknown)
}

var errAide = words.Refuse("An aide rides with his general, and can only speak to the players in his hex until he is given a command.")

// Admit holds a turn's couriers to the general's command points (section 3).
func (v *general) Admit(standing []rules.Order, next rules.Order) error {
	if cost(next) > 0 && cost(standing...) >= v.CommandPoints {
		return words.Refuse("No command point is left for this courier: you have %d a turn. Send it next turn, or send all your dispatches again without another one.", v.CommandPoints)
	}
	return nil
}

// cost returns the command points that orders take: one for each courier.
func cost(all ...rules.Order) (points int) {
	for _, order := range all {
		if s, ok := order.(send); ok && !s.InPerson {
			points++
		}
	}
	return points
}

var typedHex = lazy.Regexp(`(?i)^(?:hex\s*)?[(\[]?\s*(\d{1,4})\s*[,/;\s]\s*(\d{1,4})\s*[)\]]?$`)

func (s secretary) readMove(line *rules.Line) ([]rules.Order, error) {
	r, err := s.destination(strings.TrimRight(words.Straighten(line.Get("place")), ".! "))
	if err != nil {
		return nil, err
	}
	return s.mount(r)
}

func (s secretary) destination(place string) (ride, error) {
	if numbers := typedHex().FindStringSubmatch(place); numbers != nil {
		col, _ := strconv.Atoi(numbers[1])
		row, _ := strconv.Atoi(numbers[2])
		r := ride{To: s.ground.In(col, row), Place: "(" + strconv.Itoa(col) + "," + strconv.Itoa(row) + ")"}
		if !s.ground.Contains(r.To) {
			return r, words.Refuse("%s is off the map. Write the column first, then the row.", r.Place)
		}
		return r, nil
	}
	var places words.Names[*ground.Landmark]
	for i, l := range s.ground.Landmarks {
		places.Add(&s.ground.Landmarks[i], l.Name, "the "+l.Name, strings.TrimPrefix(strings.ToLower(l.Name), "the "))
	}
	l, err := places.Find("landmark", place)
	switch {
	case err == nil:
		return ride{To: l.Hex, Place: l.Name}, nil
	case s.army().has(place):
		return ride{}, words.Refuse("To ride to a commander, write STAY WITH %s.", place)
	case len(s.ground.Landmarks) == 0 || !strings.ContainsFunc(place, func(r rune) bool { return r > '9' }):
		return ride{}, words.Doubt(`"%.60s" is no hex. Write its column and row, as in MOVE TO (29,48).`, place)
	}
	return ride{}, err
}

func (s secretary) readStay(line *rules.Line) ([]rules.Order, error) {
	leader, _, err := s.army().findUnit(line.Get("name"))
	switch {
	case err != nil:
		return nil, err
	case leader == &s.You:
		return nil, words.Refuse("You are %s yourself. To stay where you are, write MOVE TO %s.", leader.Name, s.spell(s.You.at))
	case leader.Aide:
		return nil, words.Refuse("%s is an aide, who follows his general. Name a commander.", leader.Name)
	}
	return s.mount(ride{With: leader.Name})
}

func (s secretary) mount(r ride) ([]rules.Order, error) {
	if s.You.Aide {
		return nil, errAide
	}
	return []rules.Order{r}, nil
}

func (s secretary) readPass(line *rules.Line) ([]rules.Order, error) {
	if line.Has(untilMessage) {
		return []rules.Order{passUntil(untilMessage)}, nil
	}
	if s.onMap() {
		return nil, words.Refuse("You are on the map already. Write PASS for this turn, or PASS UNTIL MESSAGE.")
	}
	return []rules.Order{passUntil(untilArrival)}, nil
}
