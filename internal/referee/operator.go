package referee

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"time"

	"example.org/umpire/internal/record"
	"example.org/umpire/internal/scenario"
	"example.org/umpire/internal/secret"
	"example.org/umpire/internal/store"
	"example.org/umpire/rules"
	"example.org/umpire/rules/words"
)

// A Receipt is the answer to orders that did not come by mail.
type Receipt struct {
	rules.Document
	Refused bool // some line was
}

// Orders enters order text for a seat or for "moderator", as the operator.
func (r *Referee) Orders(ctx context.Context, id, seat string, text []byte, files ...rules.File) (Receipt, error) {
	if len(text) > r.cfg.Limits.Text {
		return Receipt{}, fmt.Errorf("the orders are over the limit of %d KB", r.cfg.Limits.Text>>10)
	}
	if err := r.readAlone(ctx); err != nil {
		return Receipt{}, err
	}
	var left aftermath
	receipt, err := sit(ctx, r, func(s *sitting) (receipt Receipt) {
		t, c := s.openAs(id, seat)
		if c == nil {
			return receipt
		}
		e := t.newErrand(c, paper{text: secret.Scrub(words.PlainText(text)), files: files, arrived: s.now})
		e.answer = func(doc rules.Document) { receipt.Document = doc }
		e.run()
		t.windClock()
		receipt.Refused = len(e.receipt.refusals()) > 0 || e.receipt.late || !t.underWay() && e.isChat() && len(e.receipt.chat) > 0
		left = t.aftermath()
		return receipt
	})
	if err == nil {
		err = r.followUp(ctx, left)
	}
	return receipt, err
}

// openAs opens a game for the operator, and finds a seat's chair in it.
func (s *sitting) openAs(id, seat string) (*table, *chair) {
	t := s.open(id, byOperator)
	if t == nil {
		return nil, nil
	}
	names := scenario.SeatNames(t.game.Terms())
	names.Add(rules.Moderator, string(rules.Moderator))
	found, err := names.Find("seat", seat)
	if err == nil && t.chair(found) == nil {
		err = fmt.Errorf("%s has no player", found)
	}
	if s.fail(err) {
		return nil, nil
	}
	return t, t.chair(found)
}

// Resolve closes a game's open step, and returns the game as it then is. With a
// mailbox the step may still be Closing.
func (r *Referee) Resolve(ctx context.Context, id string) (Summary, error) {
	// Mail that is already here was on time.
	if _, err := r.ReadLetters(ctx, time.Time{}); err != nil {
		return Summary{}, err
	}
	left, err := sit(ctx, r, func(s *sitting) aftermath {
		t := s.open(id, byOperator)
		if t == nil || s.fail(t.needsPlay()) || s.fail(t.needsOpponent()) {
			return aftermath{}
		}
		return aftermath{game: t.ID, closing: !t.closeWhenRead(s.now)}
	})
	if err == nil {
		err = r.followUp(ctx, left)
	}
	if err != nil {
		return Summary{}, err
	}
	shown, err := r.Show(ctx, id, "", false)
	return shown.Summary, err
}

// A Summary is where a game stands, as one seat knows it.
type Summary struct {
	ID       string       `json:"id"`
	System   string       `json:"system"`
	Title    string       `json:"title"`
	Status   store.Status `json:"status"`
	Step     string       `json:"step"`
	Deadline *time.Time   `json:"deadline"` // in the game's zone; nil unless play is on
	Awaiting []rules.Seat `json:"awaiting"`
	Closing  bool         `json:"closing,omitempty"` // as soon as the daemon has read the mailbox
	Finished bool         `json:"finished"`
	Winner   string       `json:"winner,omitempty"`
}

func (t *table) summary(c *chair) Summary {
	s := Summary{
		ID: t.ID, System: t.System, Title: t.Title, Status: t.Status, Step: t.Step,
		Awaiting: append([]rules.Seat{}, t.awaitedAsKnownTo(c)...), Finished: t.Status == store.Finished,
	}
	if t.underWay() {
		s.Deadline, s.Closing = new(t.Charter.Local(t.Clock.Deadline)), t.closing()
	}
	if t.Result != nil {
		s.Winner = t.Result.Winner
	}
	return s
}

// A Showing is a game as one seat sees it. As JSON it is "game show --json".
type Showing struct {
	Summary
	State  json.RawMessage `json:"state"`
	Report rules.Document  `json:"-"`
}

// Show returns a seat's view of a game or, for no seat, the moderator's. The
// report, which may be slow to draw, is left out unless it is asked for.
func (r *Referee) Show(ctx context.Context, id, seat string, report bool) (Showing, error) {
	return peek(ctx, r, func(s *sitting) Showing {
		var t *table
		// The operator can read everything anyway, even if the moderator plays.
		c := &chair{Seat: rules.Moderator}
		if seat == "" {
			t = s.open(id, byOperator)
		} else {
			t, c = s.openAs(id, seat)
		}
		if t == nil {
			return Showing{}
		}
		state, err := json.Marshal(t.view(c))
		s.broke(err)
		shown := Showing{Summary: t.summary(c), State: state}
		if report {
			shown.Report = t.status(c)
			shown.Report.Heading("What next")
			shown.Report.Append(t.standing(c))
		}
		return shown
	})
}

// Export returns a game's record as JSON. It has the seed once the game is over.
// The operator must always be able to audit, so an address in it only draws a warning.
func (r *Referee) Export(ctx context.Context, id string) ([]byte, error) {
	return peek(ctx, r, func(s *sitting) []byte {
		t := s.openBooks(id, byOperator)
		if t == nil {
			return nil
		}
		rec, err := t.record()
		if s.fail(err) {
			return nil
		}
		data, err := json.MarshalIndent(rec, "", " ")
		s.fail(err)
		for _, address := range t.addressesIn(rec, data) {
			if c := t.chairWhere(func(c *chair) bool { return !c.moderates() && strings.EqualFold(c.Address, address) }); c != nil {
				r.log.Warn("the record holds a player's address, and would not replay without it; do not publish it", "game", t.ID, "seat", c.Seat)
			}
		}
		return append(data, '\n')
	})
}

func (t *table) record() (*record.Record, error) {
	opening, entries, err := t.store.Record(t.ctx, t.ID)
	if err != nil {
		return nil, err
	}
	if len(entries) < t.Entries {
		return nil, errors.New("the game's journal has lost entries")
	}
	// Entries made since the books were read are not of this moment.
	rec, err := record.Assemble(opening, entries[:t.Entries])
	if err != nil {
		return nil, err
	}
	if rec.SpentSeeds = t.SpentSeeds; t.Status == store.Finished {
		rec.Seed = t.Seed
	}
	return rec, nil
}
