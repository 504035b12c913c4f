package letter

import (
	"slices"
	"strings"
	"testing"
)

func attached(kind, name, content string) string {
	return "Content-Type: " + kind + "\nContent-Disposition: attachment; filename=\"" + name + "\"\n\n" + content
}

func inline(name string) string {
	return "Content-Type: image/png\nContent-ID: <" + name + "@01D>\nContent-Disposition: inline; filename=" + name + "\n\nx"
}

func names(files []File) string {
	var list []string
	for _, f := range files {
		list = append(list, f.Name)
	}
	return strings.Join(list, " ")
}

func readParts(t *testing.T, parts ...string) *Letter {
	t.Helper()
	l, err := Read([]byte(head+multipart("mixed", "b", parts...)), standard)
	if err != nil {
		t.Fatal(err)
	}
	return l
}

func TestPartsThatProgramsAdd(t *testing.T) {
	for name, kind := range map[string]string{
		"winmail.dat": "application/octet-stream", "x.bin": "application/vnd.ms-tnef", "Ann Lee.VCF": "application/octet-stream", "card": "text/x-vcard",
		"smime.p7s": "application/pkcs7-signature", "signature.asc": "application/pgp-signature", "OpenPGP_0x12AB34CD56EF7890.asc": "application/octet-stream",
		"key.asc": "application/pgp-keys", "Disclaimer.txt": "text/plain",
	} {
		l := readParts(t, "\nPASS", attached(kind, name, "anything"), attached("application/pdf", "sheet.pdf", "x"))
		if names(l.Added) != name || names(l.Files) != "sheet.pdf" || l.Text != "PASS" {
			t.Errorf("%s: Added %q, Files %q, Text %q", name, names(l.Added), names(l.Files), l.Text)
		}
	}
}

func TestTextPartByPart(t *testing.T) {
	l := readParts(t, "\none", attached("image/png", "map.png", "x"), attached("text/plain", "ATT00001.txt", "two"),
		attached("text/html", "ATT00002.htm", "<div>three</div>"), attached("text/plain", "orders.txt", "four"), attached("text/plain", "notes.txt", disclaimer))
	if want := []string{"one", "two", "three", "four"}; !slices.Equal(l.Texts, want) || l.Text != strings.Join(want, "\n\n") {
		t.Errorf("Texts %q, Text %q", l.Texts, l.Text)
	}
	if names(l.Added) != "ATT00001.txt ATT00002.htm notes.txt" || names(l.Files) != "map.png orders.txt" || l.Files[0].AsText || !l.Files[1].AsText {
		t.Errorf("Added %q, Files %v", names(l.Added), l.Files)
	}
}

func TestUmpiresOwnFilesAreNeverRead(t *testing.T) {
	for _, part := range []string{
		attached("text/plain", "umpire-history.txt", "stale"),
		attached("application/octet-stream", "umpire-history (1).TXT", "stale"),
		attached("text/html", "umpire-whole-mail.html", "<p>stale</p>"),
		"Content-Type: text/plain; name=umpire-history.txt\nContent-Disposition: inline\n\nstale",
	} {
		l := readParts(t, "\nPASS", part)
		if l.Text != "PASS" || len(l.Files) != 1 || l.Files[0].AsText {
			t.Errorf("%q: Text %q, Files %v", part, l.Text, l.Files)
		}
	}
}

func TestWhosePicture(t *testing.T) {
	const img, html = `<img src="cid:image001.png@01D"`, "Content-Type: text/html\n\n"
	for body, own := range map[string]bool{
		html + `My plan:` + img + `>`:                                      true,
		html + img + `><blockquote>` + img + `></blockquote>`:              true,
		html + `Regards,<br>Ann<br>` + img + ` height=600>`:                true,
		html + img + `><div id=divRplyFwdMsg>Umpire</div>stale`:            true,
		"\nMy plan:\n[cid:image001.png@01D]":                               true,
		html + `a<blockquote>` + img + `></blockquote>`:                    false,
		html + `a<div id=divRplyFwdMsg>Umpire</div><p>` + img + `></p>`:    false,
		html + `a<div class=gmail_signature>` + img + `></div>`:            false,
		html + `a<br>-- <br>Ann` + img + `>`:                               false,
		html + `a<p>Kind regards</p><p>Ann</p><p>` + img + `></p>`:         false,
		html + `a<p>Ann</p>` + img + ` height=48>`:                         false,
		html + `a<a href="https://b.org">` + img + `></a>`:                 false,
		html + `shown nowhere`:                                             false,
		"\na\n" + outlook + "[cid:image001.png@01D]":                       false,
		html + `<blockquote><div>` + img + `></div>b</blockquote><p>a</p>`: false,
	} {
		if l := readParts(t, body, inline("image001.png")); (len(l.Files) == 1) != own || len(l.Files)+len(l.Added) != 1 {
			t.Errorf("%q: Files %q, Added %q", body, names(l.Files), names(l.Added))
		}
	}
	l := readParts(t, "\nmine:", inline("a.png"), "\n> theirs:", inline("b.png"), "\n> the end", inline("c.png"))
	if names(l.Files) != "a.png c.png" {
		t.Errorf("between parts: Files %q", names(l.Files))
	}
}
