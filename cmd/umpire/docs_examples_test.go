package main

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/rogpeppe/go-internal/testscript"
	"github.com/rogpeppe/go-internal/txtar"

	"example.org/umpire/internal/config"
	"example.org/umpire/internal/postoffice"
)

// TestManualExamples plays each page of the manual as one story.
// testdata/README.md tells how to mark an example.
func TestManualExamples(t *testing.T) {
	dir := t.TempDir()
	for name, text := range manualPages(t) {
		script := pageStory(t, name, text)
		if len(script.Files) == 0 {
			continue
		}
		file := strings.ReplaceAll(strings.TrimSuffix(strings.TrimPrefix(name, "docs/"), ".md"), "/", "-") + ".txtar"
		if err := os.WriteFile(filepath.Join(dir, file), txtar.Format(script), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	testscript.Run(t, testscript.Params{
		Dir: dir, Setup: openStory, RequireExplicitExec: true,
		Cmds: storyCommands(storyVerbs{
			"shell": (*story).shell, "quotes": (*story).quotes, "settings": (*story).settings, "office": (*story).office,
		}),
	})
}

// example matches a hidden part of a page's story, or a fenced block.
var example = regexp.MustCompile("(?ms)^<!-- story\\s(.*?)-->|^ *```([^\n]*)\n(.*?)^ *```$")

// examplePlays gives the commands for each kind of block. The block is the
// file BLOCK, and WHO stands for the rest of its info string.
var examplePlays = map[string]string{
	"sh":            "shell BLOCK",
	"yaml settings": "settings BLOCK",
	"yaml scenario": "cp BLOCK scenario.yaml\nrun scenario check scenario.yaml",
	"yaml fleet":    "run fleet check BLOCK",
	"text reply":    "reply WHO @BLOCK\n" + wellTaken + " 'being held'",
	"text write":    "write WHO @BLOCK\n" + wellTaken,
	"text mistake":  "reply WHO @BLOCK\nmail FIRST\nsays 'Refused: 1 line.'",
	"text output":   "quotes BLOCK",
	"text file":     "cp BLOCK WHO",
}

const wellTaken = "mail FIRST\n! says Refused 'Taken as chat' 'had no orders in it'"

func pageStory(t *testing.T, name, text string) *txtar.Archive {
	t.Helper()
	script := &txtar.Archive{}
	for _, at := range example.FindAllStringSubmatchIndex(text, -1) {
		line := 1 + strings.Count(text[:at[0]], "\n")
		script.Comment = fmt.Appendf(script.Comment, "# %s:%d\n", name, line)
		if at[2] >= 0 {
			script.Comment = fmt.Appendln(script.Comment, text[at[2]:at[3]])
			continue
		}
		info, body := text[at[4]:at[5]], text[at[6]:at[7]]
		if _, why, _ := strings.Cut(info, " untested: "); why != "" {
			checkSpelling(t, name, body)
			continue
		}
		words := strings.Fields(info)
		kind := min(2, len(words))
		play, known := examplePlays[strings.Join(words[:kind], " ")]
		if !known {
			t.Errorf("%s:%d: %q does not say how to run the block; see testdata/README.md", name, line, "```"+info)
			continue
		}
		block, who := fmt.Sprint("line-", line), strings.Join(words[kind:], " ")
		first, _, _ := strings.Cut(who, " ")
		script.Comment = fmt.Appendln(script.Comment, strings.NewReplacer("BLOCK", block, "WHO", who, "FIRST", first).Replace(play))
		script.Files = append(script.Files, txtar.File{Name: block, Data: []byte(body)})
	}
	return script
}

var (
	umpireCall = regexp.MustCompile(`(?m)^(?:umpire|\./umpire|club) ([^#\n]*)`)
	makeCall   = regexp.MustCompile(`(?m)\bmake ([a-z-]+)`)
)

// checkSpelling makes sure that a block that cannot be run at least names
// commands, flags and make targets that exist.
func checkSpelling(t *testing.T, name, block string) {
	t.Helper()
	for _, call := range umpireCall.FindAllStringSubmatch(block, -1) {
		cmd, args, err := rootCommand().Find(strings.Fields(call[1]))
		if err == nil {
			err = cmd.ParseFlags(args)
		}
		if err == nil {
			err = cmd.ValidateArgs(cmd.Flags().Args())
		}
		if err != nil || cmd.HasSubCommands() {
			t.Errorf("%s: %q is no command: %v", name, call[0], err)
		}
	}
	for _, call := range makeCall.FindAllStringSubmatch(block, -1) {
		if !strings.Contains(readSource(t, "Makefile"), "\n"+call[1]+":") {
			t.Errorf("%s: there is no %q", name, call[0])
		}
	}
}

var harmless = regexp.MustCompile(`^(umpire|echo|ls) `)

// shell runs a file in a real shell, at the story's time. Every line must succeed.
func (s *story) shell(_ bool, args []string) {
	for line := range strings.Lines(strings.ReplaceAll(s.ReadFile(args[0]), "\\\n", "")) {
		if !harmless.MatchString(line) {
			s.Fatalf("%q might reach beyond the scratch club; mark its block as untested", line)
		}
	}
	s.Setenv("UMPIRE_DATA", "data")
	s.Setenv("GORACE", "atexit_sleep_ms=0")
	clock := fmt.Sprintf("umpire() { command umpire --now %s \"$@\"; }\n", s.now.Format(time.RFC3339))
	s.Check(s.Exec("sh", "-ec", clock+s.ReadFile(args[0])))
}

// quotes finds a file's text in the last output. "[...]" stands for what is left out.
func (s *story) quotes(_ bool, args []string) {
	s.says(false, strings.Split(s.ReadFile(args[0]), "[...]"))
}

// settings loads a file as umpire.yaml. An excerpt is given an address.
func (s *story) settings(_ bool, args []string) {
	text := s.ReadFile(args[0])
	if !strings.Contains("\n"+text, "\naddress:") {
		text += "address: games@example.org\n"
	}
	dir := s.MkAbs(args[0] + ".data")
	s.Check(os.Mkdir(dir, 0o700))
	s.Check(os.WriteFile(filepath.Join(dir, config.FileName), []byte(text), 0o600))
	_, err := config.Load(dir)
	s.Check(err)
}

// office points a data folder at a post office that lasts as long as the story.
func (s *story) office(_ bool, args []string) {
	office, err := postoffice.Open()
	s.Check(err)
	s.Defer(func() { s.Check(office.Close()) })
	s.Check(os.WriteFile(filepath.Join(s.MkAbs(args[0]), config.FileName), officeSettings(office), 0o600))
}
