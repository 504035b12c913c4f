package config

import (
	"cmp"
	_ "embed"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"text/template"

	"gopkg.in/yaml.v3"

	"example.org/umpire/rules/words"
)

//go:embed providers.yaml
var providerFile []byte

// A preset is what is known of a mail provider.
type preset struct {
	Names      []string
	IMAP, SMTP string
	OAuth2     string // empty for an app password
	Tenant     string // of OAuth2; the address's domain unless given
	Quota      Quota
	How        string

	// An address whose domain matches Domains gets this preset in place of the one named.
	InsteadOf string `yaml:"instead_of"`
	Domains   *regexp.Regexp
}

func findPreset(name, address string) (preset, error) {
	var presets []preset
	if err := yaml.Unmarshal(providerFile, &presets); err != nil {
		return preset{}, err
	}
	var known []string
	for _, p := range presets {
		if known = append(known, p.Names[0]); !slices.Contains(p.Names, strings.ToLower(name)) {
			continue
		}
		domain := strings.ToLower(address[strings.LastIndexByte(address, '@')+1:])
		for _, other := range presets {
			if other.InsteadOf == p.Names[0] && other.Domains.MatchString(domain) {
				p = other
			}
		}
		p.Tenant = cmp.Or(p.Tenant, domain)
		return p, nil
	}
	return preset{}, fmt.Errorf("there is no preset for %q; write %s, or leave --provider out and name the servers in %s", name, words.Or(known), FileName)
}

// howTo says what the operator must do before Umpire can log in.
func (p preset) howTo() string {
	if p.OAuth2 == "" {
		return p.How + "Put the app password in a file called \"password\" beside umpire.yaml, readable by you alone.\n"
	}
	return p.How + "Register an app in Microsoft Entra, allow it public client flows, write its\n" +
		"application ID as oauth2.client_id, and run \"umpire login\". If the tenant blocks\n" +
		"that, give the app the redirect URI http://localhost and add --browser.\n"
}

// servers is the part of umpire.yaml that a preset writes.
const servers = `imap:
  server: {{.IMAP}}
  security: tls
  user: ${address}
{{- if not .OAuth2}}
  password_file: password
{{- end}}

smtp:
  server: {{.SMTP}}
  security: starttls
  user: ${address}
{{- if not .OAuth2}}
  password_file: password
{{- end}}
  quota: {per_minute: {{.Quota.PerMinute}}, per_day: {{.Quota.PerDay}}}
{{- if .OAuth2}}

oauth2:
  provider: {{.OAuth2}}
  tenant: {{printf "%q" .Tenant}}
  client_id: ""
{{- end}}

`

// fill puts the preset's servers in the place of the examples in a first file.
func (p preset) fill(file string) (string, error) {
	const after = "# Pages for players"
	head, rest, _ := strings.Cut(file, "#imap:")
	_, tail, _ := strings.Cut(rest, after)
	var text strings.Builder
	text.WriteString(head)
	for line := range strings.Lines(p.howTo()) {
		text.WriteString("# " + line)
	}
	err := template.Must(template.New("").Parse(servers)).Execute(&text, p)
	return text.String() + after + tail, err
}
