package store

import (
	"bytes"
	"crypto/sha256"
	"encoding/base64"
	"math/rand/v2"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"time"

	"example.org/umpire/rules"
)

func aPicture(size int) []byte {
	data := make([]byte, size)
	_, _ = rand.NewChaCha8([32]byte{}).Read(data)
	copy(data, "\x89PNG\r\n\x1a\n\x00")
	return data
}

// attached writes a picture as a part of a mail.
func attached(picture []byte, width int, eol string) string {
	lines := regexp.MustCompile(".{1,"+strconv.Itoa(width)+"}").FindAllString(base64.StdEncoding.EncodeToString(picture), -1)
	return "--part" + eol + "Content-Type: image/png" + eol + eol + strings.Join(lines, eol) + eol
}

// storeAndRead receives a mail twice, and demands it back byte for byte.
func storeAndRead(t *testing.T, s *Store, raw []byte) {
	t.Helper()
	arrival := Arrival{Raw: raw, Arrived: time.Now()}
	_, err := s.Receive(t.Context(), arrival, arrival)
	must(t, err)
	letters, err := s.Letters(t.Context(), LetterWaiting, Letter{}, 2)
	must(t, err)
	got, err := s.RawLetter(t.Context(), letters[0], letters[0].Size)
	must(t, err)
	if len(letters) != 1 || !bytes.Equal(got, raw) {
		t.Errorf("%d letters, and %d bytes came back as %d others", len(letters), len(raw), len(got))
	}
}

func TestLetterComesBackByteForByte(t *testing.T) {
	picture := aPicture(3001)
	plain := attached(picture, 76, "\r\n")
	for name, c := range map[string]struct {
		parts string
		cut   int
	}{
		"no picture":         {strings.Repeat("> Hold the ridge.\r\n", 100), 0},
		"one picture":        {plain + "--part--\r\n", 1},
		"bare line feeds":    {attached(picture, 72, "\n") + "\n--part--\n", 1},
		"an odd width":       {attached(picture, 75, "\r\n"), 1},
		"all on one line":    {"\n" + base64.StdEncoding.EncodeToString(picture), 1},
		"two, and one again": {plain + attached(aPicture(2000), 64, "\r\n") + plain, 3},
		"a small one":        {attached(aPicture(100), 76, "\r\n"), 0},
		"cut short":          {plain[:2000], 0},
		"ragged lines":       {plain[:500] + "\r\n" + plain[500:] + plain, 1},
		"no padding":         {strings.ReplaceAll(plain, "=", ""), 0},
		"too large to pack":  {plain + "--part\r\n" + strings.Repeat("x", 5<<20), 0},
	} {
		t.Run(name, func(t *testing.T) {
			s := open(t, t.TempDir())
			storeAndRead(t, s, []byte("From: ann@example.org\r\n\r\n"+c.parts))
			cut, err := one(t.Context(), s, column[int], `SELECT count(*) FROM letter_pictures`)
			if must(t, err); cut != c.cut {
				t.Errorf("%d pictures were cut out, want %d", cut, c.cut)
			}
		})
	}
}

func TestQuotedMapIsKeptOnce(t *testing.T) {
	s, picture := open(t, t.TempDir()), aPicture(50_000)
	c := creation("g1")
	c.AddReport("g1", Report{Seat: "North", At: time.Now(), Document: rules.Document{Files: []rules.File{{Data: picture}}}})
	must(t, s.Commit(t.Context(), c))
	storeAndRead(t, s, []byte(attached(picture, 76, "\r\n")+"--part--\r\n"))
	size, err := one(t.Context(), s, column[int], `SELECT sum(length(data)) FROM (SELECT data FROM files UNION ALL SELECT data FROM letter_parts)`)
	if must(t, err); size > len(picture)+100 {
		t.Errorf("a picture of %d bytes and its quote take %d", len(picture), size)
	}
}

func TestUnpackedLetterMayArriveAgain(t *testing.T) {
	s, raw := open(t, t.TempDir()), []byte(attached(aPicture(3000), 76, "\r\n"))
	hash := sha256.Sum256(raw)
	var c Change
	c.exec(`INSERT INTO letters (id, hash, arrived, size, spam) VALUES (1, ?, 1, ?, 0)`, hash[:], len(raw))
	c.exec(`INSERT INTO letter_parts (letter, n, data) VALUES (1, 0, ?)`, raw)
	must(t, s.Commit(t.Context(), &c))
	storeAndRead(t, s, raw)
}
