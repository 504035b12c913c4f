package web

import (
	"encoding/base64"
	"encoding/hex"
	"fmt"
	"math"
	"mime"
	"net/http"
	"strconv"

	"example.org/umpire/internal/referee/pages"
	"example.org/umpire/internal/report"
	"example.org/umpire/internal/store"
	"example.org/umpire/rules"
)

// A seatView is what the private templates see. Each uses the parts that it needs.
type seatView struct {
	pages.SeatPage
	Token string
	root  string

	Draft   draft
	Preview *pages.Preview
	Filed   pages.FormReceipt
	Trouble string // why the form was not taken
	News    string
}

func newSeatView(r *http.Request) *seatView {
	return &seatView{Token: r.PathValue("token"), root: rootOf(r.URL.EscapedPath())}
}

// At leads to something under the link.
func (v *seatView) At(parts ...any) string {
	return v.root + joined(append([]any{"seat", v.Token}, parts...))
}

// Pictures gives the addresses of the pictures in the report in view, in turn.
func (v *seatView) Pictures() func(rules.File) string {
	i := -1
	return func(rules.File) string {
		i++
		return v.At("reports", v.Latest.N, "pictures", i)
	}
}

// OwnPictures puts a receipt's pictures into the page, as a preview's are kept nowhere.
func (*seatView) OwnPictures() func(rules.File) string {
	return func(picture rules.File) string {
		return "data:image/png;base64," + base64.StdEncoding.EncodeToString(picture.Data)
	}
}

// Over reports whether the game has ended, and so wants no orders.
func (v *seatView) Over() bool { return v.Status == store.Finished }

// A noticeView is a notice on the page that shows it.
type noticeView struct {
	store.Notice
	Page *seatView
}

// Show is for the template of a notice.
func (v *seatView) Show(n store.Notice) noticeView { return noticeView{n, v} }

// NoPictures is for a document that has none.
func (*seatView) NoPictures() func(rules.File) string { return nil }

func (s *Site) show(w http.ResponseWriter, r *http.Request, status int, template, title string, v *seatView) {
	if v.Game != "" {
		title = fmt.Sprintf("%s · %s · %s", title, v.Seat, v.Game)
	}
	s.answer(w, r, status, page{Template: template, Title: title, Private: true, Body: v})
}

func (s *Site) seat(w http.ResponseWriter, r *http.Request) error {
	v := newSeatView(r)
	v.News = linkNews[r.URL.Query().Get("link")]
	if err := s.restoreDraft(r, v); err != nil {
		return err
	}
	return s.showSeat(w, r, v)
}

// showSeat shows a link's own page, with the view's draft in its form.
func (s *Site) showSeat(w http.ResponseWriter, r *http.Request, v *seatView) (err error) {
	if v.SeatPage, err = s.private.SeatPage(r.Context(), v.Token); err != nil {
		return err
	}
	s.uploads.keep(v.Token, v.Draft.Files)
	s.show(w, r, http.StatusOK, "seat", v.Title, v)
	return nil
}

// seeOther keeps an address relative, as http.Redirect would not, since a proxy
// may serve the site under a path.
func seeOther(w http.ResponseWriter, address string) {
	w.Header().Set("Location", address)
	w.WriteHeader(http.StatusSeeOther)
}

func (s *Site) pastReports(w http.ResponseWriter, r *http.Request) (err error) {
	v, below := newSeatView(r), math.MaxInt
	if typed := r.URL.Query().Get("below"); typed != "" {
		below = ordinal(typed)
	}
	if v.History, err = s.private.History(r.Context(), v.Token, below); err != nil {
		return err
	}
	v.Place = v.History.Place
	s.show(w, r, http.StatusOK, "seat-reports", "Past reports", v)
	return nil
}

func (s *Site) pastReport(w http.ResponseWriter, r *http.Request) error {
	v := newSeatView(r)
	kept, err := s.private.PastReport(r.Context(), v.Token, ordinal(r.PathValue("n")))
	if err != nil {
		return err
	}
	v.Place, v.Latest = kept.Place, &kept
	s.show(w, r, http.StatusOK, "seat-report", kept.Subject, v)
	return nil
}

// ordinal reads a number in an address. Anything else is one that nothing has.
func ordinal(typed string) int {
	n, err := strconv.Atoi(typed)
	if err != nil {
		return -1
	}
	return n
}

func (s *Site) reportPicture(w http.ResponseWriter, r *http.Request) error {
	picture, err := s.private.PastPicture(r.Context(), r.PathValue("token"), ordinal(r.PathValue("n")), ordinal(r.PathValue("i")))
	if err == nil {
		sendBytes(w, "image/png", picture.Data)
	}
	return err
}

func (s *Site) reportFile(w http.ResponseWriter, r *http.Request) error {
	file, err := s.private.PastFile(r.Context(), r.PathValue("token"), ordinal(r.PathValue("n")), ordinal(r.PathValue("i")))
	if err == nil {
		download(w, file)
	}
	return err
}

func (s *Site) waitingFile(w http.ResponseWriter, r *http.Request) error {
	file, err := s.private.WaitingFile(r.Context(), r.PathValue("token"), ordinal(r.PathValue("i")))
	if err == nil {
		download(w, file)
	}
	return err
}

func (s *Site) noteFile(w http.ResponseWriter, r *http.Request) error {
	hash, err := hex.DecodeString(r.PathValue("hash"))
	if err != nil {
		return pages.ErrNoPage
	}
	file, err := s.private.NoteFile(r.Context(), r.PathValue("token"), hash)
	if err == nil {
		download(w, file)
	}
	return err
}

// download sends a file that a person made, so that no browser will run it.
func download(w http.ResponseWriter, f rules.File) {
	w.Header().Set("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{"filename": report.FileName(f.Name)}))
	sendBytes(w, "application/octet-stream", f.Data)
}

func sendBytes(w http.ResponseWriter, kind string, data []byte) {
	w.Header().Set("Content-Type", kind)
	w.Header().Set("Content-Length", strconv.Itoa(len(data)))
	w.Header().Set("X-Content-Type-Options", "nosniff")
	_, _ = w.Write(data) // fails only if the reader has gone
}
