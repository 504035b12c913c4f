// Package realpost runs a private Dovecot and Postfix on loopback, for tests
// built with the tag "servers" and for "make bench". It needs root and Debian's
// dovecot-imapd, dovecot-lmtpd and postfix; without them a test fails rather
// than skips.
//
// Every address at example.org has a mailbox. Postfix refuses all other
// domains, so no mail can leave the machine.
package realpost
