package doctor

import (
	"cmp"
	"fmt"
	"net/mail"
	"strings"
	"time"
)

// clockSlack is how far the two clocks may differ.
const clockSlack = time.Minute

// checkFrom looks at what the way out and back has made of the test mail's From.
func (v *checkRun) checkFrom(header mail.Header) {
	from := addressIn(header, "From")
	author := cmp.Or(addressIn(header, "X-Original-From"), addressIn(header, "X-Original-Sender"), from)
	byGroup := header.Get("List-Id") != "" || header.Get("List-Post") != ""
	switch {
	case strings.EqualFold(from, v.address) && strings.EqualFold(author, v.address):
	case byGroup && !strings.EqualFold(from, v.address) && !strings.EqualFold(from, v.smtp.User):
		v.warn(fmt.Sprintf("A group or list replaced From with %s. Umpire cannot tell who wrote such mail.", from),
			"Set address to the group's own, or have the group leave From as it is.")
	default:
		replacement := from
		if strings.EqualFold(from, v.address) { // a group has put itself in again
			replacement = author
		}
		v.warn(fmt.Sprintf("The provider replaced From with %s, so players will see that address and answer to it.", replacement),
			sendAsAdvice(v.smtp, v.address))
	}
	if byGroup {
		v.warn("It came by way of a group or list, whose members and archive see all orders.",
			"Make "+v.imap.User+" its only member, and turn the archive off.")
	}
}

// addressIn returns the address in a field, in lower case, or "". It does not
// parse the name in front, which a group writes as it pleases.
func addressIn(header mail.Header, field string) string {
	text := header.Get(field)
	address, _, _ := strings.Cut(text[strings.LastIndexByte(text, '<')+1:], ">")
	return strings.ToLower(strings.TrimSpace(address))
}

// checkClock demands that the server stamped the test mail between the times
// when, by this machine's clock, it was sent and seen.
func (v *checkRun) checkClock(stamped, sent, seen time.Time) bool {
	gap, way := sent.Sub(stamped), "ahead of"
	if stamped.After(seen) {
		gap, way = stamped.Sub(seen), "behind"
	}
	if gap <= clockSlack || stamped.Unix() <= 0 { // the inbox does not go by a time that is plainly unset
		return true
	}
	return v.fail(fmt.Errorf("this machine's clock is %v %s the mail server's", gap.Round(time.Second), way),
		"Deadlines go by this machine's clock and orders by the server's, so orders would be misjudged as late or in time. "+
			`Set whichever is wrong, and keep it right with NTP ("timedatectl set-ntp true", or chrony).`)
}
