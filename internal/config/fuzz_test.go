package config_test

import (
	"os"
	"path/filepath"
	"testing"

	"example.org/umpire/internal/config"
)

func FuzzLoad(f *testing.F) {
	f.Add("address: games@example.org\nstaff: [a@example.org]\nlimits: {mail: 2MB, seats: 4}\nweb: {listen: '127.0.0.1:80'}\n")
	f.Add("address: games@example.org\nimap: {server: imap.example.org, password: x, poll: 1m, spam: off}\nsmtp: {server: 'localhost:25', security: none}\n")
	dir := f.TempDir()
	f.Fuzz(func(t *testing.T, text string) {
		if err := os.WriteFile(filepath.Join(dir, config.FileName), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
		if cfg, err := config.Load(dir); err == nil && (cfg.Address == "" || cfg.Limits.Seats < 1 || cfg.IMAP.Addr != "" && cfg.IMAP.Security == "") {
			t.Errorf("accepted %+v", cfg)
		}
	})
}
