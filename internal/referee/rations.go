package referee

import "time"

// mayAnswer rations answers, so that neither a robot nor a forger can make
// Umpire flood an address.
func (s *sitting) mayAnswer(address string, m *incoming, proven bool) bool {
	if m.echoes() >= mostEchoes {
		return false
	}
	if proven {
		return s.ration("proven "+address, s.cfg.Limits.ProvenPerHour, time.Hour)
	}
	base, _ := splitTag(address)
	if m.stored.Spam {
		return false
	}
	left := s.rationLeft("unproven "+base, s.cfg.Limits.UnprovenPerDay, 24*time.Hour)
	if m.lastRation = left == 0; left < 0 {
		return false
	}
	quota := s.cfg.SMTP.Quota.PerDay // of which strangers must leave most for the games
	return quota == 0 || s.ration("unproven", max(quota/10, 1), 24*time.Hour)
}

// ration takes one of the most events allowed in a window, if one is left.
func (s *sitting) ration(name string, most int, window time.Duration) bool {
	return s.rationLeft(name, most, window) >= 0
}

// rationLeft is ration, and returns how many remain, or -1 if there was none.
func (s *sitting) rationLeft(name string, most int, window time.Duration) int {
	used, err := s.store.Tallied(s.ctx, name, s.now, window)
	if s.fail(err) || used >= most {
		return -1
	}
	s.change.Tally(name, s.now, window)
	return most - used - 1
}
