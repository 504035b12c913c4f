// Package referee turns one letter, one command or one deadline into one
// transaction: its effect on the game, the journal's entry and the answers.
//
// A piece of work is a sitting. It reads the store, runs the rules and draws
// the mail without holding any lock, then commits if the game has not moved
// meanwhile, and otherwise starts over. If the store fails, nothing has
// happened and the work is still waiting. If the work panics or hangs, its
// letter is set aside and its game paused, and all other games go on.
//
// # The files
//
// Read sitting, table, books, errand and post first. The rest go by theme:
//
//   - Running the work: referee, rounds, turns, shelf, aside, fault, recovery, unread.
//   - Whose mail it is: letters, incoming, route, addresses, hold, secrets, links.
//   - After a restore: references, early.
//   - Reading a paper: mailpaper, paper, forms, vocabulary, proposal, chat.
//   - Carrying it out: commands, rehearsal, fates, receipt, footer.
//   - Orders that every game has: press, files, audience, roll, late, forseat,
//     moderator, colleagues.
//   - A game's course: newgame, seats, step, welcome, reports, parcels, folios, ending.
//   - Time: clock, deadline, amends, allowance, away, lull.
//   - Leaving and moving: leaving, leavers, moving, readdress.
//   - Going back: rollbackorder, rollback, rollbacknews, handback.
//   - Mail to the club: lobby, lobbyhold, envelope, visit, founding, catalogue.
//   - Signing up: vacancies, join, wishes, waiting.
//   - The ladder: membership, awards, herald, ranked, rankedledger, rankedresult.
//   - Mail out: mailbag, floods, rations, spam, echoes, bounces, resend.
//   - What anybody may see: gallery, gallery_papers, chapters, veil, unaddress.
//   - A seat's page: seatpage, desk, freshlink, webform, webform_late.
//   - The command line: operator.
package referee
