package store

import "crypto/sha256"

// keepFile stores a file, unless it is there already, and returns its hash.
func (c *Change) keepFile(data []byte) []byte {
	hash := sha256.Sum256(data)
	c.exec(`INSERT OR IGNORE INTO files VALUES (?, coalesce(?, x''))`, hash[:], data)
	return hash[:]
}
