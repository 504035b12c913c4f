package referee

import (
	"cmp"
	"fmt"

	"example.org/umpire/internal/record"
	"example.org/umpire/internal/scenario"
	"example.org/umpire/internal/store"
	"example.org/umpire/rules"
	"example.org/umpire/rules/words"
)

// moderatorForms are the moderator's verbs in every game.
func (e *errand) moderatorForms() []rules.Form {
	plain := func(c command) func(*rules.Line) ([]rules.Order, error) {
		return func(*rules.Line) ([]rules.Order, error) { return one(c) }
	}
	return []rules.Form{
		{Pattern: "RESOLVE", Help: "Close the step that this mail answers, after all its other lines.", Read: plain(resolve{})},
		{Pattern: "DEADLINE [:] <time>", Help: "Set the deadline, such as Friday 18:00 or 5 March.", Read: e.readDeadline},
		{Pattern: "EXTEND [BY] <length>", Help: "Move the deadline later, such as by 2d or 12h.", Read: readExtend},
		{Pattern: "PAUSE", Help: "Stop the clock. Orders are still taken.", Read: plain(pause{})},
		{Pattern: "RESUME", Help: "Start the clock again, with a fresh deadline.", Read: plain(resume{})},
		{Pattern: "ANNOUNCE [TO <names>]", Help: "Mail your words now, to everyone or to some seats or sides.", Body: rules.ClosedBody, Read: e.readAnnounce},
		{Pattern: "FILE <file> FOR <names>", Help: "Send an attachment with those seats' next report.", Read: e.readFile},
		{Pattern: "FOR <seat>", Help: "The lines from here to END are that seat's orders.", Read: e.readFor},
		{Pattern: "ADMIT <seat>", Help: "During review, enter the orders that a seat sent after the close.", Read: e.readAdmit},
		{Pattern: "ROLL <dice and reason...>", Help: "Roll in the open, such as ROLL 2d6 for the weather.", Read: readRoll},
		{Pattern: "REPLACE <seat> WITH <address...>", Help: "Give a seat, open or not, to a new player, or the game to a new moderator.", Read: e.readReplace},
		{Pattern: "READDRESS <seat> TO <address...>", Help: "Send a seat's mail to the same player's new address.", Read: e.readReaddress},
		{Pattern: "{ADD|REMOVE} MODERATOR [:] <address...>", Help: "Share the running of the game, or stop sharing it.", Read: readStaffing},
		{Pattern: "START", Help: "Begin with seats still open, where the rules allow it.", Read: plain(start{})},
		{Pattern: "FINISH [WINNER [:] <name>|DRAW]", Help: "End the game and reveal the seed.", Read: e.readFinish},
	}
}

// closes reports whether a command cannot be taken back, and so runs last and
// only if no line was refused.
func closes(c command) bool {
	switch c.(type) {
	case resolve, finish, start:
		return true
	}
	return false
}

// needsPlay refuses a command in a game that has no open step.
func (t *table) needsPlay() error {
	switch {
	case t.underWay():
		return nil
	case t.Status == store.Forming:
		return words.Refuse("The game has not started.")
	}
	return words.Refuse("The game is over.")
}

type resolve struct{ repeatable }

func (resolve) String() string { return "RESOLVE" }

func (resolve) obey(e *errand) (string, error) {
	if err := cmp.Or(e.needsPlay(), e.needsOpponent()); err != nil {
		return "", err
	}
	if e.stale {
		return "", words.Refuse("The step that your mail answers has already closed. To close %s, reply to this mail with RESOLVE.", e.Step)
	}
	if e.rehearsal {
		return "", nil
	}
	closed := e.Step
	if !e.closeWhenRead(e.arrived) {
		return "The step has not closed yet.", nil
	}
	e.stale = true
	return closed + " is closed.", nil
}

type finish struct {
	repeatable
	result result
}

