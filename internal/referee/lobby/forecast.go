package lobby

import "fmt"

// A forecaster is a request that changes something, and can tell a preview
// what. It is asked only if it would not be refused.
type forecaster interface{ forecast() string }

func (a away) forecast() string {
	return fmt.Sprintf("You would be away from %s, both days included.", a.stay)
}

func (notAway) forecast() string { return "Any absences of yours would be forgotten." }

func (n newAddress) forecast() string {
	return fmt.Sprintf("Your games would move to %s only once CONFIRM had come from there.", n.address)
}

func (r register) forecast() string { return "You would be registered as " + r.name + "." }
func (stillHere) forecast() string  { return "You would be on the active list." }
func (back) forecast() string       { return stillHere{}.forecast() }
func (newGame) forecast() string    { return "The game would be made." }

func (openDuel) forecast() string {
	return "The ranked game would be opened, and its players and moderator would be told."
}

func (result) forecast() string {
	return "The result would be recorded, and the game's players and moderator would be told."
}

func (w withdrawal) forecast() string {
	return fmt.Sprintf("You would give up your seat in game %s, or your place on its waiting list.", w.game)
}

// tense picks the words for what has been done or, in a preview, what would be.
func (req *Requests) tense(done, foreseen string) string {
	if req.receipt.Preview {
		return foreseen
	}
	return done
}
