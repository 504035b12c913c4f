package letter

import "strings"

// Unquote moves an unmarked copy of sent from Text to Quoted.
func (l *Letter) Unquote(sent string) (filledIn []string) {
	if sent = strings.TrimSpace(sent); sent != "" && strings.Contains(l.Text, sent) {
		l.Text, l.Quoted = strings.TrimSpace(strings.Replace(l.Text, sent, "", 1)), l.Quoted+sent
	}
	return nil
}
