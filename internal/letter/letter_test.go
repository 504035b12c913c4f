package letter

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"reflect"
	"strings"
	"testing"
	"time"
	"unicode/utf8"
)

func multipart(kind, boundary string, parts ...string) string {
	return fmt.Sprintf("Content-Type: multipart/%s; boundary=%s\n\n--%[2]s\n%s\n--%[2]s--\n", kind, boundary, strings.Join(parts, "\n--"+boundary+"\n"))
}

func nested(depth int) string {
	body := "\nPASS"
	for i := range depth {
		body = multipart("mixed", fmt.Sprint("b", i), body)
	}
	return body
}

const gif = "Content-Type: image/gif; name=\"../../a:b.gif\"\nContent-ID: <umpire-1@x>\nContent-Transfer-Encoding: base64\n\nR0lG\nODlh"

var bodies = map[string]struct{ rest, text string }{
	"Latin-1 that is Windows":  {"Content-Type: text/plain; charset=iso-8859-1\n\n\x93M\xf6we\x94", "“Möwe”"},
	"UTF-8 with a stray byte":  {"Content-Type: text/plain; charset=utf-8\n\nMöwe \xa35", "Möwe \ufffd5"},
	"UTF-8 labelled ASCII":     {"Content-Type: text/plain; charset=US-ASCII\n\nMöwe", "Möwe"},
	"unknown label":            {"Content-Type: text/plain; charset=unknown-8bit\n\nM\xf6we", "Möwe"},
	"no label, late accent":    {"\n" + strings.Repeat("a", 2000) + "é", strings.Repeat("a", 2000) + "é"},
	"label before meta":        {"Content-Type: text/html; charset=koi8-r\n\n<meta charset=koi8-r>\xc4\xc1", "да"},
	"file called UTF-8":        {attached("text/plain; charset=utf-8", "o.txt", "M\xf6we"), "Möwe"},
	"KOI8-R":                   {"Content-Type: text/plain; charset=koi8-r\n\n\xc4\xc1", "да"},
	"ISO-2022-JP":              {"Content-Type: text/plain; charset=iso-2022-jp\n\n\x1b$B$\"\x1b(B", "あ"},
	"broken parameters":        {"Content-Type: text/plain; name; charset=koi8-r; charset=x\n\n\xc4\xc1", "да"},
	"pasted picture":           {"Content-Type: text/html\n\none<br><img src=\"data:" + strings.Repeat("A", 5<<20) + "\">two", "one\ntwo"},
	"meta charset":             {"Content-Type: text/html\n\n<meta charset=koi8-r>\xc4\xc1", "да"},
	"invisibles":               {"\n\ufeffMo\u0308\u200bwe\u00a0g\u00ado\u200d\u202e 👩\u200d🚀 ❤\ufe0f", "Möwe go 👩\u200d🚀 ❤\ufe0f"},
	"flowed":                   {"Content-Type: text/plain; format=flowed\n\none \ntwo\n >3\n  four \n> stale \n> b\n-- \nAnn", "one two\n>3\n four"},
	"flowed, delsp":            {"Content-Type: text/plain; format=Flowed; delsp=yes\n\napri \ncot", "apricot"},
	"unknown encoding":         {"Content-Transfer-Encoding: 8-bit\n\nPASS", "PASS"},
	"unpadded base64":          {"Content-Transfer-Encoding: BASE64\n\nUEFT \nUw", "PASS"},
	"quoted-printable":         {"Content-Transfer-Encoding: quoted-printable\n\na=3Db = c= \nd" + strings.Repeat("e", 5000), "a=b = cd" + strings.Repeat("e", 5000)},
	"misspelled encoding":      {"Content-Transfer-Encoding: Quoted_Printable\n\na=3Db", "a=b"},
	"boundary like another":    {multipart("mixed", "b", multipart("mixed", "b-1", "\none", "\ntwo"), "\nthree"), "one\n\ntwo\n\nthree"},
	"line end converted twice": {"Content-Transfer-Encoding: base64\r\r\n\nUEFTUw==", "PASS"},
	"flattened multipart":      {"Content-Type: multipart/mixed; boundary=b\n\nPASS\n", "PASS"},
	"picture cut short":        {strings.TrimSuffix(multipart("mixed", "b", "\none", gif), "lh\n--b--\n"), "one"},
	"line with no colon":       {"stray\nX-A: b\nstray\n\nPASS", "PASS"},
	"no blank line":            {order + "\nPASS", order + "\nPASS"},
	"around a picture":         {multipart("mixed", "b", "\none", gif, "\ntwo"), "one\n\ntwo"},
	"alternative":              {multipart("alternative", "b", "\none", "Content-Type: text/html\n\ntwo"), "two"},
	"HTML with no text":        {multipart("alternative", "b", "\none", "Content-Type: text/html\n\n<div>&nbsp;<br></div>"), "one"},
	"HTML all struck out":      {multipart("alternative", "b", "\none", "Content-Type: text/html\n\n<s>one</s>"), ""},
	"HTML cut short":           {strings.TrimSuffix(multipart("alternative", "b", "\none two", "Content-Type: text/html\n\none t"), "\n--b--\n"), "one two"},
	"blank alternative":        {multipart("alternative", "b", "\n ", "Content-Type: text/html\n\ntwo"), "two"},
	"quote around a picture":   {multipart("mixed", "b", "\none\n"+outlook+"stale", gif, "\nstale"), "one"},
	"enclosed mail":            {multipart("mixed", "b", "\none", "Content-Type: message/rfc822\n\n"+head+"\nstale"), "one"},
	"text file": {
		multipart("mixed", "b", "\none\n"+outlook+"stale", "Content-Type: application/octet-stream; name=O.TXT\nContent-Transfer-Encoding: base64\n\n//50AHcAbwA="),
		"one\n\ntwo",
	},
	"nested to the limit": {nested(20), "PASS"},
	"text to the limit":   {"\n" + strings.Repeat("a", 256<<10) + "\n\n", strings.Repeat("a", 256<<10)},
	"long history":        {"\none\n" + strings.Repeat("> stale\n", 200_000) + "two\n" + outlook + strings.Repeat("stale\n", 400_000), "one\n\ntwo"},
}

