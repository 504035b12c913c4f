package inbox

import (
	"context"
	"fmt"
	"slices"
	"time"

	"example.org/umpire/internal/mailserver"
)

// A folder is one of those that are read.
type folder struct {
	name   string
	spam   bool
	batch  int               // how many mails to ask for at once
	asked  time.Time         // when withheld mail was last asked for
	opened mailserver.Folder // as the last pass found it
}

// findOthers looks for the folders to which a server diverts mail unasked: those
// for spam, and any that is named like a game. Fastmail files mail for
// games+g12@ in the folder g12, if there is one.
func (in *Inbox) findOthers(ctx context.Context) error {
	listed, err := in.server.OtherFolders(ctx)
	if err != nil {
		return err
	}
	var others []*folder
	for _, l := range listed {
		if !l.Spam {
			if ours, err := in.store.NamesLiveGame(ctx, l.Leaf); err != nil {
				return fmt.Errorf("comparing folders with games: %w", err)
			} else if !ours {
				continue
			}
		}
		f := &folder{name: l.Name, spam: l.Spam, batch: batchMails}
		if i := slices.IndexFunc(in.others, func(known *folder) bool { return known.name == f.name && known.spam == f.spam }); i >= 0 {
			f = in.others[i]
		}
		others = append(others, f)
	}
	in.others = others
	return nil
}
