package demo

import (
	"strings"
	"testing"
)

func TestAScriptsFaultsAreNamedWithTheirLines(t *testing.T) {
	_, err := ReadScript([]byte(`seats: [North, South]
guest: North
steps:
  - read: [East]
    mails:
      - {from: moderator, text: RESOLVE}
      - {from: West, text: PASS}
`))
	for _, want := range []string{`line 4: "East"`, `line 7: "West"`} {
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("the error %v lacks %s", err, want)
		}
	}
}