func TestBodies(t *testing.T) {
	for name, c := range bodies {
		for _, raw := range []string{head + c.rest, bom + "From ann Mon Mar  1 12:00:00 2027\r\n" + strings.ReplaceAll(head+c.rest, "\n", "\r\n")} {
			if l, err := Read([]byte(raw), standard); err != nil || l.Text != c.text || l.From.Address != "ann@example.org" {
				t.Errorf("%s: Text = %.80q, want %.80q; from %v; error %v", name, l.Text, c.text, l.From, err)
			}
		}
	}
}

func TestBoundaryAfterABareLineFeed(t *testing.T) {
	l, err := Read([]byte(head+"Content-Type: multipart/mixed; boundary=b\r\n\r\n--b\r\n\r\none\n--b\r\n"+gif+"\r\n--b--\r\n"), standard)
	if err != nil || l.Text != "one" || len(l.Files) != 1 {
		t.Errorf("Text %q, Files %q, error %v", l.Text, names(l.Files), err)
	}
}

func TestRefusals(t *testing.T) {
	for cause, rest := range map[string]string{
		"limit of 25 MB":      "\n" + strings.Repeat("a", 25<<20),
		"256 KB of new text":  "\n" + strings.Repeat("a\n", 128<<10) + "a",
		"more than 20 deep":   nested(21),
		"1000 parts":          multipart("mixed", "b", make([]string, 1001)...),
		"header larger":       strings.Repeat("X-A: b\n", 200_000) + "\nPASS",
		"larger than 1 MB":    multipart("mixed", "b", strings.Repeat("X-A: b\n", 400_000)+"\nPASS"),
		"none of it was read": multipart("mixed", "b", "\none", "Content-Transfer-Encoding: base64\n"+attached("text/plain", "o.txt", "UEFT*Uw")),
		"cut short":           strings.TrimSuffix(multipart("mixed", "b", "\none", "\ntw"), "\n--b--\n"),
		"damaged":             "Content-Transfer-Encoding: base64\n\nUEFT*Uw",
		"encrypted":           multipart("encrypted", "b", "\nVersion: 1"),
		"winmail.dat":         multipart("mixed", "b", "\n", "Content-Type: application/ms-tnef\n\nx"),
	} {
		l, err := Read([]byte(head+rest), standard)
		if err == nil || !strings.Contains(err.Error(), cause) || l.Text != "" || l.MessageID != "1@example.org" {
			t.Errorf("%s: error %v, Text %.40q, ID %q", cause, err, l.Text, l.MessageID)
		}
	}
}

func TestFiles(t *testing.T) {
	l, err := Read([]byte(head+multipart("alternative", "a", "\none", multipart("related", "b", "Content-Type: text/html\n\none", gif,
		"Content-Type: image/png\n\nx", "Content-Type: text/csv\nContent-Disposition: attachment; filename*=iso-8859-1''M%F6we.csv\n\ny"))), standard)
	want := []File{
		{Name: "a_b.gif", Type: "image/gif", ContentID: "umpire-1@x", Data: []byte("GIF89a")},
		{Name: "attachment.png", Type: "image/png", Data: []byte("x")}, {Name: "Möwe.csv", Type: "text/csv", Data: []byte("y")},
	}
	if err != nil || l.Text != "one" || !reflect.DeepEqual(l.Files, want) {
		t.Errorf("Files = %v, Text %q, error %v", l.Files, l.Text, err)
	}
}

