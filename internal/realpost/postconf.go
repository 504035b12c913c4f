package realpost

// SetPostfix restarts Postfix with some more lines of main.cf, such as "message_size_limit=1000".
func (s *Servers) SetPostfix(lines ...string) {
	s.t.Helper()
	s.run("postfix", "-c", s.path("etc"), "stop")
	s.run("postconf", append([]string{"-c", s.path("etc"), "-e"}, lines...)...)
	s.run("postfix", "-c", s.path("etc"), "start")
	s.await("Postfix to listen", func() bool { return s.listening(s.SMTPAddr()) })
}
