// Package reader reads the text of a mail by a game's forms, and submits the
// orders to the game. A [Reader] divides the text into orders, refusals and
// chat; [Submit] carries the orders out, or files them.
//
// Reading never fails as a whole. A bad line is refused with its reason, as a
// [Passage] with an Err or as a [Problem], and the good lines stand.
package reader
