package doctor_test

import (
	"bufio"
	"io"
	"net"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/emersion/go-imap/v2/imapclient"

	"example.org/umpire/internal/config"
	"example.org/umpire/internal/doctor"
	"example.org/umpire/internal/postoffice"
)

const login = "robot@example.org"

// An edit rewrites the lines that match a pattern.
type edit struct{ pattern, instead string }

// relay puts itself in front of a server, and edits what is said and what is answered.
func relay(t *testing.T, server *config.Server, said, answered []edit) {
	door, err := new(net.ListenConfig).Listen(t.Context(), "tcp", "127.0.0.1:0")
	must(t, err)
	t.Cleanup(func() { door.Close() })
	addr := server.Addr
	server.Addr = door.Addr().String()
	go func() {
		for near, err := door.Accept(); err == nil; near, err = door.Accept() {
			if far, err := net.Dial("tcp", addr); err == nil {
				go carry(far, near, said)
				go carry(near, far, answered)
			}
		}
	}()
}

// carry hangs up in place of a line that is edited to nothing.
func carry(to, from net.Conn, edits []edit) {
	defer to.Close()
	for lines := bufio.NewScanner(from); lines.Scan(); {
		line := lines.Text()
		for _, e := range edits {
			line = regexp.MustCompile(e.pattern).ReplaceAllString(line, e.instead)
		}
		if line == "" && lines.Text() != "" {
			return
		}
		if _, err := io.WriteString(to, line+"\r\n"); err != nil {
			return
		}
	}
}

func examine(t *testing.T, cfg *config.Config, well bool, want, unwanted string) {
	t.Helper()
	var out strings.Builder
	err := doctor.Run(t.Context(), cfg, &out)
	if (err == nil) != well || !strings.Contains(out.String(), want) || strings.Contains(out.String(), unwanted) {
		t.Errorf("want %q and not %q; got %v\n%s", want, unwanted, err, &out)
	}
}

func TestAGameAddressThatIsNotTheLogin(t *testing.T) {
	const group = "List-ID: <games.example.org>\r\nPrecedence: list\r\n"
	for name, c := range map[string]struct{ from, want, unwanted string }{
		"a redirect":                   {"Resent-From: " + games + "\r\nFrom: " + games, "Mail works", "WARN"},
		"a group":                      {group + "From: " + games, "archive see all orders", "replaced"},
		"a group that rewrites From":   {group + "From: games@example.org via Games <" + games + ">\r\nX-Original-From: " + games, "Mail works", "replaced"},
		"a list with another address":  {group + "From: Chat <chat@example.org>\r\nX-Original-From: " + games, "Set address to the group's own", "Send As"},
		"a provider that changes From": {"From: " + login, "replaced From with " + login, "archive"},
		"both change it":               {group + "From: " + games + "\r\nX-Original-Sender: " + login, "replaced From with " + login, "group's own"},
	} {
		t.Run(name, func(t *testing.T) {
			_, cfg := open(t, config.None, nil)
			cfg.IMAP.User, cfg.SMTP.User = login, login
			relay(t, &cfg.SMTP, []edit{
				{`^RCPT TO:.*`, "RCPT TO:<" + login + ">"},
				{`^From: .*`, c.from},
				{`^Subject: Umpire test (.....)(.*)`, "Subject: [games]\r\n =?utf-8?q?${1}?=\r\n =?utf-8?q?${2}?="},
			}, nil)
			examine(t, cfg, true, c.want, c.unwanted)
		})
	}
}

func TestARefusedFromGetsItsCure(t *testing.T) {
	for _, reply := range []edit{
		{`^250 .*queued.*`, "554 5.2.252 SendAsDenied; " + login + " not allowed to send as " + games},
		{`^250 .*queued.*`, "550 5.7.0 From address is not one of your addresses"},
		{`^250 .*make sure.*`, "553 5.7.1 Sender address rejected: not owned by user " + login},
		{`^250 .*accepting mail from.*`, "550 Request failed; Mailbox unavailable"},
	} {
		_, cfg := open(t, config.None, nil)
		cfg.SMTP.User = login
		relay(t, &cfg.SMTP, nil, []edit{reply})
		examine(t, cfg, false, "Allow "+login+" to send as "+games, "spelt right")
	}
}