func TestSender(t *testing.T) {
	for from, want := range map[string]string{
		"Ann <ANN@Example.org>":            "Ann|ann@example.org",
		"Doe, John <a@b.org>":              "Doe, John|a@b.org",
		"Bob [GM] <a@b.org>":               "Bob [GM]|a@b.org",
		"a@b.org <a@b.org>":                "a@b.org|a@b.org",
		"J\xf6rg <a@b.org>":                "Jörg|a@b.org",
		"=?koi8-r?Q?=C4=C1?= <a@b.org>":    "да|a@b.org",
		"o'neil+g1@b.org;":                 "|o'neil+g1@b.org",
		`"ann@example.org" <thief@b.org>`:  "ann@example.org|thief@b.org",
		"ann@example.org <thief@b.org>":    "|",
		"ann@example.org <thief>":          "|",
		"ann@example.org@thief.org":        "|",
		"a@b.org, c@d.org":                 "|",
		"a@b.org\nFrom: c@d.org":           "|",
		"=?utf-8?Q?ann@example.org?= (hi)": "|",
		"":                                 "|",
	} {
		if got := ReadHeader([]byte("From: " + from + "\n")).From; got.Name+"|"+got.Address != want {
			t.Errorf("%q: got %q and %q, want %q", from, got.Name, got.Address, want)
		}
	}
}

func TestHeaderFields(t *testing.T) {
	got := ReadHeader([]byte("To: Games <GAMES@x.org>; Doe, Jo <jo@x.org>\nCc: \"no@x.org\" <c@x.org>\nDelivered-To: Games+g1@x.org\n" +
		"Subject: =?iso-8859-1?Q?=93M=F6we=94?=\n g1\nMessage-Id: 1@x\nDate: Mon, 1 Mar 2027 12:00:00 +0100\nIn-Reply-To: <2@x> (Umpire)\nReferences: <3@x>,\n\t<2@x>\n"))
	want := &Letter{
		Recipients: []string{"games@x.org", "jo@x.org", "c@x.org"}, Envelope: []string{"games+g1@x.org"}, Subject: "“Möwe” g1", MessageID: "1@x",
		InReplyTo: []string{"2@x"}, References: []string{"3@x", "2@x"}, Date: got.Date, Fingerprint: got.Fingerprint, header: got.header,
	}
	if !reflect.DeepEqual(got, want) || !got.Date.Equal(time.Date(2027, 3, 1, 11, 0, 0, 0, time.UTC)) {
		t.Errorf("got %+v", got)
	}
}

func TestAutomatic(t *testing.T) {
	for field, robot := range map[string]bool{
		"Auto-Submitted: auto-replied": true, "Precedence: Bulk": true, "List-Id: <a.b>": true, "X-Autoreply: yes": true,
		"Return-Path: <>": true, "X-Loop: games@example.org": true, "From: MAILER-DAEMON": true, "From: no-reply@b.org": true,
		"From: club-request@b.org": true, "Subject: Automatic reply: g1": true, "X-Failed-Recipients: a@b.org": true,
		"Content-Type: multipart/report; report-type=disposition-notification": true,

		"Auto-Submitted: No (a person)": false, "X-Auto-Response-Suppress: All": false, "X-Loop: relay@b.org": false,
		"Subject: Out of office next week": false, "Disposition-Notification-To: a@b.org": false, "From: noreen@b.org": false,
	} {
		if why := ReadHeader([]byte("To: games@example.org\n" + field + "\n")).Automatic; (why != "") != robot {
			t.Errorf("%s: Automatic = %q", field, why)
		}
	}
}

func TestRelayed(t *testing.T) {
	const list = "List-Id: <club.b.org>\n"
	for fields, relayed := range map[string]bool{
		list: true, "List-Post: <mailto:club@b.org>": true, "Precedence: list": true, "Precedence: bulk": true,
		list + "X-Loop: club@b.org": true, "X-MS-Exchange-Inbox-Rules-Loop: club@b.org": true,

		list + "Auto-Submitted: auto-generated": false, list + "Subject: [club] Automatic reply: g1": false, list + "Return-Path: <>": false,
		"Precedence: bulk\nSubject: Out of office": false, "Precedence: junk": false,
	} {
		if l := ReadHeader([]byte("To: club@b.org\n" + fields + "\n")); l.Relayed != relayed || l.Automatic == "" {
			t.Errorf("%q: Relayed = %v, Automatic = %q", fields, l.Relayed, l.Automatic)
		}
	}
}

