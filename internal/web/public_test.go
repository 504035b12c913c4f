package web_test

import (
	"crypto/sha256"
	"database/sql"
	"fmt"
	"net/http"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"example.org/umpire/internal/ledger"
	"example.org/umpire/internal/record"
	"example.org/umpire/internal/store"
	"example.org/umpire/rules"
	"example.org/umpire/rules/ranking"
)

func TestPublicPagesCannotTellSecretOrdersApart(t *testing.T) {
	for _, c := range []struct {
		scenario  string
		seats     []string // the first gives the orders
		orders    [2]string
		outlasted bool // the orders are still secret after the close
	}{
		{
			"convoy-raid", strings.Split("Xerxes,Star League,Kongo,Hermes,Lantern,Fire Blade,Night Hawk,Iron Fang,Vengeance,Talon", ","),
			[2]string{"PRESS TO Kongo\nquince\nEND", "PASS"}, true,
		},
		{"crossroads", []string{"Buford", "Hill", "Heth", "Reynolds"}, [2]string{"To: Reynolds\nquince", "PASS"}, true},
		{"duel", []string{"Red", "Blue"}, [2]string{"Resolute: MD4\nPRESS TO Blue\nquince\nEND", "Valiant: MD2"}, false},
		{"twilight", []string{"Sol", "Hacan", "Letnev"}, [2]string{"VOTE FOR\nPRESS TO Hacan\nquince\nEND", "VOTE AGAINST"}, false},
	} {
		t.Run(c.scenario, func(t *testing.T) {
			var sites [2]map[string]string
			var o *onlooker
			for _, i := range []int{1, 0} {
				o = newOnlooker(t)
				o.begin("g1", c.scenario, c.seats...)
				o.order("g1", c.seats[0], c.orders[i]+"\n\nNOTE\nmedlar\nEND")
				if c.outlasted {
					o.resolve("g1")
					o.resolve("g1")
				}
				sites[i] = o.crawl()
				o.nowhere(sites[i], "private.example", "nameless", "quince", "medlar", "seed of "+c.scenario)
				o.missing("/games/g1/record.json", "/games/g1/steps/1/seats/1")
			}
			for path, page := range sites[0] {
				if page != sites[1][path] {
					t.Errorf("%s differs", path)
				}
			}

			o.resolve("g1")
			o.order("g1", "moderator", "FINISH DRAW")
			o.nowhere(o.crawl(), "private.example", "nameless", "medlar", "/seat/")
			o.read("/games/g1", "seed of "+c.scenario, "The game is a draw.")
			o.read("/games/g1/steps/1", "quince")
			_, err := record.Verify([]byte(o.read("/games/g1/record.json")), everySystem)
			o.must(err)
		})
	}
}

func TestAGamesPageTellsWhatTheWholeTableKnows(t *testing.T) {
	o := newOnlooker(t)
	o.duel("g1", "title: <script>alert(1)</script>\ntimezone: America/New_York\ndeadline: 2d")
	o.order("g1", "moderator", "ANNOUNCE\n<script>Ask cat@private.example.\nEND\nANNOUNCE TO Kongo\nquince\nEND\nROLL 2d6 for the weather")
	o.read("/", "In play", "Thu 3 Jan 2030, 07:00 EST", "&lt;script&gt;alert(1)")
	o.read("/games/G1", "Thu 3 Jan 2030, 07:00 EST", "<li>Ann</li>", "&lt;script&gt;Ask [address].", "roll 1 shows", "for the weather")
	o.nowhere(o.crawl(), "<script", "quince", "private.example")

	o.resolve("g1")
	o.read("/games/g1/steps/1", "for the weather")
	o.nowhere(map[string]string{"the game": o.read("/games/g1/")}, "for the weather")
	o.missing("/games/g2", "/games/g1/steps/0", "/games/g1/steps/01", "/games/g1/steps/3", "/games/g1/steps/x", "/games/g1/steps/1/pictures/x.png",
		"/lists/secret/g1", "/standings/2", "/players/1")
}

