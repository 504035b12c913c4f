package referee

import (
	"encoding/json"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"example.org/umpire/internal/referee/game"
	"example.org/umpire/internal/referee/lobby"
	"example.org/umpire/internal/referee/orders"
	"example.org/umpire/internal/referee/txn"

	"github.com/rogpeppe/go-internal/txtar"

	"example.org/umpire/internal/letter"
	"example.org/umpire/internal/report"
	"example.org/umpire/internal/scenario"
	"example.org/umpire/rules"
	"example.org/umpire/rules/civilwar"
	"example.org/umpire/rules/fullthrust"
	"example.org/umpire/rules/sfb"
	"example.org/umpire/rules/ti2"
	"example.org/umpire/rules/words"
)

const wordingFolder = "../../testdata/wording"

// A situation is a game of testdata/wording, brought to where one seat is to write.
type situation struct {
	file     string
	seat     rules.Seat
	old, new string                // an edit to the file
	played   map[rules.Seat]string // orders for a step that is closed first
}

var (
	situations = map[string]situation{
		"sfb":            {file: "sfb", seat: "Kongo"},
		"sfb-review":     {"sfb", rules.Moderator, "review: false", "review: true", map[rules.Seat]string{"Kongo": "PASS"}},
		"civilwar":       {file: "civilwar", seat: "Lee"},
		"fullthrust":     {file: "fullthrust", seat: "Red"},
		"ti2-tiles":      {file: "ti2-new", seat: "Sol"},
		"ti2-annex":      {"ti2-new", "Sol", "map: build", "map: random", nil},
		"ft-carrier":     {file: "carrier", seat: "Red"},
		"ft-fighters":    {"carrier", "Red", "", "", map[rules.Seat]string{"Red": "Ark: LAUNCH Alpha, Bravo"}},
		"ti2-political":  {file: "ti2", seat: "Sol"},
		"ti2-economy":    {"ti2", "Sol", "political", "economy", nil},
		"ti2-movement":   {"ti2", "Sol", "political", "movement", nil},
		"ti2-battle":     {"ti2", "Sol", "political", "movement", map[rules.Seat]string{"Sol": "3 Cruisers, Arnor->Mecatol Rex", "Letnev": "2 Cruisers, Wellon->Mecatol Rex"}},
		"ti2-invasion":   {"ti2", "Sol", "political", "movement", map[rules.Seat]string{"Sol": "Carrier, 4 GF, Arnor->Lor"}},
		"ti2-technology": {"ti2", "Sol", "political", "technology", nil},
	}
	situationSeats = map[string][]string{
		"sfb":        {"Star League", "Kongo", "Xerxes", "Hermes", "Fire Blade", "Night Hawk"},
		"civilwar":   {"Lee", "Longstreet", "Hood", "Ewell", "Meade"},
		"fullthrust": {"Red", "Blue"},
		"ti2-new":    {"Sol", "Hacan", "Letnev"},
		"carrier":    {"Red", "Blue"},
		"ti2":        {"Sol", "Hacan", "Letnev"},
	}
)

// A stage is a club whose one game, "g", stands at a situation.
type stage struct {
	*club
	seat rules.Seat
}

func mailbox(seat rules.Seat) string {
	if seat == rules.Moderator {
		return "gm"
	}
	return words.Fold(string(seat))
}

func setStage(t testing.TB, name string) stage {
	t.Helper()
	s, c := situations[name], openClub(t, t.TempDir(), sfb.System{}, civilwar.System{}, fullthrust.System{}, ti2.System{})
	archive, err := txtar.ParseFile(wordingFolder + "/situations.txtar")
	c.must(err)
	files := fstest.MapFS{}
	for _, f := range archive.Files {
		files[f.Name] = &fstest.MapFile{Data: f.Data}
	}
	request := scenario.Request{ID: "g", Moderator: "gm@example.org", Beside: files,
		Data: []byte("resolve: by-moderator\n" + strings.Replace(string(files[s.file+".yaml"].Data), s.old, s.new, 1))}
	for _, seat := range situationSeats[s.file] {
		request.Players = append(request.Players, fmt.Sprintf("%s=%s@example.org", seat, mailbox(rules.Seat(seat))))
	}
	_, err = c.NewGame(t.Context(), request, "check")
	c.must(err)
	for _, seat := range slices.Sorted(maps.Keys(s.played)) {
		_, err = c.Orders(t.Context(), "g", string(seat), []byte(s.played[seat]))
		c.must(err)
	}
	if s.played != nil {
		_, err = c.Resolve(t.Context(), "g")
		c.must(err)
	}
	c.collect()
	return stage{c, s.seat}
}

