package lobby

import (
	"testing"

	"example.org/umpire/rules"
)

func TestAttachmentsAreTheOnlyFolder(t *testing.T) {
	folder := attachments{rules.File{Name: "Mine.yaml"}}
	for name, found := range map[string]bool{"ships/mine.yaml": true, "newgame.go": false, "../lobby/newgame.go": false} {
		if _, err := folder.Open(name); (err == nil) != found {
			t.Errorf("Open(%q): %v", name, err)
		}
	}
}
