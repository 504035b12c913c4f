package intake

import (
	"fmt"

	"example.org/umpire/internal/letter"
	"example.org/umpire/internal/referee/game"
	"example.org/umpire/internal/referee/txn"
	"example.org/umpire/internal/scenario"
	"example.org/umpire/internal/store"
	"example.org/umpire/rules"
)

// SetAside closes a letter that cannot be dealt with, and tells the staff.
func SetAside(tx *txn.Tx, l store.Letter) {
	tx.Change.CloseLetter(l)
	tx.TellStaff("a mail was set aside", "Mail %d could not be dealt with, and is kept: %s. The log has more. To have it read again, run: umpire mail retry %[1]d", l.ID, l.Note)
}

// Apologise tells the sender of a letter that broke the code, going by its
// header alone, and notes in the letter whose it is.
func Apologise(games *game.Set, l *store.Letter) error {
	tx := games.Tx
	head, err := tx.Store.RawLetter(tx.Ctx, *l, headerRoom)
	if err != nil {
		return err
	}
	m := &txn.Incoming{Letter: letter.ReadHeader(head), Stored: *l}
	acceptGroup(tx.Config, m)
	if l.Sender = m.From.Address; l.Sender == "" || m.Automatic != "" {
		return nil
	}
	// Only a seat's own mail may stop its game.
	id, p, err := seatByHeader(games, m, head)
	if err != nil {
		return err
	}
	if p != nil {
		l.Game = id
		if err := game.PauseForFault(games, id, fmt.Sprintf("A mail from %s met a fault in Umpire, and was set aside unread.", p.Seat)); err != nil {
			return err
		}
	}
	var doc rules.Document
	doc.Alert("Your mail met a fault in Umpire, so none of it was carried out.")
	doc.Text("It has been kept, and the staff have been told. Your earlier orders stand.")
	return tx.Answer(scenario.Person{Address: m.From.Address}, doc, txn.MailInfo{Answers: m}, p != nil)
}

func seatByHeader(games *game.Set, m *txn.Incoming, head []byte) (gameID string, _ *game.Participant, _ error) {
	if err := findRef(games, m); err != nil {
		return "", nil, err
	}
	m.Text = string(head) // undecoded, but a key shows in it as a rule
	if err := identify(games, m); err != nil {
		return "", nil, err
	}
	return games.ProvenSeat(m)
}
