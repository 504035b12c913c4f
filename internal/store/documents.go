package store

import (
	"context"
	"encoding/json"
	"errors"
	"slices"
	"time"

	"example.org/umpire/rules"
)

// A Report is a document that a seat was sent.
type Report struct {
	ID     int64
	Seat   rules.Seat
	Serial int
	Entry  int // the journal's last, when it was written; only stored
	At     time.Time
	Undone bool // its step has been rolled back; only read
	rules.Document
}

// A PendingDocument is something that goes with a seat's next report.
type PendingDocument struct {
	Seat rules.Seat
	rules.Document
}

// AddReport keeps a document in a seat's history.
func (c *Change) AddReport(game string, r Report) {
	document := c.packDocument(r.Document)
	c.exec(`INSERT INTO reports (game, seat, serial, entry, at, subject, document) VALUES (?, ?, ?, ?, ?, ?, ?)`,
		game, r.Seat, r.Serial, r.Entry, stamp(r.At), r.Subject, document)
}

func scanReport(scan scanner, r *Report) error {
	return scan(&r.ID, &r.Seat, &r.Serial, (*storedTime)(&r.At), &r.Undone, (*packedDocument)(&r.Document))
}

// Reports returns all that a seat was sent, whoever held it, oldest first.
// Their files hold only a key, until LoadFiles.
func (s *Store) Reports(ctx context.Context, game string, seat rules.Seat) ([]Report, error) {
	return all(ctx, s, scanReport, `SELECT id, seat, serial, at, undone, document FROM reports WHERE game = ? AND seat = ? ORDER BY id`, game, seat)
}

// AddPending leaves a document for a seat.
func (c *Change) AddPending(game string, p PendingDocument) {
	document := c.packDocument(p.Document)
	c.exec(`INSERT INTO parcels (game, seat, document) VALUES (?, ?, ?)`, game, p.Seat, document)
}

// MarkPendingSent notes that a seat's pending documents went with its report of a step.
func (c *Change) MarkPendingSent(game string, seat rules.Seat, serial int) {
	c.exec(`UPDATE parcels SET serial = ? WHERE game = ? AND serial = 0 AND seat = ?`, serial, game, seat)
}

// Pending returns a seat's pending documents that went with the report of a step or,
// for serial 0, that still wait.
func (s *Store) Pending(ctx context.Context, game string, seat rules.Seat, serial int) ([]PendingDocument, error) {
	pending, err := s.PendingWithoutFiles(ctx, game, seat, serial)
	for i := range pending {
		err = errors.Join(err, s.LoadFiles(ctx, &pending[i].Document))
	}
	return pending, err
}

// PendingWithoutFiles is Pending whose files hold only a key, until LoadFiles.
func (s *Store) PendingWithoutFiles(ctx context.Context, game string, seat rules.Seat, serial int) ([]PendingDocument, error) {
	return all(ctx, s, func(scan scanner, p *PendingDocument) error { return scan(&p.Seat, (*packedDocument)(&p.Document)) },
		`SELECT seat, document FROM parcels WHERE game = ? AND serial = ? AND seat = ? ORDER BY id`, game, serial, seat)
}

// packDocument stores a document's files apart, leaving their hashes in it.
func (c *Change) packDocument(d rules.Document) []byte {
	d.Files, d.Blocks = slices.Clone(d.Files), slices.Clone(d.Blocks)
	for i, block := range d.Blocks {
		if block.Picture != nil {
			d.Blocks[i].Picture = new(*block.Picture)
		}
	}
	for _, file := range filesOf(&d) {
		file.Data = c.keepFile(file.Data)
		c.exec(`INSERT OR IGNORE INTO document_files VALUES (?)`, file.Data)
	}
	data, err := json.Marshal(d)
	c.err = errors.Join(c.err, err)
	return pack(data)
}

// LoadFiles gives a stored document its pictures and attachments back.
func (s *Store) LoadFiles(ctx context.Context, d *rules.Document) (err error) {
	for _, file := range filesOf(d) {
		if file.Data, err = s.file(ctx, file.Data); err != nil {
			return err
		}
	}
	return nil
}

func filesOf(d *rules.Document) []*rules.File {
	var files []*rules.File
	for _, block := range d.Blocks {
		if block.Picture != nil {
			files = append(files, block.Picture)
		}
	}
	for i := range d.Files {
		files = append(files, &d.Files[i])
	}
	return files
}

// packedDocument scans what packDocument wrote.
type packedDocument rules.Document

func (p *packedDocument) Scan(src any) error {
	var data unpacked
	if err := data.Scan(src); err != nil {
		return err
	}
	return json.Unmarshal(data, (*rules.Document)(p))
}
