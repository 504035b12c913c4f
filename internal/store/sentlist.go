package store

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"
	"strings"
)

// The sent list names the mails that a server has taken, until the database
// knows. SQLite needs free space for any commit. The list is a file of one
// size, written in place, so it needs none once it has been written at all.
const (
	sentListName = "sent.list"
	sentListSize = 4096
)

// WriteSentList replaces the sent list. It is not synced: a list that is lost
// or out of date can only make a mail go again.
func (s *Store) WriteSentList(mails []Mail) error {
	var text []byte
	for _, m := range mails {
		text = fmt.Appendf(text, "%d %s\n", m.ID, m.Token)
	}
	text = append(text, bytes.Repeat([]byte("\n"), max(sentListSize-len(text), 0))...)
	file, err := os.OpenFile(filepath.Join(s.dir, sentListName), os.O_WRONLY|os.O_CREATE, 0o600)
	if err != nil {
		return err
	}
	_, err = file.Write(text)
	return errors.Join(err, file.Close())
}

// SentList returns the ID and Token of each mail in the sent list.
func (s *Store) SentList() (mails []Mail, err error) {
	text, err := os.ReadFile(filepath.Join(s.dir, sentListName))
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	for line := range strings.SplitSeq(string(text), "\n") {
		number, token, _ := strings.Cut(line, " ")
		if id, err := strconv.ParseInt(number, 10, 64); err == nil {
			mails = append(mails, Mail{ID: id, Token: token})
		}
	}
	return mails, err
}
