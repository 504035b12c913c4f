package letter

import (
	"regexp"
	"strings"
)

// What mail programs write around people's words, in the major languages.
var (
	// wrote is the verb of "On Monday, Ann wrote:".
	wrote = regexp.MustCompile(`(?i)(?:^|\PL)(?:wrote|writes|quoting|schrieb|a écrit|escribió|escreveu|ha scritto|va escriure|schreef|skrev|kirjoitti|napisał|napisała|pisze|napsal|napísal|írta|a scris|yazdı|έγραψε|написал|написала|написав|пишет|пише|menulis|đã viết)(?:\PL|$)|写道|寫道|書きました|のメール|작성|כתב|كتب|เขียนว่า|लिखा`)
	// opener is how such a line starts.
	opener = regexp.MustCompile(`(?i)^[-\s]*(?:(?:on|am|le|el|em|il|op|den|på|w dniu|dnia|dne|στις|pada|vào|quoting|في|בתאריך)\s|在|\d|\pL{2,4}\.?,? \d)`)
	clock  = regexp.MustCompile(`\d[:.h]\d\d(?:\D|$)`)
	year   = regexp.MustCompile(`(?:^|\D)20\d\d(?:\D|$)`)
	// A date with a weekday is a mail's, unless it is in a past century.
	weekday  = regexp.MustCompile(`(?i)\b(?:mon|tues?|wed(?:nes)?|thu(?:rs)?|fri|sat(?:ur)?|sun)(?:day)?\b|\d+[/.]\d+[/.]\d\d\b`)
	pastYear = regexp.MustCompile(`\b1[6-9]\d\d\b`)

	// separator is a line such as "-----Original Message-----".
	separator = regexp.MustCompile(`(?i)^[-_\s]*[-_]{2} ?(?:original (?:message|e-?mail)|reply message|ursprüngliche nachricht|original-?nachricht|message d['’]origine|message original|mail original|mensaje original|mensagem original|messaggio originale|oorspronkelijk bericht|origineel bericht|ursprungligt meddelande|originalmeddelande|oprindelig meddelelse|opprinnelig melding|alkuperäinen viesti|oryginalna wiadomość|wiadomość oryginalna|původní (?:zpráva|e-mail)|исходное сообщение|原始邮件|邮件原件|原始郵件|元のメッセージ|원본 메시지) ?[-_]{2,}`)
	forwarded = regexp.MustCompile(`(?i)^[-\s]*(?:(?:begin )?forwarded message(?: from .*)?|(?:anfang der )?weitergeleiteten? nachricht|message transféré|début du message (?:réexpédié|transféré)|(?:inicio del )?mensaje reenviado|(?:início da )?mensagem (?:re)?encaminhada|(?:inizio )?messaggio inoltrato|(?:begin )?doorgestuurd bericht|vidarebefordrat (?:meddelande|brev)|пересылаемое сообщение|转发的?邮件|転送メッセージ) ?(?::|-{2,})$`)
	rule      = regexp.MustCompile(`^\s*[-_=—]{8,}$`)

	// footer is a whole line that a phone or an app adds. It must name a device
	// or a maker: "Sent from my headquarters" is a player's.
	footer = regexp.MustCompile(`(?i)^(?:(?:sent (?:from|with|via|using)|get|von meine[mr]|gesendet (?:von|mit)|envoyé (?:de|depuis|avec|à partir)|obtenir|télécharger|enviado (?:desde|do|de|con)|obtener|obter|inviato (?:da|dal|con)|ottieni|verstuurd vanaf|verzonden (?:vanaf|vanuit|met)|skickat från|sendt fra|wysłane z|отправлено (?:с|из)) (?:[\pL\d&-]+ ){0,4}(?:iphone|ipad|ipod|android|blackberry|samsung|galaxy|pixel|huawei|xperia|smartphone|phone|mobile|tablet|outlook|gmail|yahoo|aol|proton ?mail|k-9|thunderbird|mail for|windows)(?:[ ,][\pL\d&®™ -]{1,30})?\.?(?: ?[<(]https?:\S+)?|outlook (?:für|voor) (?:ios|android)\b.*|发自我的 ?i(?:phone|pad)|i(?:phone|pad)から送信)$`)

	// ourFooter is the last line of every mail that Umpire sends.
	ourFooter = regexp.MustCompile(`(?i)^[\s*_]*Ref:[\s*_]*ump-[a-z0-9]{26}[\s*_]*$`)
	// picture is what a program leaves in plain text where a picture stood.
	picture = regexp.MustCompile(`\[(?:cid:|image: )[^\]]*\]`)
	// standIn is a plain part that only points to the HTML one.
	standIn = regexp.MustCompile(`(?i)^(?:this (?:message|e-?mail|is a)|to view|please (?:use|view|enable)|your (?:e-?mail|mail) (?:client|program|reader)).{0,100}\bhtml\b.{0,150}$`)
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

var labels = func() map[string]label {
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
}()

// labelOf reads the label of a line such as "*From:* Ann", or returns 0.
func labelOf(text string) label {
	i := strings.IndexAny(text[:min(len(text), 40)], ":：")
	if i < 0 {
		return 0
	}
	return labels[strings.ToLower(strings.Trim(text[:i], "* \t"))]
}