func TestAFinishedGameOpensUntilItIsRolledBack(t *testing.T) {
	o := newOnlooker(t)
	o.duel("g1", "")
	o.order("g1", "Kongo", "Thanks for the medlar.\nSOP\nquince\nEND\nTO Talon: <script>apricot", rules.File{Name: "ssd.txt", Data: []byte("medlar")})
	o.resolve("g1")
	o.order("g1", "Talon", "SOP\nplum\nEND")
	o.resolve("g1")
	o.order("g1", "moderator", "ROLLBACK 2")
	o.order("g1", "moderator", "FINISH WINNER North")
	o.read("/games/g1", "The winner is North.", "Kongo:</span> Ann")
	o.read("/games/g1/steps/1", "orders from Kongo", "quince")
	o.read("/games/g1/steps/2", "plum", "This step was rolled back")
	o.read("/games/g1/steps/2/seats/2", "What Talon was sent", "&lt;script&gt;apricot", "Undone")
	o.nowhere(map[string]string{"the reopened step": o.read("/games/g1/steps/4", "has rolled the game back")}, "This step was rolled back")
	o.nowhere(o.crawl(), "medlar", "<script")
	o.missing("/games/g1/steps/2/seats/3", "/games/g1/steps/2/seats/0")
	if cache := o.ask("/games/g1/steps/1").Header().Get("Cache-Control"); cache != "no-cache" {
		t.Errorf("Cache-Control: %s", cache)
	}

	o.order("g1", "moderator", "ROLLBACK")
	o.nowhere(o.crawl(), "quince", "apricot", "plum")
	o.missing("/games/g1/steps/2/seats/2", "/games/g1/record.json")
}

func TestAnAddressIsTakenOutOfOrdersBeforeTheyAreRecorded(t *testing.T) {
	o := newOnlooker(t)
	for id, words := range map[string]string{
		"g1": "Write to <Ann@private.example> or ann@example.com", "g2": "Fire 2@1.04, says\ngames+g2@example.org", "g3": "Fire ph1@Talon.Then turn",
	} {
		o.duel(id, "")
		o.order(id, "Kongo", "SOP\n"+words+"\nEND")
		o.order(id, "moderator", "ANNOUNCE\nI am mgw@private.example\nEND")
		o.resolve(id)
		o.order(id, "moderator", "FINISH DRAW")
	}
	o.nowhere(o.crawl(), "private.example")
	o.read("/games/g1/steps/1", "Write to &lt;[address]&gt;")
	for id, kept := range map[string]string{"g1": "or [address]", "g2": "2@1.04"} {
		_, err := record.Verify([]byte(o.read("/games/"+id+"/record.json", kept)), everySystem)
		o.must(err)
	}
	// What may be shorthand is played as typed, and may be an address, so is not published.
	o.read("/games/g3/record.json", "withheld")
	data, err := o.referee.Export(t.Context(), "g3")
	if o.must(err); !strings.Contains(string(data), "ph1@Talon.Then") {
		t.Errorf("the order was changed:\n%s", data)
	}
	o.duel("g4", "title: Ask ann@private.example")
	o.order("g4", "moderator", "FINISH DRAW")
	o.read("/games/g4/record.json", "withheld")
}

func TestAPictureIsServedOnlyThroughAnOpenReport(t *testing.T) {
	o := newOnlooker(t)
	o.begin("g1", "duel", "Red", "Blue")
	public := pictureOn(o, "/games/g1")
	if again := o.ask(public, "If-None-Match", o.ask(public).Header().Get("ETag")); again.Code != http.StatusNotModified {
		t.Errorf("asked again: status %d", again.Code)
	}
	blue, err := o.referee.Show(t.Context(), "g1", "Blue", true)
	o.must(err)
	closeUp := blue.Report.Blocks[slices.IndexFunc(blue.Report.Blocks, func(b rules.Block) bool { return b.Picture != nil })]
	secret := fmt.Sprintf("/pictures/%x.png", sha256.Sum256(closeUp.Picture.Data))
	o.missing("/games/g1/steps/1"+secret, "/games/g1/steps/1/seats/1"+secret)
	o.order("g1", "moderator", "FINISH DRAW")
	o.read("/games/g1/steps/1/seats/1"+secret, "PNG")
}

func pictureOn(o *onlooker, path string) string {
	o.Helper()
	for _, link := range linksOn(path, o.read(path)) {
		if strings.HasSuffix(link, ".png") {
			return link
		}
	}
	o.Fatalf("%s has no picture", path)
	return ""
}

