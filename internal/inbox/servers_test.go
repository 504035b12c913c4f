//go:build servers

package inbox_test

import (
	"maps"
	"strings"
	"testing"

	"example.org/umpire/internal/realpost"
)

func TestStoriesOnDovecot(t *testing.T) {
	post := realpost.Start(t)
	all := maps.Clone(stories)
	maps.Copy(all, folderStories)
	maps.Copy(all, announcedStories)
	for name, story := range all {
		t.Run(name, func(t *testing.T) {
			mailbox := strings.NewReplacer(" ", "-", "'", "").Replace(name)
			r := newRig(t, post.Client(mailbox+"@example.org"))
			r.settle = post.Settle
			story(t, r)
		})
	}
}
