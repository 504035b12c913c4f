// Package vocabulary lists the ways in which players word their orders, and
// respells each as the order forms take it.
package vocabulary
