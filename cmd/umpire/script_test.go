package main

import (
	"bytes"
	"context"
	"io"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/rogpeppe/go-internal/testscript"

	"example.org/umpire/rules/words"
)

const transcripts = "../../testdata"

// TestTranscripts plays the stories in testdata, whose README lists their commands.
func TestTranscripts(t *testing.T) {
	testscript.Run(t, testscript.Params{Dir: transcripts, Cmds: storyCommands(nil), Setup: openStory, RequireExplicitExec: true})
}

type storyVerbs = map[string]func(*story, bool, []string)

// storyCommands returns the commands of every story, and any more.
func storyCommands(more storyVerbs) map[string]func(*testscript.TestScript, bool, []string) {
	verbs := storyVerbs{
		"run": (*story).run, "later": (*story).later, "edit": (*story).edit, "says": (*story).says,
		"reply": (*story).reply, "write": (*story).write, "post": (*story).post, "mail": (*story).mail,
	}
	maps.Copy(verbs, more)
	cmds := map[string]func(*testscript.TestScript, bool, []string){}
	for name, cmd := range verbs {
		cmds[name] = func(ts *testscript.TestScript, negated bool, args []string) {
			s := ts.Value(storyKey{}).(*story)
			s.TestScript = ts
			cmd(s, negated, args)
		}
	}
	return cmds
}

// A story is one transcript being played: a club, its clock and its players' mailboxes.
type story struct {
	*testscript.TestScript
	now   time.Time
	boxes map[string]*mailbox
	sent  int
}

type storyKey struct{}

// openStory founds the club, and lays out the files that all stories share.
func openStory(env *testscript.Env) error {
	env.Values[storyKey{}] = &story{now: time.Date(2027, 3, 1, 12, 0, 0, 0, time.UTC), boxes: map[string]*mailbox{}}
	return os.CopyFS(env.WorkDir, os.DirFS(filepath.Join(transcripts, "club")))
}

// call runs the program in this process, at the story's time.
func (s *story) call(stdin []byte, stdout, stderr io.Writer, args ...string) int {
	line := []string{"--data", s.MkAbs("data"), "--now", s.now.Format(time.RFC3339)}
	for _, arg := range args {
		// Stories run side by side, so none can have the working directory.
		if _, err := os.Stat(s.MkAbs(arg)); err == nil && arg != "" {
			arg = s.MkAbs(arg)
		}
		line = append(line, arg)
	}
	return run(context.Background(), line, bytes.NewReader(stdin), stdout, stderr)
}

// must is call for the runner's own errands, which may not even log a fault.
func (s *story) must(stdin []byte, args ...string) {
	var stderr strings.Builder
	if code := s.call(stdin, io.Discard, &stderr, args...); code != 0 || stderr.Len() > 0 {
		s.Fatalf("umpire %s: exit %d: %s", args[0], code, &stderr)
	}
}

func (s *story) run(refused bool, args []string) {
	want := 0
	if refused {
		want = exitRefused
	}
	if code := s.call(nil, s.Stdout(), s.Stderr(), args...); code != want {
		s.Fatalf("exit %d, want %d", code, want)
	}
}

func (s *story) later(negated bool, args []string) {
	if negated || len(args) != 1 {
		s.Fatalf("usage: later 2d")
	}
	var span words.Span
	s.Check(span.UnmarshalText([]byte(args[0])))
	s.now = s.now.Add(time.Duration(span))
}

func (s *story) edit(negated bool, args []string) {
	if negated || len(args) != 3 {
		s.Fatalf("usage: edit FILE OLD NEW")
	}
	before, after, found := strings.Cut(s.ReadFile(args[0]), args[1])
	if !found {
		s.Fatalf("%s does not hold %q", args[0], args[1])
	}
	s.Check(os.WriteFile(s.MkAbs(args[0]), []byte(before+args[2]+after), 0o600))
}

// says looks for phrases in the last output, wherever its lines were wrapped.
func (s *story) says(negated bool, phrases []string) {
	if len(phrases) == 0 {
		s.Fatalf("usage: says PHRASE...")
	}
	rest := oneLine(s.ReadFile("stdout"))
	if negated && !slices.ContainsFunc(phrases, randomLetters.MatchString) {
		rest = randomLetters.ReplaceAllString(rest, "…")
	}
	for _, phrase := range phrases {
		_, after, found := strings.Cut(rest, oneLine(phrase))
		switch {
		case negated && found:
			s.Fatalf("it says %q", phrase)
		case !negated && !found:
			s.Fatalf("it does not go on to say %q", phrase)
		case found:
			rest = after
		}
	}
}

// randomLetters are those of a reference, key, seed or seal, which now and then spell a short word.
var randomLetters = regexp.MustCompile(`[a-z0-9]{20,}`)

func oneLine(text string) string { return strings.Join(strings.Fields(text), " ") }
