package config

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"example.org/umpire/rules/lazy"
	"example.org/umpire/rules/words"
	"example.org/umpire/rules/yamlfile"
)

// file is umpire.yaml as it is written.
type file struct {
	Address    string   `yaml:"address"`
	Staff      []string `yaml:"staff"`
	Moderators []string `yaml:"moderators"`
	IMAP       struct {
		Account account    `yaml:",inline"`
		Folder  string     `yaml:"folder"`
		Spam    string     `yaml:"spam"`
		Poll    words.Span `yaml:"poll"`
	} `yaml:"imap"`
	SMTP struct {
		Account account `yaml:",inline"`
		Quota   Quota   `yaml:"quota"`
	} `yaml:"smtp"`
	OAuth2 OAuth2 `yaml:"oauth2"`
	Web    Web    `yaml:"web"`
	Limits limits `yaml:"limits"`
}

type limits struct {
	Mail           size `yaml:"mail"`
	Text           size `yaml:"text"`
	Nesting        int  `yaml:"nesting"`
	Seats          int  `yaml:"seats"`
	Scenario       size `yaml:"scenario"`
	ProvenPerHour  int  `yaml:"proven_per_hour"`
	UnprovenPerDay int  `yaml:"unproven_per_day"`
	ChatPerStep    int  `yaml:"chat_per_step"`
	PracticeGames  int  `yaml:"practice_games"`
}

// Load reads the umpire.yaml of a data folder. If there is none, the error
// matches fs.ErrNotExist; if it has faults, it wraps a yamlfile.Faults.
func Load(dir string) (*Config, error) {
	if err := CheckUser(dir); err != nil {
		return nil, err
	}
	path := filepath.Join(dir, FileName)
	data, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf(`%w; name the data folder with --data, or make one with "umpire init --address ADDRESS"`, err)
	} else if err != nil {
		return nil, err
	}
	cfg, err := parse(data, dir)
	if err != nil {
		return nil, fmt.Errorf("%s needs mending:\n%w", path, discreet(err))
	}
	return cfg, nil
}

func parse(data []byte, dir string) (*Config, error) {
	y, err := yamlfile.Parse(data)
	if err != nil {
		return nil, err
	}
	usual := DefaultLimits()
	f := file{Limits: limits{
		size(usual.Mail), size(usual.Text), usual.Nesting, usual.Seats, size(usual.Scenario), usual.ProvenPerHour, usual.UnprovenPerDay, usual.ChatPerStep, usual.PracticeGames,
	}}
	y.Decode(&f)

	cfg := &Config{Web: f.Web.checked(y), Limits: f.Limits.checked(y)}
	if f.Address == "" {
		y.Fault("address", `The address to which players write is missing. Add a line such as "address: games@example.org".`)
	} else {
		cfg.Address = checkedAddress(y, "address", f.Address)
	}
	for i, address := range f.Staff {
		cfg.Staff = append(cfg.Staff, checkedAddress(y, fmt.Sprint("staff.", i), address))
	}
	for i, address := range f.Moderators {
		cfg.Moderators = append(cfg.Moderators, checkedAddress(y, fmt.Sprint("moderators.", i), address))
	}
	shared := f.OAuth2.checked(y, "oauth2", dir)
	cfg.IMAP = f.IMAP.Account.checked(y, section{key: "imap", tls: "993", plain: "143", user: cfg.Address, oauth2: shared}, dir)
	cfg.IMAP.Spam = f.IMAP.Spam
	cfg.IMAP.Folder, cfg.IMAP.Poll = f.IMAP.Folder, time.Duration(f.IMAP.Poll)
	cfg.SMTP = f.SMTP.Account.checked(y, section{key: "smtp", tls: "465", plain: "587", oauth2: shared}, dir)
	if cfg.SMTP.Quota = f.SMTP.Quota; min(f.SMTP.Quota.PerMinute, f.SMTP.Quota.PerDay) < 0 {
		y.Fault("smtp.quota", "A quota cannot be negative. Leave it out to have none.")
	}
	if logins := cfg.Logins(); len(logins) > 1 && logins[0].OAuth2.TokenFile == logins[1].OAuth2.TokenFile {
		y.Fault("smtp.oauth2", `This differs from the oauth2 of "imap", so give it a token_file of its own.`)
	}
	if err := y.Err(); err != nil {
		return nil, err
	}
	return cfg, nil
}

func checkedAddress(y *yamlfile.YAML, path, text string) string {
	address, err := bareAddress(text)
	if err != nil {
		y.Fault(path, "%v.", err)
	}
	return address
}

func (l limits) checked(y *yamlfile.YAML) Limits {
	atLeast := func(least int, key string, value int) int {
		if value < least {
			y.Fault("limits."+key, "%q must be at least %d.", key, least)
		}
		return value
	}
	return Limits{
		Mail:           int64(l.Mail),
		Text:           int(l.Text),
		Nesting:        atLeast(1, "nesting", l.Nesting),
		Seats:          atLeast(1, "seats", l.Seats),
		Scenario:       int64(l.Scenario),
		ProvenPerHour:  atLeast(1, "proven_per_hour", l.ProvenPerHour),
		UnprovenPerDay: atLeast(0, "unproven_per_day", l.UnprovenPerDay),
		ChatPerStep:    atLeast(1, "chat_per_step", l.ChatPerStep),
		PracticeGames:  atLeast(0, "practice_games", l.PracticeGames),
	}
}

// spill matches a fault that quotes a password: one that YAML took for an
// alias ("*abc"), or for part of its key ("password:abc").
var spill = lazy.Regexp(`(?i)unknown anchor|no key "(password|client.secret)[:= ]`)

func discreet(err error) error {
	faults, ok := errors.AsType[yamlfile.Faults](err)
	if !ok {
		return err
	}
	for i, fault := range faults {
		if spill().MatchString(fault.Message) {
			faults[i].Message = `A value cannot be read. If it is a password, write it after a colon and a space, in quotes: password: "..."`
		}
	}
	return faults
}
