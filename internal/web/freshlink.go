package web

import (
	"net/http"

	"example.org/umpire/internal/referee/txn"
)

// linkNews says what came of asking for a fresh link.
var linkNews = map[string]string{
	"sent":     "A mail with a fresh link is on its way to your address.",
	"rationed": "No mail was sent, as several links have been asked for within a day. Use the link in your newest mail, or mail STATUS.",
}

// mailLink has a fresh link sent. A draft that came with the request stays on
// the page, in case the mail does not come.
func (s *Site) mailLink(w http.ResponseWriter, r *http.Request) error {
	v := newSeatView(r)
	v.Draft = s.readDraft(r)
	v.Draft.Seen, v.Draft.filed = "", false
	if v.Draft.cut {
		return s.showDraft(w, r, v, s.tooLarge())
	} else if v.Draft.lapsed {
		return s.showDraft(w, r, v, errLapsed)
	}
	sent, err := s.private.MailLink(r.Context(), v.Token, v.Draft.Form)
	if err != nil {
		return s.showDraft(w, r, v, err)
	}
	outcome := "rationed"
	if sent {
		outcome = "sent"
	}
	if v.Draft.Empty() {
		seeOther(w, v.At()+"?link="+outcome)
		return nil
	}
	v.News = linkNews[outcome]
	return s.showDraft(w, r, v, nil)
}

// restoreDraft fills the form with the draft that a fresh link names, if any.
func (s *Site) restoreDraft(r *http.Request, v *seatView) (err error) {
	if key := r.URL.Query().Get(txn.DraftParameter); key != "" {
		v.Draft.Form, err = s.private.Draft(r.Context(), v.Token, key)
	}
	return err
}