// An effect is all that one mail comes to.
type effect struct {
	receipt string
	// asked is set if a line was refused or none was an order, and the seat is awaited.
	asked   bool
	awaited bool
	// view is the moderator's once the step has closed, and heard is what each
	// other player is mailed at once or can see within a few steps.
	view  any
	heard map[rules.Seat]string
}

// try mails a reply, plays on, and keeps none of it.
func (s stage) try(text string) effect {
	s.t.Helper()
	mail, err := letter.Read(s.write(mailbox(s.seat), text), letter.Limits{})
	s.must(err)
	m := &txn.Incoming{Letter: mail}
	m.Ref, err = s.Club.Store.Ref(s.t.Context(), s.last[mailbox(s.seat)])
	s.must(err)
	m.FilledIn = m.Unquote(m.Ref.Plain)
	got := effect{heard: map[rules.Seat]string{}}
	s.look("g", func(g *game.Game) {
		serial := g.Serial
		run, _, err := lobby.ReadOrders(g, g.Holder(s.seat), orders.MailInput(m))
		s.must(err)
		s.must(run.Do(func(doc rules.Document, _ txn.MailInfo) error {
			got.receipt = report.Plain(doc)
			return nil
		}))
		got.awaited = g.Serial == serial && g.Awaits(run.Writer)
		got.asked = got.awaited && (len(run.Receipt.Refusals()) > 0 || run.IsChat())
		for _, out := range g.Tx.Mails() {
			got.heard[out.Info.Seat] += report.Plain(out.Document)
		}
		s.playOn(g, g.Serial == serial, &got)
	})
	delete(got.heard, s.seat)
	delete(got.heard, rules.Moderator)
	return got
}

func (s stage) playOn(g *game.Game, open bool, got *effect) {
	steps := 1
	if g.System == "civilwar" {
		steps = 4 // for the couriers
	}
	for step := range steps {
		if open || step > 0 {
			g.Rules.Resolve(rules.Env{Dice: rules.NewDice("wording"), Now: g.Tx.Now, Deadline: g.Tx.Now})
		}
		if step == 0 {
			data, err := json.Marshal(g.Rules.View(rules.Moderator))
			s.must(err)
			s.must(json.Unmarshal(data, &got.view))
		}
		for _, c := range g.Players() {
			data, err := json.Marshal(g.Rules.View(c.Seat))
			s.must(err)
			got.heard[c.Seat] += strings.ReplaceAll(string(data), `\n`, " ")
		}
	}
}

var wordPattern = regexp.MustCompile(`\w+`)

func wordsOf(text string) string {
	return strings.Join(wordPattern.FindAllString(strings.ToLower(text), -1), " ")
}

// sameView compares decoded JSON, but for its log. Free text may have gained a heading or a signature.
func sameView(meant, got any, key string) bool {
	switch meant := meant.(type) {
	case map[string]any:
		other, ok := got.(map[string]any)
		keys := slices.Concat(slices.Collect(maps.Keys(meant)), slices.Collect(maps.Keys(other)))
		return ok && !slices.ContainsFunc(keys, func(k string) bool { return k != "log" && !sameView(meant[k], other[k], k) })
	case []any:
		other, ok := got.([]any)
		return ok && slices.EqualFunc(meant, other, func(a, b any) bool { return sameView(a, b, key) })
	case string:
		if other, ok := got.(string); ok && (key == "text" || key == "sop" || key == "eaf") {
			return strings.Contains(wordsOf(other), wordsOf(meant))
		}
	}
	return meant == got
}

// overheard returns a line of a mail that some player gets from one effect, and not from the other.
func overheard(one, other effect, mail string) string {
	const telling = 4 // words
	for line := range strings.Lines(mail) {
		words := wordsOf(line)
		for seat, heard := range one.heard {
			if len(strings.Fields(words)) >= telling && !strings.HasPrefix(words, "your") &&
				strings.Contains(wordsOf(heard), words) && !strings.Contains(wordsOf(other.heard[seat]), words) {
				return line
			}
		}
	}
	return ""
}
