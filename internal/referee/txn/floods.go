package txn

import (
	"bytes"
	"fmt"
	"reflect"
	"slices"

	"example.org/umpire/rules"
)

// mostMails is how many mails one piece of work sends a reader, so that one
// letter cannot spend the sending quota. The promise is ten: two are left for
// the close that a letter may bring about.
const mostMails = 8

// joinFloods joins each reader's last mails into one, where there are too many.
func joinFloods(mails []Outgoing) []Outgoing {
	type reader struct {
		address, game string
		seat          rules.Seat
	}
	counts, joinable := map[reader]int{}, map[reader][]int{}
	for i, m := range mails {
		r := reader{m.Info.To, m.Info.Game, m.Info.Seat}
		if counts[r]++; m.isNews() {
			joinable[r] = append(joinable[r], i)
		}
	}
	absorbed := make([]bool, len(mails))
	for r, places := range joinable {
		surplus := counts[r] - mostMails
		if surplus <= 0 {
			continue
		}
		var parts []Outgoing
		for _, i := range places[max(len(places)-surplus-1, 0):] {
			parts, absorbed[i] = append(parts, mails[i]), true
		}
		last := places[len(places)-1]
		mails[last], absorbed[last] = joinMails(parts), false
	}
	var left []Outgoing
	for i, m := range mails {
		if !absorbed[i] {
			left = append(left, m)
		}
	}
	return left
}

// isNews reports whether a mail is neither a receipt nor asks for CONFIRM or YES.
func (o Outgoing) isNews() bool {
	return o.Info.Answers == nil && o.Info.Warning == "" && (o.Info.Purpose == "" || o.Info.Purpose == ForPress)
}

// joinMails makes one mail of several. A reply to it counts as one to the last.
func joinMails(parts []Outgoing) Outgoing {
	last := parts[len(parts)-1]
	joined := last
	joined.Document = rules.Document{Subject: fmt.Sprintf("%s, and %d more", parts[0].Subject, len(parts)-1)}
	joined.Text("These %d mails were written at once, and are sent as one, in their order.", len(parts))
	for i, part := range parts {
		if i == 0 || part.Subject != parts[i-1].Subject {
			joined.Heading("%s", part.Subject)
		}
		if i < len(parts)-1 {
			part.Blocks = withoutEnding(part.Blocks, last.Blocks)
		}
		joined.Blocks = append(joined.Blocks, part.Blocks...)
		joined.Files = addFiles(joined.Files, part.Files)
		joined.Info.Urgent = joined.Info.Urgent || part.Info.Urgent
		if part.Info.Purpose == ForPress {
			joined.Info.Purpose, joined.Info.Author, joined.Info.Hops = ForPress, part.Info.Author, part.Info.Hops
		}
	}
	return joined
}

// withoutEnding drops the closing words, such as the deadline, that the last
// mail has too. It keeps the first block, and all that a person wrote.
func withoutEnding(blocks, last []rules.Block) []rules.Block {
	for _, closing := range slices.Backward(last) {
		end := len(blocks) - 1
		if end < 1 || closing.Kind == rules.QuoteBlock || !reflect.DeepEqual(blocks[end], closing) {
			break
		}
		blocks = blocks[:end]
	}
	return blocks
}

// addFiles adds those files that are not there yet.
func addFiles(files, more []rules.File) []rules.File {
	had := files
	for _, f := range more {
		if !slices.ContainsFunc(had, func(old rules.File) bool { return old.Name == f.Name && bytes.Equal(old.Data, f.Data) }) {
			files = append(files, f)
		}
	}
	return files
}
