// Package galaxy sets a new game up: it deals races and homes, has the players
// place their tiles, and sells them planets under Manifest Destiny.
package galaxy
