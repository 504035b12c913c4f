package daemon_test

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"example.org/umpire/internal/store"
)

func TestRestore(t *testing.T) {
	for _, way := range []string{"restore", "copy"} {
		t.Run(way, func(t *testing.T) {
			r := newRig(t)
			ctx, backup := t.Context(), filepath.Join(t.TempDir(), "backup.db")
			stop := r.serve()
			first := r.await(r.ann, "You play North")
			live, err := store.Open(ctx, r.dir)
			r.must(err)
			defer live.Close()
			r.must(live.Backup(ctx, backup, time.Now()))
			if info, err := os.Stat(backup); err != nil || info.Mode().Perm() != 0o600 || live.Backup(ctx, backup, time.Now()) == nil {
				t.Fatalf("the backup is not private, or was overwritten: %v", err)
			}
			if _, err := store.Restore(ctx, r.dir, backup, time.Now()); err == nil {
				t.Fatal("restored under a running daemon")
			}
			r.reply(r.ann, first, "BID one")
			r.await(r.ann, "on file")
			stop()

			// The new folder is as a killed daemon leaves it, with its log unmerged.
			old := filepath.Join(r.dir, store.FileName)
			r.dir = t.TempDir()
			place := func(from, side string) {
				data, err := os.ReadFile(from)
				r.must(err)
				r.must(os.WriteFile(filepath.Join(r.dir, store.FileName+side), data, 0o600))
			}
			place(old, "")
			place(old+"-wal", "-wal")
			if way == "copy" {
				place(backup, "")
			} else {
				_, err = store.Restore(ctx, r.dir, backup, time.Now())
				r.must(err)
			}

			r.ahead.Store(100)
			ref, d := r.process()
			r.must(d.Once(ctx))
			shown, err := ref.Show(ctx, "g1", "", false)
			if err != nil || shown.Status != store.Paused || len(shown.Awaiting) != 1 || shown.Step != "Lot 1" {
				t.Fatalf("the game stands at %+v: %v", shown.Summary, err)
			}
			if mails, err := r.ann.Fetch(ctx); err != nil || len(mails) > 0 {
				t.Fatalf("a paused outbox sent %d mails: %v", len(mails), err)
			}
			st, err := store.Open(ctx, r.dir)
			r.must(err)
			defer st.Close()
			_, err = st.ReleaseOutbox(ctx)
			r.must(err)
			_, err = ref.Resume(ctx, "g1")
			r.must(err)
			_, err = ref.Orders(ctx, "g1", "South", []byte("BID two"))
			r.must(err)
			r.must(d.Once(ctx))
			r.await(r.ann, "Bids: 2.")
		})
	}
}
