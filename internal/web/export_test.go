package web_test

import (
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"example.org/umpire/internal/web"
)

// export returns what is then in a folder, by path, once every link has been followed.
func (o *onlooker) export(dir, game string) (web.Exported, map[string]string) {
	o.Helper()
	done, err := o.site.Export(o.Context(), dir, game)
	o.must(err)
	files := map[string]string{}
	o.must(fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			var data []byte
			data, err = os.ReadFile(filepath.Join(dir, name))
			files["/"+name] = string(data)
		}
		return err
	}))
	for path, page := range files {
		o.nowhere(map[string]string{path: page}, `href="/`, `src="/`)
		for _, link := range linksOn(path, page) {
			if _, there := files[link]; !there {
				o.Errorf("%s links to %s, which is not there", path, link)
			}
		}
	}
	return done, files
}

func TestAnExportIsTheServedSiteAndIsKeptUpToDate(t *testing.T) {
	o, dir := newOnlooker(t), t.TempDir()
	o.register("ann Ann", "bob Bob", "mgw Morgan")
	o.duel("g1", "ranked: true")
	o.begin("g2", "duel", "Red", "Blue")
	o.order("g1", "Kongo", "SOP\nquince\nEND")
	o.resolve("g1")
	o.order("g1", "Talon", "CONCEDE")
	first, files := o.export(dir, "")
	for path, served := range o.crawl() {
		if filepath.Ext(path) != "" && files[path] != served || filepath.Ext(path) == "" && files[filepath.Join(path, "index.html")] == "" {
			t.Errorf("%s is not exported as it is served", path)
		}
	}
	if again, _ := o.export(dir, ""); again != (web.Exported{Unchanged: first.Written}) {
		t.Errorf("first %+v, then %+v", first, again)
	}

	const theirs = "/games/g1/steps/1/seats/1/notes.txt"
	o.must(os.WriteFile(dir+theirs, []byte("mine"), 0o600))
	o.order("g1", "moderator", "ROLLBACK")
	_, files = o.export(dir, "G1")
	o.nowhere(files, "quince", "record.json")
	if files[theirs] != "mine" || files["/games/g2/index.html"] == "" {
		t.Error("the export removed too much")
	}
	if _, err := os.Stat(dir + "/games/g1/steps/2/seats"); err == nil {
		t.Error("an empty folder is left")
	}
}

func TestOneGameExportsOnItsOwn(t *testing.T) {
	o := newOnlooker(t)
	o.duel("g1", "title: First")
	o.duel("g10", "title: Second")
	_, files := o.export(t.TempDir(), "g1")
	if o.nowhere(files, "Second"); !strings.Contains(files["/games/g1/index.html"], "First") {
		t.Error("the game is not there")
	}
	if _, err := o.site.Export(t.Context(), t.TempDir(), "g2"); err == nil || !strings.Contains(err.Error(), `no game "g2"`) {
		t.Errorf("an unknown game: %v", err)
	}
}

func TestAnExportOverwritesNothingOfOthers(t *testing.T) {
	o, dir := newOnlooker(t), t.TempDir()
	o.must(os.WriteFile(dir+"/index.html", []byte("mine"), 0o600))
	_, err := o.site.Export(t.Context(), dir, "")
	if kept, _ := os.ReadFile(dir + "/index.html"); err == nil || !strings.Contains(err.Error(), "not written by Umpire") || string(kept) != "mine" {
		t.Errorf("%v, and the file has %q", err, kept)
	}
}

func TestADamagedGameKeepsItsExportedPages(t *testing.T) {
	o, dir := newOnlooker(t), t.TempDir()
	o.duel("g1", "")
	o.export(dir, "")
	o.duel("g2", "")
	o.sql(`UPDATE positions SET books = x'00' WHERE game = 'g1'`)
	if _, err := o.site.Export(t.Context(), dir, ""); err == nil || !strings.Contains(err.Error(), "games/g1") {
		t.Errorf("the damage: %v", err)
	}
	for _, page := range []string{"/games/g1/steps/1/index.html", "/games/g2/index.html"} {
		_, err := os.Stat(dir + page)
		o.must(err)
	}
}
