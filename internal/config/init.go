package config

import (
	_ "embed"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"
	"strings"
)

//go:embed umpire.yaml
var firstFile string

// Init creates the data folder and a commented umpire.yaml, both for their
// owner's eyes only. It never overwrites a file.
func Init(dir, address string) error {
	address, err := bareAddress(address)
	if err != nil {
		return err
	}
	return create(dir, address, firstFile)
}

// InitAt is Init with a provider's servers and quota filled in. It returns
// what is left to do before Umpire can log in.
func InitAt(provider, dir, address string) (howTo string, err error) {
	if address, err = bareAddress(address); err != nil {
		return "", err
	}
	p, err := findPreset(provider, address)
	if err != nil {
		return "", err
	}
	text, err := p.fill(firstFile)
	if err != nil {
		return "", err
	}
	return p.howTo(), create(dir, address, text)
}

func create(dir, address, text string) error {
	if err := CheckUser(dir); err != nil {
		return err
	}
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return fmt.Errorf("creating the data folder: %w", err)
	}
	path := filepath.Join(dir, FileName)
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
	if errors.Is(err, fs.ErrExist) {
		return fmt.Errorf("%s is already there; edit it, or choose another folder with --data", path)
	} else if err != nil {
		return err
	}
	// Quoted, since an address may begin with a character that means something to YAML.
	_, err = file.WriteString(strings.ReplaceAll(text, "${address}", strconv.Quote(address)))
	if err := errors.Join(err, file.Close()); err != nil {
		return errors.Join(err, os.Remove(path)) // half a file would block the next attempt
	}
	return nil
}
