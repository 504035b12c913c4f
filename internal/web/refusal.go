package web

import (
	"net/http"
	"net/url"
)

// notFound is the same, byte for byte, whatever was asked for.
func (s *Site) notFound(w http.ResponseWriter, r *http.Request) {
	s.refuse(w, r, http.StatusNotFound, "Not found", "There is no page at this address.")
}

// failed logs a cause, which must hold no private link, and keeps it from the reader.
func (s *Site) failed(w http.ResponseWriter, r *http.Request, cause error) {
	if r.Context().Err() == nil {
		s.log.Error("a page failed", "route", r.Pattern, "cause", cause)
	}
	s.refuse(w, r, http.StatusInternalServerError, "Something went wrong", "The fault is Umpire's. Try again in a minute; orders sent by mail still count.")
}

func (s *Site) refuse(w http.ResponseWriter, r *http.Request, status int, title, text string) {
	keepPrivate(w.Header())
	s.answer(w, r, status, page{Template: "refusal", Title: title, Root: s.prefix() + "/", Private: true, Body: text})
}

// prefix is the path in web.url, such as "/umpire", or empty.
func (s *Site) prefix() string {
	u, err := url.Parse(s.cfg.Web.URL)
	if err != nil {
		return ""
	}
	return u.EscapedPath()
}
