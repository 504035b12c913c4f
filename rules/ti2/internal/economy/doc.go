// Package economy judges what races earn and buy: income, purchases, research,
// the placing of new units, and debts. A purchase that can no longer be made at
// the deadline lapses, and costs nothing.
package economy
