package ranking

import "testing"

func TestADayIsReadAsItIsWritten(t *testing.T) {
	for text, want := range map[string]Day{"2027-03-04": date(2027, 3, 4), "": 0} {
		got := date(1999, 1, 1)
		if err := got.UnmarshalText([]byte(text)); err != nil || got != want || want.String() != text {
			t.Errorf("%q: got %s, %v", text, got, err)
		}
	}
	for _, text := range []string{"3/4/2027", "2027-02-30"} {
		if err := new(Day).UnmarshalText([]byte(text)); err == nil {
			t.Errorf("%q was taken for a day", text)
		}
	}
}
