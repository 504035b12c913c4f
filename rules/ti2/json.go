package ti2

import (
	"encoding/json"
	"strings"

	"example.org/umpire/rules"
	"example.org/umpire/rules/ti2/internal/state"
)

type shownGame struct {
	Turn       int               `json:"turn"`
	Phase      string            `json:"phase"`
	Races      []shownRace       `json:"races"`
	Units      []shownLot        `json:"units"`
	Moves      []shownMove       `json:"moves,omitempty"`
	Systems    []*state.System   `json:"systems"`
	Agenda     string            `json:"agenda,omitempty"`
	Laws       []state.Law       `json:"laws,omitempty"`
	Agreements []state.Agreement `json:"agreements,omitempty"`
	Purchases  []state.Purchase  `json:"purchases,omitempty"`
	Held       bool              `json:"held,omitempty"`
	Log        []state.Event     `json:"log,omitempty"`
}

type shownRace struct {
	Race         string     `json:"race"`
	Seat         rules.Seat `json:"seat"`
	Credits      int        `json:"credits"`
	Resources    int        `json:"resources"`
	Influence    int        `json:"influence"`
	Technologies []string   `json:"technologies"`
	Rank         int        `json:"rank"`
	HandSize     int        `json:"hand_size"`
	Cards        []string   `json:"cards,omitempty"`
	Tiles        []int      `json:"tiles,omitempty"`
	Out          bool       `json:"out,omitempty"`
}

type shownLot struct {
	Race  string `json:"race"`
	Type  string `json:"type"`
	Count int    `json:"count"`
	Hex   int    `json:"hex"`
}

type shownMove struct {
	Race    string `json:"race"`
	Type    string `json:"type"`
	Count   int    `json:"count"`
	Path    []int  `json:"path"`
	Retreat bool   `json:"retreat,omitempty"`
}

func (v *view) MarshalJSON() ([]byte, error) {
	shown := shownGame{
		Turn: v.Turn, Phase: v.Phase.Public(), Units: []shownLot{}, Systems: v.Systems,
		Agenda: v.Agenda, Laws: v.Laws, Agreements: v.Agreements, Purchases: v.Purchases, Held: v.Held, Log: v.Log,
	}
	for _, r := range v.Races {
		seen := shownRace{
			Race: r.String(), Seat: r.Seat, Credits: r.Credits, Resources: v.Resources(r), Influence: v.Influence(r),
			Technologies: append([]string{}, r.Technologies...), Rank: r.Rank, HandSize: len(r.Hand), Out: r.Out,
		}
		if r == v.Me || v.Seat == rules.Moderator {
			seen.Cards, seen.Tiles = r.Hand, r.Tiles
		}
		shown.Races = append(shown.Races, seen)
		for _, s := range v.Systems {
			for _, l := range state.ForceOf(v.UnitsIn(r, s.Hex)) {
				shown.Units = append(shown.Units, shownLot{r.String(), strings.ToLower(state.KindName(l.Kind)), l.Count, s.Hex})
			}
		}
	}
	for _, m := range v.Moves {
		shown.Moves = append(shown.Moves, shownMove{v.NameOf(m.Race), string(m.Kind), m.Count, m.Path, m.Retreat})
	}
	return json.Marshal(shown)
}
