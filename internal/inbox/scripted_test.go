package inbox_test

import (
	"bufio"
	"cmp"
	"fmt"
	"io"
	"net"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"example.org/umpire/internal/postoffice"
)

// quirks are the ways in which a scripted server is unlike Dovecot.
type quirks struct {
	courier      bool // gives no UIDNEXT on opening, and saves UIDs only under SELECT
	proton       bool // refuses to search or fetch in an empty folder
	readOnly     bool
	limit        int    // MESSAGELIMIT, which it offers only after the login
	gap          int    // unused UIDs between two mails
	notConnected string // the command that it answers as Microsoft does a stranger's token
}

// A scripted server has the folders INBOX and Spam.
type scripted struct {
	quirks
	t *testing.T

	mu       sync.Mutex
	folders  map[string]*scriptedFolder
	withheld string               // the body of a mail that is listed but never sent
	chokes   string               // the body of a mail whose fetch fails
	before   func(command string) // runs under mu
	logins   int
}

type scriptedFolder struct {
	mails []scriptedMail
	saved int // the highest UID on record
}

type scriptedMail struct {
	body string
	uid  int // 0 until it is on record
}

func newScripted(t *testing.T, q quirks) (*scripted, *rig) {
	s := &scripted{quirks: q, t: t, folders: map[string]*scriptedFolder{"INBOX": {}, "Spam": {}}, before: func(string) {}}
	door, err := new(net.ListenConfig).Listen(t.Context(), "tcp", "127.0.0.1:0")
	must(t, err)
	t.Cleanup(func() { door.Close() })
	go func() {
		for conn, err := door.Accept(); err == nil; conn, err = door.Accept() {
			go (&session{scripted: s, Writer: bufio.NewWriter(conn)}).serve(conn)
		}
	}()
	return s, newRig(t, &postoffice.Client{IMAP: door.Addr().String(), Address: games, Password: postoffice.Password})
}

func (s *scripted) change(f func()) {
	s.mu.Lock()
	defer s.mu.Unlock()
	f()
}

func (s *scripted) add(folder string, bodies ...string) {
	s.change(func() {
		for _, body := range bodies {
			s.folders[folder].mails = append(s.folders[folder].mails, scriptedMail{body: body})
		}
	})
}

func (s *scripted) empty(folder string) { s.change(func() { s.folders[folder].mails = nil }) }

// number gives each mail of a folder its UID.
func (s *scripted) number(folder string, save bool) scriptedFolder {
	f := scriptedFolder{slices.Clone(s.folders[folder].mails), s.folders[folder].saved}
	for i := range f.mails {
		if f.mails[i].uid == 0 {
			f.saved += 1 + s.gap
			f.mails[i].uid = f.saved
		}
	}
	if save || !s.courier {
		s.folders[folder] = &scriptedFolder{slices.Clone(f.mails), f.saved}
	}
	return f
}

// A session is one connection to a scripted server.
type session struct {
	*scripted
	*bufio.Writer
	loggedIn, saving bool
	open, idleTag    string
	view             []scriptedMail
}

func (s *session) say(format string, args ...any) { fmt.Fprintf(s, format+"\r\n", args...) }

func (s *session) serve(conn io.ReadWriteCloser) {
	defer conn.Close()
	s.say("* OK Ready")
	for lines := bufio.NewScanner(conn); s.Flush() == nil && lines.Scan(); {
		tag, command, _ := strings.Cut(lines.Text(), " ")
		s.change(func() {
			s.before(command)
			switch {
			case command == "IDLE":
				s.idleTag = tag
				s.say("+ Idling")
				s.catchUp()
				s.say("* %d EXISTS", len(s.view))
			case tag == "DONE":
				s.say("%s OK Done", s.idleTag)
			default:
				s.say("%s %s", tag, cmp.Or(s.obey(strings.Fields(strings.ReplaceAll(command, `"`, ""))), "OK Done"))
			}
		})
	}
}

