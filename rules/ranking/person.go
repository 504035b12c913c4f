package ranking

import (
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"example.org/umpire/rules/words"
)

// A Status says whether someone may take part in ranked games.
type Status string

// The statuses.
const (
	Active   Status = "active"
	Inactive Status = "inactive"
	Revoked  Status = "revoked"
)

// Limits that catch a slip of the hand, and keep sums far from overflow.
const (
	longestName    = 200
	longestAddress = 254 // RFC 5321, 4.5.3.1.3
	largestNumber  = 1_000_000
)

// A Person stays the same through changes of address and new registrations.
type Person struct {
	ID            int    // the number of the entry that first registered them
	Name, Address string // the address is in lower case

	Status          Status
	Since           Day  // when the status began
	OwesExplanation bool // for leaving a game without notice
	LastActive      Day
	// The days on which the status will change if nothing more is recorded, or 0.
	// Only an active person with no open game has an InactiveOn.
	InactiveOn, RevokedOn Day

	Points, Wins, Losses, Draws int
	History                     []Line

	folded    string
	openGames int
	moves     []move
}

// A move is the day until which a person had an address.
type move struct {
	until   Day
	address string
}

func (p *Person) addressOn(day Day) string {
	for _, m := range p.moves {
		if day < m.until {
			return m.address
		}
	}
	return p.Address
}

func (p *Person) String() string { return p.Name + " <" + p.Address + ">" }

const shortestYear = 365 // spares most entries the calendar's arithmetic

// lapseDay is the 1 January that follows a whole calendar year of silence.
func lapseDay(lastActive Day) Day { return date(lastActive.Time().Year()+2, time.January, 1) }

// revocationDay is the first day of more than a year on the inactive list.
func revocationDay(inactiveSince Day) Day { return DayOf((inactiveSince + 1).Time().AddDate(1, 0, 0)) }

// age applies what the calendar alone has done to a person by the day.
func (p *Person) age(day Day) {
	if p.Status == Active && p.openGames == 0 && day-p.LastActive > shortestYear && day >= lapseDay(p.LastActive) {
		p.Status, p.Since = Inactive, lapseDay(p.LastActive)
		p.write(Line{Day: p.Since, Rule: "Inactive after a calendar year with no game and no note; points are kept."})
	}
	if p.Status == Inactive && day >= revocationDay(p.Since) {
		p.Status, p.Since, p.OwesExplanation = Revoked, revocationDay(p.Since), false
		p.write(Line{Day: p.Since, Rule: "Revoked after more than a year on the inactive list; all points are removed.", wipes: true})
	}
}

func (p *Person) forecast() {
	switch {
	case p.Status == Inactive:
		p.RevokedOn = revocationDay(p.Since)
	case p.Status == Active && p.openGames == 0:
		p.InactiveOn = lapseDay(p.LastActive)
		p.RevokedOn = revocationDay(p.InactiveOn)
	}
}

// person returns a registered person as they are on the day.
func (b *Book) person(address string, day Day) (*Person, error) {
	p, ok := b.ByAddress(address)
	switch {
	case address == "":
		return nil, words.Refuse("The entry names nobody. Give an address or a name.")
	case !ok:
		return nil, words.Refuse("%.254s is not registered on %s. Check the address and the date, or register it first.", address, day)
	}
	p.age(day)
	return p, nil
}

// eligible is person for those who join a game (eligibility 1).
func (b *Book) eligible(address string, day Day) (*Person, error) {
	p, err := b.person(address, day)
	if err == nil && p.Status != Active {
		return nil, p.notActive()
	}
	return p, err
}

func (p *Person) notActive() error {
	switch {
	case p.Status == Revoked:
		return words.Refuse("The registration of %s was revoked on %s. They must register again.", p, p.Since)
	case p.OwesExplanation:
		return words.Refuse(`%s is inactive since leaving a game without notice on %s. They must send a "back" note with an explanation.`, p, p.Since)
	}
	return words.Refuse(`%s is inactive since %s. They must send a "back" note.`, p, p.Since)
}

