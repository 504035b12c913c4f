package letter

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

const (
	onFile   = "SOP\nSpeed 12, turn left at once.\nFire on the Möwe at range 8.\nEND\n"
	template = "TO <ship>: <message>\nSPEED <number>\nVOTE <yes or no>\n# PASS\n"
	report   = "Convoy raid, turn 3: Kongo\n\nThe convoy has scattered, and the raiders are closing from the north at\nspeed 20. Your shields hold.\n\n" +
		"Ship    Speed  Hull\nKongo   12     30\nMöwe    8      14\n\nXerxes says:\n| Stay close, it’s dark.\n\nYour orders on file:\n\n" + onFile +
		"\nReply by Friday 18:00 with:\n\n" + template + "\n" + ref + "\n"
)

func prefixed(text string) string { return "> " + strings.ReplaceAll(text, "\n", "\n> ") + "\n" }

// rewrap fills each paragraph to a new width.
func rewrap(text string, width int) string {
	var b strings.Builder
	for paragraph := range strings.SplitSeq(text, "\n\n") {
		column := 0
		for word := range strings.FieldsSeq(paragraph) {
			if column > 0 && column+len(word) > width {
				b.WriteString("\n")
				column = 0
			}
			b.WriteString(word + " ")
			column += len(word) + 1
		}
		b.WriteString("\n\n")
	}
	return b.String()
}

func TestUnquote(t *testing.T) {
	edit := func(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(report) }
	filled := edit("TO <ship>: <message>", order)
	for name, c := range map[string]struct {
		body, text string
		filledIn   []string
	}{
		"marked":             {body: "PASS\n" + prefixed(report), text: "PASS"},
		"unmarked below":     {body: "PASS\n\nUmpire wrote:\n" + report, text: "PASS"},
		"unmarked above":     {body: report + onFile, text: strings.TrimSpace(onFile)},
		"cut short":          {body: strings.Split(report, "Your orders")[0] + "SOP\nRun.\nEND", text: "SOP\nRun.\nEND"},
		"copied orders":      {body: onFile, text: strings.TrimSpace(onFile)},
		"copied and quoted":  {body: onFile + report, text: strings.TrimSpace(onFile)},
		"copied title":       {body: "Convoy raid, turn 3: Kongo\nPASS\n" + report, text: "Convoy raid, turn 3: Kongo\nPASS"},
		"copied template":    {body: order + "\nSPEED <number>\n" + ref, text: order + "\nSPEED <number>\n" + ref},
		"broken wrap":        {body: "PASS\n" + strings.Replace(prefixed(report), "north at", "\nnorth at", 1), text: "PASS"},
		"filled in":          {body: prefixed(filled), filledIn: []string{order}},
		"filled in, Outlook": {body: outlook + filled, filledIn: []string{order}},
		"filled in, bare":    {body: filled, filledIn: []string{order}},
		"typed at the top":   {body: outlook + order + "\n" + report, filledIn: []string{order}},
		"only template left": {body: "Umpire wrote:\n" + prefixed(order), filledIn: []string{order}},
		"with our own words": {body: prefixed(edit("<number>", "20")), filledIn: []string{"SPEED 20"}},
		"first choice":       {body: prefixed(edit("<yes or no>", "yes")), filledIn: []string{"VOTE yes"}},
		"second choice":      {body: prefixed(edit("<yes or no>", "no")), filledIn: []string{"VOTE no"}},
		"number changed":     {body: prefixed(edit("range 8", "range 14")), filledIn: []string{"Fire on the Möwe at range 14."}},
		"uncommented":        {body: prefixed(edit("# PASS", "PASS")), filledIn: []string{"PASS"}},
		"wrong charset":      {body: prefixed(edit("ö", "Ã¶", "’", "?"))},
		"banner":             {body: outlook + "CAUTION: This email came from outside the organization.\n" + report + "Scanned by Acme.", text: "Scanned by Acme."},
		"Apple attribution":  {body: prefixed("On Mar 1, 2027, at 12:00, Umpire <games@example.org>\nwrote:\n\n" + report)},
		"older history":      {body: prefixed(report + prefixed(order))},
		"another mail":       {body: "Bob wrote:\n" + prefixed("Dear Ann,\nlunch on Friday?")},
		"from HTML": {body: prefixed(edit("Convoy raid, turn 3: Kongo", "*CONVOY RAID, TURN 3: KONGO*\n[image: Map]\n[A map]", "| ", "", "# ", "",
			"Kongo   12     30", "Kongo\n12\n30", "Möwe    8      14", "Möwe 14 8", "18:00", "18:00 <tel:1800>", "<number>", ""))},
	} {
		t.Run(name, func(t *testing.T) {
			l := read(t, "text/plain", c.body)
			if got := l.Unquote(report); l.Text != c.text || !slices.Equal(got, c.filledIn) {
				t.Errorf("Text = %q, want %q\nfilled in %q, want %q", l.Text, c.text, got, c.filledIn)
			}
		})
	}
}

func TestUnquoteAtAnyWidth(t *testing.T) {
	rapid.Check(t, func(rt *rapid.T) {
		quote := rewrap(report, rapid.IntRange(20, 200).Draw(rt, "width"))
		quote = rapid.SampledFrom([]string{quote, prefixed(quote), outlook + quote}).Draw(rt, "style")
		l := read(t, "text/plain", onFile+"\n"+quote)
		if got := l.Unquote(report); len(got) > 0 || l.Text+"\n" != onFile || !strings.Contains(l.Quoted, "ump-") {
			rt.Errorf("Text = %q, filled in %q", l.Text, got)
		}
	})
}

func FuzzUnquote(f *testing.F) {
	f.Add(order+"\n"+report, report)
	f.Add(prefixed(report)+"x", "a\n# b")
	f.Fuzz(func(t *testing.T, body, sent string) {
		l, _ := Read([]byte(head+"\n"+body), standard)
		before := l.Text
		l.Unquote(sent)
		for word := range strings.FieldsSeq(before) {
			if !strings.Contains(l.Text, word) && !strings.Contains(l.Quoted, word) {
				t.Fatalf("lost %q", word)
			}
		}
	})
}

func BenchmarkUnquote(b *testing.B) {
	long := strings.Repeat(strings.TrimSuffix(report, ref+"\n"), 200) + ref
	raw := []byte(head + "\n" + order + "\n" + rewrap(long, 60))
	for b.Loop() {
		l, _ := Read(raw, standard)
		l.Unquote(long)
	}
}
