package orders

import (
	"cmp"

	"example.org/umpire/internal/record"
	"example.org/umpire/internal/referee/game"
	"example.org/umpire/internal/store"
	"example.org/umpire/rules"
	"example.org/umpire/rules/words"
)

// moderatorForms are the moderator's verbs in every game.
func moderatorForms(run *Run) []rules.Form {
	return append(resolveForms(run.Game.Rules.Terms()), []rules.Form{
		{Pattern: "DEADLINE [:] <time>", Help: "Set the deadline, such as Friday 18:00 or 5 March.", Read: inGame(run.Game, readDeadline)},
		{Pattern: "EXTEND [BY] <length>", Help: "Move the deadline later, such as by 2d or 12h.", Read: readExtend},
		{Pattern: "PAUSE", Help: "Stop the clock. Orders are still taken.", Read: Always(pause{})},
		{Pattern: "RESUME", Help: "Start the clock again, with a fresh deadline.", Read: Always(resume{})},
		{Pattern: "ANNOUNCE [TO <names>]", Help: "Mail your words now, to everyone or to some seats or sides.", Body: rules.ClosedBody, Read: inGame(run.Game, readAnnounce)},
		{Pattern: "FILE <file> FOR <names>", Help: "Send an attachment with those seats' next report.", Read: run.readFile},
		{Pattern: "FOR <seat>", Help: "The lines from here to END are that seat's orders.", Read: run.readFor},
		{Pattern: "ADMIT <seat>", Help: "During review, enter the orders that a seat sent after the close.", Read: inGame(run.Game, readAdmit)},
		{Pattern: "ROLL <dice and reason...>", Help: "Roll in the open, such as ROLL 2d6 for the weather.", Read: readRoll},
		{Pattern: "REPLACE <seat> WITH <address...>", Help: "Give a seat, open or not, to a new player, or the game to a new moderator.", Read: inGame(run.Game, readReplace)},
		{Pattern: "READDRESS <seat> TO <address...>", Help: "Send a seat's mail to the same player's new address.", Read: inGame(run.Game, readReaddress)},
		{Pattern: "{ADD|REMOVE} MODERATOR [:] <address...>", Help: "Share the running of the game, or stop sharing it.", Read: readStaffing},
		{Pattern: "START", Help: "Begin with seats still open, where the rules allow it.", Read: Always(start{})},
		{Pattern: "FINISH [WINNER [:] <name>|DRAW]", Help: "End the game and reveal the seed.", Read: inGame(run.Game, readFinish)},
	}...)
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

type finish struct {
	Repeatable
	result game.Result
}

func readFinish(g *game.Game, l *rules.Line) ([]rules.Order, error) {
	f := finish{result: game.Result{Drawn: l.Has("DRAW")}}
	if l.Has("WINNER") {
		var names words.Names[string]
		for _, seat := range g.Rules.Terms().Seats {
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
	return One(f)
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

func (f finish) obey(run *Run) (string, error) {
	if run.Game.Status == store.Finished {
		return "", run.Game.NeedsPlay()
	}
	return "Everyone has been told, and sent the seed. What was waiting for the next reports went with that mail.", game.Finish(run.Game, f.result)
}

type start struct{ Repeatable }

func (start) String() string { return "START" }

func (start) obey(run *Run) (string, error) {
	switch {
	case run.Game.Status != store.Forming:
		return "", words.Refuse("The game has already started.")
	case !run.Game.Rules.Terms().ShortHanded && len(run.Game.OpenSeats()) > 0:
		return "", words.Refuse("This game needs a player in every seat. Still open: %s.", words.And(run.Game.OpenSeats()))
	case len(run.Game.Players()) < 2:
		return "", words.Refuse("A game needs at least two players.")
	}
	return "The game has begun.", game.Start(run.Game)
}

// An announcement is the moderator's words, mailed at once.
type announcement struct {
	onceAStep
	to    []rules.Seat
	typed string // the addressees, if not everyone
	words string
}

func readAnnounce(g *game.Game, l *rules.Line) ([]rules.Order, error) {
	to, err := everyoneIn(g, cmp.Or(l.Get("names"), "ALL"))
	if err != nil {
		return nil, words.Refuse("%v", err)
	}
	a := announcement{to: to, words: l.Body}
	if len(to) < len(g.Rules.Terms().Seats) {
		a.typed = " TO " + game.JoinSeats(to)
	}
	return One(a)
}

func (a announcement) String() string { return "ANNOUNCE" + a.typed + "\n" + a.words + "\nEND" }

func (a announcement) Audience() []rules.Seat { return a.to }

func (a announcement) obey(run *Run) (string, error) {
	doc := rules.Document{Subject: "from the moderator", Files: filesFor(run, a.to)}
	caption := "The moderator writes to everyone:"
	if a.typed != "" {
		// Who else was told may itself be a secret.
		caption = "The moderator writes to you:"
	}
	doc.Quote(caption, a.words)
	run.Game.Record(&record.Entry{Kind: record.Press, From: rules.Moderator, To: a.to, Text: a.words})
	run.Game.NotifyOnce(a.to, doc)
	return "Sent" + withFiles(doc.Files) + ".", nil
}
