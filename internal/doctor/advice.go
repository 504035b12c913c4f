package doctor

import (
	"cmp"
	"crypto/tls"
	"crypto/x509"
	"errors"
	"fmt"
	"io"
	"net"
	"strings"
	"syscall"

	"example.org/umpire/internal/config"
	"example.org/umpire/internal/mailserver"
	"example.org/umpire/internal/oauth"
	"example.org/umpire/internal/outbox"
	"example.org/umpire/internal/refusal"
	"example.org/umpire/rules/lazy"
)

// A service is one of the two sections of umpire.yaml, with its usual ports (RFC 8314).
type service struct {
	key           string
	tls, startTLS int
}

var (
	imapService = service{"imap", 993, 143}
	smtpService = service{"smtp", 465, 587}
)

func (s service) usual() string {
	return fmt.Sprintf("The usual settings are port %d with security: tls, or port %d with security: starttls.", s.tls, s.startTLS)
}

// dialAdvice says what to mend after a failure to connect or log in.
func dialAdvice(err error, server config.Server, s service) string {
	failure, ok := errors.AsType[*mailserver.DialError](err)
	if !ok {
		return ""
	}
	if failure.Stage == mailserver.LoggingIn && errors.Is(err, oauth.ErrLogin) {
		return readAdvice(err, server)
	}
	if meaning := outbox.Explain(err); meaning.Kind == refusal.Throttle && s == smtpService {
		return meaning.Cause + " " + meaning.Cure
	}
	switch failure.Stage {
	case mailserver.Connecting:
		return connectAdvice(err, s)
	case mailserver.Greeting:
		return greetingAdvice(err, server, s)
	case mailserver.LoggingIn:
		return loginAdvice(err, server, s)
	default:
		return "" // a fault in the settings themselves names its own cure
	}
}

func connectAdvice(err error, s service) string {
	if _, ok := errors.AsType[*net.DNSError](err); ok {
		return fmt.Sprintf("The name could not be looked up. Check its spelling in %s.server, and that this machine is online.", s.key)
	}
	if cause, ok := errors.AsType[net.Error](err); ok && cause.Timeout() {
		return fmt.Sprintf("Nothing answered. Check the host and port in %s.server, and that no firewall blocks the port. %s", s.key, s.usual())
	}
	return fmt.Sprintf("Nothing listens there. Check the host and port in %s.server, and that the server is running. %s", s.key, s.usual())
}

const helloAdvice = "The server refuses or hangs up on Umpire's EHLO, which names the domain of the game address. " +
	"Check that address has a full domain that this server knows. A relay, such as Google's, may also need to be told this machine's IP address."

func greetingAdvice(err error, server config.Server, s service) string {
	if _, ok := errors.AsType[*tls.CertificateVerificationError](err); ok {
		return certificateAdvice(err, s)
	}
	if _, ok := errors.AsType[tls.RecordHeaderError](err); ok && server.Security == config.TLS {
		return fmt.Sprintf("This port does not begin with TLS. Set %s.security to starttls, or use port %d.", s.key, s.tls)
	}
	mute := errors.Is(err, mailserver.ErrSilent) || errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) || errors.Is(err, syscall.ECONNRESET)
	switch {
	case errors.Is(err, mailserver.ErrNoStartTLS):
		return fmt.Sprintf("Use a port that is encrypted. %s For a server on this machine, set %s.security to none.", s.usual(), s.key)
	case errors.Is(err, mailserver.ErrHello):
		return helloAdvice
	case mute && server.Security != config.TLS:
		return fmt.Sprintf("A port that gives no greeting is usually waiting for TLS. Set %s.security to tls, or use port %d.", s.key, s.startTLS)
	}
	return fmt.Sprintf("The server turned Umpire away or does not speak %s. Check the port in %s.server. %s", strings.ToUpper(s.key), s.key, s.usual())
}

func certificateAdvice(err error, s service) string {
	if _, ok := errors.AsType[x509.HostnameError](err); ok {
		return fmt.Sprintf("The certificate is for another name. In %s.server, write a name that it lists.", s.key)
	}
	if cause, ok := errors.AsType[x509.CertificateInvalidError](err); ok && cause.Reason == x509.Expired {
		return "The certificate is out of date. Check this machine's clock; if that is right, the server needs a new certificate."
	}
	return fmt.Sprintf("This machine does not trust the certificate. If the server is your own, set %s.ca_file to a copy of its certificate "+
		"or its issuer's. Otherwise install the system's root certificates (the package ca-certificates).", s.key)
}

