package report

import (
	"strings"
	"testing"

	"example.org/umpire/rules"
)

func TestAPageHasNoInlineStyleAndNoMarkupOfAUsers(t *testing.T) {
	tags := strings.Fields("html head body div h2 h3 p ul li br table thead tbody tr th td a img span")
	usesOnly(t, Page, tags, strings.Fields("class tabindex role aria-label href src alt"))
}

func TestAPictureOpensAtFullSize(t *testing.T) {
	var doc rules.Document
	doc.Picture("map.png", "The map", nil)
	page := string(Page(doc, func(f rules.File) string { return "../" + f.Name }))
	if !strings.Contains(page, `src="../map.png"`) || !strings.Contains(page, `href="../map.png"`) {
		t.Error(page)
	}
}
