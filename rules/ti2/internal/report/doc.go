// Package report writes what a seat reads after each step, from that seat's view
// alone.
package report
