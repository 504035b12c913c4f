package config

import (
	"cmp"
	"net"
	"path/filepath"
	"reflect"
	"strconv"
	"strings"
	"time"

	"example.org/umpire/rules/lazy"
	"example.org/umpire/rules/words"
	"example.org/umpire/rules/yamlfile"
)

// An account is the keys that the imap and smtp sections share.
type account struct {
	Server         string     `yaml:"server"`
	Security       string     `yaml:"security"`
	AllowCleartext bool       `yaml:"allow_cleartext"`
	CAFile         string     `yaml:"ca_file"`
	Timeout        words.Span `yaml:"timeout"`
	User           string     `yaml:"user"`
	Password       Secret     `yaml:"password"`
	PasswordEnv    string     `yaml:"password_env"`
	PasswordFile   string     `yaml:"password_file"`
	OAuth2         OAuth2     `yaml:"oauth2"`
}

// A section is what differs between imap and smtp.
type section struct {
	key        string
	tls, plain string  // the usual ports (RFC 8314)
	user       string  // if none is given
	oauth2     *OAuth2 // if no secret is given
}

// checked reports the account's faults to y and fills in what it leaves out.
func (a account) checked(y *yamlfile.YAML, in section, dir string) Server {
	if reflect.ValueOf(a).IsZero() {
		return Server{}
	}
	server := Server{
		CAFile:       beside(dir, a.CAFile),
		Timeout:      time.Duration(a.Timeout),
		User:         cmp.Or(a.User, in.user),
		Password:     a.Password,
		PasswordEnv:  a.PasswordEnv,
		PasswordFile: beside(dir, a.PasswordFile),
		OAuth2:       a.OAuth2.checked(y, in.key+".oauth2", dir),
	}
	if server.User != "" && server.OAuth2 == nil && a.Password == "" && a.PasswordEnv == "" && a.PasswordFile == "" {
		server.OAuth2 = in.oauth2
	}
	server.Addr, server.Security = a.route(y, in)
	checkLogin(y, in.key, server)
	return server
}

// route works out the port from the security, or the security from the port.
// It never chooses to go without encryption.
func (a account) route(y *yamlfile.YAML, in section) (string, Security) {
	security := Security(strings.ToLower(a.Security))
	switch security {
	case TLS, StartTLS, None, "":
	default:
		y.Fault(in.key+".security", "%q is not a kind of security. Write tls (port %s), starttls (port %s) or none.", a.Security, in.tls, in.plain)
	}

	addr := a.Server
	if !strings.Contains(addr, ":") {
		port := in.plain
		if security == TLS || security == "" {
			port = in.tls
		}
		addr = net.JoinHostPort(addr, port)
	}
	host, port, ok := splitAddr(addr)
	switch {
	case !ok || host == "" || port == 0:
		y.Fault(in.key+".server", `"server" needs a host and port, like "%s.example.org:%s".`, in.key, in.tls)
	case security == None && !isLoopback(host) && !a.AllowCleartext:
		y.Fault(in.key+".security", `With "none", the password and every player's secrets would travel to %s unencrypted. `+
			`Write tls or starttls, or insist with "allow_cleartext: true".`, host)
	case security == "" && strconv.FormatUint(port, 10) == in.tls:
		security = TLS
	}
	return addr, cmp.Or(security, StartTLS)
}

var variableName = lazy.Regexp(`^[A-Za-z_]\w*$`)

func checkLogin(y *yamlfile.YAML, key string, s Server) {
	sources := 0
	for _, given := range []bool{s.Password != "", s.PasswordEnv != "", s.PasswordFile != "", s.OAuth2 != nil} {
		if given {
			sources++
		}
	}
	switch {
	case sources > 1:
		y.Fault(key, "Keep only one of password, password_env, password_file and oauth2 under %q.", key)
	case sources == 0 && s.User != "":
		y.Fault(key+".password", `%q needs a password. Add password_env, password_file, oauth2, or the password itself in quotes.`, key)
	case sources == 1 && s.User == "":
		y.Fault(key, `%q has a password but no user, and so would not log in. Add "user", or take the password out.`, key)
	case s.PasswordEnv != "" && !variableName().MatchString(s.PasswordEnv):
		// Not quoted: it may well be the password.
		y.Fault(key+".password_env", `"password_env" takes the name of an environment variable, like UMPIRE_PASSWORD, with no "$".`)
	}
}

// beside finds a file named in umpire.yaml, wherever Umpire was started.
func beside(dir, name string) string {
	if name == "" || filepath.IsAbs(name) {
		return name
	}
	return filepath.Join(dir, name)
}
