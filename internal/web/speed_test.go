package web_test

import (
	"fmt"
	"net/http"
	"regexp"
	"slices"
	"strings"
	"testing"

	"example.org/umpire/internal/config"
	"example.org/umpire/internal/scenario"
	"example.org/umpire/scenarios"
)

// crowdedClub has 10,000 live games of ten ships, 2,000 registered players, and
// a large game of each system some way in.
func crowdedClub(b *testing.B) *onlooker {
	o := newOnlooker(b)
	o.begin("g", "convoy-raid", strings.Split("Xerxes,Star League,Kongo,Hermes,Lantern,Fire Blade,Night Hawk,Iron Fang,Vengeance,Talon", ",")...)
	o.multiply(10_000)
	o.begin("ti2", "twilight", "Sol", "Hacan", "Letnev")
	o.begin("ft", "duel", "Red", "Blue")
	o.begin("cw", "gettysburg", o.seatsOf("gettysburg")...)
	for id, steps := range map[string]int{"g": 100, "ti2": 30, "ft": 3, "cw": 10} {
		for range steps {
			o.resolve(id)
		}
	}
	var people []string
	for i := range 2000 {
		people = append(people, fmt.Sprintf("p%d Player %[1]d", i))
	}
	o.register(people...)
	return o
}

func (o *onlooker) seatsOf(name string) (seats []string) {
	data, err := scenarios.Files.ReadFile(name + ".yaml")
	o.must(err)
	read, err := scenario.Read(scenario.Request{ID: "g", Data: data, Beside: scenarios.Files, Moderator: "mgw@private.example"}, everySystem, config.DefaultLimits())
	o.must(err)
	for _, seat := range read.Game.Terms().Seats {
		seats = append(seats, string(seat.Name))
	}
	return seats
}

var seatPath = regexp.MustCompile(`/seat/\w+`)

// linkOf returns the path in the last mail to a game's moderator, or to a player.
func (o *onlooker) linkOf(id string, moderator bool) string {
	mails, err := o.store.Outbox(o.Context())
	o.must(err)
	for _, m := range slices.Backward(mails) {
		if m.Game == id && strings.HasPrefix(m.To, "mgw@") == moderator {
			ref, err := o.store.Ref(o.Context(), m.Token)
			o.must(err)
			return seatPath.FindString(ref.Plain)
		}
	}
	o.Fatalf("no mail in %s", id)
	return ""
}

// A page gives nothing back to the referee's shelf, so each one loads its game.
func BenchmarkPages(b *testing.B) {
	o := crowdedClub(b)
	pages := [][2]string{
		{"club", "/"}, {"list", "/lists/playing/g-09000"}, {"game", "/games/g"}, {"step", "/games/g/steps/10"},
		{"game with a map", "/games/ti2"}, {"map", pictureOn(o, "/games/ti2")}, {"standings", "/standings"}, {"player", "/players/7"},
	}
	for _, id := range []string{"g", "ti2", "ft", "cw"} {
		pages = append(pages, [2]string{"seat in " + id, o.linkOf(id, false)}, [2]string{"moderator of " + id, o.linkOf(id, true)})
	}
	o.order("ft", "Red", "Resolute: MD2")
	o.order("ft", "Blue", "Kirov: MD2")
	for _, c := range pages {
		b.Run(c[0], func(b *testing.B) {
			for b.Loop() {
				if w := o.ask(c[1]); w.Code != http.StatusOK {
					b.Fatal(w.Code)
				}
			}
		})
	}
}
