package calendar_test

import (
	"testing"
	"time"

	"example.org/umpire/internal/calendar"
)

func FuzzCalendar(f *testing.F) {
	for _, seed := range []string{"Friday 18:00", "2027-03-05 18:00", "5 March 2027", "3d", "tomorrow 6pm", "2027-03-05T18:00:00Z", "Europe/Paris"} {
		f.Add(seed)
	}
	now := time.Date(2027, 3, 1, 12, 0, 0, 0, time.UTC)
	f.Fuzz(func(t *testing.T, text string) {
		_, _ = calendar.ParseDate(text, now)
		_, _ = calendar.ParseTime(text, now)
		var term, again calendar.Term
		if term.UnmarshalText([]byte(text)) != nil {
			return
		}
		if err := again.UnmarshalText([]byte(term.String())); err != nil || !again.From(now).Equal(term.From(now)) {
			t.Errorf("%q is saved as %q, which reads as %q: %v", text, term, again, err)
		}
		if term.From(now).Before(now) {
			t.Errorf("%q ends in the past", text)
		}
	})
}
