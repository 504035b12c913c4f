// Package referee runs mail, commands and clocks: it turns each letter, command
// or deadline into one transaction.
//
// If the store fails, nothing has happened and the work is still waiting. If the
// work panics or hangs, its letter is set aside and its game paused, and all
// other games go on.
//
// The packages below it import only downwards, in the order that a mail passes them:
//
//	pages     supplies the web pages
//	intake    finds and proves a mail's seat
//	lobby     obeys the commands that need no seat
//	orders    obeys one seat's orders
//	game      keeps one game's seats and steps
//	ladder    records and announces rankings
//	txn       commits changes and mail together
//	deadline  works out what is due when
package referee
