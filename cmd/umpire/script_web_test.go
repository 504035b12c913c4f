package main

import (
	"context"
	"fmt"
	"html"
	"image/png"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"net/url"
	"regexp"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"example.org/umpire/internal/web"
)

// atClub does some work with the story's data folder open.
func (s *story) atClub(work func(*club)) {
	cmd := &cobra.Command{}
	cmd.SetContext(context.Background())
	o := &options{data: s.MkAbs("data"), logLevel: slog.LevelWarn}
	s.Check(o.now.Set(s.now.Format(time.RFC3339)))
	s.Check(o.atClub(func(_ *cobra.Command, c *club, _ []string) error {
		work(c)
		return nil
	})(cmd, nil))
}

// request asks the club's site for a page, or sends it a form.
func (s *story) request(path string, form url.Values, want int) *httptest.ResponseRecorder {
	r, answer := httptest.NewRequest(http.MethodGet, path, nil), httptest.NewRecorder()
	if form != nil {
		r = httptest.NewRequest(http.MethodPost, path, strings.NewReader(form.Encode()))
	}
	s.atClub(func(c *club) { web.New(c.config, c.store, c.referee, c.log).Handler().ServeHTTP(answer, r) })
	if answer.Code != want {
		s.Fatalf("%s gives %d, want %d:\n%s", path, answer.Code, want, answer.Body)
	}
	return answer
}

var (
	pageTag     = regexp.MustCompile(`<[^>]*>`)
	pagePicture = regexp.MustCompile(`<img[^>]* src="([^"]*pictures/[^"]+)"`)
	hiddenField = regexp.MustCompile(`<input type="hidden" name="(\w+)" value="([^"]*)"`)
)

// browse prints a page's words, and then the size of each of its pictures.
func (s *story) browse(negated bool, args []string) {
	if negated || len(args) != 1 {
		s.Fatalf("usage: browse PATH")
	}
	page := s.request(args[0], nil, http.StatusOK).Body.String()
	fmt.Fprintln(s.Stdout(), oneLine(html.UnescapeString(pageTag.ReplaceAllString(page, " "))))
	for _, img := range pagePicture.FindAllStringSubmatch(page, -1) {
		picture, err := png.Decode(s.request(s.follow(args[0], img[1]), nil, http.StatusOK).Body)
		s.Check(err)
		fmt.Fprintln(s.Stdout(), "Picture:", picture.Bounds().Size())
	}
}

func (s *story) follow(from, link string) string {
	to, err := (&url.URL{Path: from}).Parse(link)
	s.Check(err)
	return to.Path
}

// submit previews orders on a private page, files them and prints the receipt.
func (s *story) submit(negated bool, args []string) {
	if negated || len(args) < 2 {
		s.Fatalf("usage: submit PATH LINE...")
	}
	form := url.Values{"orders": {strings.Join(args[1:], "\r\n")}}
	for _, field := range hiddenField.FindAllStringSubmatch(s.request(args[0], form, http.StatusOK).Body.String(), -1) {
		form.Set(field[1], field[2])
	}
	form.Set("do", "file")
	s.browse(false, []string{s.follow(args[0], s.request(args[0], form, http.StatusSeeOther).Header().Get("Location"))})
}
