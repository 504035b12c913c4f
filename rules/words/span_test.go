package words_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"example.org/umpire/rules/words"
)

func TestSpans(t *testing.T) {
	for text, want := range map[string]time.Duration{
		"3d": 72 * time.Hour, " 36  Hours ": 36 * time.Hour, "1d12h": 36 * time.Hour, "1.5 days": 36 * time.Hour,
		"1 day, and 12 hrs": 36 * time.Hour, "2W": 336 * time.Hour, "0.25h": 15 * time.Minute, "010m": 10 * time.Minute,
		"1\u00a0min": time.Minute, "250ms": time.Second / 4, "None": 0, "0": 0,
	} {
		span := words.Span(1)
		equal(t, text, span.UnmarshalText([]byte(text)), nil)
		equal(t, text, time.Duration(span), want)
	}
	for want, texts := range map[string][]string{
		"such as 3d": {"", "3", "d", "-1d", "1,5d", "1.000d", "3 months", "2d please", "2d and", "Friday 18:00", "99999999999d"},
		"ten years":  {"999999w", "3660d 1s"},
	} {
		for _, text := range texts {
			if err := new(words.Span).UnmarshalText([]byte(text)); !strings.Contains(fmt.Sprint(err), want) {
				t.Errorf("%q: got %v, want %q", text, err, want)
			}
		}
	}
	equal(t, "spelled", words.Span(49*time.Hour+2*time.Minute).String(), "2 days 1 hour 2 minutes")
}

func FuzzSpan(f *testing.F) {
	for _, text := range []string{"3d", "1 week and 2.5 hours", "1.5ms", "none", "3660d"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		var span, again words.Span
		if span.UnmarshalText([]byte(text)) != nil {
			return
		}
		written, _ := span.MarshalText()
		if err := again.UnmarshalText(written); err != nil || again != span || span < 0 {
			t.Errorf("%q is %d, written %q, and read again as %d (%v)", text, span, written, again, err)
		}
	})
}
