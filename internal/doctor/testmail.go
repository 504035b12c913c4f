package doctor

import (
	"bytes"
	"errors"
	"io"
	"strings"
	"time"

	"github.com/emersion/go-message/mail"
)

// testMail is marked as automatic (RFC 3834, 5), so the referee will not answer it.
func testMail(address, token string, now time.Time) ([]byte, error) {
	var header mail.Header
	header.Set("Auto-Submitted", "auto-generated")
	header.SetMessageID(token + address[strings.LastIndexByte(address, '@'):])
	header.SetDate(now)
	header.SetSubject("Umpire test " + token)
	header.Set("To", address)
	header.Set("From", address)
	header.SetContentType("text/plain", map[string]string{"charset": "utf-8"})
	var raw bytes.Buffer
	body, err := mail.CreateSingleInlineWriter(&raw, header)
	if err != nil {
		return nil, err
	}
	_, err = io.WriteString(body, "\"umpire doctor\" sent this mail to try the mail settings.\nYou may delete it.\n")
	err = errors.Join(err, body.Close())
	return raw.Bytes(), err
}
