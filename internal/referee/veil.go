package referee

import (
	"example.org/umpire/internal/secret"
	"example.org/umpire/rules"
)

// maskAddresses takes out whatever looks like a mail address, but the club's own.
func (r *Referee) maskAddresses(words string) string {
	return secret.MaskAddresses(words, secret.Masked, r.isOurs)
}

// Veil makes words that someone typed fit for anybody to read.
func (r *Referee) Veil(words string) string { return r.maskAddresses(secret.Scrub(words)) }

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
