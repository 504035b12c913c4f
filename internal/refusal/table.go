package refusal

const (
	gmailReplies       = "https://support.google.com/a/answer/3726730"
	microsoftReplies   = "https://learn.microsoft.com/en-us/exchange/mail-flow-best-practices/non-delivery-reports-in-exchange-online/non-delivery-reports-in-exchange-online"
	microsoftThrottles = "https://learn.microsoft.com/en-us/exchange/mail-flow-best-practices/continuous-error-throttling-smtp-auth-submissions"
	postfixSettings    = "https://www.postfix.org/postconf.5.html"

	overLimit   = "The account has sent as much as its provider allows for now."
	lowerQuota  = "Mail waits, and goes by itself. Set smtp.quota below the provider's limit."
	takenAsSpam = "The provider takes the account for a sender of spam."
	unblock     = "Sign in to its webmail, or ask its administrator, to unblock it. Mail waits until then."
	wrongFrom   = "The login may not send as the game address."
	allowFrom   = `Give smtp.user the right to "Send As" that address, or change address in umpire.yaml.`
	notLoggedIn = "The server wants a login, or does not accept this one."
	checkLogin  = "Check smtp.user and its password, or run \"umpire login\"."
	tooLarge    = "The mail is larger than a server allows."
	blockedFile = "A server does not allow a file in the mail."
	goesWithout = "Umpire sends it again without its files. Pass those on by other means."
)

