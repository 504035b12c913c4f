package main

import (
	"bytes"
	"cmp"
	"errors"
	"flag"
	"fmt"
	"io"
	"mime"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"time"

	"github.com/emersion/go-message/mail"
)

// A mailbox holds what Umpire has sent to one address.
type mailbox struct {
	mails []received
	read  int
}

type received struct {
	header      mail.Header
	plain, html string
	files       []string
}

func addressOf(who string) string {
	if strings.Contains(who, "@") {
		return who
	}
	return who + "@example.org"
}

func (s *story) box(who string) *mailbox {
	address := strings.ToLower(addressOf(who))
	s.boxes[address] = cmp.Or(s.boxes[address], &mailbox{})
	return s.boxes[address]
}

// issued finds what a mail gives its reader to keep, by the name that stories use.
var issued = map[string]*regexp.Regexp{
	"KEY_":  regexp.MustCompile(`(?m)^\s*KEY (\S+)`),
	"LINK_": regexp.MustCompile(`(?m)^https?://[^/\s]+(/seat/\w+)$`),
}

// collect empties the outbox into the mailboxes.
func (s *story) collect() {
	dir := s.MkAbs(".sent")
	s.must(nil, "outbox", "export", dir)
	names, err := os.ReadDir(dir)
	s.Check(err)
	for _, name := range names {
		m := s.open(s.ReadFile(filepath.Join(dir, name.Name())))
		to, err := m.header.AddressList("To")
		s.Check(err)
		if len(to) != 1 || m.header.Has("Cc") || m.plain == "" || m.html == "" || !m.header.Has("Auto-Submitted") {
			s.Fatalf("a mail needs one recipient, plain text, HTML and Auto-Submitted:\n%s", m)
		}
		s.receive(to[0].Address, m)
	}
	s.Check(os.RemoveAll(dir))
}

func (s *story) receive(address string, m received) {
	box := s.box(address)
	box.mails = append(box.mails, m)
	who, _, _ := strings.Cut(address, "@")
	for name, shape := range issued {
		if found := shape.FindStringSubmatch(m.plain); found != nil {
			s.Setenv(name+who, found[1])
		}
	}
}

func (s *story) open(raw string) received {
	reader, err := mail.CreateReader(strings.NewReader(raw))
	s.Check(err)
	m := received{header: reader.Header}
	for {
		part, err := reader.NextPart()
		if errors.Is(err, io.EOF) {
			return m
		}
		s.Check(err)
		body, err := io.ReadAll(part.Body)
		s.Check(err)
		if attached, ok := part.Header.(*mail.AttachmentHeader); ok {
			name, err := attached.Filename()
			s.Check(err)
			m.files = append(m.files, name)
		} else if kind := part.Header.Get("Content-Type"); strings.HasPrefix(kind, "text/plain") {
			m.plain = strings.ReplaceAll(string(body), "\r\n", "\n")
		} else if strings.HasPrefix(kind, "text/html") {
			m.html = string(body)
		}
	}
}

func (m received) subject() string {
	subject, _ := m.header.Subject() // undecoded, it is still worth showing
	return subject
}

func (m received) String() string {
	head := "Subject: " + m.subject() + "\n"
	if id := m.header.Get("In-Reply-To"); id != "" {
		head += "In-Reply-To: " + id + "\n"
	}
	for _, name := range m.files {
		head += "Attachment: " + name + "\n"
	}
	return head + "\n" + m.plain + "\n"
}

func (s *story) post(negated bool, args []string) {
	if negated || len(args) > 0 {
		s.Fatalf("usage: post")
	}
	s.collect()
	for _, box := range s.boxes {
		box.read = len(box.mails)
	}
}

func (s *story) mail(negated bool, args []string) {
	if len(args) != 1 {
		s.Fatalf("usage: mail WHO")
	}
	s.collect()
	box, out := s.box(args[0]), s.Stdout()
	unread := box.mails[box.read:]
	box.read = len(box.mails)
	for _, m := range unread {
		fmt.Fprint(out, m)
	}
	if negated != (len(unread) == 0) {
		s.Fatalf("%s has %d new mails", args[0], len(unread))
	}
}