func loginAdvice(err error, server config.Server, s service) string {
	switch {
	case errors.Is(err, mailserver.ErrSilent):
		return fmt.Sprintf("Try again, or allow more time with %s.timeout.", s.key)
	case strings.Contains(err.Error(), "SmtpClientAuthentication is disabled"):
		return "Ask the tenant's administrator to allow Authenticated SMTP for this mailbox. OAuth2 needs that too."
	case errors.Is(err, mailserver.ErrNoOAuth2):
		return fmt.Sprintf("Check %s.server and %[1]s.security, or give %[1]s a password in place of oauth2.", s.key)
	case server.OAuth2 != nil:
		return fmt.Sprintf(`The token was refused. Run "umpire login" and sign in as %s. If that does not help, check that %s is turned on for the mailbox.`,
			server.User, strings.ToUpper(s.key))
	case errors.Is(err, mailserver.ErrNoLogin):
		advice := "Ask the provider to allow login by password, or set up oauth2."
		if server.Security == config.None {
			advice = fmt.Sprintf("Most servers take a password only under encryption: set %s.security to starttls.", s.key)
		}
		if s == smtpService {
			advice += " If this server needs no login, take out smtp.user and its password."
		}
		return advice
	}
	source := s.key + ".password"
	if server.PasswordEnv != "" {
		source = "the environment variable " + server.PasswordEnv
	} else if server.PasswordFile != "" {
		source = server.PasswordFile
	}
	return fmt.Sprintf("Check %s.user (%s) and the password in %s. Many providers want the whole address as user, "+
		"and an app password in place of the account's own. Microsoft wants oauth2.", s.key, server.User, source)
}

// readAdvice says what to mend when a server that took the login fails a command.
func readAdvice(err error, server config.Server) string {
	switch {
	case errors.Is(err, oauth.ErrLogin):
		return fmt.Sprintf(`The login was taken, but opens no mailbox. Run "umpire login" and sign in as %s, in a private window if the browser knows another account. `+
			"If that does not help, check that imap.user is a mailbox, not a group, and that IMAP is turned on for it.", server.User)
	case errors.Is(err, mailserver.ErrSilent):
		return "Try again, or allow more time with imap.timeout."
	}
	return "Try again, and look in the server's log if it is your own."
}

// folderAdvice says what to mend when a folder does not open.
func folderAdvice(err error, server config.Server, spam bool) string {
	switch {
	case errors.Is(err, oauth.ErrLogin) || errors.Is(err, mailserver.ErrSilent):
		return readAdvice(err, server)
	case spam:
		return `No step closes while a spam folder cannot be read. Set imap.spam to one that this account can open, or to "off" if it has none.`
	}
	return "Set imap.folder to a folder that this account has, or leave it out to use INBOX."
}

// refusesFrom matches the ways in which Microsoft, iCloud, Yahoo and Postfix
// refuse a From that is not the login's.
var refusesFrom = lazy.Regexp(`(?i)SendAsDenied|send as|\b5\.2\.252\b|\b5\.7\.60\b|from address|not owned by user`)

// sendAsAdvice is the cure for a provider that refuses or replaces the game address in From.
func sendAsAdvice(server config.Server, address string) string {
	return fmt.Sprintf(`Allow %s to send as %s: add it as a verified alias ("Send mail as" at Gmail), or have the administrator grant Send As (Microsoft 365). `+
		"Or set address to the login's own.", cmp.Or(server.User, "this account"), address)
}

// absenceAdvice says what to mend when the test mail was taken but never came.
func absenceAdvice(reader config.Server, address string) string {
	advice := fmt.Sprintf("Look for it in the other folders, and for a bounce. Check that mail to %s reaches the account %s, and that no filter moves it out of %s.",
		address, reader.User, reader.Mailbox())
	if strings.EqualFold(reader.User, address) {
		return advice
	}
	return advice + " If that address is a group, it must take posts from anyone, hold none for approval, and send each to this account. " +
		"Gmail keeps an account's own posts to a group out of its inbox: there, try a mail from another account."
}

// sendAdvice says what to mend when the test mail was not taken.
func sendAdvice(err error, server config.Server, address string) string {
	refused, ok := errors.AsType[*mailserver.Refusal](err)
	switch meaning := outbox.Explain(err); {
	case !ok:
		return "The connection was lost. Try again, and look in the server's log if it is your own."
	case refused.Code >= 500 && refusesFrom().MatchString(refused.Error()):
		return "The provider refuses the game address as From. " + sendAsAdvice(server, address)
	case meaning.Kind == refusal.Throttle:
		return meaning.Cause + " " + meaning.Cure
	case refused.Code < 500:
		return "The server expects this to pass. Try again in a few minutes."
	case server.User == "" && (refused.Code == 530 || strings.HasPrefix(refused.Status, "5.7.")):
		return "The server probably wants a login. Set smtp.user and its password."
	case strings.Contains(strings.ToLower(refused.Text), "helo"): // Postfix objects only once it knows the recipient
		return helloAdvice
	case refused.Of == mailserver.Recipient:
		return fmt.Sprintf("Check that address (%s) is spelt right and has a mailbox.", address)
	case meaning.Cause != "" && refused.Of == mailserver.Content:
		return meaning.Cause + " " + meaning.Cure
	case server.User != "" && !strings.EqualFold(server.User, address):
		return "The provider may be refusing the game address as From, since it is not the login. " + sendAsAdvice(server, address)
	}
	return fmt.Sprintf("Check that this account may send as %s, and that it is within its sending quota.", address)
}
