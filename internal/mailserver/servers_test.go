//go:build servers

package mailserver_test

import (
	"errors"
	"testing"

	"example.org/umpire/internal/config"
	"example.org/umpire/internal/mailserver"
	"example.org/umpire/internal/realpost"
)

func TestAStrictPostfixTakesEveryEHLO(t *testing.T) {
	file := certificateFile(t)
	post := realpost.Start(t, "smtpd_helo_restrictions = reject_non_fqdn_helo_hostname", "smtpd_delay_reject = no",
		"smtpd_tls_security_level = encrypt", "smtpd_tls_chain_files = "+file)
	settings := config.Server{Addr: post.SMTPAddr(), Security: config.StartTLS, CAFile: file}
	server, err := mailserver.DialSMTP(t.Context(), settings, "games@example.org")
	must(t, err)
	defer server.Close()
	must(t, server.Send(t.Context(), []byte("Subject: Hello\r\n\r\n"), "ann@example.org"))
	if _, err := mailserver.DialSMTP(t.Context(), settings, "games@localhost"); !errors.Is(err, mailserver.ErrHello) {
		t.Errorf("with no full domain: %v", err)
	}
}
