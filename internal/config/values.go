package config

import (
	"fmt"
	"net"
	"net/mail"
	"net/netip"
	"net/url"
	"strconv"
	"strings"

	"example.org/umpire/rules/lazy"
)

// bareAddress returns the address alone, with any name and brackets taken off.
func bareAddress(text string) (string, error) {
	parsed, err := mail.ParseAddress(text)
	if err == nil {
		_, err = mail.ParseAddress(parsed.Address) // one that needs quotes would break the SMTP envelope
	}
	if err != nil {
		return "", fmt.Errorf("%q is not a mail address; write one like games@example.org", text)
	}
	return parsed.Address, nil
}

var sizeForm = lazy.Regexp(`^(\d+(?:\.\d+)?) *(?:([KMG])(?:I?B)?|B|BYTES)?$`)

// A size is written "25MB", "256 kB" or as a plain number of bytes. A KB is 1024 bytes.
type size int64

func (s *size) UnmarshalText(text []byte) error {
	const largest = 512 << 20 // SQLite keeps nothing over a billion bytes
	match := sizeForm().FindStringSubmatch(strings.ToUpper(strings.TrimSpace(string(text))))
	if match == nil {
		return fmt.Errorf("%q is not a size; write one like 25MB or 256KB", text)
	}
	bytes, _ := strconv.ParseFloat(match[1], 64) // too many digits give infinity, which is refused below
	bytes *= map[string]float64{"": 1, "K": 1 << 10, "M": 1 << 20, "G": 1 << 30}[match[2]]
	if bytes < 1 || bytes > largest {
		return fmt.Errorf("%q is out of range; write a size from 1 byte to 512MB", text)
	}
	*s = size(bytes)
	return nil
}

// splitAddr splits "host:port". The host may be empty, and the port 0.
func splitAddr(addr string) (host string, port uint64, ok bool) {
	host, digits, err := net.SplitHostPort(addr)
	if err != nil || strings.ContainsAny(host, "/@ ") {
		return "", 0, false
	}
	port, err = strconv.ParseUint(digits, 10, 16)
	return host, port, err == nil
}

func isLoopback(host string) bool {
	ip, err := netip.ParseAddr(host)
	return strings.EqualFold(host, "localhost") || err == nil && ip.IsLoopback()
}

// isSite reports whether paths can be added to text to make links.
func isSite(text string) bool {
	u, err := url.Parse(text)
	return err == nil && (u.Scheme == "https" || u.Scheme == "http") && u.Host != "" && !strings.ContainsAny(text, "?# ")
}
