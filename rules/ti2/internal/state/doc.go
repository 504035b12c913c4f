// Package state holds a game of Twilight Imperium as it is stored, the [View]
// that a seat has of it, and the rules that several phases share.
//
// The methods of [Game] are the everyday look-ups and the ledger, through which
// every credit, card and unit comes and goes. All else is a function over a Game,
// here or in the package of its phase, which offers itself as a [Part].
package state
