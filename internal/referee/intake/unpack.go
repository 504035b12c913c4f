package intake

import (
	"fmt"

	"example.org/umpire/internal/config"
	"example.org/umpire/internal/letter"
	"example.org/umpire/internal/referee/game"
	"example.org/umpire/internal/referee/txn"
	"example.org/umpire/internal/secret"
	"example.org/umpire/internal/store"
	"example.org/umpire/rules/words"
)

// headerRoom is how much of a mail is read when only its header is wanted.
const headerRoom = 1 << 20

// Unpack reads a stored mail, and finds the mail of ours that it answers.
func Unpack(games *game.Set, stored store.Letter) (*txn.Incoming, error) {
	tx := games.Tx
	limits, room := tx.Config.Limits, stored.Size
	if room > limits.Mail {
		room = headerRoom
	}
	raw, err := tx.Store.RawLetter(tx.Ctx, stored, room)
	if err != nil {
		return nil, err
	}
	m := &txn.Incoming{Stored: stored, Raw: raw}
	if stored.Size > limits.Mail || int64(len(raw)) < stored.Size {
		m.Letter = letter.ReadHeader(raw)
		m.Unreadable = words.Refuse("It is %s, and the limit is %s. Send it again with smaller attachments.", megabytes(stored.Size), megabytes(limits.Mail))
	} else {
		m.Letter, m.Unreadable = readRaw(limits, raw)
	}
	acceptGroup(tx.Config, m)
	if err := findRef(games, m); err != nil {
		return nil, err
	}
	if err := identify(games, m); err != nil || !m.IsReadable() {
		return m, err
	}
	earlier, err := earlierMail(tx, m)
	m.FilledIn = m.Unquote(m.Ref.Plain, earlier...)
	return m, err
}

func megabytes(size int64) string { return fmt.Sprintf("%.3g MB", float64(size)/(1<<20)) }

func readRaw(limits config.Limits, raw []byte) (*letter.Letter, error) {
	return letter.Read(raw, letter.Limits{Mail: limits.Mail, Text: limits.Text, Nesting: limits.Nesting})
}

// earlierMail returns the sender's last few mails, the newest first, if this
// one may quote them. A plain reply to ours costs nothing.
func earlierMail(tx *txn.Tx, m *txn.Incoming) (earlier []*letter.Letter, _ error) {
	const most = 8
	answersOther := len(m.InReplyTo) > 0 && len(secret.Ref.In(m.InReplyTo...)) == 0
	if m.From.Address == "" || m.Quoted == "" || !answersOther && !m.HasLooseQuotes() {
		return nil, nil
	}
	letters, err := tx.Store.LettersBefore(tx.Ctx, m.Stored.ID, m.From.Address, most)
	if err != nil {
		return nil, err
	}
	for _, stored := range letters {
		raw, err := tx.Store.RawLetter(tx.Ctx, stored, headerRoom) // the text comes before the files
		if err != nil {
			return nil, err
		}
		if l, err := readRaw(tx.Config.Limits, raw); err == nil {
			earlier = append(earlier, l)
		}
	}
	return earlier, nil
}
