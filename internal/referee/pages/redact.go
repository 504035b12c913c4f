package pages

import (
	"example.org/umpire/internal/referee/txn"
	"example.org/umpire/rules"
)

// Redact makes text that someone typed fit for anybody to read.
func (p Public) Redact(text string) string { return txn.Redact(p.Club.Config, text) }

func (p Public) redactAll(lines []string) []string {
	var redacted []string
	for _, line := range lines {
		redacted = append(redacted, p.Redact(line))
	}
	return redacted
}

// redactDocument also leaves out the attachments, which may hold anything.
func (p Public) redactDocument(doc rules.Document) rules.Document {
	redacted := rules.Document{Subject: p.Redact(doc.Subject)}
	for _, b := range doc.Blocks {
		block := rules.Block{Kind: b.Kind, Text: p.Redact(b.Text), Caption: p.Redact(b.Caption), Lines: p.redactAll(b.Lines), Picture: b.Picture}
		for _, row := range b.Rows {
			block.Rows = append(block.Rows, p.redactAll(row))
		}
		redacted.Blocks = append(redacted.Blocks, block)
	}
	return redacted
}
