package web

import (
	"errors"
	"net/http"

	"example.org/umpire/internal/referee/pages"
)

// routePrivate registers the pages that a link in a mail opens. The token is
// the only proof, and a browser never adds it unasked, so a form posted from
// another site can do nothing that its author could not do directly.
func (s *Site) routePrivate(mux *http.ServeMux) {
	for pattern, serve := range map[string]func(http.ResponseWriter, *http.Request) error{
		"GET /seat/{token}":                          s.seat,
		"POST /seat/{token}":                         s.takeForm,
		"GET /seat/{token}/receipts/{key}":           s.receipt,
		"POST /seat/{token}/link":                    s.mailLink,
		"GET /seat/{token}/reports":                  s.pastReports,
		"GET /seat/{token}/reports/{n}":              s.pastReport,
		"GET /seat/{token}/reports/{n}/pictures/{i}": s.reportPicture,
		"GET /seat/{token}/reports/{n}/files/{i}":    s.reportFile,
		"GET /seat/{token}/waiting/{i}":              s.waitingFile,
		"GET /seat/{token}/notes/{hash}":             s.noteFile,
	} {
		mux.HandleFunc(pattern, private(func(w http.ResponseWriter, r *http.Request) {
			if err := serve(w, r); errors.Is(err, pages.ErrNoPage) {
				s.notFound(w, r)
			} else if err != nil {
				s.failed(w, r, err)
			}
		}))
	}
}
