package store

import "context"

// recentLetters is how far back LettersBefore looks. Nothing indexes letters by
// sender, and this keeps the cost the same in a mailbox of any size.
const recentLetters = 10_000

// LettersBefore returns up to limit of a sender's recent letters that came before one, newest first.
func (s *Store) LettersBefore(ctx context.Context, id int64, sender string, limit int) ([]Letter, error) {
	return all(ctx, s, scanLetter, letterColumns+`WHERE id < ? AND id >= ? AND sender = ? ORDER BY id DESC`+limited,
		id, id-recentLetters, sender, limit)
}
