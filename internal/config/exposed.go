package config

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
)

// Exposed names each place for secrets that others than its owner can get at,
// and says what to do about it.
func (c *Config) Exposed(dir string) (warnings []string) {
	paths, _ := filepath.Glob(filepath.Join(dir, "umpire.db*")) // an odd folder name only leaves the folder itself to check
	paths = append(paths, dir)
	for _, s := range []Server{c.IMAP, c.SMTP} {
		paths = append(paths, s.PasswordFile)
		if s.OAuth2 != nil {
			paths = append(paths, s.OAuth2.TokenFile)
		}
		if s.Password != "" || s.OAuth2 != nil && s.OAuth2.ClientSecret != "" {
			paths = append(paths, filepath.Join(dir, FileName))
		}
	}
	slices.Sort(paths)
	for _, path := range slices.Compact(paths) {
		info, err := os.Stat(path)
		if err != nil {
			continue
		}
		open := info.Mode().Perm() & 0o066
		if info.IsDir() {
			open &= 0o022 // its files guard themselves, unless they can be swapped
		}
		if open != 0 {
			warnings = append(warnings, fmt.Sprintf("%s holds secrets, and is open to other users of this machine. Run: chmod go-rwx %q", path, path))
		}
	}
	return warnings
}
