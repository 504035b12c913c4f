package record

import (
	"strconv"

	"example.org/umpire/rules"
	"example.org/umpire/rules/reader"
)

// Play does to a game what the entry says, and fills in its rolls. The referee
// changes a game in no other way, so a replay cannot go differently.
func (e *Entry) Play(game rules.Game, seed string) reader.Verdict {
	env := rules.Env{Dice: rules.NewDice(seed), Arrived: e.Arrived, Now: e.At, Deadline: e.Deadline, Silent: e.Silent, Turns: e.Turns}
	var verdict reader.Verdict
	sleeper, sleeps := game.(rules.Sleeper)
	conceder, concedes := game.(rules.Conceder)
	switch {
	case e.Kind == Muster:
		env.Replaced = e.From
		verdict.Outcome = game.Muster(e.Roster, env)
	case e.Kind == Orders && e.Orders != nil:
		verdict = reader.Submit(game, *e.Orders, env)
	case e.Kind == Wake && sleeps:
		verdict.Outcome = sleeper.Wake(env)
	case e.Kind == Resolve:
		verdict.Outcome = game.Resolve(env)
	case e.Kind == Concede && concedes:
		verdict.Outcome = conceder.Concede(e.From, env)
	case e.Kind == Roll && e.Throw != nil && e.Throw.Count <= MostDice:
		env.Dice.Cup("", "moderator's roll", strconv.Itoa(e.Throw.Number)).Dice(e.Throw.Count, e.Throw.Sides)
	}
	e.Rolls = env.Dice.Rolls()
	return verdict
}

// MostDice is the size of the largest Throw.
const MostDice = 100

// Moves reports whether the entry may change the game's state.
func (e *Entry) Moves() bool {
	return e.Kind == Muster || e.Kind == Orders || e.Kind == Wake || e.Kind == Resolve || e.Kind == Concede
}
