package store

import (
	"context"
	"crypto/sha256"
	"sync"
)

// A fileID tells one slice of bytes from another without reading them.
type fileID struct {
	first *byte
	size  int
}

// keepFile stores a file, unless it is there already, and returns its hash. A
// file that goes to many seats is hashed and written once.
func (c *Change) keepFile(data []byte) []byte {
	id := fileID{size: len(data)}
	if len(data) > 0 {
		id.first = &data[0]
	}
	if hash, known := c.files[id]; known {
		return hash
	}
	if c.files == nil {
		c.files = map[fileID][]byte{}
	}
	hash := sha256.Sum256(data)
	c.files[id] = hash[:]
	c.exec(`INSERT OR IGNORE INTO files VALUES (?, coalesce(?, x''))`, hash[:], data)
	return hash[:]
}

type sharedFilesKey struct{}

// ShareFiles returns a context under which LoadFiles reads each file once,
// however many documents hold it. The files stay in memory as long as it does.
func ShareFiles(ctx context.Context) context.Context {
	return context.WithValue(ctx, sharedFilesKey{}, new(sync.Map))
}

func (s *Store) file(ctx context.Context, hash []byte) ([]byte, error) {
	shared, sharing := ctx.Value(sharedFilesKey{}).(*sync.Map)
	if sharing {
		known, _ := shared.Load(string(hash))
		if data, ok := known.([]byte); ok {
			return data, nil
		}
	}
	data, err := one(ctx, s, column[[]byte], `SELECT data FROM files WHERE hash = ?`, hash)
	if sharing && err == nil {
		shared.Store(string(hash), data)
	}
	return data, err
}

// DeleteUnusedFiles deletes the files that no letter, mail or document holds.
func (c *Change) DeleteUnusedFiles() {
	c.exec(`DELETE FROM files WHERE hash NOT IN (SELECT file FROM document_files)
		AND hash NOT IN (SELECT file FROM mail_files) AND hash NOT IN (SELECT file FROM letter_pictures)`)
}
