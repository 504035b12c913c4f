package referee

import "time"

// mayAnswer rations answers, so that neither a robot nor a forger can make
// Umpire flood an address. An address's mails count as of their arrival, so
// that a backlog is answered as it would have been at the time.
func (s *sitting) mayAnswer(address string, m *incoming, proven bool) bool {
	if m.echoes() >= mostEchoes {
		return false
	}
	if proven {
		return s.rationLeft("proven "+address, m.stored.Arrived, s.cfg.Limits.ProvenPerHour, time.Hour) >= 0
	}
	if m.stored.Spam {
		return false
	}
	// Spam is counted apart, or it would use up the notices of orders and of JOIN.
	kind := "unproven"
	if m.idle {
		kind = "idle"
	}
	left := s.rationLeft(kind+" "+mailboxOf(address), m.stored.Arrived, s.cfg.Limits.UnprovenPerDay, 24*time.Hour)
	if m.lastRation = left == 0; left < 0 {
		return false
	}
	quota := s.cfg.SMTP.Quota.PerDay // of which strangers must leave most for the games
	return quota == 0 || s.ration(kind, max(quota/10, 1), 24*time.Hour)
}

// ration takes one of the most events allowed in a window, if one is left.
func (s *sitting) ration(name string, most int, window time.Duration) bool {
	return s.rationLeft(name, s.now, most, window) >= 0
}

// rationLeft is ration at a time, and returns how many remain, or -1 if there was none.
func (s *sitting) rationLeft(name string, at time.Time, most int, window time.Duration) int {
	used, err := s.store.Tallied(s.ctx, name, at, window)
	if s.fail(err) || used >= most {
		return -1
	}
	s.change.Tally(name, at, window)
	return most - used - 1
}
