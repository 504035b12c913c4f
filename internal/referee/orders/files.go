package orders

import (
	"cmp"
	"fmt"
	"slices"

	"example.org/umpire/internal/fate"
	"example.org/umpire/internal/referee/game"
	"example.org/umpire/internal/store"
	"example.org/umpire/rules"
	"example.org/umpire/rules/words"
)

// A handout is the moderator's word on who gets an attachment.
type handout struct {
	Repeatable
	file  rules.File
	to    []rules.Seat
	names string // as typed, if a line gave them
}

func (run *Run) readFile(l *rules.Line) ([]rules.Order, error) {
	to, err := everyoneIn(run.Game, l.Get("names"))
	if err != nil {
		return nil, err
	}
	if len(run.Input.Files) == 0 {
		return nil, words.Refuse("This %s has no attachment. Attach the file and send the line again.", run.byRoute("mail", "form"))
	}
	i, err := run.attached.names().Find("attachment", l.Get("file"))
	if err != nil {
		return nil, words.Refuse("%v", err)
	}
	file := run.Input.Files[i]
	if sides := sidesOf(run.Game, to); run.Game.Guards(file) && len(sides) > 1 {
		return nil, words.Refuse("%s shows what one side knows, so it cannot go to %s alike. Name one side, as in: FILE %s FOR %s",
			file.Name, words.And(sides), file.Name, sides[0])
	}
	return One(handout{file: file, to: to, names: l.Get("names")})
}

// sidesOf names the sides that some seats are on. A seat with none is its own.
func sidesOf(g *game.Game, seats []rules.Seat) (sides []string) {
	for _, seat := range g.Rules.Terms().Seats {
		if side := cmp.Or(seat.Side, string(seat.Name)); slices.Contains(seats, seat.Name) && !slices.Contains(sides, side) {
			sides = append(sides, side)
		}
	}
	return sides
}

func (h handout) String() string {
	return fmt.Sprintf("FILE %s FOR %s", h.file.Name, game.JoinSeats(h.to))
}

func (h handout) Audience() []rules.Seat { return h.to }

func (h handout) obey(run *Run) (string, error) {
	if run.Game.Status == store.Finished {
		return "", words.Refuse("The game is over, so there is no report for it to go with. Attach it to a mail with ANNOUNCE.")
	}
	run.enclosed[h.file.Name] = true
	// The same mail may have given the side a new seat.
	if to, err := everyoneIn(run.Game, h.names); err == nil {
		h.to = sortedSeats(h.to, to)
	}
	run.Receipt.Account.SettleFile(h.file.Name, fate.PassOn(h.to...))
	var displaced []string
	for _, seat := range h.to {
		old, err := run.Game.Pending.OutdatedBy(h.file, seat)
		if err != nil {
			return "", err
		}
		if old != "" {
			displaced = append(displaced, fmt.Sprintf("%s for %s", old, seat))
		}
		if err := run.Game.Pending.Add(seat, rules.Document{Files: []rules.File{h.file}}); err != nil {
			return "", err
		}
	}
	if len(displaced) > 0 {
		return fmt.Sprintf("It goes with their next report. A seat gets only the newest such file, so this replaces %s.", words.And(displaced)), nil
	}
	return "It goes with their next report.", nil
}

// looseFiles returns the attachments that nothing has claimed.
func (run *Run) looseFiles() []rules.File {
	return slices.DeleteFunc(slices.Clone(run.Input.Files), func(f rules.File) bool {
		return run.enclosed[f.Name] || hasFile(run.Receipt.read, f.Name)
	})
}

// soleAudience returns who the input speaks to, if all of it speaks to the same
// seats. A mistake anywhere might hide another audience, so then there is none.
func soleAudience(run *Run) []rules.Seat {
	if run.Receipt.hasRefusals() || !run.Writer.Moderates() && run.gameText != "" {
		return nil
	}
	if run.spokenTo == nil {
		run.spokenTo = new(commonAudience(run))
	}
	return *run.spokenTo
}

func commonAudience(run *Run) []rules.Seat {
	orders := slices.Clone(run.Receipt.acts)
	for _, c := range run.commands {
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
func filesFor(run *Run, to []rules.Seat) []rules.File {
	if len(run.Input.Files) == 0 || !slices.Equal(soleAudience(run), sortedSeats(to)) {
		return nil
	}
	files := run.looseFiles()
	if !slices.Equal(to, []rules.Seat{rules.Moderator}) {
		files = slices.DeleteFunc(files, func(f rules.File) bool { return run.attached.texts[f.Name] != onlyChat || run.Game.Guards(f) })
	}
	if len(files) == 0 {
		return nil
	}
	for _, file := range files {
		run.enclosed[file.Name] = true
		run.Receipt.Account.SettleFile(file.Name, fate.PassOn(to...))
	}
	return files
}

// passOnFiles sees to the moderator's attachments that no line named.
func passOnFiles(run *Run) error {
	audience, named := soleAudience(run), run.namedFiles()
	for _, file := range run.looseFiles() {
		switch guarded, kind := run.Game.Guards(file), run.attached.texts[file.Name]; {
		case slices.Contains(named, words.Fold(file.Name)): // the refusal of its line says why
			run.Receipt.Account.SettleFile(file.Name, fate.Refuse(notCarriedOut))
		case kind == withOrders:
			run.Receipt.Account.SettleFile(file.Name, fate.Obey())
		case guarded || kind == tooLongToTell || len(audience) == 0 || run.Game.Status == store.Finished:
			whom := "ALL"
			if guarded {
				whom = "<side>"
			}
			run.Receipt.Account.SettleFile(file.Name, fate.Refuse(fmt.Sprintf(
				"%s was sent to nobody. To pass a file on, attach it with a line such as: FILE %[1]s FOR %s", file.Name, whom)))
		default:
			h := handout{file: file, to: audience}
			result, err := h.obey(run)
			if err != nil {
				return err
			}
			run.addDeed(h, result, h.forecast(run))
		}
	}
	return nil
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
