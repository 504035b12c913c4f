package report

import (
	"slices"
	"strings"
	"testing"

	"golang.org/x/net/html"
	"pgregory.net/rapid"

	"example.org/umpire/rules"
)

func TestAPageHasNoInlineStyleAndNoMarkupOfAUsers(t *testing.T) {
	tags := strings.Fields("html head body div h2 h3 p ul li br table thead tbody tr th td a img")
	attributes := strings.Fields("class tabindex role aria-label href title src alt")
	rapid.Check(t, func(t *rapid.T) {
		text := hostile.Draw(t, "text")
		page, err := html.Parse(strings.NewReader(string(Page(everyBlock(text), func(f rules.File) string { return f.Name }))))
		if err != nil {
			t.Fatal(err)
		}
		for node := range page.Descendants() {
			if node.Type == html.ElementNode && !slices.Contains(tags, node.Data) {
				t.Fatalf("element %q", node.Data)
			}
			for _, a := range node.Attr {
				if !slices.Contains(attributes, a.Key) {
					t.Fatalf("attribute %q", a.Key)
				}
			}
		}
	})
}

func TestAPictureOpensAtFullSize(t *testing.T) {
	var doc rules.Document
	doc.Picture("map.png", "The map", nil)
	page := string(Page(doc, func(f rules.File) string { return "../" + f.Name }))
	if !strings.Contains(page, `src="../map.png"`) || !strings.Contains(page, `href="../map.png"`) {
		t.Error(page)
	}
}