func (e *errand) readFinish(l *rules.Line) ([]rules.Order, error) {
	f := finish{result: result{Drawn: l.Has("DRAW")}}
	if l.Has("WINNER") {
		var names words.Names[string]
		for _, seat := range e.game.Terms().Seats {
			names.Add(string(seat.Name), append([]string{string(seat.Name)}, seat.Aliases...)...)
			if seat.Side != "" {
				names.Add(seat.Side, seat.Side)
			}
		}
		var err error
		if f.result.Winner, err = names.Find("seat or side", l.Get("name")); err != nil {
			return nil, words.Refuse("%v", err)
		}
	}
	return one(f)
}

func (f finish) String() string {
	switch {
	case f.result.Winner != "":
		return "FINISH WINNER " + f.result.Winner
	case f.result.Drawn:
		return "FINISH DRAW"
	}
	return "FINISH"
}

func (f finish) obey(e *errand) (string, error) {
	if e.Status == store.Finished {
		return "", e.needsPlay()
	}
	r, err := e.rankedResult(f.result)
	if err != nil {
		return "", err
	}
	e.finish(r)
	return "Everyone has been told, and sent the seed. What was waiting for the next reports went with that mail.", nil
}

type start struct{ repeatable }

func (start) String() string { return "START" }

func (start) obey(e *errand) (string, error) {
	switch {
	case e.Status != store.Forming:
		return "", words.Refuse("The game has already started.")
	case !e.game.Terms().ShortHanded && len(e.openSeats()) > 0:
		return "", words.Refuse("This game needs a player in every seat. Still open: %s.", words.And(e.openSeats()))
	case len(e.players()) < 2:
		return "", words.Refuse("A game needs at least two players.")
	}
	return "The game has begun.", e.start()
}

type replace struct {
	repeatable
	seat   rules.Seat
	person scenario.Person
}

func (e *errand) readReplace(l *rules.Line) ([]rules.Order, error) {
	seat, err := e.seatOrModerator(l.Get("seat"))
	if err != nil {
		return nil, err
	}
	person, err := scenario.ParsePerson(trimStop(l.Get("address")))
	if err != nil {
		return nil, err
	}
	return one(replace{seat: seat, person: person})
}

func (r replace) String() string { return fmt.Sprintf("REPLACE %s WITH %s", r.seat, r.person) }

func (r replace) obey(e *errand) (string, error) {
	if e.Status == store.Finished {
		return "", e.needsPlay()
	}
	if r.seat == rules.Moderator {
		return "The new moderator has been mailed.", e.handOn(e.chair, r.person)
	}
	if old := e.books.chair(r.seat); old != nil && old.Person == r.person {
		return "That is already the seat's player.", nil
	}
	if err := e.mayTake(r.seat, r.person); err != nil {
		return "", err
	}
	return "The new player has been mailed.", e.succeed(r.seat, r.person)
}

// An announcement is the moderator's words, mailed at once.
type announcement struct {
	onceAStep
	to    []rules.Seat
	typed string // the addressees, if not everyone
	words string
}

func (e *errand) readAnnounce(l *rules.Line) ([]rules.Order, error) {
	to, err := e.everyoneIn(cmp.Or(l.Get("names"), "ALL"))
	if err != nil {
		return nil, words.Refuse("%v", err)
	}
	a := announcement{to: to, words: l.Body}
	if len(to) < len(e.game.Terms().Seats) {
		a.typed = " TO " + joinSeats(to)
	}
	return one(a)
}

func (a announcement) String() string { return "ANNOUNCE" + a.typed + "\n" + a.words + "\nEND" }

func (a announcement) Audience() []rules.Seat { return a.to }

func (a announcement) obey(e *errand) (string, error) {
	doc := rules.Document{Subject: "from the moderator", Files: e.filesFor(a.to)}
	caption := "The moderator writes to everyone:"
	if a.typed != "" {
		// Who else was told may itself be a secret.
		caption = "The moderator writes to you:"
	}
	doc.Quote(caption, a.words)
	e.play(&record.Entry{Kind: record.Press, From: rules.Moderator, To: a.to, Text: a.words})
	e.proclaim(a.to, doc)
	return "Sent" + withFiles(doc.Files) + ".", nil
}
