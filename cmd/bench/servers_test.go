//go:build servers

package main

import "testing"

func TestTheFiguresOnRealServers(t *testing.T) {
	takes(t, "-only rate,latency,mailbox", "12 orders, end to end, Dovecot", "12 orders, as a backlog",
		"Arrival to receipt, 99th percentile of 1", "Arrival to receipt, median of 1, Dovecot", "One order, 30 old mails")
}