// table is read from the top, and the first row that matches counts.
var table = []row{
	// The provider holds the account back.
	{statuses: []string{"5.2.252"},
		Meaning: Meaning{Throttle, wrongFrom, allowFrom, "https://github.com/gophish/gophish/issues/2900"}},
	{statuses: []string{"5.2.251", "5.2.253", "5.2.254", "5.2.255"},
		Meaning: Meaning{Throttle, "Microsoft has barred the account for a while, after many errors.",
			"Mend the error that the reply names, such as a full mailbox. Mail waits, and goes by itself.", microsoftThrottles}},
	{words: []string{"submissionquotaexceeded"},
		Meaning: Meaning{Throttle, overLimit, lowerQuota, "https://github.com/MicrosoftDocs/OfficeDocs-Support/issues/1150"}},
	{words: []string{"outboundspamexception"},
		Meaning: Meaning{Throttle, takenAsSpam, unblock, "https://github.com/nodemailer/nodemailer/issues/1486"}},
	{words: []string{"sendasdenied"},
		Meaning: Meaning{Throttle, wrongFrom, allowFrom, "https://github.com/MicrosoftDocs/OfficeDocs-Support/issues/1187"}},
	{words: []string{"bad outbound sender", "recognized as a valid sender"},
		Meaning: Meaning{Throttle, takenAsSpam, unblock, "https://support.uidaho.edu/TDClient/40/Portal/KB/ArticleDet?ID=2233"}},
	{statuses: []string{"5.7.705", "5.7.708"},
		Meaning: Meaning{Throttle, takenAsSpam, unblock, microsoftReplies}},
	{statuses: []string{"5.1.90"},
		Meaning: Meaning{Throttle, overLimit, lowerQuota, microsoftReplies}},
	{statuses: []string{"5.4.5"},
		Meaning: Meaning{Throttle, overLimit, lowerQuota, gmailReplies}},
	{words: []string{"limit for sending"},
		Meaning: Meaning{Throttle, overLimit, lowerQuota, "https://support.google.com/mail/answer/22839"}},
	{words: []string{"too much mail from"},
		Meaning: Meaning{Throttle, overLimit, lowerQuota, postfixSettings + "#smtpd_client_message_rate_limit"}},
	{words: []string{"sending limit", "sending quota", "sending rate", "submission rate", "message rate limit", "relay limit", "relay quota", "daily limit"},
		Meaning: Meaning{Throttle, overLimit, lowerQuota, "RFC 5321, 4.2: the text of a reply is free, so these are its usual words"}},

	// One mail is too much. MAIL announces the size, so even that may get these.
	{words: []string{"messagesubmissionexceeded", "maxsubmissionexceeded", "messagetoobig"},
		Meaning: Meaning{Size, tooLarge, goesWithout, "https://github.com/pankleks/pm2-health/issues/52"}},
	{statuses: []string{"5.3.4", "5.2.3"},
		Meaning: Meaning{Size, tooLarge, goesWithout, "RFC 3463, 3.3 and 3.4"}},
	{codes: []int{550, 552, 554}, words: []string{"message size", "too large", "too big"},
		Meaning: Meaning{Size, tooLarge, goesWithout, "RFC 1870, 6.1"}},
	{codes: []int{552}, statuses: []string{"5.7.0"},
		Meaning: Meaning{Attachment, blockedFile, goesWithout, "https://support.google.com/mail/answer/6590"}},
	{statuses: []string{"5.7.0"}, words: []string{"potential security issue"},
		Meaning: Meaning{Attachment, blockedFile, goesWithout, gmailReplies}},

	// Something of ours is wrong.
	{statuses: []string{"5.7.60"},
		Meaning: Meaning{Account, wrongFrom, allowFrom, microsoftReplies}},
	{statuses: []string{"5.1.7", "5.1.8"},
		Meaning: Meaning{Account, "The game address is malformed, or barred from sending.",
			"Check address in umpire.yaml, and ask the provider whether the account is blocked.", "RFC 3463, 3.2"}},
	{codes: []int{530, 535},
		Meaning: Meaning{Account, notLoggedIn, checkLogin, "RFC 4954, 6"}},
	{statuses: []string{"5.7.8"},
		Meaning: Meaning{Account, notLoggedIn, checkLogin, "RFC 4954, 6"}},
	{statuses: []string{"5.7.30", "5.7.57"},
		Meaning: Meaning{Account, notLoggedIn, checkLogin, microsoftReplies}},
	{words: []string{"authentication required", "not authenticated"},
		Meaning: Meaning{Account, notLoggedIn, checkLogin, "RFC 4954, 6"}},
	{command: Data, codes: []int{554}, statuses: []string{"5.2.2"},
		Meaning: Meaning{Account, "The account's own mailbox is full.", "Empty its Sent folder.", microsoftThrottles}},
	{statuses: []string{"4.3.2", "4.4.5"},
		Meaning: Meaning{Account, "The server is too busy, or the account has too many connections.", "Mail waits, and goes by itself.", "RFC 3463, 3.4 and 3.5"}},
	// Postfix keeps all its objections until RCPT.
	{words: []string{"sender address rejected", "client host rejected", "helo command rejected"},
		Meaning: Meaning{Account, "The server takes no mail from this address or machine.",
			"Check address and smtp.user in umpire.yaml.", postfixSettings + "#smtpd_delay_reject"}},
	{command: Mail,
		Meaning: Meaning{Account, "The server takes no mail from the game address.", "Check address and smtp.user in umpire.yaml.", "RFC 5321, 3.3"}},
	{words: []string{"relay access denied", "relaying denied", "relay not permitted", "unable to relay", "relaying not allowed"},
		Meaning: Meaning{Relay, "The server does not pass mail on to that domain.", "Set smtp.user, or use the provider's submission port.", "RFC 5321, 3.6.2"}},

	// The address is wrong.
	{statuses: []string{"5.1.1", "5.1.2", "5.1.3", "5.1.6", "5.1.10"},
		Meaning: Meaning{Recipient, "There is no such address.", "Correct the address.", "RFC 3463, 3.2; RFC 7505, 4.1"}},
	{command: Rcpt,
		Meaning: Meaning{Recipient, "The server takes no mail for that address.", "Check the address.", "RFC 5321, 3.3"}},

	// Servers' own words for a file that they do not allow.
	{codes: []int{550, 552, 554}, words: []string{"attachment", "executable", "file type", "virus"},
		Meaning: Meaning{Attachment, blockedFile, goesWithout, "RFC 5321, 3.3"}},
	{statuses: []string{"6.6.0"},
		Meaning: Meaning{Unexplained, "Yahoo says this to a burst of mail, and perhaps to a mail that it dislikes.",
			"Set smtp.quota.per_minute lower.", "https://github.com/nodemailer/nodemailer/issues/1336"}},
}
