package web

import (
	"errors"
	"io"
	"mime"
	"mime/multipart"
	"net/http"
	"net/url"
	"slices"
	"strings"

	"example.org/umpire/internal/letter"
	"example.org/umpire/internal/referee/pages"
	"example.org/umpire/rules"
)

// mostFiles is how many files one form can have.
const mostFiles = 20

// A draft is the order form as it travels between browser and site.
type draft struct {
	pages.Form
	Seen   string // the digest of what was previewed
	filed  bool   // sent with the button that files
	back   bool   // sent with the button that leads back to the seat's page
	cut    bool   // it was too large, or broke off
	lapsed bool   // a file that it had at its last preview is gone
}

// A keptFile is how the form shows one of its files.
type keptFile struct{ Name, Key string }

// Kept lists the files that the next sending of the form can ask for.
func (d draft) Kept() []keptFile {
	kept := make([]keptFile, len(d.Files))
	for i, f := range d.Files {
		kept[i] = keptFile{f.Name, fileKey(f)}
	}
	return kept
}

// previewed reports whether the orders are those whose receipt was shown.
func (d draft) previewed() bool {
	const shortestNonce = 26 // as rand.Text makes it
	return d.Seen == d.Digest() && len(d.Nonce) >= shortestNonce
}

// readDraft reads as much of a form as it can, so that a bad one keeps its text.
func (s *Site) readDraft(r *http.Request) draft {
	var fields url.Values
	var sent []rules.File
	var err error
	if kind, params, _ := mime.ParseMediaType(r.Header.Get("Content-Type")); kind == "multipart/form-data" {
		fields, sent, err = readParts(multipart.NewReader(r.Body, params["boundary"]))
	} else {
		fields, err = readEncoded(r.Body)
	}
	d := draft{Seen: fields.Get("seen"), filed: fields.Get("do") == "file", back: fields.Get("do") == "back", cut: err != nil}
	d.Text = strings.ReplaceAll(fields.Get("orders"), "\r\n", "\n")
	if line := fields.Get("add"); line != "" {
		d.Text = withShortcut(d.Text, line)
	}
	d.Text = strings.ToValidUTF8(d.Text, "\uFFFD")
	d.Nonce, d.Confirmed = fields.Get("nonce"), fields.Has("confirm")
	if d.cut {
		sent = nil
	}
	kept, all := s.uploads.find(r.PathValue("token"), fields["keep"])
	// A new file takes the place of its namesake or, in a form that holds one, of the old file.
	if len(sent) > 0 && fields.Has("one-file") {
		kept, all = nil, true
	}
	kept = slices.DeleteFunc(kept, func(old rules.File) bool {
		return slices.ContainsFunc(sent, func(f rules.File) bool { return f.Name == old.Name })
	})
	d.Files, d.lapsed = slices.Concat(kept, sent), !all
	if len(d.Files) > mostFiles || sizeOf(d.Files) > s.cfg.Limits.Mail {
		d.Files, d.cut = kept, true
	}
	return d
}

func readParts(parts *multipart.Reader) (fields url.Values, files []rules.File, err error) {
	fields = url.Values{}
	for len(files) <= mostFiles {
		part, err := parts.NextPart()
		if err == io.EOF { //nolint:errorlint // a wrapped one means that the form broke off
			break
		} else if err != nil {
			return fields, files, err
		}
		data, err := io.ReadAll(part)
		if part.FileName() != "" {
			kind, _, _ := mime.ParseMediaType(part.Header.Get("Content-Type"))
			files = append(files, rules.File{Name: letter.SafeName(part.FileName(), kind), Type: kind, Data: data})
		} else {
			fields.Add(part.FormName(), string(data))
		}
		if err != nil {
			return fields, files, err
		}
	}
	return fields, files, nil
}

func readEncoded(body io.Reader) (url.Values, error) {
	data, cut := io.ReadAll(body)
	query := string(data)
	if i := strings.LastIndexByte(query, '%'); cut != nil && i >= 0 && i > len(query)-len("%00") {
		query = query[:i] // half an escape would lose the whole field
	}
	fields, err := url.ParseQuery(query)
	return fields, errors.Join(cut, err)
}
