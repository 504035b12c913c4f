// Package computer plays a seat from that seat's view alone. It uses no dice
// and no clock, so equal views give equal orders.
//
// It makes for the throne: a technology each turn until it has enough, and
// every planet that it has the ships and troops to take. Each file makes one
// kind of decision, and weighs its choices in credits. Every line is checked
// as a mail's would be, and left out if it would be refused.
//
// It may be asked many times in a step. Orders on file stand, whoever gave
// them, and it adds only what is missing and its answers to cards and offers.
package computer
