// Package combat fights space battles and invasions, with the fire of PDS, and
// keeps the standing and whole-battle orders that fight for a player who does not write.
package combat
