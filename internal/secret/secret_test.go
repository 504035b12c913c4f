package secret

import (
	"slices"
	"strings"
	"testing"
)

func TestScrub(t *testing.T) {
	const key, ref = "umkabcdefghij234567klmn", "ump-abcdefghijklmnopqrstuvw234"
	for _, secret := range []string{key, ref, strings.ToUpper(key)} {
		for at := 1; at < len(secret); at++ {
			for _, wrap := range []string{"", "\n", " \r\n> > ", "=\n"} {
				if got := Scrub("my " + secret[:at] + wrap + secret[at:] + ", see"); got != "my [removed], see" {
					t.Errorf("broken at %d by %q: %q", at, wrap, got)
				}
			}
		}
	}
	for _, words := range []string{"jump-point\nabcdefghijklmnopqrstu", "Umkreis 25 Hexfelderentfe", "Umkleidekabinenschluesselbrett", "um"} {
		if got := Scrub(words); got != words {
			t.Errorf("%q became %q", words, got)
		}
	}
}

func TestANewSecretIsFoundAsItsOwnShapeAlone(t *testing.T) {
	shapes := []Shape{Ref, Key, Link}
	for _, shape := range shapes {
		made := shape.New()
		for _, sought := range shapes {
			var want []string
			if sought == shape {
				want = []string{made}
			}
			if got := sought.In("see "+made, strings.ToUpper(made)); !slices.Equal(got, want) {
				t.Errorf("%s in %s: got %q, want %q", sought.prefix, made, got, want)
			}
		}
		if WholeRef().MatchString(made) != (shape == Ref) {
			t.Errorf("WholeRef is wrong about %s", made)
		}
	}
}

func TestMaskAddresses(t *testing.T) {
	ours := func(address string) bool { return address == "games@example.org" }
	got := MaskAddresses("Fire 2@1.04, and tell ann@example.org or games@example.org.", Masked, ours)
	if want := "Fire 2@1.04, and tell [address] or games@example.org."; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
