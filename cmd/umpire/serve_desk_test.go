package main

import (
	"bytes"
	"html"
	"io"
	"mime/multipart"
	"net/http"
	"net/url"
	"os"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"

	"example.org/umpire/internal/letter"
	"example.org/umpire/internal/postoffice"
)

var (
	seatPath  = regexp.MustCompile(`/seat/\w+`)
	sentField = regexp.MustCompile(`<input type="hidden" name="([\w-]+)" value="([^"]*)">|name="([\w-]+)" value="([^"]*)" checked`)
)

// post sends a page's form as a browser does, and returns the page that answers.
func (s *serving) post(t *testing.T, path string, fields url.Values, files map[string]string) string {
	t.Helper()
	var body bytes.Buffer
	form := multipart.NewWriter(&body)
	for name, values := range fields {
		for _, value := range values {
			_ = form.WriteField(name, value) // a buffer takes everything
		}
	}
	for name, data := range files {
		part, _ := form.CreateFormFile("file", name)
		_, _ = io.WriteString(part, data)
	}
	_ = form.Close()
	answer, err := http.Post("http://"+s.addresses["web.listen"]+path, form.FormDataContentType(), &body)
	if err != nil {
		t.Fatal(err)
	}
	defer answer.Body.Close()
	page, err := io.ReadAll(answer.Body)
	if err != nil || answer.StatusCode != http.StatusOK {
		t.Fatalf("status %d, %v:\n%s", answer.StatusCode, err, page)
	}
	return string(page)
}

func TestTheDeskTakesASaveATableAndEachSidesFile(t *testing.T) {
	const battle = "../../rules/civilwar/testdata/ford"
	s := startServing(t, postoffice.Password, `listen: "127.0.0.1:0", url: "https://games.example.org"`)
	var sent sync.Map // the last mail to each address
	s.office.Watch(func(to string, raw []byte) { sent.Store(to, raw) })
	await := func(who, subject string) (m *letter.Letter) {
		waitUntil(t, who+" has "+subject, func() bool {
			if raw, ok := sent.Load(who + "@example.org"); ok {
				m, _ = letter.Read(raw.([]byte), letter.Limits{})
			}
			return m != nil && strings.HasSuffix(m.Subject, subject)
		})
		return m
	}
	umpire := func(args ...string) string {
		var out strings.Builder
		if code := run(t.Context(), append([]string{"--data", s.data}, args...), nil, &out, &out); code != 0 {
			t.Fatalf("%v: %s", args, &out)
		}
		return out.String()
	}
	umpire("game", "new", battle+".yaml", "--id", "gb", "--moderator", "gm@example.org",
		"--player", "Adams=adams@example.org", "--player", "MG Ford=ford@example.org")
	await("gm", "Turn 1")
	umpire("game", "resolve", "gb")
	desk := seatPath.FindString(await("gm", "Turn 1 worklist").Text)

	_, table := s.get(t, "web.listen", desk+"/reports/2/files/0")
	save, err := os.ReadFile(battle + ".scn")
	if err != nil {
		t.Fatal(err)
	}
	fields := url.Values{"orders": {"IMPORT turn 1.btl\r\nFILE blue.bte FOR Union\r\nFILE grey.bte FOR South\r\nRESOLVE"}}
	preview := s.post(t, desk, fields, map[string]string{
		// It is larger than all the tables of one mail may be.
		"turn 1.btl":         strings.Replace(string(save), "4 0 0 0 0 1", "4 0 0 0 5 2", 1) + strings.Repeat("A line of the description.\n", 50_000),
		"commanders (1).csv": strings.Replace(table, "Col. Baker,Union,1,1,1,C", "Col. Baker,Union,1,1,1,A", 1),
		"blue.bte":           "blue",
		"grey.bte":           "grey",
	})
	for _, field := range sentField.FindAllStringSubmatch(preview, -1) {
		fields.Add(field[1]+field[3], html.UnescapeString(field[2]+field[4]))
	}
	fields.Set("do", "file")
	s.post(t, desk, fields, nil)

	for who, want := range map[string]string{"adams": "blue.zip", "ford": "grey.zip"} {
		files := slices.DeleteFunc(await(who, "Turn 2").Files, func(f letter.File) bool { return f.Type == "image/png" })
		if len(files) != 1 || files[0].Name != want {
			t.Errorf("%s has %d files, and should have only %s", who, len(files), want)
		}
	}
	report := oneLine(umpire("game", "show", "gb", "--as", "Adams"))
	for _, want := range []string{"(Union), at (5,2)", "morale A"} {
		if !strings.Contains(report, want) {
			t.Errorf("no %q in: %s", want, report)
		}
	}
}
