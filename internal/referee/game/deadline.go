package game

import (
	"time"

	"example.org/umpire/internal/calendar"
	"example.org/umpire/internal/referee/deadline"
	"example.org/umpire/internal/referee/txn"
	"example.org/umpire/internal/store"
	"example.org/umpire/rules"
	"example.org/umpire/rules/words"
)

// Spell writes a time on the game's clock.
func (g *Game) Spell(at time.Time) string { return calendar.Spell(g.Settings.Local(at)) }

// SpellSpan writes a length of time to the minute.
func SpellSpan(d time.Duration) string { return words.Span(d.Round(time.Minute)).String() }

// freshDeadline gives the open step its whole time, from now.
func freshDeadline(g *Game) time.Time { return g.Settings.Deadline(g.Current, g.Tx.Now) }

// Extend moves the deadline later.
func Extend(g *Game, length calendar.Length) { g.Clock.GiveTime(Extended(g, length), g.Tx.Now) }

// Extended returns the deadline that Extend would set. It counts from now if
// the deadline has passed, or the time might all be gone already.
func Extended(g *Game, length calendar.Length) time.Time {
	return length.After(g.Settings.Local(deadline.Later(g.Clock.Deadline, g.Tx.Now)))
}

// SetDeadline sets one that stands, whoever is away at it.
func SetDeadline(g *Game, at time.Time) {
	g.Clock.Set(at, g.Tx.Now)
	endExtensions(g)
	for _, p := range g.Participants {
		if until, away := backBy(g, p, g.Clock.Deadline); away {
			g.Clock.Absences.Referred = append(g.Clock.Absences.Referred, deadline.Extension{Address: p.Address, From: g.Clock.Deadline, Until: until})
		}
	}
}

// AnnounceDeadline tells the players of a new deadline, and why.
func AnnounceDeadline(g *Game, why string, except ...*Participant) {
	g.Note("%s The deadline is now %s.", why, g.Spell(g.Clock.Deadline))
	if !g.Current.Review {
		g.TellPlayers("new deadline", why, except...)
	}
}

// Resume gives a paused game a whole step's time, and tells the players why.
func Resume(g *Game, news string) {
	g.Status, g.Quiet = store.Playing, 0
	endExtensions(g)
	g.Clock.Resume(freshDeadline(g), g.Tx.Now)
	referExtensions(g, grantExtensions(g))
	g.Tx.Change.MarkResumed(g.ID)
	g.Note("%s", news)
	g.TellPlayers("play resumes", news)
}

// PauseForFault stops the clock of a game that breaks the code. It runs none of
// the game's rules, so it cannot break in the same way.
func PauseForFault(games *Set, id, why string) error {
	g, err := games.OpenMetadata(id, ByClock)
	if err != nil || !g.UnderWay() {
		return err
	}
	g.Status, g.Due, g.Deadline = store.Paused, time.Time{}, time.Time{}
	g.Clock.CloseAsked, g.Clock.TurnsAsked = time.Time{}, 0 // or it would meet the fault again
	g.Note("Paused after a fault.")
	doc := rules.Document{Subject: "paused by a fault"}
	doc.Text("%s So that nobody loses a turn, the game is paused with all orders kept, and the staff have been told. Reply RESUME to go on.", why)
	for _, p := range g.Moderators() {
		g.Send(p, doc, txn.MailInfo{})
	}
	return nil
}
