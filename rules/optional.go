package rules

// The contract grows by these interfaces, which a game or view may implement.

// A Sleeper is a Game with timers. Wake is called when Step.WakeAt has come,
// and must clear or advance it.
type Sleeper interface {
	Wake(Env) Outcome
}

// A Listener is a Game that cares when a seat has filed orders or passed.
type Listener interface {
	Heard(Seat, Env) Outcome
}

// A Conceder is a Game that takes a seat out of play when its player gives up.
// If that leaves one side or seat, the game is Over and that one has won.
type Conceder interface {
	Concede(Seat, Env) Outcome
}

// A Finisher is a Game that keeps news back for its next reports, which never
// come if the game is ended first. Neither method changes the game, so an
// ending can be rolled back.
type Finisher interface {
	// Undelivered returns what was waiting for the seat's next report.
	Undelivered(Seat) Document
	// Finished returns the game as it is shown once it has ended: nothing is
	// under review, and no report asks for orders. It is only to be read.
	Finished() Game
}

// An Encloser is a Game that has a say over the moderator's files. Enclose
// returns the file as the seat's report should carry it, if it should.
type Encloser interface {
	Enclose(Seat, File) (File, bool)
}

// A Guardian is a Game in which some files hold one side's secrets. Such a file
// goes only where the moderator's FILE line sends it, and one line cannot send
// it to two sides. Of several that wait for a seat, only the newest is sent.
type Guardian interface {
	Guards(File) bool
}

// An Admitter is a View whose orders share a budget or depend on each other.
// Admit refuses next if it cannot join standing: the sealed orders so far
// and, in a preview, the acts that would have been done. It must not look at
// Filed, which may hold orders that are being replaced.
type Admitter interface {
	Admit(standing []Order, next Order) error
}

// A FileReader is a View that takes orders from attachments. ReadFile
// returns ErrOther for a file that is none of its business.
type FileReader interface {
	ReadFile(File) ([]Order, error)
}

// A PasteFinder is a FileReader whose files may also be pasted into a mail.
// FindPaste returns the first of them among some lines, if there is one.
type PasteFinder interface {
	FindPaste(lines []string) (Paste, bool)
}

// A Paste is a file that stood in the text of a mail.
type Paste struct {
	Text       string // mended of what mail programs do to text
	First, End int    // it takes the lines from First, up to End
	Beside     string // other words that stood on those lines
}

// A FileOrder is an Order that names one of its mail's attachments. It is
// carried out as With returns it, and the file then enters the game's record.
type FileOrder interface {
	FileName() string
	With(File) Order
}

// An Addressed order carries the moderator's words to some seats. If a mail
// has one audience only, its attachments go to that audience.
type Addressed interface {
	Audience() []Seat
}

// A StepBound order means something only in the step whose mail it answers,
// as when it cites a number from that mail.
type StepBound interface {
	StepBound()
}

// A FileAsker is a FileReader that has use for a file only at times.
type FileAsker interface {
	AsksForFile() bool
}

// A Reviewer is a Game that can still take a seat's sealed orders while the
// moderator reviews the step that they missed.
type Reviewer interface {
	// LateView is the seat's view as if that step were open, with nothing on file.
	LateView(Seat) View
	// TakeLate adds orders to the closed step. A refusal changes nothing.
	TakeLate(Seat, []Order, Env) error
}

// An Explainer is a View that answers RULES from its own game's figures.
// For an empty topic, Explain adds to the guide what is particular to this game.
// It refuses one that it does not know by naming those that it does.
type Explainer interface {
	Explain(topic string) (Document, error)
}

// A Joiner is a sealed Order of which two in one mail are one, where the second
// would otherwise replace the first. Join returns the two together.
type Joiner interface {
	Join(earlier Order) Order
}

// A HeadingReader is a System whose players name their game in a heading, which
// can then bring a fresh mail to it. GamesIn returns, in lower case, the ids or
// ledger numbers that a subject or a line may stand for.
type HeadingReader interface {
	GamesIn(line string) []string
}

// A Computer is a System that can play a seat by itself.
type Computer interface {
	// Play writes the seat's orders for the open step, as a player would. It is
	// asked again whenever the seat has something new to answer. The seat is then
	// done, so no text is a pass. Equal views give equal text.
	Play(View) string
}

// Lessons is how many reports of a practice game teach something.
const Lessons = 3

// A Teacher is a View that can teach a newcomer one thing at a time.
type Teacher interface {
	// Lesson heads the seat's nth report, from 1 to Lessons. Its example is one
	// that the seat could send now.
	Lesson(n int) Document
}
