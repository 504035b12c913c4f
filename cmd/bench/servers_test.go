//go:build servers

package main

import "testing"

func TestTheFiguresOnRealServers(t *testing.T) {
	takes(t, "-only real,mailbox", "12 orders, end to end, Dovecot", "Arrival to receipt, median of 1, Dovecot", "One order, 30 old mails")
}
