package secret_test

import (
	"crypto/rand"
	"slices"
	"testing"

	"example.org/umpire/internal/secret"
)

func newIssuer(t *testing.T) *secret.Issuer {
	t.Helper()
	issuer, err := secret.NewIssuer([]byte(rand.Text()))
	if err != nil {
		t.Fatal(err)
	}
	return issuer
}

func TestOnlyItsIssuerCanReadAReference(t *testing.T) {
	issuer := newIssuer(t)
	ref := issuer.Ref(secret.NewLabel("g12", "Ann", "Turn 4", 7, "a reminder"))
	label, ok := issuer.Label(ref)
	if !ok || !label.IsOfGame("G12") || !label.IsOfHolder("Ann") || !label.IsOfStep("Turn 4") || label.Serial != 7 {
		t.Errorf("%s reads as %+v", ref, label)
	}
	if label.IsOfGame("g13") || label.IsOfHolder("Bob") || label.IsOfStep("Turn 5") {
		t.Errorf("%+v fits another mail", label)
	}
	if label, _ := newIssuer(t).Label(ref); label.IsOfGame("g12") {
		t.Error("another club can read it")
	}
	for i := len("ump-"); i < len(ref); i++ {
		for _, letter := range "abcdefghijklmnopqrstuvwxyz234567" {
			other := ref[:i] + string(letter) + ref[i+1:]
			if label, ok := issuer.Label(other); other != ref && ok && label.IsOfGame("g12") {
				t.Errorf("%s passes for %s", other, ref)
			}
		}
	}
}

func TestIssuedSecretsHaveTheirShapes(t *testing.T) {
	issuer := newIssuer(t)
	ref, key := issuer.Ref(secret.Label{}), issuer.Key("g12", "Ann")
	text := "Ref: " + ref + "\nKEY " + key
	if got := append(secret.Ref.In(text), secret.Key.In(text)...); !slices.Equal(got, []string{ref, key}) {
		t.Errorf("found %q in %q", got, text)
	}
	if key == issuer.Key("g12", "Bob") || key == issuer.Key("g13", "Ann") || key == newIssuer(t).Key("g12", "Ann") {
		t.Error("two holders have one key")
	}
}
