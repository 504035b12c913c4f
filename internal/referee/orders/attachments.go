package orders

import (
	"fmt"
	"slices"
	"strings"
	"sync"

	"example.org/umpire/internal/fate"
	"example.org/umpire/internal/interpret"
	"example.org/umpire/internal/record"
	"example.org/umpire/rules"
	"example.org/umpire/rules/words"
)

// An inventory is what there is to know of an input's files. It is found out
// once, as every line of the input may ask.
type inventory struct {
	forGame []rules.File
	texts   map[string]textKind // of the .txt files, by name
	hash    func() string
	names   func() words.Names[int] // to places among the files
}

// A textKind says what was found in a .txt file.
type textKind int

const (
	onlyChat textKind = iota
	withOrders
	tooLongToTell
)

// sortAttachments looks at each file, and takes out of the text what came from
// a .txt file that holds no orders, or that the game reads by itself, as it does a fleet.
func sortAttachments(run *Run) {
	unread := findGameFiles(run)
	files := run.Input.Files
	run.attached.hash = sync.OnceValue(func() string { return hashFiles(files) })
	run.attached.names = sync.OnceValue(func() (names words.Names[int]) {
		for i, f := range files {
			names.Add(i, f.Name)
		}
		return names
	})
	sortTexts(run)

	leftOut := map[string]bool{}
	for i, f := range slices.Concat(files, unread) {
		if HasExtension(f, ".txt") && (i >= len(files) || hasFile(run.attached.forGame, f.Name) || run.attached.texts[f.Name] == onlyChat) {
			leftOut[words.Fold(words.PlainText(f.Data))] = true
		}
	}
	if len(leftOut) > 0 {
		parts := slices.DeleteFunc(strings.Split(run.Input.Text, partBreak), func(part string) bool { return leftOut[words.Fold(part)] })
		run.Input.Text = strings.Join(parts, partBreak)
	}
}

func hasFile(files []rules.File, name string) bool {
	return slices.ContainsFunc(files, func(f rules.File) bool { return f.Name == name })
}

func hashFiles(files []rules.File) (hash string) {
	for i, f := range files {
		if next := record.Hash(f.Data); i == 0 {
			hash = next
		} else {
			hash = record.Hash([]byte(hash + next))
		}
	}
	return hash
}

// findGameFiles notes the files that the game reads. Once it has had its share,
// the rest are withheld and returned: only reading one would show whose it is.
func findGameFiles(run *Run) (unread []rules.File) {
	const mostFiles, mostMegabytes = 10, 1
	if len(run.Input.Files) == 0 || !run.Game.UnderWay() {
		return nil
	}
	reader, reads := run.Game.Rules.View(run.Writer.Seat).(rules.FileReader)
	if !reads {
		return nil
	}
	size := 0
	run.attached.forGame = nil
	for i, f := range run.Input.Files {
		if len(run.attached.forGame) == mostFiles || size >= mostMegabytes<<20 {
			run.Input.Files, unread = run.Input.Files[:i:i], run.Input.Files[i:]
			break
		}
		if _, err := reader.ReadFile(f); err != rules.ErrOther { //nolint:errorlint // never wrapped
			run.attached.forGame, size = append(run.attached.forGame, f), size+len(f.Data)
		}
	}
	for _, f := range unread {
		run.Input.withhold(f.Name, fate.Refuse(fmt.Sprintf("The game reads at most %d files or %d MB of a mail, so %s was neither read nor passed on. Send it in another.",
			mostFiles, mostMegabytes, f.Name)))
	}
	return unread
}

// GameFiles returns the attachments that the game reads. No others enter the record.
// If an order names a file the game is shown them all, and keeps the one that it takes.
func (run *Run) GameFiles() []rules.File {
	if !run.Game.UnderWay() {
		return nil
	}
	if len(run.namedFiles()) > 0 {
		return slices.Clone(run.Input.Files)
	}
	return slices.Clone(run.attached.forGame)
}

// namedFiles returns the folded names of the attachments that the game's orders ask for.
func (run *Run) namedFiles() (names []string) {
	for _, p := range run.forGame {
		for _, o := range p.Orders {
			if needy, ok := o.(rules.FileOrder); ok {
				names = append(names, words.Fold(needy.FileName()))
			}
		}
	}
	return names
}

// sortTexts finds which .txt files have more than chat in them. Quoted lines
// escape the limit on a mail's text, so the files together have one of their own.
func sortTexts(run *Run) {
	run.attached.texts = map[string]textKind{}
	lines, size := interpret.MostLines, run.Game.Tx.Config.Limits.Text
	request := sync.OnceValue(func() interpret.Request { return interpretRequest(run, run.forms()) })
	for _, f := range run.Input.Files {
		if !HasExtension(f, ".txt") || run.attached.texts[f.Name] != onlyChat {
			continue
		}
		text := words.PlainText(f.Data)
		written := writtenLines(text)
		if written > lines || len(text) > size {
			run.attached.texts[f.Name] = tooLongToTell
			continue
		}
		lines, size = lines-written, size-len(text)
		if hasOrders(run, text, request()) {
			run.attached.texts[f.Name] = withOrders
		}
	}
}

func writtenLines(text string) (n int) {
	for line := range strings.Lines(text) {
		if strings.TrimSpace(line) != "" {
			n++
		}
	}
	return n
}

func hasOrders(run *Run, text string, request interpret.Request) bool {
	request.Text, request.ReplyHeading = text, ""
	return slices.ContainsFunc(interpret.Read(request), func(p interpret.Piece) bool {
		return p.Kind == interpret.Order || p.Kind == interpret.Refusal && (!p.Puzzled || !run.Writer.Moderates())
	})
}
