package reader

import (
	"slices"

	"example.org/umpire/rules"
)

// An input is the lines of one mail and the forms to read them by.
type input struct {
	lines    []string
	forms    []rules.Form
	patterns []*compiled  // one for each form
	unfilled map[int]bool // lines of the template, sent back as they were

	// These keep the time for reading in proportion to the mail.
	searched struct{ from, to int } // lines that neither end nor open a block
	peeks    int
	probes   []probe // by line
	version  int     // counts changes of forms, each of which voids the probes
}

func newInput(lines []string, forms []rules.Form) *input {
	in := &input{lines: lines}
	in.readBy(forms)
	return in
}

// anyLine is the pattern of a Free form.
var anyLine = &compiled{open: true}

func (in *input) readBy(forms []rules.Form) {
	in.forms, in.patterns = forms, make([]*compiled, len(forms))
	in.version++
	for i, f := range forms {
		if f.Free {
			in.patterns[i] = anyLine
		} else {
			in.patterns[i] = compile(f.Pattern)
		}
	}
}

// formsFor returns the forms that can start with a word.
func (in *input) formsFor(keyword string) []*rules.Form {
	var forms []*rules.Form
	for i, pattern := range in.patterns {
		if slices.Contains(pattern.keywords, keyword) {
			forms = append(forms, &in.forms[i])
		}
	}
	return forms
}

// overread reports whether forms have looked ahead far more than any honest
// mail calls for.
func (in *input) overread() bool { return in.peeks > 20_000+len(in.lines) }
