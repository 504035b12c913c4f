# What "umpire init --provider" knows. Quotas are the lowest in common use.
- names: [gmail, google]
  imap: imap.gmail.com:993
  smtp: smtp.gmail.com:587
  quota: {per_minute: 20, per_day: 500}
  how: |
    Turn on 2-Step Verification for the Google account and make an app password.
    Google Workspace allows 2000 mails a day: raise smtp.quota.per_day there.
- names: [microsoft, microsoft365, office365]
  imap: outlook.office365.com:993
  smtp: smtp.office365.com:587
  oauth2: microsoft
  quota: {per_minute: 30, per_day: 10000}
  how: |
    The tenant must allow IMAP and Authenticated SMTP for this mailbox.
- names: [outlook, outlook.com, hotmail]
  instead_of: microsoft
  domains: ^(outlook|hotmail|live|msn|windowslive|passport)\.(com|(com?\.)?[a-z]{2})$
  imap: outlook.office365.com:993
  smtp: smtp-mail.outlook.com:587
  oauth2: microsoft
  tenant: consumers
  quota: {per_minute: 20, per_day: 300}
  how: |
    Turn on IMAP in Outlook.com's settings. A new account may be held to far
    fewer mails a day. The app must be open to personal Microsoft accounts.
- names: [fastmail]
  imap: imap.fastmail.com:993
  smtp: smtp.fastmail.com:587
  quota: {per_minute: 20, per_day: 8000}
  how: |
    In Fastmail's security settings, make an app password with IMAP and SMTP
    access. The Basic plan has no IMAP.
- names: [yahoo]
  imap: imap.mail.yahoo.com:993
  smtp: smtp.mail.yahoo.com:587
  quota: {per_minute: 20, per_day: 500}
  how: |
    On Yahoo's account security page, make an app password.
- names: [icloud, apple]
  imap: imap.mail.me.com:993
  smtp: smtp.mail.me.com:587
  quota: {per_minute: 20, per_day: 1000}
  how: |
    In the Apple Account's security settings, make an app-specific password.
    If IMAP refuses it, cut imap.user to the part before the "@".
