//go:build servers

package inbox_test

import (
	"strings"
	"testing"

	"example.org/umpire/internal/realpost"
)

func TestStoriesOnDovecot(t *testing.T) {
	post := realpost.Start(t)
	for name, story := range stories {
		t.Run(name, func(t *testing.T) {
			mailbox := strings.NewReplacer(" ", "-", "'", "").Replace(name)
			r := newRig(t, post.Client(mailbox+"@example.org"))
			r.settle = post.Settle
			story(t, r)
		})
	}
}
