package web

import (
	"fmt"
	"slices"
	"sync"
	"time"

	"example.org/umpire/internal/record"
	"example.org/umpire/rules"
)

const (
	// uploadLife is how long a form's files wait for it to be filed.
	uploadLife = time.Hour
	// mostDesksUploading is how many forms of the largest size can wait at once.
	mostDesksUploading = 4
)

// uploads holds the files of forms between preview and filing, as no page can
// fill in a file field. They are in memory, since a preview stores nothing.
type uploads struct {
	most int64 // bytes in all; beyond it the oldest go

	mu      sync.Mutex
	waiting []*upload // oldest first, and one to a link
}

type upload struct {
	token string
	files []rules.File
	lapse *time.Timer
}

// fileKey is how a form asks for a file that it has sent before.
func fileKey(f rules.File) string {
	return record.Hash(fmt.Appendf(nil, "%q %s", f.Name, record.Hash(f.Data)))
}

func sizeOf(files []rules.File) (size int64) {
	for _, f := range files {
		size += int64(len(f.Data))
	}
	return size
}

// keep replaces the files that wait under a link.
func (u *uploads) keep(token string, files []rules.File) {
	if len(files) == 0 {
		return
	}
	u.mu.Lock()
	defer u.mu.Unlock()
	kept := &upload{token: token, files: files}
	kept.lapse = time.AfterFunc(uploadLife, func() {
		u.mu.Lock()
		defer u.mu.Unlock()
		u.drop(func(w *upload) bool { return w == kept })
	})
	u.drop(func(w *upload) bool { return w.token == token })
	u.waiting = append(u.waiting, kept)
	excess := -u.most
	for _, w := range u.waiting {
		excess += sizeOf(w.files)
	}
	u.drop(func(w *upload) bool {
		over := excess > 0
		excess -= sizeOf(w.files)
		return over
	})
}

// drop forgets some uploads, asking of each once, the oldest first.
func (u *uploads) drop(which func(*upload) bool) {
	var left []*upload
	for _, w := range u.waiting {
		if which(w) {
			w.lapse.Stop()
		} else {
			left = append(left, w)
		}
	}
	u.waiting = left
}

// find returns those of a link's files that have some keys, and whether it has them all.
func (u *uploads) find(token string, keys []string) (found []rules.File, all bool) {
	if len(keys) == 0 {
		return nil, true
	}
	u.mu.Lock()
	defer u.mu.Unlock()
	if i := slices.IndexFunc(u.waiting, func(w *upload) bool { return w.token == token }); i >= 0 {
		found = slices.DeleteFunc(slices.Clone(u.waiting[i].files), func(f rules.File) bool { return !slices.Contains(keys, fileKey(f)) })
	}
	return found, len(found) == len(keys)
}