// A draft is a player's mail being written.
type draft struct {
	header mail.Header
	body   string
	files  []string
	to     string // part of the subject of the mail to answer
	unsent bool
}

// begin reads the arguments that reply and write share.
func (s *story) begin(negated bool, args []string) *draft {
	if negated || len(args) == 0 {
		s.Fatalf("usage: reply|write WHO [-to SUBJECT] [-header FIELD] [-attach FILE] LINE...")
	}
	d := &draft{}
	s.sent++
	d.header.Set("From", addressOf(args[0]))
	d.header.Set("To", "games@example.org")
	d.header.Set("Date", s.now.Format(time.RFC1123Z))
	d.header.SetMessageID(fmt.Sprintf("%d@players.example.org", s.sent))
	flags := flag.NewFlagSet("", flag.ContinueOnError)
	flags.StringVar(&d.to, "to", "", "")
	flags.BoolVar(&d.unsent, "unsent", false, "")
	flags.Func("attach", "", func(name string) error {
		d.files = append(d.files, name)
		return nil
	})
	flags.Func("header", "", func(field string) error {
		name, value, _ := strings.Cut(field, ": ")
		d.header.Set(name, value)
		return nil
	})
	s.Check(flags.Parse(args[1:]))
	for _, line := range flags.Args() {
		if name, isFile := strings.CutPrefix(line, "@"); isFile {
			line = strings.TrimSuffix(s.ReadFile(name), "\n")
		}
		d.body += line + "\n"
	}
	s.collect()
	box := s.box(args[0])
	box.read = len(box.mails)
	return d
}

func (s *story) write(negated bool, args []string) { s.send(s.begin(negated, args)) }

// reply answers as a mail program would, quoting the whole mail below.
func (s *story) reply(negated bool, args []string) {
	d := s.begin(negated, args)
	var last *received
	for _, m := range s.box(args[0]).mails {
		if strings.Contains(m.subject(), d.to) {
			last = &m
		}
	}
	if last == nil {
		s.Fatalf("%s has no such mail to answer", args[0])
		return
	}
	id := last.header.Get("Message-Id")
	for name, value := range map[string]string{
		"Subject": "Re: " + strings.TrimPrefix(last.subject(), "Re: "), "In-Reply-To": id, "References": last.header.Get("References") + " " + id,
	} {
		if !d.header.Has(name) {
			d.header.SetText(name, value)
		}
	}
	d.body += "\nOn " + last.header.Get("Date") + ", Umpire <games@example.org> wrote:\n"
	for line := range strings.Lines(last.plain) {
		d.body += "> " + line
	}
	s.send(d)
}

func (s *story) send(d *draft) {
	var raw bytes.Buffer
	writer, err := mail.CreateWriter(&raw, d.header)
	s.Check(err)
	fill := func(content string) func(io.WriteCloser, error) {
		return func(part io.WriteCloser, err error) {
			s.Check(err)
			_, err = io.WriteString(part, content)
			s.Check(errors.Join(err, part.Close()))
		}
	}
	var text mail.InlineHeader
	text.Set("Content-Type", "text/plain; charset=utf-8")
	fill(d.body)(writer.CreateSingleInline(text))
	for _, name := range d.files {
		var file mail.AttachmentHeader
		file.Set("Content-Type", cmp.Or(mime.TypeByExtension(filepath.Ext(name)), "application/octet-stream"))
		file.SetFilename(name)
		fill(s.ReadFile(name))(writer.CreateAttachment(file))
	}
	s.Check(writer.Close())
	s.Check(os.WriteFile(s.MkAbs("last.eml"), raw.Bytes(), 0o600))
	if !d.unsent {
		s.must(raw.Bytes(), "deliver")
	}
}
