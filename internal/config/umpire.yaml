# Settings for Umpire. Take the "#" off the lines that you need.

# Where players send their orders. Give Umpire a mailbox of its own: it reads
# every mail there.
address: ${address}

# Who is told when something needs a person.
#staff: [staff@example.org]

# Who may start a game by mailing a scenario, besides the staff.
#moderators: [gm@example.org]

# The mail servers. Only "umpire serve" and "umpire doctor" use them.
# When both are filled in, run "umpire doctor" to try them.
#
# security   tls (ports 993 and 465), starttls (143 and 587), or none. A server
#            on another machine gets none only with "allow_cleartext: true".
# password   One of password_env (an environment variable), password_file (a
#            file of one line) or password (the password itself).
# ca_file    A PEM file of certificates to trust, for a server of your own.
# timeout    How long the server may take over a command. The default is 1m.
#
# Files are looked for in this folder, unless given with a whole path.

#imap:
#  server: imap.example.org:993
#  security: tls
#  user: ${address}
#  password_file: password
#  folder: INBOX
#  # spam: Junk # the spam folder, which is read too; found by itself unless named, or "off"
#  poll: 1m     # the longest time between two looks for new mail

#smtp:          # with no user, Umpire does not log in
#  server: smtp.example.org:587
#  security: starttls
#  user: ${address}
#  password_file: password
#  quota: {per_minute: 20, per_day: 500}   # there is none unless set

# For servers that have a user and no password. Then run "umpire login".
#oauth2:
#  provider: google       # or microsoft
#  client_id: ""
#  # tenant: example.org  # Microsoft only: the mailbox's domain, or consumers for Outlook.com

# Pages for players. Put a reverse proxy with https in front of them.
#web:
#  listen: 127.0.0.1:8080
#  url: https://games.example.org   # how players reach that; it goes into mail
#  metrics: 127.0.0.1:9090          # /healthz and /metrics; keep it from the public

# The limits, with their defaults. Mail past one is kept, and its sender told.
#limits:
#  mail: 25MB
#  text: 256KB            # newly written, so not counting quotes
#  nesting: 20            # depth of MIME parts
#  scenario: 1MB          # a scenario or fleet file
#  seats: 200             # in one game
#  proven_per_hour: 60    # answers to one address that has proved itself
#  unproven_per_day: 3    # answers to any other address
#  chat_per_step: 5       # answers to mails running with nothing of the game in them
#  practice_games: 50     # against the computer, at once; 0 for none