// catchUp reports the mails that have gone from the open folder, and takes in the new.
func (s *session) catchUp() {
	now := s.number(s.open, s.saving).mails
	for i, mail := range slices.Backward(s.view) {
		if !slices.Contains(now, mail) {
			s.say("* %d EXPUNGE", i+1)
		}
	}
	s.view = now
}

// obey returns the verdict, unless that is a plain OK.
func (s *session) obey(words []string) string {
	if words[0] == s.notConnected {
		return "BAD User is authenticated but not connected."
	}
	switch words[0] {
	case "LOGOUT":
	case "LOGIN":
		s.loggedIn = true
		s.logins++
	case "CAPABILITY":
		if s.loggedIn && s.limit > 0 {
			s.say("* CAPABILITY IMAP4rev1 IDLE MESSAGELIMIT=%d", s.limit)
		} else {
			s.say("* CAPABILITY IMAP4rev1 IDLE")
		}
	case "LIST":
		s.say("* LIST () \"/\" INBOX\r\n* LIST () \"/\" Spam")
	case "STATUS":
		s.say("* STATUS %s (UIDNEXT %d UIDVALIDITY 7)", words[1], s.number(words[1], false).saved+1)
	case "SELECT", "EXAMINE":
		s.open, s.saving = words[1], words[0] == "SELECT"
		f := s.number(s.open, s.saving)
		s.view = f.mails
		if s.say("* %d EXISTS\r\n* OK [UIDVALIDITY 7] Ok", len(f.mails)); !s.courier {
			s.say("* OK [UIDNEXT %d] Ok", f.saved+1)
		}
		if s.readOnly {
			return "OK [READ-ONLY] Done"
		}
	case "UID":
		return s.byUID(words[1], words[2:])
	default:
		s.t.Errorf("unexpected command %q", words)
	}
	return ""
}

func (s *session) byUID(verb string, args []string) string {
	if s.proton && len(s.view) == 0 {
		s.t.Errorf("%s in an empty folder", verb)
		return "NO no such message"
	}
	if verb == "SEARCH" {
		var found string
		for _, i := range s.covered(args[len(args)-1], args[0] == "UID") {
			found += fmt.Sprint(" ", s.view[i].uid)
		}
		s.say("* SEARCH%s", found)
		s.catchUp()
		return ""
	}
	wanted := strings.Join(args[1:], " ")
	for _, i := range s.covered(args[0], true) {
		mail, text := s.view[i], ""
		raw := "From: ann@example.org\r\n\r\n" + mail.body + "\r\n"
		if strings.Contains(wanted, "BODY.PEEK[]") {
			switch text = fmt.Sprintf(" BODY[] {%d}\r\n%s", len(raw), raw); mail.body {
			case s.withheld:
				continue
			case s.chokes:
				return "NO Internal error"
			}
		}
		s.say("* %d FETCH (UID %d RFC822.SIZE %d INTERNALDATE %q%s)", i+1, mail.uid, len(raw), time.Now().Format("02-Jan-2006 15:04:05 -0700"), text)
	}
	return ""
}

// covered returns the places, from 0, of the mails in a set such as 1:4,9:*.
func (s *session) covered(set string, ofUIDs bool) (places []int) {
	key := func(i int) int {
		if ofUIDs {
			return s.view[i].uid
		}
		return i + 1
	}
	for i := range s.view {
		for span := range strings.SplitSeq(strings.ReplaceAll(set, "*", strconv.Itoa(key(len(s.view)-1))), ",") {
			first, last, _ := strings.Cut(span, ":")
			a, _ := strconv.Atoi(first)
			b, _ := strconv.Atoi(cmp.Or(last, first))
			if min(a, b) <= key(i) && key(i) <= max(a, b) {
				places = append(places, i)
			}
		}
	}
	if s.limit > 0 && len(places) > s.limit {
		s.t.Errorf("%s covers %d mails, past the limit of %d", set, len(places), s.limit)
		return places[len(places)-s.limit:]
	}
	return places
}