func TestFingerprint(t *testing.T) {
	const mail, noID = head + "\nPASS\nWAIT\n", "From: a@b.org\nDate: 1 Mar 2027 12:00 +0000\n\nPASS\n"
	for _, c := range []struct {
		a, b string
		same bool
	}{
		{mail, "Received: by x\r\n" + strings.ReplaceAll(mail, "\n", "\r\n") + "\r\n", true},
		{mail, "Date: 1 Mar 2027 12:00 +0000\n" + mail, true},
		{mail, mail + "ALSO", false},
		{mail, strings.Replace(mail, "<1@", "<2@", 1), false},
		{mail, strings.Replace(mail, "<ann@", "<bob@", 1), false},
		{noID, strings.Replace(noID, "12:00", "12:01", 1), false},
		{noID, "In-Reply-To: <2@x>\n" + noID, false},
	} {
		a, _ := Read([]byte(c.a), standard)
		b, _ := Read([]byte(c.b), standard)
		if (a.Fingerprint == b.Fingerprint) != c.same {
			t.Errorf("%q and %q: same should be %v", c.a, c.b, c.same)
		}
	}
}

func TestCorpus(t *testing.T) {
	corpus := os.DirFS("../../../shared/corpus")
	data, err := fs.ReadFile(corpus, "expected.json")
	if errors.Is(err, fs.ErrNotExist) {
		t.Skip("the corpus of other projects' mails is not here")
	}
	var cases []struct {
		File, Kind string
		Keep, Drop []string
	}
	if err := errors.Join(err, json.Unmarshal(data, &cases)); err != nil || len(cases) == 0 {
		t.Fatal("no cases:", err)
	}
	for _, c := range cases {
		raw, err := fs.ReadFile(corpus, c.File)
		if err != nil {
			t.Fatal(err)
		}
		if c.Kind == "body" {
			raw = append([]byte(head+"\n"), raw...)
		}
		l, err := Read(raw, standard)
		l.Unquote("")
		got := strings.Join(strings.Fields(l.Text+"\n"+l.Signature), " ")
		for _, s := range c.Keep {
			if !strings.Contains(got, s) {
				t.Errorf("%s: lost %q (error %v)", c.File, s, err)
			}
		}
		for _, s := range c.Drop {
			if strings.Contains(got, s) {
				t.Errorf("%s: kept %q", c.File, s)
			}
		}
	}
}

func FuzzRead(f *testing.F) {
	for _, c := range bodies {
		if len(c.rest) < 1000 {
			f.Add([]byte(head + c.rest))
		}
	}
	f.Add([]byte("Content-Type: text/html\n\n<ol><li>a<div class=gmail_quote><blockquote>b</div><pre>c"))
	f.Fuzz(func(t *testing.T, raw []byte) {
		l, err := Read(raw, Limits{Text: 500, Nesting: 3})
		if err != nil && l.Text != "" || len(l.Text) > 500 || !utf8.ValidString(l.Text+l.Subject+l.Quoted) || strings.ContainsAny(l.Text, "\r\x00\u00a0") {
			t.Fatalf("Text %q, error %v", l.Text, err)
		}
		for _, file := range l.Files {
			if !fs.ValidPath(file.Name) || strings.ContainsAny(file.Name, `/\`) {
				t.Fatalf("unsafe name %q", file.Name)
			}
		}
	})
}

func BenchmarkRead(b *testing.B) {
	fill := func(s string) string { return strings.Repeat(s, 24<<20/len(s)) }
	const html = "Content-Type: text/html\n\n"
	for name, rest := range map[string]func() string{
		"reply":           func() string { return "\n" + order + "\n" + prefixed(report) },
		"picture":         func() string { return multipart("mixed", "b", "\nPASS", gif+fill(strings.Repeat("A", 76)+"\n")) },
		"damaged picture": func() string { return multipart("mixed", "b", "\nPASS", gif+fill(strings.Repeat("A", 76)+"\n")+"*") },
		"many parts":      func() string { return multipart("mixed", "b", fill("\n--b\n")) },
		"long headers":    func() string { return multipart("mixed", "b", fill(strings.Repeat("a:\n", 10_000)+"\n--b\n")) },
		"quote":           func() string { return "\nPASS\n" + fill("> a\n") },
		"Outlook":         func() string { return "\nPASS\n" + outlook + fill("On 1 Mar 2027 12:00:\n") },
		"too long":        func() string { return "\n" + fill("From: a\n") },
		"one line":        func() string { return "\n" + fill("\x80") },
		"nested HTML":     func() string { return html + fill("<div><b></i>") },
		"HTML text":       func() string { return html + fill("\x80") },
		"pasted PNG":      func() string { return html + `PASS<img src="data:` + fill("A") + `">` },
	} {
		b.Run(name, func(b *testing.B) {
			raw := []byte(head + rest())
			b.SetBytes(int64(len(raw)))
			b.ReportAllocs()
			for b.Loop() {
				_, _ = Read(raw, standard)
			}
		})
	}
}
