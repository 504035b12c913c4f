package config

import (
	"fmt"
	"net/url"
	"strings"

	"example.org/umpire/rules/yamlfile"
)

// Web says where the pages are served. With no Listen there are none.
type Web struct {
	Listen  string `yaml:"listen"`  // host and port
	URL     string `yaml:"url"`     // how players reach that, with no slash at the end
	Metrics string `yaml:"metrics"` // host and port of the health route and the metrics, if any
}

func (w Web) checked(y *yamlfile.YAML) Web {
	if _, _, ok := splitAddr(w.Listen); w.Listen != "" && !ok {
		y.Fault("web.listen", `%q is not a host and port. Write one like "127.0.0.1:8080".`, w.Listen)
	}
	if w.URL != "" && !isSite(w.URL) {
		y.Fault("web.url", `%q is not the address of a site. Write one like "https://games.example.org".`, w.URL)
	}
	if _, port, ok := splitAddr(w.Metrics); w.Metrics != "" && !ok {
		y.Fault("web.metrics", `%q is not a host and port. Write one like "127.0.0.1:9090".`, w.Metrics)
	} else if port != 0 && w.Metrics == w.Listen {
		y.Fault("web.metrics", `The metrics are not for the public, so they cannot share %q with the pages. Choose another port.`, w.Metrics)
	}
	w.URL = strings.TrimRight(w.URL, "/")
	return w
}

// Warnings names the settings that work, but are seldom meant.
func (w Web) Warnings() (warnings []string) {
	if w.Listen != "" && w.URL == "" {
		warnings = append(warnings, "web.url is not set, so no mail links to the pages, and nobody can find a private one. Set it to the address at which players reach "+w.Listen+".")
	}
	if w.Listen == "" && w.URL != "" {
		warnings = append(warnings, "web.listen is not set, so no private page is served at "+w.URL+", and mail links to none.")
	}
	if u, err := url.Parse(w.URL); err == nil && u.Scheme == "http" && !isLoopback(u.Hostname()) {
		warnings = append(warnings, fmt.Sprintf("web.url is %s, so private links and orders cross the network unencrypted. Put a reverse proxy with https in front.", w.URL))
	}
	if host, _, ok := splitAddr(w.Metrics); ok && !isLoopback(host) {
		warnings = append(warnings, fmt.Sprintf("web.metrics is %s, which other machines may reach, and it asks for no password. Use 127.0.0.1, or a firewall.", w.Metrics))
	}
	return warnings
}
