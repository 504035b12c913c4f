package ti2

import (
	"encoding/json"
	"strings"

	"example.org/umpire/rules"
)

type shownGame struct {
	Turn       int         `json:"turn"`
	Phase      string      `json:"phase"`
	Races      []shownRace `json:"races"`
	Units      []shownLot  `json:"units"`
	Systems    []*system   `json:"systems"`
	Agenda     string      `json:"agenda,omitempty"`
	Laws       []law       `json:"laws,omitempty"`
	Agreements []agreement `json:"agreements,omitempty"`
	Purchases  []purchase  `json:"purchases,omitempty"`
	Log        []event     `json:"log,omitempty"`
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

func (v *rootView) MarshalJSON() ([]byte, error) {
	shown := shownGame{
		Turn: v.Turn, Phase: v.Phase.public(), Units: []shownLot{}, Systems: v.Systems,
		Agenda: v.Agenda, Laws: v.Laws, Agreements: v.Agreements, Purchases: v.Purchases, Log: v.Log,
	}
	for _, r := range v.Races {
		seen := shownRace{
			Race: r.String(), Seat: r.Seat, Credits: r.Credits, Resources: v.resources(r), Influence: v.influence(r),
			Technologies: append([]string{}, r.Technologies...), Rank: r.Rank, HandSize: len(r.Hand), Out: r.Out,
		}
		if r == v.me || v.seat == rules.Moderator {
			seen.Cards, seen.Tiles = r.Hand, r.Tiles
		}
		shown.Races = append(shown.Races, seen)
		for _, s := range v.Systems {
			for _, l := range forceOf(v.unitsIn(r, s.Hex)) {
				shown.Units = append(shown.Units, shownLot{r.String(), strings.ToLower(kindName(l.Kind)), l.Count, s.Hex})
			}
		}
	}
	return json.Marshal(shown)
}
