package report

import (
	"strings"
	"testing"

	"example.org/umpire/rules"
)

func TestEachOmissionNamesWhatItLeavesOut(t *testing.T) {
	m := receipt()
	m.Picture("map.png", `The "map"`, []byte("\x89PNG"))
	m.Files = []rules.File{{Name: "été <1>.js", Type: "text/plain; charset=x-unheard-of", Data: []byte("let speed")}}
	raw := whole(t, m)
	before, _, _ := open(t, receipt())
	omission := OmitNothing
	for _, want := range []struct{ shape, plain, html string }{
		{"text/plain multipart/related text/html image/png", "[été <1>.js]\r\n\r\nRef: ump-abc\r\n", "[été &lt;1&gt;.js]</p>"},
		{"text/plain multipart/related text/html", "[été <1>.js]\r\n[umpire-map.png]\r\n", "[Picture: The &#34;map&#34;]"},
		{"text/plain", "[the formatted version of this text]\r\n\r\nRef: ump-abc\r\n", ""},
	} {
		omission, _ = NextOmission(raw, omission, true)
		reduced, err := Omit(raw, omission)
		if err != nil {
			t.Fatal(err)
		}
		header, shape, leaves := openRaw(t, reduced)
		if shape != "multipart/mixed multipart/alternative "+want.shape || !strings.Contains(leaves[0].body, want.plain) || !strings.Contains(leaves[0].body, "launch drone") {
			t.Fatalf("omission %d leaves %s:\n%s", omission, shape, leaves[0].body)
		}
		if want.html != "" && (!strings.Contains(leaves[1].body, want.html) || !strings.Contains(leaves[1].body, "Ref: ump-abc")) {
			t.Errorf("omission %d leaves the HTML %s", omission, leaves[1].body)
		}
		for fields := before.Fields(); fields.Next(); {
			if got := header.Get(fields.Key()); got != fields.Value() && fields.Key() != "Content-Type" {
				t.Errorf("%s has become %q", fields.Key(), got)
			}
		}
	}
	if next, ok := NextOmission(raw, omission, true); ok {
		t.Errorf("omission %d would take the plain text", next)
	}
}

func TestAnOmissionThatTakesNothingOutIsSkipped(t *testing.T) {
	m := receipt()
	if next, ok := NextOmission(whole(t, m), OmitNothing, false); ok {
		t.Errorf("a mail with no files is offered omission %d", next)
	}
	m.Picture("map.png", "", nil)
	if next, _ := NextOmission(whole(t, m), OmitNothing, true); next != OmitPictures {
		t.Errorf("a mail with only a picture is offered omission %d", next)
	}
}

func TestNamingManyFilesDoesNotGetAMailClipped(t *testing.T) {
	m := longMail(func(d *rules.Document) { bulk(d, rules.QuoteBlock, 9000, "огонь") })
	for _, name := range numberedLines(300, strings.Repeat("ж", 40)) {
		m.Files = append(m.Files, rules.File{Name: name})
	}
	raw, err := Omit(whole(t, m), OmitAttachments)
	if err != nil {
		t.Fatal(err)
	}
	if _, _, leaves := openRaw(t, raw); len(encodedHTML(raw)) >= 90_000 || !strings.Contains(leaves[0].body, "[n299x ж") {
		t.Errorf("%d bytes of HTML, or a file goes unnamed", len(encodedHTML(raw)))
	}
}
