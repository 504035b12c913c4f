package referee

import (
	"cmp"
	"fmt"
	"slices"

	"example.org/umpire/internal/fate"
	"example.org/umpire/internal/store"
	"example.org/umpire/rules"
	"example.org/umpire/rules/words"
)

// A handout is the moderator's word on who gets an attachment.
type handout struct {
	repeatable
	file  rules.File
	to    []rules.Seat
	names string // as typed, if a line gave them
}

func (e *errand) readFile(l *rules.Line) ([]rules.Order, error) {
	to, err := e.everyoneIn(l.Get("names"))
	if err != nil {
		return nil, err
	}
	if len(e.paper.files) == 0 {
		return nil, words.Refuse("%s", e.byRoute("This mail has no attachment. Attach the file and send the line again.", "Send this line by mail, with the file attached."))
	}
	i, err := e.attached.names().Find("attachment", l.Get("file"))
	if err != nil {
		return nil, words.Refuse("%v", err)
	}
	file := e.paper.files[i]
	if sides := e.sidesOf(to); e.guarded(file) && len(sides) > 1 {
		return nil, words.Refuse("%s shows what one side knows, so it cannot go to %s alike. Name one side, as in: FILE %s FOR %s",
			file.Name, words.And(sides), file.Name, sides[0])
	}
	return one(handout{file: file, to: to, names: l.Get("names")})
}

// guarded reports whether a file may go to players by a FILE line alone.
func (t *table) guarded(f rules.File) bool {
	guardian, ok := t.game.(rules.Guardian)
	return ok && guardian.Guards(f)
}

// sidesOf names the sides that some seats are on. A seat with none is its own.
func (t *table) sidesOf(seats []rules.Seat) (sides []string) {
	for _, seat := range t.game.Terms().Seats {
		if side := cmp.Or(seat.Side, string(seat.Name)); slices.Contains(seats, seat.Name) && !slices.Contains(sides, side) {
			sides = append(sides, side)
		}
	}
	return sides
}

func (h handout) String() string { return fmt.Sprintf("FILE %s FOR %s", h.file.Name, joinSeats(h.to)) }

func (h handout) Audience() []rules.Seat { return h.to }

func (h handout) obey(e *errand) (string, error) {
	if e.Status == store.Finished {
		return "", words.Refuse("The game is over, so there is no report for it to go with. Attach it to a mail with ANNOUNCE.")
	}
	e.enclosed[h.file.Name] = true
	// The same mail may have given the side a new seat.
	if to, err := e.everyoneIn(h.names); err == nil {
		h.to = sortedSeats(h.to, to)
	}
	e.receipt.account.SettleFile(h.file.Name, fate.PassOn(h.to...))
	var displaced []string
	for _, seat := range h.to {
		if old := e.outdatedBy(h.file, seat); old != "" {
			displaced = append(displaced, fmt.Sprintf("%s for %s", old, seat))
		}
		e.leave(seat, rules.Document{Files: []rules.File{h.file}})
	}
	if len(displaced) > 0 {
		return fmt.Sprintf("It goes with their next report. A seat gets only the newest such file, so this replaces %s.", words.And(displaced)), nil
	}
	return "It goes with their next report.", nil
}

// looseFiles returns the attachments that nothing has claimed.
func (e *errand) looseFiles() []rules.File {
	return slices.DeleteFunc(slices.Clone(e.paper.files), func(f rules.File) bool {
		return e.enclosed[f.Name] || hasFile(e.receipt.read, f.Name)
	})
}

// soleAudience returns who the paper speaks to, if all of it speaks to the same
// seats. A mistake anywhere might hide another audience, so then there is none.
func (e *errand) soleAudience() []rules.Seat {
	if e.receipt.hasRefusals() || !e.chair.moderates() && e.gameText != "" {
		return nil
	}
	if e.spokenTo == nil {
		e.spokenTo = new(e.commonAudience())
	}
	return *e.spokenTo
}

func (e *errand) commonAudience() []rules.Seat {
	orders := slices.Clone(e.receipt.acts)
	for _, c := range e.commands {
		orders = append(orders, c.command)
	}
	var sole []rules.Seat
	for _, order := range orders {
		switch order := order.(type) {
		case handout, forSeat:
			return nil
		case rules.Addressed:
			audience := sortedSeats(order.Audience())
			if sole != nil && !slices.Equal(sole, audience) {
				return nil
			}
			sole = audience
		}
	}
	return sole
}

// filesFor returns the attachments that go with words for some seats.
func (e *errand) filesFor(to []rules.Seat) []rules.File {
	if len(e.paper.files) == 0 || !slices.Equal(e.soleAudience(), sortedSeats(to)) {
		return nil
	}
	files := e.looseFiles()
	if !slices.Equal(to, []rules.Seat{rules.Moderator}) {
		files = slices.DeleteFunc(files, func(f rules.File) bool { return e.attached.texts[f.Name] != onlyChat || e.guarded(f) })
	}
	if len(files) == 0 {
		return nil
	}
	for _, file := range files {
		e.enclosed[file.Name] = true
		e.receipt.account.SettleFile(file.Name, fate.PassOn(to...))
	}
	return files
}

// passOnFiles sees to the moderator's attachments that no line named.
func (e *errand) passOnFiles() {
	if !e.chair.moderates() {
		return
	}
	audience := e.soleAudience()
	for _, file := range e.looseFiles() {
		switch guarded, kind := e.guarded(file), e.attached.texts[file.Name]; {
		case kind == withOrders:
			e.receipt.account.SettleFile(file.Name, fate.Obey())
		case guarded || kind == tooLongToTell || len(audience) == 0 || e.Status == store.Finished:
			whom := "ALL"
			if guarded {
				whom = "<side>"
			}
			e.receipt.account.SettleFile(file.Name, fate.Refuse(fmt.Sprintf(
				"%s was sent to nobody. To pass a file on, attach it with a line such as: FILE %[1]s FOR %s", file.Name, whom)))
		default:
			h := handout{file: file, to: audience}
			result, _ := h.obey(e)
			e.receipt.done = append(e.receipt.done, deed{h.String(), result})
		}
	}
}

func withFiles(files []rules.File) string {
	if len(files) == 0 {
		return ""
	}
	names := make([]string, len(files))
	for i, file := range files {
		names[i] = file.Name
	}
	return ", with " + words.And(names)
}
