package web

import (
	"encoding/base64"
	"errors"
	"io"
	"mime"
	"mime/multipart"
	"net/http"
	"net/url"
	"slices"
	"strings"

	"example.org/umpire/internal/referee/pages"
	"example.org/umpire/rules"
)

// mostFile is the size of the largest file that the form takes.
const mostFile = 256 << 10

// A draft is the order form as it travels between browser and site.
type draft struct {
	pages.Form
	Seen  string // the digest of what was previewed
	filed bool   // sent with the button that files
	cut   bool   // it was too large, or broke off
}

// Carried is the file for a hidden field, as no page can fill in a file field.
func (d draft) Carried() string { return base64.RawURLEncoding.EncodeToString(d.File.Data) }

// Empty reports whether there is nothing in it to lose.
func (d draft) Empty() bool { return strings.TrimSpace(d.Text) == "" && d.File == nil }

// previewed reports whether the orders are those whose receipt was shown.
func (d draft) previewed() bool {
	const shortestNonce = 26 // as rand.Text makes it
	return d.Seen == d.Digest() && len(d.Nonce) >= shortestNonce
}

// readDraft reads as much of a form as it can, so that a bad one keeps its text.
func readDraft(r *http.Request) draft {
	var fields url.Values
	var upload *rules.File
	var err error
	if kind, params, _ := mime.ParseMediaType(r.Header.Get("Content-Type")); kind == "multipart/form-data" {
		fields, upload, err = readParts(multipart.NewReader(r.Body, params["boundary"]))
	} else {
		fields, err = readEncoded(r.Body)
	}
	d := draft{Seen: fields.Get("seen"), filed: fields.Get("do") == "file", cut: err != nil}
	d.Text = strings.ToValidUTF8(strings.ReplaceAll(fields.Get("orders"), "\r\n", "\n"), "\uFFFD")
	if line := fields.Get("add"); slices.Contains(shortcuts, line) {
		d.Text = withShortcut(d.Text, line)
	}
	d.Nonce, d.Confirmed, d.File = fields.Get("nonce"), fields.Has("confirm"), upload
	if name := fields.Get("carried-name"); upload == nil && name != "" {
		data, err := base64.RawURLEncoding.DecodeString(fields.Get("carried"))
		d.File, d.cut = &rules.File{Name: name, Data: data}, d.cut || err != nil
	}
	if d.File != nil && (d.cut || len(d.File.Data) > mostFile) {
		d.File, d.cut = nil, true
	}
	return d
}

func readParts(parts *multipart.Reader) (fields url.Values, upload *rules.File, err error) {
	fields = url.Values{}
	for {
		part, err := parts.NextPart()
		if err == io.EOF { //nolint:errorlint // a wrapped one means that the form broke off
			return fields, upload, nil
		} else if err != nil {
			return fields, upload, err
		}
		data, err := io.ReadAll(part)
		if part.FileName() != "" {
			upload = &rules.File{Name: part.FileName(), Data: data}
		} else {
			fields.Set(part.FormName(), string(data))
		}
		if err != nil {
			return fields, upload, err
		}
	}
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
