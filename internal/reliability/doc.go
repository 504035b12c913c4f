// Package reliability holds the tests of Umpire's promise that no failure loses an
// order, applies one twice, resolves a step twice or loses a report. They play
// games through the whole program while its store, servers and process fail.
package reliability
