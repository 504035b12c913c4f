// Package words reads what people type and words what they are told: names,
// lengths of time, lists and refusals. It knows nothing of games.
//
// Its errors are sentences for whoever typed the text, and say what to write
// instead. A [Doubt] is one for text that may have been meant as something else.
package words
