package roster

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"example.org/umpire/internal/calendar"
	"example.org/umpire/rules/ranking"
	"example.org/umpire/rules/words"
	"example.org/umpire/rules/yamlfile"
)

// A Plan is what importing a roster would do.
type Plan struct {
	Entries []ranking.Entry // one for each member who is new to the ledger
	Known   int             // how many rows it holds already
	Remarks []string
}

// Import plans the entries, dated on, that carry a roster over into a ledger.
// Its error is a yamlfile.Faults: those of the file, and the ledger's refusals.
func Import(data []byte, order calendar.Order, recorded []ranking.Entry, on, today ranking.Day) (Plan, error) {
	r, err := Read(data, today.Time(), order)
	faults, _ := errors.AsType[yamlfile.Faults](err)
	book := ranking.Replay(recorded, today)
	carried := map[string]ranking.Entry{}
	for _, e := range recorded {
		if e.Kind == ranking.CarryOver && book.VoidedBy(e.Number) == 0 {
			carried[e.Who] = e
		}
	}
	plan := Plan{Remarks: r.Remarks}
	var newcomers []Member
	for _, m := range r.Members {
		first, imported := carried[m.Address]
		switch p, known := book.ByAddress(m.Address); {
		case imported && m.has(first.Points, first.Wins, first.Losses, first.Draws) && dayOf(m.LastActive) == first.LastActive,
			known && m.has(p.Points, p.Wins, p.Losses, p.Draws):
			plan.Known++
			if known && m.Name != p.Name {
				plan.remark(m, "%s is in the ledger as %s, and keeps that name.", m.Name, p.Name)
			} else if day := dayOf(m.LastActive); known && day > p.LastActive {
				plan.remark(m, "%s stays last active on %s. Record a note to make it %s.", m.Name, p.LastActive, day)
			}
		case known:
			faults = append(faults, yamlfile.Fault{Line: m.Line, Message: fmt.Sprintf(
				"%s is already in the ledger with other figures (%s, %d won, %d lost, %d drawn). Remove the row, or first void entry %d.",
				p, words.Count(p.Points, "point"), p.Wins, p.Losses, p.Draws, p.ID)})
		default:
			newcomers = append(newcomers, m)
			plan.Entries = append(plan.Entries, m.entry(on))
		}
	}
	checked, err := ranking.Check(recorded, plan.Entries...)
	refusals, _ := errors.AsType[ranking.Refusals](err)
	for _, refusal := range refusals {
		faults = append(faults, yamlfile.Fault{Line: newcomers[refusal.Index].Line, Message: refusal.Err.Error()})
	}
	if len(faults) > 0 {
		return Plan{}, inOrder(faults)
	}
	plan.warnOfStatus(newcomers, ranking.Replay(slices.Concat(recorded, checked), today))
	return plan, nil
}

// warnOfStatus tells of members whom the ledger will not treat as staff expect.
func (p *Plan) warnOfStatus(members []Member, after *ranking.Book) {
	for _, m := range members {
		switch person, ok := after.ByAddress(m.Address); {
		case !ok:
		case person.Status == ranking.Revoked:
			p.remark(m, "%s was last active on %s, so is revoked and keeps no points.", m.Name, person.LastActive)
		case !blank(m.Status) && words.Fold(m.Status) != string(person.Status):
			p.remark(m, `%s is marked "%.30s", but is %s by the last active day, %s.`, m.Name, m.Status, person.Status, person.LastActive)
		case person.Status == ranking.Inactive:
			p.remark(m, "%s was last active on %s, so is inactive.", m.Name, person.LastActive)
		}
	}
}

func (p *Plan) remark(m Member, format string, args ...any) {
	p.Remarks = append(p.Remarks, remarkOn(m.Line, format, args...))
}

func (m Member) has(points, wins, losses, draws int) bool {
	return m.Points == points && m.Wins == wins && m.Losses == losses && m.Draws == draws
}

func (m Member) entry(on ranking.Day) ranking.Entry {
	return ranking.Entry{
		Day: on, Kind: ranking.CarryOver, Who: m.Address, Name: m.Name,
		Points: m.Points, Wins: m.Wins, Losses: m.Losses, Draws: m.Draws, LastActive: dayOf(m.LastActive),
	}
}

func dayOf(t time.Time) ranking.Day {
	if t.IsZero() {
		return 0
	}
	return ranking.DayOf(t)
}
