package report

import (
	"bytes"
	"encoding/base64"
	"fmt"
	"io"
	"mime"
	"net/mail"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/emersion/go-message"
	"pgregory.net/rapid"

	"example.org/umpire/rules"
)

func receipt() Mail {
	m := Mail{
		From: mail.Address{Name: "Umpire", Address: "games@example.org"}, To: mail.Address{Name: "Zoë", Address: "zoe@example.org"},
		ReplyTo: "games+g1@example.org", MessageID: "3@example.org", InReplyTo: "2@example.org", References: []string{"1@example.org"},
		Date: time.Date(2027, 3, 1, 12, 0, 0, 0, time.UTC), Answer: true, Ref: "ump-abc",
	}
	m.Subject = "g1.1.04 Receipt"
	m.Heading("On file for Kongo")
	m.Quote("SOP", "5: speed 16, turn to C\n7: launch drone at Fire Blade")
	m.Table([]string{"To", "Radios"}, [][]string{{"Xerxes", "1"}, {"Squadron", "1"}})
	m.Text("You have 6 radios left for listening. The deadline is Thursday 4 March, 12:00 UTC.")
	m.Code("TO <ship>: <message>")
	return m
}

type leaf struct {
	header message.Header
	body   string
}

// whole renders a mail, and puts its files in.
func whole(t rapid.TB, m Mail) []byte {
	t.Helper()
	r, err := m.Render()
	if err != nil {
		t.Fatal(err)
	}
	for _, file := range slices.Backward(r.Files) {
		lines := slices.Collect(slices.Chunk(base64.StdEncoding.AppendEncode(nil, file.Data), 76))
		r.Raw = slices.Insert(r.Raw, file.At, bytes.Join(lines, []byte(crlf))...)
	}
	return r.Raw
}

func open(t rapid.TB, m Mail) (header message.Header, shape string, leaves []leaf) {
	t.Helper()
	return openRaw(t, whole(t, m))
}

