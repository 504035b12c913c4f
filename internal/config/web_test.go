package config_test

import (
	"strings"
	"testing"
)

func TestWebSettingsThatAreSeldomMeant(t *testing.T) {
	for keys, want := range map[string]string{
		`listen: ":80", url: "https://example.org/club", metrics: "[::1]:90"`: "",
		`listen: ":80", url: "http://localhost"`:                              "",
		`listen: ":80", url: "http://example.org"`:                            "unencrypted",
		`listen: ":80"`:                 "web.url is not set",
		`url: "https://example.org"`:    "web.listen is not set",
		`metrics: ":90"`:                "no password",
		`metrics: 9090`:                 "not a host and port",
		`listen: ":80", metrics: ":80"`: "another port",
	} {
		var got string
		if cfg, err := load(t, "address: games@example.org\nweb: {"+keys+"}"); err != nil {
			got = err.Error()
		} else {
			got = strings.Join(cfg.Web.Warnings(), "\n")
		}
		if !strings.Contains(got, want) || want == "" && got != "" {
			t.Errorf("%s: %q", keys, got)
		}
	}
}