// sql changes the database behind the store's back.
func (o *onlooker) sql(statements string) {
	o.Helper()
	db, err := sql.Open("sqlite3", filepath.Join(o.dir, store.FileName))
	o.must(err)
	defer db.Close()
	_, err = db.ExecContext(o.Context(), statements)
	o.must(err)
}

// multiply copies game g into games g-00001 and so on, without their history.
func (o *onlooker) multiply(copies int) {
	o.sql(fmt.Sprintf(`BEGIN;
		CREATE TEMP TABLE copies AS WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < %d) SELECT printf('g-%%05d', i) AS copy FROM n;
		INSERT INTO games (id, version, system, title, status, step, deadline) SELECT copy, version, system, title, status, step, deadline FROM copies, games WHERE id = 'g';
		INSERT INTO positions SELECT copy, format, books, state FROM copies, positions WHERE game = 'g';
		INSERT INTO setups SELECT copy, setup, opening FROM copies, setups WHERE game = 'g';
		INSERT INTO chapters (game, serial, label, opened, entry) SELECT copy, serial, label, opened, entry FROM copies, chapters WHERE game = 'g';
		COMMIT`, copies))
}

func TestTheClubsPagesLeadToEveryGame(t *testing.T) {
	o := newOnlooker(t)
	o.read("/", "No game has been set up yet.")
	o.duel("g", "")
	o.multiply(100)
	o.begin("open", "duel", "Red")
	o.read("/", "Looking for players", "JOIN%20open", `href="./lists/playing/g-00049"`)
	found := o.crawl()
	for _, path := range []string{"/games/g", "/games/g-00049", "/games/g-00050", "/games/g-00100", "/games/open"} {
		if found[path] == "" {
			t.Errorf("nothing leads to %s", path)
		}
	}
}

func (o *onlooker) enter(entries ...ranking.Entry) {
	o.Helper()
	o.must(ledger.Update(o.Context(), o.store, func(l *ledger.Ledger, change *store.Change) error {
		_, err := l.Record(change, o.now, ledger.Operator, entries...)
		return err
	}))
}

func (o *onlooker) register(names ...string) {
	o.Helper()
	var entries []ranking.Entry
	for _, who := range names {
		local, name, _ := strings.Cut(who, " ")
		entries = append(entries, ranking.Entry{Kind: ranking.Register, Who: local + "@private.example", Name: name})
	}
	o.enter(entries...)
}

func TestStandingsFollowTheLedgerAndShowNoAddressOrReason(t *testing.T) {
	o := newOnlooker(t)
	o.read("/standings", "Nobody is registered yet.")
	o.register("ann Ann", "bob <script>Bob", "mgw mgw@private.example")
	o.duel("g1", "ranked: true")
	o.read("/games/g1", "&lt;script&gt;Bob") // and not as the scenario names him
	o.read("/players/1", "Now playing", `<a href="../games/g1">Game 1</a>`)
	o.order("g1", "Talon", "CONCEDE")
	o.enter(
		ranking.Entry{Kind: ranking.ChangeAddress, Who: "ann@private.example", Address: "ann@localhost"},
		ranking.Entry{Kind: ranking.Back, Who: "Ann", Why: "in hospital"},
	)
	o.read("/standings", `<td class="number">1</td><td><a href="./players/1">Ann</a>`, "Lieutenant")
	o.read("/players/1", "Game 1</a>, won by Ann.")
	o.nowhere(o.crawl(), "private.example", "localhost", "hospital", "<script")

	o.now = o.now.Add(2 * 366 * 24 * time.Hour)
	o.enter(ranking.Entry{Kind: ranking.Back, Who: "<script>Bob"})
	o.read("/standings", `<td class="number">1</td><td><a href="./players/2">`, "Inactive", `<li><a href="./players/1">Ann</a>, Lieutenant 5th</li>`)
	o.nowhere(map[string]string{"/players/1": o.read("/players/1")}, "Place")
	for i := range 100 {
		o.register(fmt.Sprintf("p%d Zed %[1]d", i+100))
	}
	o.read("/standings/2", "Zed 199", `rel="prev"`)
	o.missing("/standings/3", "/players/4", "/players/1/2")
}