// openRaw reads a mail, every line of which must be fit to send.
func openRaw(t rapid.TB, raw []byte) (header message.Header, shape string, leaves []leaf) {
	t.Helper()
	for line := range strings.SplitSeq(string(raw), "\r\n") {
		if len(line) > 998 || !printableASCII(line) {
			t.Fatalf("line %q", line)
		}
	}
	top, err := message.Read(bytes.NewReader(raw))
	if err != nil {
		t.Fatal(err)
	}
	var kinds []string
	err = top.Walk(func(_ []int, e *message.Entity, err error) error {
		kind, _, _ := e.Header.ContentType()
		if kinds = append(kinds, kind); err != nil || strings.HasPrefix(kind, "multipart/") {
			return err
		}
		body, err := io.ReadAll(e.Body)
		leaves = append(leaves, leaf{e.Header, string(body)})
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return top.Header, strings.Join(kinds, " "), leaves
}

func TestReceipt(t *testing.T) {
	m := receipt()
	header, shape, leaves := open(t, m)
	for name, want := range map[string]string{
		"To": "Zoë <zoe@example.org>", "Reply-To": `"Umpire" <games+g1@example.org>`, "Subject": "g1.1.04 Receipt",
		"Date": "Mon, 01 Mar 2027 12:00:00 +0000", "Message-ID": "<3@example.org>", "In-Reply-To": "<2@example.org>",
		"References": "<1@example.org> <2@example.org>", "Auto-Submitted": "auto-replied", "X-Loop": "games@example.org",
	} {
		if got, _ := header.Text(name); got != want {
			t.Errorf("%s is %q, want %q", name, got, want)
		}
	}
	if shape != "multipart/alternative text/plain text/html" {
		t.Fatalf("the parts are %s", shape)
	}
	if got := strings.ReplaceAll(leaves[0].body, "\r\n", "\n"); got != m.Plain() || !strings.HasSuffix(got, "\n\nRef: ump-abc\n") {
		t.Errorf("the plain part is %q", got)
	}
	if !strings.Contains(leaves[1].body, ">Ref: ump-abc</p>\r\n</div>\r\n</body>") {
		t.Errorf("the HTML part does not end with the reference: %s", leaves[1].body)
	}
}

func TestPicturesAndAttachments(t *testing.T) {
	m := receipt()
	m.Answer = false
	png := strings.Repeat("\x89PNG\r\n\x00", 40)
	m.Picture("map.png", "The map", []byte(png))
	m.Files = []rules.File{{Name: `C:\plans\été.txt`, Type: "text/plain", Data: []byte("plan")}, {Name: "old.eml", Type: "message/rfc822"}}
	header, shape, leaves := open(t, m)
	if want := "multipart/mixed multipart/alternative text/plain multipart/related text/html image/png text/plain application/octet-stream"; shape != want {
		t.Fatalf("the parts are %s", shape)
	}
	id := strings.Trim(leaves[2].header.Get("Content-ID"), "<>")
	if !strings.HasPrefix(id, "umpire-") || !strings.Contains(leaves[1].body, `src="cid:`+id+`"`) || leaves[2].body != png {
		t.Errorf("picture %q is damaged or not shown", id)
	}
	for i, want := range map[int]string{2: "umpire-map.png", 3: "été.txt"} {
		if _, parameters, _ := leaves[i].header.ContentDisposition(); parameters["filename"] != want {
			t.Errorf("a file is called %q, want %q", parameters["filename"], want)
		}
	}
	if got := header.Get("Auto-Submitted"); got != "auto-generated" {
		t.Errorf("Auto-Submitted is %q", got)
	}
}

func TestHostileTextAddsNoFieldOrPart(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		text := hostile.Draw(t, "text")
		m := receipt()
		m.Document, m.To.Name, m.From.Name, m.InReplyTo, m.Ref = everyBlock(text), text, text, text, text
		m.References = append(m.References, text)
		header, _, leaves := open(t, m)
		if to, err := mail.ParseAddressList(header.Get("To")); err != nil || len(to) != 1 || to[0].Address != m.To.Address || header.Has("Bcc") {
			t.Fatalf("the mail is for %v, %v", to, err)
		}
		subject, err := new(mime.WordDecoder).DecodeHeader(header.Get("Subject"))
		if want := clip(Line(text), longestSubject); err != nil || strings.TrimSpace(subject) != strings.TrimSpace(want) {
			t.Fatalf("the subject is %q, %v; want %q", subject, err, want)
		}
		if len(leaves) != 4 || leaves[3].body != text {
			t.Fatalf("the parts are %v", leaves)
		}
		if _, parameters, err := leaves[3].header.ContentDisposition(); err != nil || strings.ContainsAny(parameters["filename"], "/\\\r\n") {
			t.Fatalf("the file is called %q, %v", parameters["filename"], err)
		}
	})
}

func TestALongThreadKeepsItsEnds(t *testing.T) {
	m := receipt()
	for i := range 100 {
		m.References = append(m.References, fmt.Sprintf("r%d@example.org", i))
	}
	header, _, _ := open(t, m)
	if ids := strings.Fields(header.Get("References")); len(ids) != 20 || ids[0] != "<1@example.org>" || ids[19] != "<2@example.org>" {
		t.Errorf("the references are %s", ids)
	}
}

func TestUnusableAddressesAreRefused(t *testing.T) {
	for _, address := range []string{"", "ann", "ann@example.org\r\nBcc: eve@example.org", "ann@example.org>, <eve@example.org\n"} {
		m := receipt()
		m.To.Address = address
		if _, err := m.Render(); err == nil {
			t.Errorf("%q was accepted", address)
		}
	}
}

func BenchmarkReceipt(b *testing.B) {
	m := receipt()
	for b.Loop() {
		if _, err := m.Render(); err != nil {
			b.Fatal(err)
		}
	}
}