func TestAThrottleIsNamed(t *testing.T) {
	for reply, cause := range map[string]string{
		"550 5.2.251 Sender throttled due to continuous mailbox full errors": "barred the account",
		"550 5.4.5 Daily user sending limit exceeded":                        "smtp.quota",
	} {
		_, cfg := open(t, config.None, nil)
		relay(t, &cfg.SMTP, nil, []edit{{`^250 .*queued.*`, reply}})
		examine(t, cfg, false, cause, "spelt right")
	}
}

func TestAServerThatObjectsToEHLO(t *testing.T) {
	for _, instead := range []string{"", "421 4.7.0 Try again later, closing connection. (EHLO)"} {
		_, cfg := open(t, config.None, nil)
		relay(t, &cfg.SMTP, nil, []edit{{`^250-Hello.*`, instead}})
		examine(t, cfg, false, "hangs up on Umpire's EHLO", "smtp.security")
	}
}

func TestATokenForAnotherAccountCallsForALogin(t *testing.T) {
	for _, done := range []string{"Logged in", "LIST completed", "SELECT completed"} {
		_, cfg := open(t, config.None, nil)
		relay(t, &cfg.IMAP, nil, []edit{{`^(T\d+) OK .*` + done, "$1 BAD User is authenticated but not connected."}})
		examine(t, cfg, false, `Run "umpire login" and sign in as `+games, "imap.folder")
	}
}

func TestClocksThatDiffer(t *testing.T) {
	for server, want := range map[time.Duration]string{time.Hour: "behind the mail server's", -time.Hour: "ahead of the mail server's", 0: "Mail works"} {
		_, cfg := open(t, config.None, nil)
		stamp := time.Now().Add(server).In(time.FixedZone("", -5*3600)).Format("02-Jan-2006 15:04:05 -0700")
		relay(t, &cfg.IMAP, nil, []edit{{`INTERNALDATE "[^"]*"`, `INTERNALDATE "` + stamp + `"`}})
		examine(t, cfg, server == 0, want, "WARN")
	}
}

func TestAUsedMailboxWithALimitAndNoUIDNEXT(t *testing.T) {
	office, cfg := open(t, config.None, nil)
	for range 5 {
		must(t, office.Client(games).Send(t.Context(), []byte("Subject: Old\r\n\r\n"), games))
	}
	relay(t, &cfg.IMAP, nil, []edit{
		{`CAPABILITY IMAP4rev1`, "$0 MESSAGELIMIT=2"},
		{`\[UIDNEXT \d+\] `, ""},
		{`READ-WRITE`, "READ-ONLY"},
		{`^\* SEARCH( \d+){3,}|^\* [1-5] FETCH .*BODY.*`, ""}, // past the limit, or old mail downloaded
	})
	examine(t, cfg, true, "Let "+games+" write to that folder", "FAIL")
}

func TestTheSpamFolder(t *testing.T) {
	office, cfg := open(t, config.None, nil)
	examine(t, cfg, true, "Found no spam folder", "WARN")
	cfg.IMAP.Spam = "Misspelt"
	examine(t, cfg, false, "Set imap.spam", "imap.folder")

	person, err := imapclient.DialInsecure(office.IMAPAddr(), nil)
	must(t, err)
	defer person.Close()
	must(t, person.Login(games, postoffice.Password).Wait())
	must(t, person.Create("Orders", nil).Wait())
	cfg.IMAP.Folder, cfg.IMAP.Spam = "Orders", "INBOX" // where the test mail lands
	examine(t, cfg, true, "took it for spam", "Found no spam folder")
}
