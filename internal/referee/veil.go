package referee

import (
	"regexp"
	"strings"

	"example.org/umpire/rules"
)

// addressShape wants a domain that ends in letters, so that "2@1.04" is none.
var addressShape = regexp.MustCompile(`[\pL\pN][\pL\pN.!#$%&'*+/=?^_~-]*@(?:[\pL\pN-]+\.)+\pL[\pL\pN-]+`)

const maskedAddress = "[address]"

// maskAddresses takes out whatever looks like a mail address, but the club's own.
func (r *Referee) maskAddresses(words string) string {
	if !strings.Contains(words, "@") {
		return words
	}
	return addressShape.ReplaceAllStringFunc(words, func(address string) string {
		if base, _ := splitTag(address); strings.EqualFold(base, r.cfg.Address) {
			return address
		}
		return maskedAddress
	})
}

// Veil makes words that someone typed fit for anybody to read.
func (r *Referee) Veil(words string) string { return r.maskAddresses(scrub(words)) }

func (r *Referee) veilAll(lines []string) []string {
	var veiled []string
	for _, line := range lines {
		veiled = append(veiled, r.Veil(line))
	}
	return veiled
}

// veilDocument also leaves out the attachments, which may hold anything.
func (r *Referee) veilDocument(doc rules.Document) rules.Document {
	veiled := rules.Document{Subject: r.Veil(doc.Subject)}
	for _, b := range doc.Blocks {
		block := rules.Block{Kind: b.Kind, Text: r.Veil(b.Text), Caption: r.Veil(b.Caption), Lines: r.veilAll(b.Lines), Picture: b.Picture}
		for _, row := range b.Rows {
			block.Rows = append(block.Rows, r.veilAll(row))
		}
		veiled.Blocks = append(veiled.Blocks, block)
	}
	return veiled
}
