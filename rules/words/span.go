package words

import (
	"strconv"
	"strings"
	"time"

	"example.org/umpire/rules/lazy"
)

// A Span is a length of time as people write it: "3d", "36 hours", "1d12h".
// A day is 24 hours.
type Span time.Duration

const (
	day         = 24 * time.Hour
	longestSpan = 3660 * day
)

var (
	spanPart  = lazy.Regexp(`^(\d{1,6})(?:\.(\d{1,2}))? ?([a-z]+)(?:,? and |,? ?)`)
	spanUnits = []struct {
		length time.Duration
		names  string
	}{
		{7 * day, " w wk wks week weeks "},
		{day, " d day days "},
		{time.Hour, " h hr hrs hour hours "},
		{time.Minute, " m min mins minute minutes "},
		{time.Second, " s sec secs second seconds "},
		{time.Millisecond, " ms "},
	}
)

// UnmarshalText reads a span; "none" is zero. Its errors are Doubts.
func (s *Span) UnmarshalText(text []byte) error {
	span, _, err := ParseSpan(string(text))
	if err == nil {
		*s = span
	}
	return err
}

// ParseSpan is UnmarshalText that also counts the whole days that were written
// as days or weeks: two in "2d12h", and none in "60h".
func ParseSpan(text string) (span Span, days int, err error) {
	rest := strings.ToLower(strings.Join(strings.Fields(text), " "))
	if rest == "none" || rest == "0" {
		return 0, 0, nil
	}
	var total, inDays time.Duration
	for first := true; first || rest != ""; first = false {
		part := spanPart().FindStringSubmatch(rest)
		if part == nil || spanUnit(part[3]) == 0 {
			return 0, 0, Doubt(`"%s" is no length of time. Write one such as 3d, 36h or 15m.`, Clip(text))
		}
		hundredths, _ := strconv.Atoi(part[1] + (part[2] + "00")[:2])
		hundredth := spanUnit(part[3]) / 100
		if time.Duration(hundredths) > (longestSpan-total)/hundredth {
			return 0, 0, Refuse(`"%s" is more than ten years.`, Clip(text))
		}
		length := time.Duration(hundredths) * hundredth
		if total += length; spanUnit(part[3]) >= day {
			inDays += length
		}
		rest = rest[len(part[0]):]
	}
	return Span(total.Truncate(time.Millisecond)), int(inDays / day), nil
}

func spanUnit(name string) time.Duration {
	for _, unit := range spanUnits {
		if strings.Contains(unit.names, " "+name+" ") {
			return unit.length
		}
	}
	return 0
}

// MarshalText writes what UnmarshalText reads.
func (s Span) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// String spells the span in words: "2 days 12 hours".
func (s Span) String() string {
	var parts []string
	left := time.Duration(s)
	for _, noun := range []string{"day", "hour", "minute", "second"} {
		if unit := spanUnit(noun); left >= unit {
			parts = append(parts, Count(int(left/unit), noun))
			left %= unit
		}
	}
	if left >= time.Millisecond {
		parts = append(parts, strconv.FormatInt(left.Milliseconds(), 10)+" ms")
	}
	if len(parts) == 0 {
		return "none"
	}
	return strings.Join(parts, " ")
}
