package main

import (
	"io/fs"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

var source = os.DirFS("../..")

func readSource(t *testing.T, name string) string {
	t.Helper()
	text, err := fs.ReadFile(source, name)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func findSource(t *testing.T, patterns ...string) (names []string) {
	t.Helper()
	for _, pattern := range patterns {
		found, err := fs.Glob(source, pattern)
		if err != nil || len(found) == 0 {
			t.Fatalf("nothing matches %s: %v", pattern, err)
		}
		names = append(names, found...)
	}
	return names
}

// manualPages returns the text of each page, by its path from the top of the source.
func manualPages(t *testing.T) map[string]string {
	t.Helper()
	pages := map[string]string{}
	for _, name := range findSource(t, "README.md", "docs/*.md", "docs/*/*.md") {
		pages[name] = readSource(t, name)
	}
	return pages
}

var (
	link      = regexp.MustCompile(`(?:\]\(|<img src=")([^)"\s]+)`)
	heading   = regexp.MustCompile(`(?m)^#+ (.*)`)
	notInSlug = regexp.MustCompile(`[^\pL\pN _-]`)
	codeSpan  = regexp.MustCompile("`([^`]+)`")
)

func prose(page string) string { return example.ReplaceAllString(page, "") }

// anchors names a page's headings as GitHub does.
func anchors(page string) (slugs []string) {
	for _, h := range heading.FindAllStringSubmatch(prose(page), -1) {
		slugs = append(slugs, strings.ReplaceAll(notInSlug.ReplaceAllString(strings.ToLower(h[1]), ""), " ", "-"))
	}
	return slugs
}

// inCode returns what some pages set as code, outside their examples, a span to a line.
func inCode(t *testing.T, names ...string) string {
	t.Helper()
	var spans strings.Builder
	for _, name := range names {
		for _, span := range codeSpan.FindAllStringSubmatch(prose(readSource(t, name)), -1) {
			spans.WriteString(span[1] + "\n")
		}
	}
	return spans.String()
}

func mentions(code, word string) bool {
	return regexp.MustCompile(`(^|[^\w-])` + regexp.QuoteMeta(word) + `[^\w-]`).MatchString(code)
}

func TestManualLinksResolve(t *testing.T) {
	pages := manualPages(t)
	listed := map[string]bool{"README.md": true}
	for name, text := range pages {
		for _, found := range link.FindAllStringSubmatch(prose(text), -1) {
			if strings.Contains(found[1], "://") {
				continue
			}
			file, anchor, _ := strings.Cut(found[1], "#")
			target := name
			if file != "" {
				target = path.Join(path.Dir(name), file)
			}
			listed[target] = listed[target] || name == "README.md"
			if _, err := fs.Stat(source, target); err != nil {
				t.Errorf("%s: %v", name, err)
			} else if anchor != "" && !slices.Contains(anchors(pages[target]), anchor) {
				t.Errorf("%s: %s has no heading #%s", name, target, anchor)
			}
		}
	}
	for name := range pages {
		if !listed[name] {
			t.Errorf("the README does not link to %s", name)
		}
	}
}

func TestManualHasEveryCommandAndFlag(t *testing.T) {
	code := inCode(t, "docs/commands.md", "docs/ledger.md")
	var visit func(*cobra.Command)
	visit = func(cmd *cobra.Command) {
		name := strings.TrimPrefix(strings.TrimPrefix(cmd.CommandPath(), "umpire "), "ledger ") // the ledger's page leaves that word out
		if !cmd.HasSubCommands() && !regexp.MustCompile(`(?m)^`+name+`( |$)`).MatchString(code) {
			t.Errorf("the manual lacks %q", cmd.CommandPath())
		}
		cmd.LocalFlags().VisitAll(func(flag *pflag.Flag) {
			if !mentions(code, "--"+flag.Name) {
				t.Errorf("the manual lacks --%s of %q", flag.Name, cmd.CommandPath())
			}
		})
		for _, sub := range cmd.Commands() {
			if !sub.Hidden {
				visit(sub)
			}
		}
	}
	visit(rootCommand())
}

func TestManualHasEveryPackageAndInterface(t *testing.T) {
	code := inCode(t, "docs/architecture.md")
	for _, file := range findSource(t, "cmd/*/*.go", "cmd/internal/*/*.go", "internal/*/*.go", "rules/*/*.go", "rules/internal/*/*.go") {
		if dir := path.Dir(file); !mentions(code, path.Base(dir)) {
			t.Fatalf("docs/architecture.md lacks the package %s", dir)
		}
	}
	contract := regexp.MustCompile(`(?m)^type ([A-Z]\w*) interface`)
	for _, file := range findSource(t, "rules/*.go") {
		for _, found := range contract.FindAllStringSubmatch(readSource(t, file), -1) {
			if !mentions(code, found[1]) {
				t.Errorf("docs/architecture.md lacks rules.%s", found[1])
			}
		}
	}
}
