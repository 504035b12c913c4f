package store

import (
	"bytes"
	"crypto/rand"
	"database/sql"
	"encoding/base64"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/pressly/goose/v3"

	"example.org/umpire/rules"
)

func noise(size int) []byte {
	data := make([]byte, size)
	rand.Read(data)
	return data
}

func inBase64(data []byte) []byte {
	return extract{data: data, width: 76, eol: "\r\n"}.appendTo(nil)
}

func folderSize(t *testing.T, dir string) (size int) {
	entries, err := os.ReadDir(dir)
	must(t, err)
	for _, entry := range entries {
		info, err := entry.Info()
		must(t, err)
		size += int(info.Size())
	}
	return size
}

func TestAFileForManySeatsTakesLittleRoom(t *testing.T) {
	for _, size := range []int{300 << 10, 2 << 20, 5 << 20} {
		dir, file := t.TempDir(), noise(size)
		s := open(t, dir)
		must(t, s.Commit(t.Context(), creation("g1")))
		s.emptyLog()
		before := folderSize(t, dir)
		_, err := s.Receive(t.Context(), Arrival{Raw: inBase64(file), Arrived: time.Now()})
		must(t, err)
		var c Change
		for range 200 {
			c.AddReport("g1", Report{Seat: "North", At: time.Now(), Document: rules.Document{Files: []rules.File{{Data: file}}}})
			c.Queue(Mail{Queued: time.Now()}, []byte("<>"), Inset{At: 1, Data: file})
		}
		if c.weight() > 2*size {
			t.Errorf("SQLite is handed %d bytes for a file of %d", c.weight(), size)
		}
		must(t, s.Commit(t.Context(), &c))
		if grown := folderSize(t, dir) - before; grown > 3*size {
			t.Errorf("a file of %d bytes takes %d", size, grown)
		}
		raw, err := s.RawMail(t.Context(), 200)
		must(t, err)
		if got, err := base64.StdEncoding.AppendDecode(nil, raw[1:len(raw)-1]); err != nil || !bytes.Equal(got, file) {
			t.Errorf("the file is damaged: %v", err)
		}
	}
}

func TestAFileGoesWithTheLastThatHoldsIt(t *testing.T) {
	s, now := open(t, t.TempDir()), time.Now()
	reported, waiting, sentOnly := noise(10), noise(20), noise(30)
	picture := append([]byte("\x89PNG\r\n\x1a\n\x00"), noise(1991)...)
	_, err := s.Receive(t.Context(), Arrival{Raw: slices.Concat([]byte("\n"), inBase64(picture)), Arrived: now})
	must(t, err)
	c := creation("g1")
	c.AddPending("g1", PendingDocument{Document: rules.Document{Files: []rules.File{{Data: reported}}}})
	c.Queue(Mail{Queued: now}, []byte("1234"), Inset{0, reported}, Inset{1, waiting}, Inset{2, sentOnly}, Inset{3, picture})
	c.Queue(Mail{Queued: now}, []byte("1"), Inset{0, waiting})
	c.Sent(Mail{ID: 1}, now)
	must(t, s.Commit(t.Context(), c))
	for days, want := range [][]int{6: {10, 20, 30, 2000}, 8: {10, 20, 2000}} {
		must(t, s.PruneSent(t.Context(), now.AddDate(0, 0, days)))
		if sizes, err := all(t.Context(), s, column[int], `SELECT length(data) FROM files ORDER BY 1`); err != nil || want != nil && !slices.Equal(sizes, want) {
			t.Errorf("after %d days the files are %v, %v", days, sizes, err)
		}
	}
}

func TestMailQueuedWholeSurvivesTheMigration(t *testing.T) {
	dir, raw := t.TempDir(), append([]byte("Subject: \x00\xff\r\n\r\n"), noise(5000)...)
	db, err := sql.Open("sqlite3", filepath.Join(dir, FileName))
	must(t, err)
	files, err := fs.Sub(migrations, "migrations")
	must(t, err)
	provider, err := goose.NewProvider(goose.DialectSQLite3, db, files)
	must(t, err)
	_, err = provider.UpTo(t.Context(), 15)
	must(t, err)
	_, err = db.ExecContext(t.Context(), `INSERT INTO outbox (recipient, token, game, subject, urgent, queued) VALUES ('', '', '', '', 0, 0);
		INSERT INTO outbox_raw VALUES (1, ?)`, raw)
	must(t, err)
	must(t, db.Close())
	if got, err := open(t, dir).RawMail(t.Context(), 1); err != nil || !bytes.Equal(got, raw) {
		t.Errorf("the mail is %.40q, %v", got, err)
	}
}
