// Notice writes the file NOTICE: the credits, and the licence of every library
// that is linked into Umpire. Run it from the top of the source.
package main

import (
	"bytes"
	_ "embed"
	"fmt"
	"log"
	"maps"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"

	"example.org/umpire/rules/lazy"
)

var (
	//go:embed credits.txt
	credits string
	//go:embed musl.txt
	musl string
)

var licenceName = lazy.Regexp(`(?i)^(licen[cs]e|copying|notice|patents)([-.](txt|md|mit|bsd|apache))?$`)

// elsewhere lists the terms that a module keeps under a name of its own.
var elsewhere = map[string][]string{
	"github.com/golang/freetype":  {"licenses/ftl.txt", "licenses/gpl.txt"},
	"github.com/mattn/go-sqlite3": {sqliteHeader},
	"golang.org/x/image":          {"font/gofont/ttfs/README"},
}

const sqliteHeader = "sqlite3-binding.h"

var sqliteBlessing = lazy.Regexp(`(?s)\*\* The author disclaims copyright.*?more than you give\.`)

func main() {
	text, err := notice(".")
	if err == nil {
		err = os.WriteFile("NOTICE", text, 0o644) //nolint:gosec // it is for everyone to read
	}
	if err != nil {
		log.Fatal(err)
	}
}

// notice prints each text once, under the names of all the files that hold it.
func notice(source string) ([]byte, error) {
	files, err := licenceFiles(source)
	if err != nil {
		return nil, err
	}
	var texts []string
	holders := map[string][]string{}
	add := func(holder, text string) {
		if holders[text] == nil {
			texts = append(texts, text)
		}
		holders[text] = append(holders[text], holder)
	}
	for _, name := range slices.Sorted(maps.Keys(files)) {
		text, err := readTerms(files[name])
		if err != nil {
			return nil, err
		}
		if path.Base(name) == sqliteHeader {
			name = "SQLite, which is in the public domain"
		}
		add(name, text)
	}
	add(`musl, the C library in the binary of "make dist"`, strings.Trim(musl, "\n"))

	out, rule := bytes.NewBufferString(credits), strings.Repeat("=", 80)
	for _, text := range texts {
		fmt.Fprintf(out, "\n%s\n%s\n%s\n\n%s\n", rule, strings.Join(holders[text], "\n"), rule, text)
	}
	return out.Bytes(), nil
}

// licenceFiles finds the terms of Go and of each linked package, in its folder
// and those above it. It maps their names to their paths.
func licenceFiles(source string) (map[string]string, error) {
	list := exec.Command("go", "list", "-buildvcs=false", "-deps", "-f",
		"{{if .Standard}}Go\t{{.Root}}\t{{.Root}}{{else if not .Module.Main}}{{.Module.Path}}\t{{.Module.Dir}}\t{{.Dir}}{{end}}", "./cmd/umpire")
	list.Dir, list.Stderr = source, os.Stderr
	list.Env = append(os.Environ(), "GOOS=linux", "GOARCH=amd64", "CGO_ENABLED=1") // the same answer on any machine
	packages, err := list.Output()
	if err != nil {
		return nil, fmt.Errorf("go list: %w", err)
	}
	files := map[string]string{}
	for line := range strings.Lines(string(packages)) {
		fields := strings.Split(strings.TrimSuffix(line, "\n"), "\t")
		module, top, dir := fields[0], fields[1], fields[2]
		found := slices.Clone(elsewhere[module])
		for ; len(dir) >= len(top); dir = filepath.Dir(dir) {
			entries, err := os.ReadDir(dir)
			if err != nil {
				return nil, err
			}
			for _, entry := range entries {
				if licenceName().MatchString(entry.Name()) {
					found = append(found, filepath.Join(dir[len(top):], entry.Name()))
				}
			}
		}
		if len(found) == 0 {
			return nil, fmt.Errorf("found no licence in %s", top)
		}
		for _, file := range found {
			files[path.Join(module, file)] = filepath.Join(top, file)
		}
	}
	return files, nil
}

func readTerms(file string) (string, error) {
	text, err := os.ReadFile(file)
	if err == nil && !utf8.Valid(text) {
		text, err = charmap.ISO8859_1.NewDecoder().Bytes(text)
	}
	if err != nil {
		return "", err
	}
	if filepath.Base(file) == sqliteHeader {
		if text = sqliteBlessing().Find(text); text == nil {
			return "", fmt.Errorf("found no disclaimer in %s", file)
		}
	}
	return strings.Trim(strings.ReplaceAll(string(text), "\r\n", "\n"), "\n"), nil
}
