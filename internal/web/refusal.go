package web

import (
	"context"
	"errors"
	"net/http"
	"net/url"
	"strings"

	"example.org/umpire/rules/lazy"
)

// privatePath comes before the secret of every private link.
const privatePath = "/seat/"

var privateLink = lazy.Regexp(privatePath + `[\w%-]+`)

func withoutLinks(text string) string {
	return privateLink().ReplaceAllLiteralString(text, privatePath+"{token}")
}

// notFound is the same, byte for byte, whatever was asked for.
func (s *Site) notFound(w http.ResponseWriter, r *http.Request) {
	s.refuse(w, r, http.StatusNotFound, "Not found", "There is no page at this address.")
}

// logFailure takes any private link out of a cause.
func (s *Site) logFailure(r *http.Request, cause error) {
	if errors.Is(cause, context.Canceled) {
		return // the reader has merely gone
	}
	text := withoutLinks(cause.Error())
	if token := r.PathValue("token"); token != "" {
		text = strings.ReplaceAll(text, token, "{token}")
	}
	s.log.Error("a page failed", "route", r.Pattern, "cause", text)
}

// failed keeps a cause from the reader.
func (s *Site) failed(w http.ResponseWriter, r *http.Request, cause error) {
	s.logFailure(r, cause)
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
