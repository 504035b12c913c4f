// Package signature checks that a mail was signed by its sender's own domain
// (DKIM, RFC 6376).
//
// Any doubt, a failed or slow DNS lookup included, is an error: the mail is
// then merely unproven. Mail with no aligned signature causes no lookup.
package signature

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"net/mail"
	"slices"
	"strings"
	"time"

	"github.com/emersion/go-msgauth/dkim"
	"golang.org/x/net/publicsuffix"
)

const (
	mostSignatures = 5
	patience       = 3 * time.Second // for all of one mail's lookups
)

// A Resolver finds public keys. A *net.Resolver is one.
type Resolver interface {
	LookupTXT(ctx context.Context, name string) ([]string, error)
}

// ErrUnsigned is the error for a mail with no signature at all.
var ErrUnsigned = errors.New("it is not signed")

var (
	// covered fields say who wrote to whom, when, and of which game.
	covered = []string{"from", "to", "cc", "subject", "date"}
	// A signature takes fields from the bottom up (5.4.2), so a second one
	// above would be read but not checked (8.15).
	single = append([]string{"message-id", "content-type", "content-transfer-encoding"}, covered...)
)

// Check returns nil if the domain of the address from vouches for the mail's
// body and for all of its From, To, Cc, Subject and Date.
func Check(ctx context.Context, dns Resolver, raw []byte, from string) error {
	if bytes.HasPrefix(raw, []byte("From ")) { // a mail server's pipe adds this line
		_, raw, _ = bytes.Cut(raw, []byte("\n"))
	}
	fields, err := countFields(raw)
	if err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	home := from[strings.LastIndex(from, "@")+1:]
	signatures, err := dkim.VerifyWithOptions(bytes.NewReader(raw), &dkim.VerifyOptions{
		MaxVerifications: mostSignatures,
		LookupTXT: func(name string) ([]string, error) {
			if _, domain, _ := strings.Cut(name, "._domainkey."); !aligned(domain, home) {
				return nil, fmt.Errorf("%s is not the sender's domain", domain)
			}
			return dns.LookupTXT(ctx, name+".") // the dot keeps search domains out
		},
	})
	if err != nil && !errors.Is(err, dkim.ErrTooManySignatures) {
		return err
	}
	faults := []error{errors.New("no signature holds")}
	for _, s := range signatures {
		if err = judge(s, home, fields); err == nil {
			return nil
		}
		faults = append(faults, err)
	}
	return errors.Join(faults...)
}

// countFields reads the header strictly, lest two readers see different mails.
func countFields(raw []byte) (map[string]int, error) {
	message, err := mail.ReadMessage(bytes.NewReader(raw))
	if err != nil {
		return nil, errors.New("its header is malformed")
	}
	fields := map[string]int{}
	for name, values := range message.Header {
		fields[strings.ToLower(strings.TrimSpace(name))] += len(values)
	}
	if fields["dkim-signature"] == 0 {
		return nil, ErrUnsigned
	}
	if fields["from"] == 0 {
		return nil, errors.New("it has no from field")
	}
	for _, name := range single {
		if fields[name] > 1 {
			return nil, fmt.Errorf("it has a second %s field", name)
		}
	}
	return fields, nil
}

func judge(s *dkim.Verification, home string, fields map[string]int) error {
	if s.Err != nil {
		return s.Err
	}
	if !aligned(s.Domain, home) {
		return fmt.Errorf("%s is not the sender's domain", s.Domain)
	}
	for _, name := range covered {
		if fields[name] > 0 && !slices.ContainsFunc(s.HeaderKeys, func(key string) bool { return strings.EqualFold(key, name) }) {
			return fmt.Errorf("the %s field is not covered", name)
		}
	}
	return nil
}

// aligned reports whether one organisation has both domains (RFC 7489 3.1.1).
func aligned(a, b string) bool {
	ownerA, errA := publicsuffix.EffectiveTLDPlusOne(strings.ToLower(a))
	ownerB, errB := publicsuffix.EffectiveTLDPlusOne(strings.ToLower(b))
	return errA == nil && errB == nil && ownerA == ownerB
}
