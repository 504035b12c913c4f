package letter

import (
	"slices"
	"strings"
	"sync"
)

// A label is the meaning of a line in Outlook's From/Sent/To/Subject block.
type label uint8

const (
	fromLabel label = 1 << iota
	dateLabel
	toLabel
	subjectLabel
	otherLabel
)

var labels = sync.OnceValue(func() map[string]label {
	m := map[string]label{}
	for meaning, words := range map[label]string{
		fromLabel:    "from,von,de,da,van,fra,från,od,от,від,lähettäjä,feladó,kimden,από,发件人,寄件者,差出人,보낸 사람",
		dateLabel:    "sent,date,gesendet,datum,envoyé,enviado,enviado el,enviada,enviada em,fecha,data,inviato,verzonden,sendt,dato,skickat,wysłano,wysłane,odesláno,отправлено,дата,надіслано,lähetetty,elküldve,gönderildi,tarih,στάλθηκε,发送时间,日期,时间,寄件日期,送信日時,日時,보낸 날짜",
		toLabel:      "to,an,à,a,pour,para,aan,til,till,do,komu,кому,vastaanottaja,címzett,kime,προς,收件人,收件者,宛先,받는 사람",
		subjectLabel: "subject,betreff,objet,sujet,asunto,assunto,oggetto,onderwerp,emne,ämne,temat,předmět,тема,aihe,tárgy,konu,θέμα,主题,主旨,件名,제목",
		otherLabel:   "cc,bcc,reply-to,reply to,importance,attachments,kopie,kopia,копия,抄送",
	} {
		for word := range strings.SplitSeq(words, ",") {
			m[word] = meaning
		}
	}
	return m
})

// labelOf reads the label of a line such as "*From:* Ann", or returns 0.
func labelOf(text string) label {
	i := strings.IndexAny(text[:min(len(text), 40)], ":：")
	if i < 0 {
		return 0
	}
	return labels()[strings.ToLower(strings.Trim(text[:i], "* \t"))]
}

// headerBlock counts the lines of a From/Sent/To/Subject block at i. Orders in
// a war game may be headed much the same, so it takes an address, or a subject
// with a mail's kind of date.
func (s layout) headerBlock(i int) int {
	const longest = 20
	if i >= len(s.lines) || !s.opensBlock(i) {
		return 0
	}
	var seen label
	address, dated, end := false, false, i
	for j := i; j < min(len(s.lines), i+longest, end+3) && s.lines[j].kind <= signed; j++ {
		text := s.lines[j].text
		meaning := labelOf(text)
		if meaning&seen&^otherLabel != 0 || meaning == 0 && !s.withinBlock(j, seen) {
			break
		}
		if meaning != 0 {
			seen, end = seen|meaning, j+1
			address = address || meaning&(fromLabel|toLabel) != 0 && strings.Contains(text, "@") && anAddress().MatchString(text)
			dated = dated || meaning == dateLabel && !gameTime().MatchString(text)
		}
	}
	if seen&fromLabel != 0 && seen&(dateLabel|toLabel) != 0 && (address || seen&subjectLabel != 0 && dated) {
		return end - i
	}
	return 0
}

// opensBlock allows any label first, except where the same one follows: that
// "To: Hood" is the player's last line, just above the block.
func (s layout) opensBlock(i int) bool {
	meaning := labelOf(s.lines[i].text)
	again := func(ln line) bool { return labelOf(ln.text) == meaning }
	return meaning == fromLabel || meaning != 0 && !slices.ContainsFunc(s.lines[i+1:min(len(s.lines), i+10)], again)
}

// withinBlock reports whether a line with no label may be a doubled line break,
// or the rest of a wrapped list of names.
func (s layout) withinBlock(j int, seen label) bool {
	if seen&subjectLabel != 0 && seen&dateLabel != 0 {
		return false
	}
	return !s.lines[j].visible() || seen&fromLabel != 0 && s.lines[j-1].visible()
}
