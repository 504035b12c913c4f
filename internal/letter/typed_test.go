package letter

import (
	"html"
	"slices"
	"strings"
	"testing"
	"time"
)

const (
	sop    = "SOP\nIf the range is\n> 8, hold fire\n>= 5, turn\n>3 hexes, fire\nEND"
	blanks = "Turn 3: Kongo\n\nYour radios: 6 are working.\n\nOn file:\n| If the range is\n| > 8, hold fire\n\n" +
		"SOP\n<your orders>\nEND\nPRESS TO <seat>\n<your words>\nEND\nTO <ship>: <message>\n\n- Name a ship.\nExample: TO Xerxes: hold\n\n" + ref + "\n"
	byUmpire = "\n\nOn 1 March 2027, Umpire <games@example.org> wrote:\n"
)

func TestTypedMarks(t *testing.T) {
	open := strings.TrimSuffix(sop, "\nEND")
	for name, c := range map[string]struct{ body, text string }{
		"in a block":         {sop, sop},
		"with no END":        {open, open},
		"above the quote":    {open + byUmpire + prefixed(blanks), open},
		"below the quote":    {byUmpire + prefixed(blanks) + "\n" + sop, sop},
		"words, below":       {byUmpire + prefixed(blanks) + "\nSOP\n> half speed\nEND", "SOP\n> half speed\nEND"},
		"above Outlook's":    {sop + "\n\n" + outlook + blanks, sop},
		"outside a block":    {"PASS\n> TO Hood: go", "PASS\n> TO Hood: go"},
		"trimmed by hand":    {"> Your radios\nPASS\n> 6 are working. On file:\nWAIT", "PASS\n\nWAIT"},
		"trimmed, in block":  {"NOTE\n> Your radios: 6 are working.\nOnly 6?\nEND", "NOTE\n\nOnly 6?\nEND"},
		"under attribution":  {byUmpire + "> one\nPASS\n> two\nWAIT", "PASS\n\nWAIT"},
		"with its header":    {"PASS\n> Subject: lunch\n> From: bob@b.org\n>\n> Friday?", "PASS"},
		"from earlier mail":  {"> TO Hood: an older plan\nPASS", "PASS"},
		"a bar of one's own": {"PASS\n| TO Hood: go", "PASS\n| TO Hood: go"},
	} {
		earlier := read(t, "text/plain", "TO Hood: an older plan\n"+sop+"\n< 3 hexes, fire")
		for kind, body := range map[string]string{"text/plain": c.body, "text/html": strings.ReplaceAll(html.EscapeString(c.body), "\n", "<br>")} {
			l := read(t, kind, body)
			if l.Unquote(blanks, earlier); l.Text != c.text {
				t.Errorf("%s, %s: Text = %q, want %q", name, kind, l.Text, c.text)
			}
		}
	}
	l := read(t, "text/html", "SOP<br>&gt; 8, wait<blockquote>&gt; 9, stale</blockquote>")
	if l.Unquote(""); l.Text != "SOP\n> 8, wait" {
		t.Errorf("in a fresh mail: Text = %q", l.Text)
	}
}

func TestBlocksFilledInInsideTheQuote(t *testing.T) {
	for name, c := range map[string]struct {
		edits []string
		want  string
	}{
		"untouched":         {nil, ""},
		"the body":          {[]string{"<your orders>", "7: launch\n> 8, wait"}, "SOP|7: launch|> 8, wait|END"},
		"below the blank":   {[]string{"<your orders>", "<your orders>\n7: launch"}, "SOP|7: launch|END"},
		"opener and body":   {[]string{"<seat>", "Hacan", "<your words>", "Peace?\n\nPress on."}, "PRESS TO Hacan|Peace?||Press on.|END"},
		"with our words":    {[]string{"<your orders>", "If the range is"}, "SOP|If the range is|END"},
		"END deleted":       {[]string{"<your orders>\nEND", "7: launch"}, "SOP|7: launch"},
		"and a line":        {[]string{"<your orders>", "7: launch", "<ship>: <message>", "Hood: go"}, "SOP|7: launch|END|TO Hood: go"},
		"example unlabeled": {[]string{"Example: ", ""}, "TO Xerxes: hold"},
	} {
		quote := strings.NewReplacer(c.edits...).Replace(blanks)
		for _, body := range []string{byUmpire + prefixed(quote), "\n" + outlook + quote} {
			l := read(t, "text/plain", "PASS"+body)
			if got := strings.Join(l.Unquote(blanks), "|"); got != c.want || l.Text != "PASS" {
				t.Errorf("%s, %.8q: filled in %q, want %q; Text %q", name, body, got, c.want, l.Text)
			}
		}
	}
	top, rest, _ := strings.Cut(blanks, "\n<your orders>\n")
	l := read(t, "text/plain", "PASS"+byUmpire+prefixed(top)+"7: launch\n"+prefixed(rest))
	if got := l.Unquote(blanks); !slices.Equal(got, []string{"SOP", "7: launch", "END"}) || l.Text != "PASS" {
		t.Errorf("in a split quote: filled in %q, Text %q", got, l.Text)
	}
}

func TestReplyToOwnMail(t *testing.T) {
	const orders = "TO Xerxes: stay close to me until the drones have passed\nHood: TURN +2; FIRE\nSOP\nHOLD\n7: launch\n> 8, wait\nEND"
	sent := orders + byUmpire + prefixed(blanks)
	for name, c := range map[string]struct{ was, is, want string }{
		"untouched":    {},
		"rewrapped":    {"until the", "until\nthe", ""},
		"a word":       {"FIRE", "WAIT", "Hood: TURN +2; WAIT"},
		"a sign":       {"+2", "-2", "Hood: TURN -2; FIRE"},
		"cut short":    {"; FIRE", "", "Hood: TURN +2"},
		"in its block": {"7:", "9:", "SOP|HOLD|9: launch|> 8, wait|END"},
	} {
		quote := strings.Replace(sent, c.was, c.is, 1)
		for _, body := range []string{
			"On 1 March 2027, Ann <ann@example.org> wrote:\n" + prefixed(quote),
			"From: Ann <ann@example.org>\nSent: Monday\nTo: games@example.org\nSubject: g1\n\n" + quote,
		} {
			for _, id := range []string{"1@example.org", "rewritten@example.org"} {
				l := read(t, "text/plain", "PASS\n\n"+body)
				l.InReplyTo = []string{id}
				if got := strings.Join(l.Unquote(blanks, read(t, "text/plain", sent)), "|"); got != c.want || l.Text != "PASS" {
					t.Errorf("%s, %.4q, %s: filled in %q, want %q; Text %q", name, body, id, got, c.want, l.Text)
				}
			}
		}
	}
}

func TestRepeatedLinesAreReadInGoodTime(t *testing.T) {
	for _, unit := range []string{
		"This email\n", "Notice\n", "if you have received a long line with no full stop\n", "SOP\n> 8\n", "> SOP\n> x\n", "> 8\nEND\n",
		"<td><p>a", "<s>a</s>b<br>", "<img src=cid:a><br>", "<style>p{}</style><p class='a b'>c",
	} {
		kind := "text/plain"
		if unit[0] == '<' {
			kind = "text/html"
		}
		began := time.Now()
		l := read(t, kind, strings.Repeat(unit, 200_000/len(unit)))
		l.Unquote(blanks, l)
		if took := time.Since(began); took > 10*time.Second {
			t.Errorf("%q took %v", unit, took)
		}
	}
}
