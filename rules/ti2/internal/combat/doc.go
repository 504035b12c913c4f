// Package combat fights space battles and invasions, with the fire of PDS, and
// keeps the standing orders that fight for a player who does not write.
package combat