func (b *Book) register(e *Entry) error {
	if err := checkRegistration(e); err != nil {
		return err
	}
	p, known := b.ByAddress(e.Who)
	if known {
		p.age(e.Day)
		if p.Status == Inactive {
			return words.Refuse("%s is already registered. %v", p.Address, p.notActive())
		}
		if p.Status == Active || e.Kind == CarryOver {
			return words.Refuse("%s is already registered, by entry %d.", p, p.ID)
		}
	} else {
		p = &Person{ID: e.Number}
		b.people = append(b.people, p)
	}
	b.house(p, e.Who, e.Day)
	p.Name, p.folded = e.Name, words.Fold(e.Name)
	p.Status, p.Since, p.LastActive = Active, e.Day, e.Day
	if e.Kind == Register {
		p.Wins, p.Losses, p.Draws = 0, 0, 0
		p.record(e, 0, "Registered, starting from 0 points.")
		return nil
	}
	p.Wins, p.Losses, p.Draws = e.Wins, e.Losses, e.Draws
	if e.LastActive != 0 {
		p.LastActive = e.LastActive
	}
	p.record(e, e.Points, "Carried over from the club's roster.")
	return nil
}

func checkRegistration(e *Entry) error {
	var u unmet
	u.note(checkAddress(e.Who))
	if e.Name == "" {
		u.add("The name is missing.")
	} else if utf8.RuneCountInString(e.Name) > longestName || strings.ContainsFunc(e.Name, unicode.IsControl) {
		u.add("A name is one line of at most %d characters.", longestName)
	}
	if min(e.Points, e.Wins, e.Losses, e.Draws) < 0 || max(e.Points, e.Wins, e.Losses, e.Draws) > largestNumber {
		u.add("Points, wins, losses and draws are each from 0 to %d.", largestNumber)
	}
	if e.LastActive > e.Day {
		u.add("The last active day, %s, is after the day of the entry, %s.", e.LastActive, e.Day)
	}
	return u.err()
}

func checkAddress(address string) error {
	local, domain, _ := strings.Cut(address, "@")
	if local == "" || domain == "" || len(address) > longestAddress || strings.ContainsAny(local+domain, `@<>(),;:"`) ||
		strings.ContainsFunc(address, func(r rune) bool { return unicode.IsSpace(r) || !unicode.IsPrint(r) }) {
		return words.Refuse("%.60q is not an email address. Write it as in ann@example.org.", address)
	}
	return nil
}

// house makes an address a person's own from the day on.
func (b *Book) house(p *Person, address string, day Day) {
	if p.Address != "" {
		p.moves = append(p.moves, move{day, p.Address})
	}
	p.Address = plainAddress(address)
	b.byAddress[p.Address] = p
}

func (b *Book) changeAddress(e *Entry) error {
	p, err := b.person(e.Who, e.Day)
	if err != nil {
		return err
	}
	if err := checkAddress(e.Address); err != nil {
		return err
	}
	if owner, taken := b.ByAddress(e.Address); taken && (owner != p || p.Address == plainAddress(e.Address)) {
		return words.Refuse("%s already belongs to %s.", e.Address, owner.Name)
	}
	old := p.Address
	b.house(p, e.Address, e.Day)
	p.write(Line{Day: e.Day, Entry: e.Number, Rule: "Changed address from " + old + " to " + p.Address + ".", private: true})
	return nil
}

func (b *Book) note(e *Entry) error {
	p, err := b.person(e.Who, e.Day)
	switch {
	case err != nil:
		return err
	case p.Status == Active:
		p.record(e, 0, "Sent a note, which counts as activity for the year.")
	case p.Status == Revoked, e.Kind == StillHere, p.OwesExplanation && e.Why == "":
		return p.notActive()
	default:
		p.Status, p.Since, p.OwesExplanation = Active, e.Day, false
		p.record(e, 0, `Active again after a "back" note.`)
	}
	p.LastActive = e.Day
	return nil
}
